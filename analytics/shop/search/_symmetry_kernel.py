"""Skips any guess that a renaming of features and colours turns into a lower one."""

from analytics.arrays import Ints
from analytics.shop._tally_kernel import entry, kernel
from analytics.shop.search.workspace import Symmetries


@entry
def narrow(symmetries: Symmetries, depth: int, guess: Ints) -> None:
    """Keep, for the next depth, the symmetries that also leave this guess alone."""
    maps, kept = symmetries.maps, 0
    own_map = maps.shape[2] > 1
    for index in range(symmetries.many[depth]):
        which = symmetries.which[depth, index]
        new, holds = maps[depth + 1, kept], True
        for group in range(new.shape[0]):
            for colour in range(new.shape[1]):
                new[group, colour] = maps[depth, index, group, colour]
        for place in range(len(guess)):
            colours, source = new[place * own_map], guess[symmetries.orders[which, place]]
            if colours[source] < 0 and not _is_image(colours, guess[place]):
                colours[source] = guess[place]
            holds &= colours[source] == guess[place]
        if holds:
            symmetries.which[depth + 1, kept] = which
            kept += 1
    symmetries.many[depth + 1] = kept


@kernel
def is_lowest(symmetries: Symmetries, depth: int, guess: Ints) -> bool:
    own_map, given = symmetries.maps.shape[2] > 1, symmetries.scratch
    for index in range(symmetries.many[depth]):
        order, free = symmetries.orders[symmetries.which[depth, index]], 0
        for place in range(len(guess)):
            colours, source = symmetries.maps[depth, index, place * own_map], guess[order[place]]
            image = colours[source]
            for earlier in range(0 if own_map else place):
                if guess[order[earlier]] == source:
                    image = given[earlier]
            if image < 0:  # A colour not yet guessed becomes the lowest such colour still free.
                image = 0 if own_map else free
                while _is_image(colours, image):
                    image += 1
                free = image + 1
            given[place] = image
            if image < guess[place]:
                return False
            if image > guess[place]:
                break
    return True


@kernel
def _is_image(colours: Ints, colour: int) -> bool:
    found = False
    for image in colours:
        found |= image == colour
    return found
