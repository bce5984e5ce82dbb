"""What every command shares: its common options, its answer, and its progress."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from db import Store

Command = Callable[..., Any]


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

    grid, console = Table(*headings, box=None, pad_edge=False), Console(width=120)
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

    console, shown = Console(stderr=True), ""
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None, visible=False)

        def report(done: int, total: int, what: str) -> None:
            nonlocal shown
            bar.update(task, completed=done, total=total, description=what, visible=True)
            if not console.is_terminal and what != shown:
                notice(f"{what}...")
            shown = what

        yield report
