"""The simulator and the exact solver, beside a plain C loop.

The loop plays one game at a time, and a missed or held turn counts as no roll. Speeds are the best
of several rounds. The ratio depends on the processor: the simulator is tuned on Zen 3, and slows
where speculative store bypass is off, while C does not. On the boards of `growth`, four players
race, and one square in six starts a jump.
"""

import random
import shutil
import subprocess
import tempfile
import tracemalloc
from pathlib import Path

from analytics.snakes import BOARDS, Board, Game, analyse, simulate
from analytics.snakes.layouts import Layout
from tests.benchmarks.measure import report, seconds


def run(_options):
    print(f"Speculative store bypass: {store_bypass()}.")
    if shutil.which("cc"):
        with tempfile.TemporaryDirectory() as folder:
            beside_c(compiled("plain_loop.c", folder))
            goose_beside_c(compiled("goose_loop.c", folder))
    else:
        print("There is no C compiler, so the comparison with C is left out.")
    growth()


def compiled(name, folder):
    source = Path(__file__).with_name(name)
    program = Path(folder, source.stem)
    subprocess.run(["cc", "-O3", "-march=native", "-o", program, source], check=True)
    return program


def store_bypass():
    """Linux's word on whether loads may pass stores. The simulator is slower if they may not."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    fields = dict(line.partition(":")[::2] for line in lines)
    return fields.get("Speculation_Store_Bypass", "unknown").strip()


def beside_c(program):
    def c_loop(games):
        jumps = [str(square) for jump in BOARDS["family"].jumps for square in jump]
        rolls, took = subprocess.check_output([program, str(games), *jumps]).split()
        return int(rolls), float(took)

    def ours(threads):
        played = simulate(Game(players=1), 2**23, threads=threads)  # An even number of shares.
        return played.rolls, played.seconds

    rounds = [(c_loop(5_000_000), ours(1), ours(2)) for _ in range(20)]
    plain, one, two = (
        max(n / took for n, took in runs) / 1e6 for runs in zip(*rounds, strict=True)
    )
    report(
        "Simulator, one thread, against C",
        f"{one:.0f} and {plain:.0f} M rolls/s",
        one / plain,
        at_least=1.5,
    )
    report("Two threads against one", f"{two:.0f} M rolls/s", two / one, at_least=1.7)
    sampled = min(c_loop(100_000)[1] for _ in range(9))
    exact = seconds(lambda: analyse(Game(BOARDS["classic"], players=4)).length.mean, 30)
    figures = f"{exact * 1e3:.1f} ms and {sampled * 1e3:.1f} ms"
    report(
        "Exact, four players on 100 squares, against 100,000 games in C",
        figures,
        exact / sampled,
        at_most=1,
    )


def goose_beside_c(program):
    """The C loop has the rules of its own, so its mean length is a check as well."""
    for players in (1, 2, 4):
        game, ours, plain = Game(BOARDS["goose"], players=players), 0, 0
        for _ in range(10):
            played = simulate(game, 1_000_000, threads=1)
            output = subprocess.check_output([program, "1000000", str(players)])
            rolls, took, mean = map(float, output.split())
            ours, plain = max(ours, played.rolls / played.seconds), max(plain, rolls / took)
        assert abs(played.outlook.length.mean - mean) < 4 * played.outlook.mean_margin
        figures = f"{ours / 1e6:.0f} and {plain / 1e6:.0f} M rolls/s"
        report(f"Simulator on Goose for {players}, against C", figures, ours / plain, at_least=1)


def growth():
    smallest = None
    for squares in (100, 1_000, 10_000):
        layout = Layout(Board(squares, width=10), squares // 12, squares // 12, random.Random(1))
        board = layout.board(layout.fresh(-0.2))
        took = seconds(lambda board=board: analyse(Game(board, players=4)), 3)
        tracemalloc.start()
        mean = analyse(Game(board, players=4)).length.mean
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        smallest = smallest or (took, peak)
        report(
            f"Exact on {squares:,} squares ({mean:,.0f} rounds)",
            f"{took * 1e3:.1f} ms (×{took / smallest[0]:.1f}), "
            f"{peak / 1e6:.2f} MB (×{peak / smallest[1]:.1f})",
        )
