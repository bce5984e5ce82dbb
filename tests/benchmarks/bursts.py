"""Many heavy requests at once, and many visits in a row."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

from analytics import shop
from analytics.shop.rules import Clue
from dashboard.shop.state.codes_in_links import write_clues
from tests.benchmarks import crowd
from tests.benchmarks.measure import report
from tests.support.previews import DIRECT, get
from tests.support.processes import COMMAND, serving
from tests.support.visitor import ask

AT_ONCE = 20
VISITS, VISITING_SECONDS = 400, 120
OPEN_FILES = 1_024


def super_link(number):
    """One clue into a game of Super Mastermind that no other visitor has played."""
    game = shop.LEVELS["super"]
    guess, secret = random.Random(number).sample(range(game.codes), 2)
    clue = Clue(guess, shop.score(game, guess, secret))
    return f"shop?level=super&clues={write_clues(game, [clue])}"


def at_once(what, is_served):
    began = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        served = sum(pool.map(is_served, range(AT_ONCE)))
    figures = f"{served} served, in {time.perf_counter() - began:.1f} s"
    report(f"{AT_ONCE} {what} at once", figures, served / AT_ONCE, at_least=1)


def measure(server):
    def has_its_answer(number):
        get(f"{server.url}/{super_link(number)}")
        answer, alerts = ask(server.url, super_link(number))
        return not alerts and answer.startswith("Guess")

    def has_its_own_picture(number):
        route, _, query = crowd.question(-100 - number)[0].partition("?")
        with DIRECT.open(f"{server.url}/preview/{route}.png?{query}") as response:
            return "max-age" in response.headers["Cache-Control"]  # A plain one is not to be kept.

    at_once("Super Mastermind links", has_its_answer)
    at_once("preview pictures", has_its_own_picture)


def measure_under_the_usual_limit(store):
    def command(port):
        limited = ["sh", "-c", f'ulimit -Sn {OPEN_FILES}; exec "$@"', "sh"]
        return [*limited, *COMMAND, "serve", "--port", port]

    def is_served(url, link, said):
        try:
            crowd.timed(url, link, said)
        except Exception:
            return False
        return True

    questions = [crowd.question(number) for number in range(VISITS)]
    pause = 0.9 * VISITING_SECONDS / VISITS
    with serving(store, command) as server, ThreadPoolExecutor(VISITS) as pool:
        visits = [
            time.sleep(pause) or pool.submit(is_served, server.url, *each) for each in questions
        ]
        served = sum(visit.result() for visit in visits)
    what = f"{VISITS} visits in {VISITING_SECONDS} s, under ulimit -Sn {OPEN_FILES}"
    report(what, f"{served} served", served / VISITS, at_least=1)
