"""A light visitor beside three heavy ones, and a heavy visitor beside steady light ones."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import numpy as np
import psutil

from analytics import shop
from analytics.shop.rules import Clue
from dashboard.shop.state.codes_in_links import write_clues
from tests.benchmarks import crowd
from tests.benchmarks.measure import report
from tests.support.visitor import ask, begun

HEAVY_VISITORS, ROUNDS, LINKS_A_ROUND = 3, 3, 15
LIGHT_VISITORS, STEADY_LINKS, HEAVY_LINKS = 4, 1_000, 4
PAUSE = 0.2  # Seconds between the light visitor's links.
GAME = shop.Game(4, 10)

_numbers = itertools.count(1_000)


def heavy_link():
    """The review of a won game of 4 × 10, which no other visitor has played."""
    *guesses, secret = random.Random(next(_numbers)).sample(range(GAME.codes), 7)
    clues = [Clue(guess, shop.score(GAME, guess, secret)) for guess in (*guesses, secret)]
    return f"shop?level=custom&features=4&colours=10&clues={write_clues(GAME, clues)}"


@contextmanager
def repeated(visitors, visit):
    done = threading.Event()

    def keep_visiting():
        while not done.is_set():
            visit()

    with ThreadPoolExecutor(visitors) as pool:
        asking = [pool.submit(keep_visiting) for _ in range(visitors)]
        try:
            time.sleep(1)
            yield
        finally:
            done.set()
    for each in asking:
        each.result()


def heavy_visitors(url, times):
    return repeated(HEAVY_VISITORS, lambda: times.append(time_a_heavy_visit(url, heavy_link())))


def light_visits(url):
    questions = [crowd.question(next(_numbers)) for _ in range(LINKS_A_ROUND)]
    return lambda: [time.sleep(PAUSE) or crowd.timed(url, *pair) for pair in questions]


def cpu_seconds(server):
    """With its workers', whether they have ended or not."""
    process = psutil.Process(server.pid)
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children(recursive=True)))


def light_traffic(url, times):
    """Visitors who never pause, so that the server's own process is never idle."""
    questions = [crowd.question(next(_numbers)) for _ in range(STEADY_LINKS)]
    return repeated(LIGHT_VISITORS, lambda: times.append(crowd.timed(url, *questions.pop())))


def time_a_heavy_visit(url, link):
    began = time.perf_counter()
    assert not ask(url, link)[1]
    return time.perf_counter() - began


def measure_a_heavy_visitor(server, twin):
    """`twin` is a second server, so that the same links are new to both."""
    links, light = [heavy_link() for _ in range(HEAVY_LINKS)], []
    alone = sum(time_a_heavy_visit(twin.url, link) for link in links)
    with light_traffic(server.url, light):
        beside = sum(time_a_heavy_visit(server.url, link) for link in links)
    report(
        f"A heavy visitor, beside {len(light) / beside:.0f} light visits a second and alone",
        f"{beside / HEAVY_LINKS:.1f} and {alone / HEAVY_LINKS:.1f} s",
        beside / alone,
        at_most=3,
    )


def cpu_seconds_after_leaving(server):
    """Three visitors open a heavy page each, and close it."""
    with ExitStack() as tabs:
        for _ in range(HEAVY_VISITORS):
            tabs.enter_context(begun(server.url, heavy_link()))
        time.sleep(1)
    before = cpu_seconds(server)
    time.sleep(5)
    return cpu_seconds(server) - before


def measure(server):
    alone, beside, heavy = [], [], []
    for _ in range(ROUNDS):
        first, second = light_visits(server.url), light_visits(server.url)
        alone += first()
        with heavy_visitors(server.url, heavy):
            beside += second()
    for name, share in (("Median", 50), ("90th percentile", 90)):
        took, yardstick = np.percentile(beside, share), np.percentile(alone, share)
        report(
            f"{name} of a light visitor, beside {HEAVY_VISITORS} heavy ones and alone",
            f"{took * 1e3:.0f} and {yardstick * 1e3:.0f} ms",
            took / yardstick,
            at_most=2,
        )
    report("Median of the heavy visitors meanwhile", f"{np.median(heavy):.1f} s")
    report("CPU once three heavy visitors have left", f"{cpu_seconds_after_leaving(server):.2f} s")
