"""The Purble Shop solver in the terminal."""

import re
import sys
from collections.abc import Sequence

import click

from analytics import InputError
from analytics.checks import check_whole
from analytics.errors import listed
from analytics.shop import Game, Notation, solver, stored
from analytics.shop.notation import write_reply
from analytics.shop.rules import Clue
from analytics.shop.trees import Tree
from dashboard.cli import terminal
from dashboard.shop.answers import sentences
from dashboard.ui import words
from db import StoreError


def position(
    notation: Notation, clues: Sequence[Clue], strategy: str
) -> tuple[dict[str, object], list[str]]:
    """Where these clues leave the player, for a script and for a person."""
    game = notation.game
    known = stored_tree(game) if strategy == "optimal" else None
    with terminal.working("Searching"):
        advice = solver.advise(game, clues, strategy, known)
    left, likeliest = len(advice.candidates), advice.candidates[:5].tolist()
    data: dict[str, object] = {
        "remaining": left,
        "candidates": [notation.spell(code) for code in likeliest],
        "recommendation": None if advice.guess is None else notation.spell(advice.guess),
        "bits": advice.bits,
        "proven": advice.proven,
        "expected_guesses": advice.expected,
        "most_guesses": advice.most,
    }
    if advice.guess is None:
        replies: dict[int, list[str]] = {}
        for mend in solver.mends(game, clues):
            replies.setdefault(mend.place + 1, []).append(write_reply(game, mend.reply))
        remedy = "One of these would mend it:" if replies else "Two or more must be wrong."
        lines = [f"  clue {number} is {listed(each, 'or')}" for number, each in replies.items()]
        return data | {"suspects": sorted(replies)}, [f"No code fits these clues. {remedy}", *lines]
    if turns := solver.won_in(game, clues):
        return data, [f"Congratulations! Solved in {sentences.guesses(turns)}."]
    return data, [
        f"{words.counted(left, 'code')} left. The likeliest:",
        *(f"  {notation.write(code)}  (1 in {left:,})" for code in likeliest),
        f"Guess next: {notation.write(advice.guess)}  ({advice.bits:.2f} bits expected)",
        f"{sentences.standing(advice)}. {sentences.reasons(game, advice)}".strip(),
    ]


def stored_tree(game: Game, max_guesses: int | None = None) -> Tree | None:
    """The store's tree. A store that cannot be read is reported, and the work goes on without."""
    try:
        return stored.optimal_tree(terminal.chosen_store(), game, max_guesses)
    except StoreError as error:
        terminal.notice(f"Going on without the store. {error}")
        return None


def keep_tree(game: Game, max_guesses: int | None, tree: Tree) -> None:
    try:
        stored.keep(terminal.chosen_store(), game, max_guesses, tree)
    except StoreError as error:
        terminal.notice(f"The tree was not kept. {error}")


def converse(notation: Notation, clues: list[Clue], strategy: str) -> list[Clue]:
    """Play turn by turn until the player wins or leaves, and give the clues as they then stand."""
    game, aside = notation.game, terminal.wants_json()
    example = write_reply(game, (*game.win[:-1], 0) if game.feedback == "positions" else game.win)
    click.echo(
        f"Colours: {', '.join(notation.names)}. Type the clue (such as {example}) if you played "
        "the guess shown, or GUESS=CLUE if not; or `fix N CLUE`, undo, restart or quit.",
        err=aside,
    )
    while True:
        data, lines = position(notation, clues, strategy)
        click.echo("\n".join(["", *lines]), err=aside)
        if data["remaining"] and solver.won_in(game, clues):
            return clues
        turn = _ask(notation, clues, data["recommendation"], aside)
        if turn is None:
            return clues
        clues = turn


def _ask(notation: Notation, clues: list[Clue], advised: object, aside: bool) -> list[Clue] | None:
    """The clues after the player's next line that makes sense; None if they leave."""
    while True:
        click.echo(f"Clue {len(clues) + 1}> ", nl=False, err=aside)
        line = sys.stdin.readline()
        command = line.strip().lower()
        if not line or command in ("quit", "exit"):
            return None
        if command in ("undo", "restart"):
            return clues[:-1] if command == "undo" else []
        try:
            if fix := re.fullmatch(r"fix +([0-9]{1,3}) +(.+)", line.strip(), re.IGNORECASE):
                if not clues:
                    raise InputError("There is no clue to fix yet.")
                check_whole("The clue's number", place := int(fix[1]), 1, len(clues))
                guess = notation.write(clues[place - 1].guess)
                mended = notation.clue(fix[2] if "=" in fix[2] else f"{guess}={fix[2]}")
                return [*clues[: place - 1], mended, *clues[place:]]
            if "=" in line or not isinstance(advised, list):
                return [*clues, notation.clue(line)]
            return [*clues, notation.clue(f"{' '.join(advised)}={line}")]
        except InputError as error:
            terminal.notice(str(error))
