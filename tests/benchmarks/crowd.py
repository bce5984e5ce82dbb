"""Fifty visitors at once, each with a board or a game of their own; and fifty on a bare page.

The waves alternate between the two servers. A visitor speaks Streamlit's protocol, with no browser,
and each answer is checked against the library's. It is all light work, which shares one GIL.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from analytics import openings, shop, snakes
from analytics.shop.rules import Clue
from dashboard.shop.state.codes_in_links import write_clues
from dashboard.shop.state.kit import Kit
from dashboard.snakes.state.boards_in_links import write_items
from dashboard.ui import words
from tests.benchmarks.measure import report
from tests.support.previews import get
from tests.support.visitor import ask

VISITORS, WAVES = 50, 8


def question(number):
    """A link of this visitor's own, and what its answer must say."""
    pick = random.Random(number)
    if number % 5 < 2:
        classic, players = snakes.BOARDS["classic"], pick.randint(1, 4)
        board = replace(classic, jumps=pick.sample(classic.jumps, 12))
        mean = snakes.analyse(snakes.Game(board, players=players)).length.mean
        route = ("snakes", "snakes-board")[number % 5]
        link = f"{route}?board=classic&players={players}&jumps={write_items(board.jumps)}"
        return link, [f"takes {words.amount(mean)} rounds"]
    if number % 5 < 4:
        game = shop.LEVELS["advanced"]
        secret, *guesses = pick.sample(range(game.codes), 3)
        clues = [Clue(guess, shop.score(game, guess, secret)) for guess in guesses]
        advice = shop.solve(game, clues)
        left = words.counted(len(advice.candidates), "outfit")
        said = [Kit(game).in_words(advice.guess), left]
        return f"shop?clues={write_clues(game, clues)}", said
    mean, strength = pick.randint(30, 70), pick.randint(1, 300)
    advice = openings.analyse(prior=openings.Prior.around(mean / 100, strength)).advice
    said = [advice.first, f"{words.belief(advice.p_best[advice.first])} chance"]
    return f"openings?mean={mean}&strength={strength}", said


def timed(url, link, said=()):
    """As a browser does, it fetches the HTML and then has the page drawn, to its end."""
    began = time.perf_counter()
    get(f"{url}/{link}")
    answer, alerts = ask(url, link)
    assert not alerts and all(part in answer for part in said), (link, answer, alerts)
    return time.perf_counter() - began


def measure(ours, bare):
    questions = [question(number) for number in range(VISITORS * WAVES)]
    on_ours, on_bare = [], []
    with ThreadPoolExecutor(VISITORS) as pool:
        for wave in range(WAVES):
            on_bare += pool.map(lambda _: timed(bare.url, ""), range(VISITORS))
            on_ours += pool.map(lambda pair: timed(ours.url, *pair), questions[wave::WAVES])
    print(f"{len(on_ours)} answers, each the visitor's own, and no error.")
    for name, share, target in (("Median", 50, 1.5), ("95th percentile", 95, 2)):
        took, yardstick = np.percentile(on_ours, share), np.percentile(on_bare, share)
        report(
            f"{name} of {VISITORS} at once, ours and the bare page",
            f"{took:.2f} and {yardstick:.2f} s",
            took / yardstick,
            at_most=target,
        )
