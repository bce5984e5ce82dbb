"""The two things that a player taps: the colours of a guess, and the clue that it got."""

from markupsafe import Markup

from analytics.arrays import Floats
from analytics.shop import Notation
from analytics.shop.notation import write_reply
from analytics.shop.rules import Code, Game, Reply
from dashboard.shop.figures import pegs
from dashboard.ui import words
from dashboard.ui.html import button, tag

# Nobody plays a guess and reads its clue this quickly, so a second tap within it is a slip.
CLUE_REST_MS = 900


def colour_pick(feature: int, colour: int) -> str:
    return f"{feature}:{colour}"


def colours(game: Game, guess: Code, chances: Floats | None = None) -> Markup:
    """A row of colours for each feature, with the guess marked, and each colour's chance."""
    chosen, names = game.digits(guess), Notation(game).names

    def key(feature: int, name: str, colour: int) -> Markup:
        chance = None if chances is None else chances[feature, colour]
        return button(
            colour_pick(feature, colour),
            f"{name}: {names[colour]}",
            pegs.peg(colour),
            "" if chance is None else tag("small", words.percent(chance)),
            aria_pressed=str(chosen[feature] == colour).lower(),
            class_="out" if chance == 0 else None,
        )

    rows = (
        tag(
            "tr",
            tag("th", name, scope="row"),
            *(tag("td", key(feature, name, colour)) for colour in range(game.colours)),
            data_one_of=colour_pick(feature, chosen[feature]),
        )
        for feature, name in enumerate(pegs.feature_names(game))
    )
    return tag("table", *rows, class_="keypad colours")


def has_clue_keys(game: Game) -> bool:
    return game.feedback != "positions" or game.features <= 5


def clues(game: Game, replies: list[Reply]) -> Markup:
    """A key for each reply, whose pick is that reply as it is written."""
    keys = {reply: _clue_key(game, reply) for reply in replies}
    pad = _grid(keys) if game.feedback == "full" else tag("div", *keys.values(), class_="keys")
    return tag("div", pad, data_rest=CLUE_REST_MS)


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
