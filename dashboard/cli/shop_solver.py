"""The Purble Shop solver in the terminal."""

import sys
from collections.abc import Sequence

import click

from analytics import InputError
from analytics.errors import listed
from analytics.shop import Notation, solver
from analytics.shop.notation import read_reply, write_reply
from analytics.shop.rules import Clue
from dashboard import words
from dashboard.cli import terminal


def position(
    notation: Notation, clues: Sequence[Clue], strategy: str
) -> tuple[dict[str, object], list[str]]:
    """Where these clues leave the player, for a script and for a person."""
    game = notation.game
    advice = solver.solve(game, clues, strategy)
    left, likeliest = len(advice.candidates), advice.candidates[:5].tolist()
    data: dict[str, object] = {
        "remaining": left,
        "candidates": [notation.spell(code) for code in likeliest],
        "recommendation": None if advice.guess is None else notation.spell(advice.guess),
        "bits": advice.bits,
        "proven": advice.proven,
    }
    if advice.guess is None:
        suspects = [index + 1 for index in solver.suspects(game, clues)]
        blame = f"Check clue {listed(suspects, 'or')}." if suspects else "Several must be wrong."
        return data | {"suspects": suspects}, [f"No code fits these clues. {blame}"]
    if clues and clues[-1].reply == game.win:
        return data, [
            f"Congratulations! Solved in {words.counted(len(clues), 'guess', 'guesses')}."
        ]
    return data, [
        f"{words.counted(left, 'code')} left. The likeliest:",
        *(f"  {notation.write(code)}  (1 in {left:,})" for code in likeliest),
        f"Guess next: {notation.write(advice.guess)}  ({advice.bits:.2f} bits expected)",
    ]


def converse(notation: Notation, clues: list[Clue], strategy: str) -> list[Clue]:
    """Play turn by turn until the player wins or leaves, and give the clues as they then stand."""
    game, aside = notation.game, terminal.wants_json()
    example = write_reply(game, (*game.win[:-1], 0) if game.feedback == "positions" else game.win)
    click.echo(
        f"Colours: {', '.join(notation.names)}. Type the clue (such as {example}) if you played "
        "the guess shown, or GUESS=CLUE if not; or undo, restart or quit.",
        err=aside,
    )
    while True:
        data, lines = position(notation, clues, strategy)
        click.echo("\n".join(["", *lines]), err=aside)
        if data["remaining"] and clues and clues[-1].reply == game.win:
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
            if "=" in line or not isinstance(advised, list):
                return [*clues, notation.clue(line)]
            guess = notation.read(" ".join(advised))
            return [*clues, Clue(guess, read_reply(notation.game, line))]
        except InputError as error:
            terminal.notice(str(error))
