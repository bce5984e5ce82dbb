"""`shop check`: a strategy file, played against every secret."""

from pathlib import Path

from analytics.files.text import load
from analytics.shop import strategy_check, strategy_file
from analytics.shop.notation import write_reply
from dashboard import terminal
from dashboard.shop.answers import sentences
from dashboard.shop.cli import shop_setup


def check(file: Path) -> None:
    """Answer whether the file finds every secret. Its own claims are never repeated."""
    with terminal.working("Checking"):
        game, tree = strategy_file.read(load(file), terminal.stated_habits().encoding)
        result = strategy_check.check(game, tree)
    setup = shop_setup.from_game(game)
    missed = list(result.missed)
    data = {
        "total_guesses": result.total_guesses,
        "worst": result.worst,
        "ok": result.ok,
        "missed": [setup.notation.spell(secret) for secret in missed[: shop_setup.MOST_IN_JSON]],
    }
    if result.total_guesses is not None:
        terminal.answer(
            data,
            f"{setup.title}: the strategy finds all {game.codes:,} secrets.",
            f"It needs {result.total_guesses:,} guesses in all, "
            f"{result.total_guesses / game.codes:.3f} on average and {result.worst} at most. "
            "Whether another does better was not checked.",
        )
        return
    clues = result.missed[missed[0]]
    terminal.answer(
        data,
        f"{setup.title}: the strategy never finds {len(missed):,} of the {game.codes:,} secrets.",
        f"With the secret {setup.notation.write(missed[0])}, which the file would write as "
        f"{list(game.digits(missed[0]))}, it stops after {sentences.guesses(len(clues))}, "
        f"having been told {' then '.join(write_reply(game, reply) for reply in clues)}.",
    )
    terminal.say_no()
