"""Skips any guess that splits the secrets just as a lower one does, but for names.

The renamings of features and colours that count are those that leave the earlier guesses alone.
Colours that no secret has are all alike.
"""

from analytics.arrays import Ints
from analytics.shop._compiling import entry, kernel
from analytics.shop.codebook import Codebook
from analytics.shop.search.workspace import Symmetries

UNNAMED = -1


@entry
def descend(symmetries: Symmetries, depth: int, guess: Ints) -> None:
    """Keep, for the next depth, the symmetries that also leave this guess's colours alone."""
    maps, kept = symmetries.maps, 0
    stand_apart = maps.shape[2] > 1
    for index in range(symmetries.many[depth]):
        which = symmetries.which[depth, index]
        new = maps[depth + 1, kept]
        for feature in range(new.shape[0]):
            for colour in range(new.shape[1]):
                new[feature, colour] = maps[depth, index, feature, colour]
        holds = True
        for feature in range(len(guess)):
            names = new[feature if stand_apart else 0]
            source = guess[symmetries.orders[which, feature]]
            if names[source] == UNNAMED and not _is_image(names, guess[feature]):
                names[source] = guess[feature]
            holds &= names[source] == guess[feature]
        if holds:
            symmetries.which[depth + 1, kept] = which
            kept += 1
    symmetries.many[depth + 1] = kept


@kernel
def note_absent(book: Codebook, symmetries: Symmetries, secrets: Ints) -> None:
    """Find the colours that no secret has. Call this before `is_needed`."""
    absent = symmetries.absent
    absent[:] = 0
    for secret in secrets:
        for feature in range(book.digits.shape[1]):
            absent[book.digits[secret, feature]] = UNNAMED
    if book.lowest_guess:  # Colour 0 cannot stand in for another on the first feature.
        absent[0] = UNNAMED
    rank = 0
    for colour in range(len(absent)):
        if absent[colour] != UNNAMED:
            absent[colour] = rank
            rank += 1


@kernel
def is_needed(book: Codebook, symmetries: Symmetries, depth: int, guess: int) -> bool:
    """False if it is barred, or a lower guess is as good. The lowest absent colours will do."""
    if guess < book.lowest_guess:
        return False
    colours, lowest = book.digits[guess], 0
    for colour in colours:
        rank = symmetries.absent[colour]
        if rank > lowest:
            return False
        if rank == lowest and not book.repeats:
            lowest += 1
    return _is_lowest(symmetries, depth, colours)


@kernel
def _is_lowest(symmetries: Symmetries, depth: int, guess: Ints) -> bool:
    """Whether no symmetry renames this guess to a lower one."""
    stand_apart, images = symmetries.maps.shape[2] > 1, symmetries.images
    for index in range(symmetries.many[depth]):
        order = symmetries.orders[symmetries.which[depth, index]]
        free = 0
        for feature in range(len(guess)):
            names = symmetries.maps[depth, index, feature if stand_apart else 0]
            source = guess[order[feature]]
            image = names[source]
            if image == UNNAMED and not stand_apart:
                for earlier in range(feature):
                    if guess[order[earlier]] == source:
                        image = images[earlier]
            if image == UNNAMED:  # A colour not yet guessed becomes the lowest such that is free.
                image = 0 if stand_apart else free
                while _is_image(names, image):
                    image += 1
                free = image + 1
            images[feature] = image
            if image < guess[feature]:
                return False
            if image > guess[feature]:
                break
    return True


@kernel
def _is_image(names: Ints, colour: int) -> bool:
    found = False
    for image in names:
        found |= image == colour
    return found
