"""What a player taps: the colours of a guess, the clue that it got, and the colours of a box."""

from collections.abc import Collection

from markupsafe import Markup

from analytics.arrays import Floats
from analytics.shop.notation import write_reply
from analytics.shop.rules import Code, Game, Reply
from dashboard.shop.answers import clue_words
from dashboard.shop.figures import pegs
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.shop.state.kit import Kit
from dashboard.ui import words
from dashboard.ui.html import button, tag

# Nobody plays a guess and reads its clue this quickly, so a second tap within it is a slip.
CLUE_REST_MS = 900
CROWDED_COLOURS = 8  # A phone has no room for the word "Place" beside so many keys.
FEWEST_COLUMNS = 5  # Of clue keys: three for the last full row, one for "all but one", and the win.
MOST_COLUMNS = 6  # That a phone has room for.
WORDY_COLUMNS = 4  # Of keys that name the features.
MOST_NAMED_PLACES = 5  # Which take 32 such keys.


def colour_pick(feature: int, colour: int) -> str:
    return f"{feature}:{colour}"


def colours(kit: Kit, guess: Code, chances: Floats | None = None) -> Markup:
    """A row of colours for each place, with the guess marked. Any with no chance is hollow."""
    game = kit.game
    chosen = game.digits(guess)
    are_many = game.colours >= CROWDED_COLOURS

    def key(feature: int, place: str, colour: int) -> Markup:
        is_out = chances is not None and chances[feature, colour] == 0
        is_chosen = chosen[feature] == colour
        return button(
            colour_pick(feature, colour),
            f"{place}: {kit.names[colour]}",
            pegs.hollow(kit, colour) if is_out and not is_chosen else pegs.peg(kit, colour),
            aria_pressed=str(is_chosen).lower(),
        )

    rows = (
        tag(
            "tr",
            tag("th", kit.short_places[feature] if are_many else place, scope="row"),
            *(tag("td", key(feature, place, colour)) for colour in range(game.colours)),
            data_one_of=colour_pick(feature, chosen[feature]),
        )
        for feature, place in enumerate(kit.places)
    )
    return tag("table", *rows, class_="keypad many" if are_many else "keypad")


def has_clue_keys(game: Game) -> bool:
    """Told which places are right, a player needs a key for every set of places."""
    return game.feedback != "positions" or game.features <= MOST_NAMED_PLACES


def clues(kit: Kit, guess: Code, replies: list[Reply]) -> Markup:
    """The guess, and a key for each reply, whose pick is that reply as it is written."""
    game = kit.game
    is_bare = game.feedback == "full" and not kit.has_digits  # The keys have numbers and no words.
    legend = f"{kit.edition.right}, {kit.edition.misplaced}" if is_bare else ""
    if game.feedback == "positions":
        legend = "what is right"
    prompt = (
        tag("b", "Tap the clue for"),
        pegs.code(kit, guess),
        tag("small", legend, class_="note"),
    )
    has_grid = game.feedback == "full" and game.features < MOST_COLUMNS
    pad = _grid(kit, replies) if has_grid else _in_rows(kit, replies)
    return tag("div", tag("div", *prompt, class_="prompt"), pad, data_rest=CLUE_REST_MS)


def _in_rows(kit: Kit, replies: list[Reply]) -> Markup:
    """The fewest right come first."""
    ordered = sorted(replies)
    columns = MOST_COLUMNS
    if kit.game.feedback == "positions":
        ordered.reverse()  # Among as many right, the first feature comes first.
        ordered.sort(key=sum)
        columns = WORDY_COLUMNS
    style = f"grid-template-columns:repeat({min(columns, len(replies))},1fr)"
    return tag("div", *(_clue_key(kit, reply) for reply in ordered), class_="clues", style=style)


def _grid(kit: Kit, replies: list[Reply]) -> Markup:
    """A row for each number right, and a column for each number misplaced.

    The two best clues would each have a row alone, so they fill the end of the row before.
    """
    places = kit.game.features
    last_row = max(0, places - 2)
    columns = max(FEWEST_COLUMNS, places + 1)  # Whatever the guess, so that no key moves.

    def area(right: int, misplaced: int) -> str:
        """The key's row and column in CSS, which counts from 1."""
        if right == places:
            return f"{last_row + 1}/{FEWEST_COLUMNS}/auto/-1"  # The win fills the rest of the row.
        if right > last_row:
            return f"{last_row + 1}/{FEWEST_COLUMNS - 1}"
        return f"{right + 1}/{misplaced + 1}"

    keys = (_clue_key(kit, reply, f"grid-area:{area(*reply)}") for reply in sorted(replies))
    return tag("div", *keys, class_="clues", style=f"grid-template-columns:repeat({columns},1fr)")


def _clue_key(kit: Kit, reply: Reply, style: str | None = None) -> Markup:
    name = f"Clue: {clue_words.plain(kit, reply)}"
    return button(write_reply(kit.game, reply), name, *_face(kit, reply), style=style)


def _face(kit: Kit, reply: Reply) -> list[Markup]:
    """Its lines, from the top."""
    game = kit.game
    plate = [pegs.key_pegs(kit, reply).markup] if pegs.has_plate(kit) else []
    if reply == game.win:
        return [*plate, tag("b", "Won!")]
    if game.feedback == "positions":
        right = (place.removeprefix("place ") for place in clue_words.right_places(kit, reply))
        return [tag("small", words.capital(", ".join(right)) or "Nothing")]
    if kit.has_digits:
        return [tag("small", count) for count in clue_words.counts(kit, reply)]
    numbers = ", ".join(map(str, reply))
    return [
        *plate,
        tag("span", numbers if game.feedback == "full" else clue_words.said(kit, reply)),
    ]


def box(ticked: Collection[str]) -> Markup:
    """A key for every colour, whose pick is its name."""
    keys = (
        button(
            name,
            f"In the box: {name}",
            pegs.blank(name),
            words.capital(name),
            aria_pressed=str(name in ticked).lower(),
        )
        for name in BOX_COLOURS
    )
    return tag("div", *keys, class_="box")
