"""What every saved picture of a guessing game says of its rules."""

from dashboard.shop.answers import clue_words
from dashboard.shop.state.kit import Kit
from dashboard.ui import words


def settings(kit: Kit, leading_zero: bool = True) -> str:
    game = kit.game
    edition = kit.edition
    places = words.counted(game.features, edition.place)
    size = f"{places} {'of' if kit.has_digits else 'in'} {game.colours} {edition.symbol}s"
    rule = "" if game.repeats else ", with no repeats"
    zero = clue_words.leading_zero(leading_zero) if kit.has_digits else ""
    return words.sentences(f"{kit.title}: {size}{rule}.", zero, clue_words.meaning(kit))
