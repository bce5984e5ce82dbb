"""What every command shares: its common options, its answer, and its progress."""

import json
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from analytics.progress import Listener, reported_to

if TYPE_CHECKING:
    from analytics.files.habits import Habits
    from db import Store

Command = Callable[..., Any]

# Seconds: before a bar appears, between its updates, and before and between lines in its place.
BEFORE_A_BAR = 1.0
BETWEEN_LOOKS = 0.1
BEFORE_A_LINE = 5.0
BETWEEN_LINES = 10.0


def options(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Several options as one decorator."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    context.meta[str(option.name)] = value


def _common(flag: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option(flag, expose_value=False, callback=_keep, **settings)


common = options(
    _common("--json", is_flag=True, help="Print one JSON object and nothing else."),
    _common("--store", metavar="PATH", help="The store file; else TABLETOP_ODDS_STORE."),
)


encoding = _common(
    "--encoding", metavar="NAME", help="That of a file which is not Unicode; else it is detected."
)
dates = _common(
    "--dates",
    type=click.Choice(["day-first", "month-first", "year-first"]),
    help="How to read a date such as 07/04/2026.",
)


def stated_habits() -> "Habits":
    from analytics.files.habits import Habits

    stated = click.get_current_context().meta
    return Habits(stated.get("dates") or "", stated.get("encoding") or "")


def chosen_store() -> "Store":
    from db import Store

    context = click.get_current_context()
    return Store.find(context.meta.get("store") or context.obj)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def answer(data: Mapping[str, object], *lines: str) -> None:
    """Print the answer, for a script or for a person."""
    click.echo(json.dumps(data, allow_nan=False) if wants_json() else "\n".join(lines))


def notice(text: str) -> None:
    click.echo(text, err=True)


def say_no() -> None:
    """End with the exit status that means that the answer is no."""
    click.get_current_context().exit(1)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(*headings, box=None, pad_edge=False)
    console = Console(width=120)
    for row in rows:
        grid.add_row(*(Text(str(cell)) for cell in row))
    with console.capture() as captured:
        console.print(grid)
    return "\n" + "\n".join(line.rstrip() for line in captured.get().splitlines())


@contextmanager
def progress() -> Iterator[Callable[[int, int, str], None]]:
    """Shows (done, total, what) on standard error: a bar on a terminal, else a line a stage."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    shown = ""
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None, visible=False)

        def report(done: int, total: int, what: str) -> None:
            nonlocal shown
            bar.update(task, completed=done, total=total, description=what, visible=True)
            if not console.is_terminal and what != shown:
                notice(f"{what}...")
            shown = what

        yield report


@contextmanager
def working(what: str) -> Iterator[Listener]:
    """Once the work inside has taken a moment, shows how far its tasks have come.

    That is a bar on a terminal, else a line now and then, on standard error. Another thread shows
    it, so it appears even while a kernel is being compiled.
    """
    status = _Status(what)
    is_over = threading.Event()
    show = _show_a_bar if sys.stderr.isatty() else _show_lines
    shower = threading.Thread(target=show, args=(status, is_over), daemon=True)
    shower.start()
    try:
        with reported_to(status.report):
            yield status.report
    finally:
        is_over.set()
        shower.join()


class _Status:
    def __init__(self, usual: str) -> None:
        self._usual = usual
        self._began = time.monotonic()
        self._latest = (0.0, 0.0, usual)

    def report(self, done: float, total: float, what: str) -> None:
        self._latest = done, total, what

    def now(self) -> tuple[str, float | None, str]:
        """What is being done; the share of it that is done, if known; and the time so far."""
        done, total, what = self._latest
        so_far = f"{time.monotonic() - self._began:.0f} s"
        return (what, done / total, so_far) if done < total else (self._usual, None, so_far)


def _show_lines(status: _Status, is_over: threading.Event) -> None:
    pause = BEFORE_A_LINE
    while not is_over.wait(pause):
        what, share, so_far = status.now()
        how_far = so_far if share is None else f"{share:.0%} after {so_far}"
        notice(f"{what}: {how_far}...")
        pause = BETWEEN_LINES


def _show_a_bar(status: _Status, is_over: threading.Event) -> None:
    if is_over.wait(BEFORE_A_BAR):
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), "{task.fields[so_far]}")
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        # A bar's total cannot be taken away, so there is one with and one without.
        known = bar.add_task("", total=1, visible=False, so_far="")
        unknown = bar.add_task("", total=None, visible=False, so_far="")
        while not is_over.wait(BETWEEN_LOOKS):
            what, share, so_far = status.now()
            bar.update(known, description=what, completed=share, so_far=so_far)
            bar.update(unknown, description=what, so_far=so_far, visible=share is None)
            bar.update(known, visible=share is not None)
