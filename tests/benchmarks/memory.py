"""A real server's peak memory, with its child processes: in ordinary use, and at its limits.

It is sampled every 10 ms. Ordinary use is every route with its previews, downloads and pictures, an
upload, and then a crowd. Its target is the least memory that Community Cloud promises.
"""

import itertools
import json
import random
import shutil
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl

import psutil

from analytics import catalogue
from dashboard.site.routes import ROUTES
from db import Store
from tests.benchmarks import bursts, crowd, neighbours
from tests.benchmarks.measure import report
from tests.support import large_files, processes
from tests.support.previews import Fetched, get
from tests.support.uploader import uploader
from tests.support.visitor import ask

ORDINARY, AT_THE_LIMITS = 690, 1_000  # Megabytes.
LINKS = list(json.loads((processes.ROOT / "tests/dashboard/links.json").read_text()))
IMPORTED_GAMES = 1_000_000
CROWD = 50
MIX_SECONDS = 90
AS_IN_THE_IMAGE = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "1000000"}


def megabytes(server):
    """What the server has resident, and what each child has that it shares with no other.

    A child that has yet to start its own program shows its parent's memory, so is left out.
    """
    total = server.memory_info().rss
    for child in server.children(recursive=True):
        with suppress(psutil.Error):
            if child.cmdline() != server.cmdline():
                total += child.memory_full_info().uss
    return total / 1e6


def measure(what, store, visit, most, env=None):
    """`visit` uses a fresh server, and may say what came of that."""
    with processes.serving(store, env=env) as server, ThreadPoolExecutor(1) as pool:
        process, peak = psutil.Process(server.pid), 0
        visiting = pool.submit(visit, server.url)
        while not visiting.done():
            peak = max(peak, megabytes(process))
            time.sleep(0.01)
        figures = f"peak {peak:.0f} MB, then {megabytes(process):.0f} MB"
        report(what, "; ".join(filter(None, [figures, visiting.result()])), peak / most, at_most=1)
        assert "A page failed" not in server.printed(), server.printed()


def answered(tab):
    assert not tab.alerts, tab.alerts
    return tab


def ladder_of(tab):
    """The club's id is enough. The rest of its address is for the page that it is on."""
    return f"openings-players?thing={dict(parse_qsl(tab.query)).get('thing', '')}"


def ordinary_use(url):
    with uploader(url) as tab:
        for link in dict.fromkeys([*ROUTES, *LINKS]):
            Fetched(f"{url}/{link}")
            assert all(tab.open(link).download_all())
        for route in ROUTES:
            get(Fetched(f"{url}/{route}").tags["og:image"])
        for route in ("snakes", "shop-matrices", "openings"):
            assert all(answered(tab.open(route).open_a_menu()).download_all())
        tab.open("openings-games").upload("club.csv", large_files.games(0, 2_000, 100))
        assert all(answered(tab).download_all())
        assert all(answered(tab.open(ladder_of(tab))).download_all())
        assert "2,003 games" in tab.answer  # It was added to the club of three in the last link.
    links = [link for link, _ in map(crowd.question, range(2 * CROWD))]
    with ThreadPoolExecutor(CROWD) as pool:
        list(pool.map(partial(ask, url), links))


def three_clubs(files, url):
    with uploader(url) as tab:
        for file in files[:3]:
            tab.open("openings-games?data=none&model=skill")
            assert "equal players" in answered(tab.upload("games.csv", file)).answer


def many_filters(url):
    with uploader(url) as tab:
        for turns in range(9, 21):
            assert answered(
                tab.open(f"openings?data=large&model=independent&min-turns={turns}")
            ).answer


