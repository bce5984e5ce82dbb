"""What every saved picture of a guessing game says of its rules."""

from dashboard.shop.answers import clue_words
from dashboard.shop.state.kit import Kit
from dashboard.ui import words


def settings(kit: Kit) -> str:
    game = kit.game
    edition = kit.edition
    places = words.counted(game.features, edition.place)
    size = f"{places} {'of' if kit.has_digits else 'in'} {game.colours} {edition.symbol}s"
    rule = "" if game.repeats else ", with no repeats"
    return f"{kit.title}: {size}{rule}. {clue_words.meaning(kit)}"
