"""The two things that a player taps: the colours of a guess, and the clue that it got."""

from collections.abc import Callable

from markupsafe import Markup

from analytics.arrays import Floats
from analytics.shop import Notation
from analytics.shop.feedback import all_codes, partition
from analytics.shop.notation import read_reply, write_reply
from analytics.shop.rules import Code, Game, Reply
from dashboard import words
from dashboard.shop import pegs
from dashboard.ui.html import button, tag
from dashboard.ui.picture import picture


def colours(
    game: Game,
    guess: Callable[[], Code],
    on_change: Callable[[Code], None],
    chances: Floats | None = None,
) -> None:
    """A row of colours for each feature, with the guess marked, and each colour's chance."""
    chosen, names = game.digits(guess()), Notation(game).names

    def key(feature: int, name: str, colour: int) -> Markup:
        chance = None if chances is None else chances[feature, colour]
        said = "" if chance is None else tag("small", words.percent(chance))
        return tag(
            "td",
            button(
                f"{feature}:{colour}",
                f"{name}: {names[colour]}",
                pegs.peg(colour),
                said,
                aria_pressed=str(chosen[feature] == colour).lower(),
                class_="out" if chance == 0 else None,
            ),
        )

    def picked(pick: str) -> None:
        digits = list(game.digits(guess()))
        feature, colour = map(int, pick.split(":"))
        digits[feature] = range(game.colours)[colour]
        on_change(game.code(digits))

    rows = (
        tag("tr", tag("th", name, scope="row"), *(key(f, name, c) for c in range(game.colours)))
        for f, name in enumerate(pegs.feature_names(game))
    )
    picture(tag("table", *rows, class_="keypad colours"), "colours", picked)


def has_clue_keys(game: Game) -> bool:
    return game.feedback != "positions" or game.features <= 5


def clues(game: Game, guess: Code, on_reply: Callable[[Reply], None]) -> None:
    """A key for each clue that the rules allow for this guess."""
    allowed = partition(game, guess, all_codes(game))
    keys = {reply: _clue_key(game, reply) for reply in allowed}
    pad = _grid(keys) if game.feedback == "full" else tag("div", *keys.values(), class_="keys")
    picture(pad, "clue-keys", lambda pick: on_reply(read_reply(game, pick)))


def _clue_key(game: Game, reply: Reply) -> Markup:
    written, said = write_reply(game, reply), pegs.reply_words(game, reply)
    face = "Won!" if reply == game.win else written if game.feedback == "full" else said
    return button(written, f"Clue: {said}", face)


def _grid(keys: dict[Reply, Markup]) -> Markup:
    """Features right down the side, and misplaced colours along the top."""
    rights = sorted({reply[0] for reply in keys})
    wrongs = range(max(4, *(reply[1] for reply in keys)) + 1)
    title = tag("th", "Misplaced: right colour, wrong feature", colspan=len(wrongs))
    rows = (
        tag(
            "tr",
            tag("th", f"{right} right", scope="row"),
            *(tag("td", keys.get((right, wrong), "")) for wrong in wrongs),
        )
        for right in rights
    )
    return tag("table", tag("tr", tag("td"), title), *rows, class_="keypad")
