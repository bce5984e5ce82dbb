"""The clues that may have been mistyped, each with what it could have been."""

from collections.abc import Sequence

from markupsafe import Markup

from analytics.shop.editions import LOCK
from analytics.shop.mending import Mend
from analytics.shop.rules import Clue
from dashboard.shop.answers import clue_words
from dashboard.shop.figures import pegs, tables
from dashboard.shop.state.kit import Kit
from dashboard.ui.html import button, joined, note, tag

MOST_FOR_A_CLUE = 3


def likeliest(mends: Sequence[Mend]) -> list[Mend]:
    """The first few for each clue, with each clue's together, and the likeliest clue first."""
    by_clue: dict[int, list[Mend]] = {}
    for mend in mends:
        by_clue.setdefault(mend.clue_index, []).append(mend)
    return [mend for own in by_clue.values() for mend in own[:MOST_FOR_A_CLUE]]


def draw(kit: Kit, clues: Sequence[Clue], mends: Sequence[Mend]) -> Markup:
    """A key for each mend, whose pick is its index in the list."""

    def doubted(index: int) -> Markup:
        guess, entered = clues[index]
        said = clue_words.said(kit, entered)
        said = f"“{said}”" if kit.edition is LOCK else said
        keys = (
            _key(kit, pick, mend) for pick, mend in enumerate(mends) if mend.clue_index == index
        )
        return tag(
            "div",
            tag(
                "div",
                tag("b", f"{tables.turn_name(kit)} {index + 1}"),
                pegs.code(kit, guess),
                class_="prompt",
            ),
            tag("p", f"You entered {said}. Was it really:", class_="said"),
            tag("div", *keys, class_="choices"),
            class_="doubted",
        )

    return joined(map(doubted, dict.fromkeys(mend.clue_index for mend in mends)))


def _key(kit: Kit, pick: int, mend: Mend) -> Markup:
    name = f"Clue {mend.clue_number} was {clue_words.plain(kit, mend.reply)}"
    outcome = pegs.code(kit, mend.first) if mend.codes == 1 else note(f"{mend.codes:,} codes fit")
    return button(pick, name, pegs.clue(kit, mend.reply), outcome if kit.edition is LOCK else "")
