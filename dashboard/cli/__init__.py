"""The command line. Commands import the maths only when they run, so that `--help` is instant."""

import atexit
import gc
import io
import os
import sys
from functools import cache

import click

from analytics import InputError
from dashboard.cli import picture, serve, store
from dashboard.games import GAMES

OBJECTS_AT_THE_START = 250_000  # More than importing NumPy and numba makes.


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.option("--store", "path", metavar="PATH", help="The store file, for any command.")
@click.version_option(package_name="tabletop-odds")
@click.pass_context
def root(context: click.Context, path: str | None) -> None:
    """Settle questions about a board game with the true numbers.

    With no command, open the dashboard.
    """
    context.obj = path
    if context.invoked_subcommand is None:
        context.invoke(serve.serve)


for command in (serve.serve, picture.picture, *store.COMMANDS):
    root.add_command(command)
for game in GAMES:
    root.add_command(game.commands)


def main(arguments: list[str] | None = None) -> None:
    """Run a command: exit 0 on success, 1 when the answer is no, and 2 on bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console that lacks a letter must not stop us.
        sys.stdout.reconfigure(errors="replace")
    _look_for_less_garbage()
    try:
        sys.exit(root.main(arguments, prog_name="tabletop-odds", standalone_mode=False) or 0)
    except click.Abort:
        sys.exit(130)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        sys.exit(0)
    except Exception as error:
        if os.environ.get("TABLETOP_ODDS_DEBUG"):
            raise
        click.echo(f"Error: {_explain(error)}", err=True)
        sys.exit(2)


@cache
def _look_for_less_garbage() -> None:
    """With numba, Python's looks take 0.05 s while it is imported and 0.15 s on the way out."""
    usual = gc.get_threshold()

    def back_to_usual(*_: object) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(back_to_usual)

    gc.set_threshold(OBJECTS_AT_THE_START)
    gc.callbacks.append(back_to_usual)
    atexit.register(gc.freeze)


def _explain(error: Exception) -> str:
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.strerror or error}: {error.filename}" if error.filename else str(error)
    from db import StoreError

    if isinstance(error, StoreError):
        return error.in_full()
    return f"Tabletop Odds failed ({error!r}); set TABLETOP_ODDS_DEBUG=1 to see where."
