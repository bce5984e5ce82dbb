"""`shop solve --interactive`: a game played turn by turn."""

import re
import sys

import click

from analytics import InputError
from analytics.checks import check_whole
from analytics.shop import solver
from analytics.shop.editions import LOCK
from analytics.shop.notation import reply_form, say_reply
from analytics.shop.rules import Clue
from dashboard import terminal
from dashboard.shop.cli.shop_setup import Setup
from dashboard.shop.cli.shop_solver import position


def converse(setup: Setup, clues: list[Clue], strategy: str) -> list[Clue]:
    """Play turn by turn until the player wins or leaves, and give the clues as they then stand."""
    notation = setup.notation
    colours = "" if notation.in_digits else f" Colours: {', '.join(notation.names)}."
    solver.check_request(setup.game, strategy, setup.terms)
    _say(f"{setup.title}.{colours}", _help(setup))
    while True:
        data, lines = position(setup, clues, strategy)
        _say("", *lines)
        if data["remaining"] and solver.won_in(setup.game, clues):
            return clues
        turn = _ask(setup, clues, data["recommendation"])
        if turn is None:
            return clues
        clues = turn


def _help(setup: Setup) -> str:
    return (
        f"A clue is {reply_form(setup.game)}.\n"
        "Type the clue if you played the guess shown, or GUESS=CLUE if not.\n"
        "To change clue number N, type fix N CLUE. You can also type undo, restart or quit."
    )


def _say(*lines: str) -> None:
    """With --json, standard output is kept for the answer."""
    click.echo("\n".join(lines), err=terminal.wants_json())


def _ask(setup: Setup, clues: list[Clue], advised: object) -> list[Clue] | None:
    """The clues after the player's next line that makes sense; None if they leave."""
    while True:
        click.echo(f"Clue {len(clues) + 1}> ", nl=False, err=terminal.wants_json())
        line = sys.stdin.readline()
        command = line.strip().lower()
        if not line or command in ("quit", "exit"):
            return None
        if command in ("help", "?"):
            _say(_help(setup))
            continue
        if command == "undo" and not clues:
            terminal.notice("There is no clue to undo yet.")
            continue
        if command in ("undo", "restart"):
            return clues[:-1] if command == "undo" else []
        try:
            if fix := re.fullmatch(r"fix +([0-9]{1,3}) +(.+)", line.strip(), re.IGNORECASE):
                return _fixed(setup, clues, int(fix[1]), fix[2])
            guess = " ".join(advised) if isinstance(advised, list) else None
            return [*clues, _heard(setup, line, guess)]
        except InputError as error:
            terminal.notice(str(error))


def _fixed(setup: Setup, clues: list[Clue], number: int, text: str) -> list[Clue]:
    if not clues:
        raise InputError("There is no clue to fix yet.")
    check_whole("The clue's number", number, 1, len(clues))
    mended = _heard(setup, text, setup.notation.write(clues[number - 1].guess))
    return [*clues[: number - 1], mended, *clues[number:]]


def _heard(setup: Setup, text: str, guess: str | None) -> Clue:
    """A clue for `guess`, unless the text has its own. It is said back, so that a slip shows."""
    is_whole = setup.has_its_guess(text) or guess is None
    clue, *others = setup.clues(text if is_whole else f"{guess}={text}")
    if others:
        raise InputError("Type one clue at a time.")
    got = ":" if setup.edition is LOCK else " got"
    _say(f"{setup.notation.write(clue.guess)}{got} {say_reply(setup.game, clue.reply)}.")
    return clue