def worst_mix(files, tables, url):
    """Each visitor repeats a kind of heavy work, and keeps every tab open."""
    kinds = [
        partial(upload_and_rank, files[:4]),
        partial(upload_and_rank, files[4:]),
        filter_the_import,
        rank_the_import,
        heavy_shop,
        heavy_snakes,
        partial(download_tables, tables),
        save_pictures,
    ]
    outcomes, lock = Counter(), threading.Lock()
    deadline = time.monotonic() + MIX_SECONDS

    def keep_visiting(kind):
        with ExitStack() as tabs:
            for number in itertools.takewhile(
                lambda _: time.monotonic() < deadline, itertools.count()
            ):
                tab = tabs.enter_context(uploader(url))
                kind(tab, number)
                is_busy = any("busy" in alert for alert in tab.alerts)
                with lock:
                    outcomes["busy" if is_busy else "served"] += 1
                time.sleep(1)

    with ThreadPoolExecutor(len(kinds)) as pool:
        list(pool.map(keep_visiting, kinds))
    return f"{outcomes['served']} visits served, {outcomes['busy']} told that it was busy"


def upload_and_rank(files, tab, number):
    if tab.open("openings-games?data=none&model=skill").alerts:
        return
    tab.upload("games", files[number % len(files)]).download_all()
    tab.open(ladder_of(tab)).download_all()


def filter_the_import(tab, number):
    tab.open(f"openings?data=large&model=independent&min-turns={9 + number % 80}&view=colours")


def rank_the_import(tab, number):
    """Just under 100,000 games pass the filter."""
    route = ("openings-players?", "openings?model=skill&")[number % 2]
    tab.open(f"{route}data=large&min-turns=92&since={1950 + number}-01-01")


def heavy_shop(tab, number):
    tab.open(bursts.super_link(number) if number % 2 else neighbours.heavy_link())


def heavy_snakes(tab, number):
    squares = random.Random(number).sample(range(2, 399), 120)
    jumps = ".".join(
        f"{start}-{end}" for start, end in zip(squares[:60], squares[60:], strict=True)
    )
    pages = (
        "snakes?players=3&knock-off=1",
        "snakes-live?players=3&knock-off=1&tokens=0-0-0",
        "snakes-board?tool=worth",
        "snakes-games?players=4",
    )
    tab.open(f"{pages[number % len(pages)]}&squares=400&start=0&width=20&jumps={jumps}")


def download_tables(tables, tab, number):
    tab.open(f"data?table={tables[number % len(tables)]}").download_all()


def save_pictures(tab, number):
    if not tab.open(("shop-matrices?level=advanced", "snakes")[number % 2]).alerts:
        tab.open_a_menu().download_all()


def costly_files():
    """Four that make clubs; and others, of which some prove too large to keep once read."""
    tables = [large_files.largest_club(seed) for seed in range(4)]
    others = (
        partial(large_files.games, 4),
        large_files.wide_table,
        large_files.many_logs,
        large_files.workbook,
        large_files.zip_of_transcripts,
        large_files.endless_log,
        large_files.many_transcripts,
    )
    return [*tables, *(make() for make in others)]


def with_a_large_import(store):
    copy, file = store.with_name("large.duckdb"), store.with_name("large.csv")
    shutil.copy(store, copy)
    file.write_bytes(large_files.games(9, IMPORTED_GAMES))
    done = processes.run("openings", "import", file, "--name", "large", "--store", copy)
    assert done.returncode == 0, done.stderr
    return copy


def run(_options):
    with tempfile.TemporaryDirectory() as folder:
        store = Path(folder, "memory.duckdb")
        catalogue.build(Store(store))
        large, files = with_a_large_import(store), costly_files()
        tables = largest_tables(large)
        measure("Ordinary use", store, ordinary_use, ORDINARY)
        first, cold = Path(folder, "first.duckdb"), {"NUMBA_CACHE_DIR": f"{folder}/kernels"}
        measure("The same, with nothing built or compiled", first, ordinary_use, ORDINARY, cold)
        measure("Three large clubs", store, partial(three_clubs, files), AT_THE_LIMITS)
        measure("Twelve filters on a large import", large, many_filters, AT_THE_LIMITS)
        mix = partial(worst_mix, files, tables)
        measure("Eight heavy visitors", large, mix, AT_THE_LIMITS)
        measure("The same, with the image's settings", large, mix, AT_THE_LIMITS, AS_IN_THE_IMAGE)


def largest_tables(store):
    records = sorted(Store(store).records().values(), key=lambda record: -record.rows)
    return [record.name for record in records]
