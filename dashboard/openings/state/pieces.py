"""A homeworld as far as it has been tapped in: two stars, and then a ship."""

import re

from analytics.errors import InputError
from analytics.openings.homeworld import PIECES
from analytics.phrases import quoted
from dashboard.state import params

IN_A_HOMEWORLD = 3
GAP = "_"  # In place of a piece that is being changed.

Pieces = tuple[str, ...]


def _read(text: str) -> Pieces:
    pieces = tuple(re.split("[- ]", text.upper()))
    if len(pieces) > IN_A_HOMEWORLD or not set(pieces) <= {*PIECES, GAP}:
        raise InputError(f"{quoted(text)} is not two stars and a ship, such as B1-Y2-G3.")
    return pieces


PARAM = params.alone(_read, "-".join)


def has_both_stars(pieces: Pieces) -> bool:
    return len(pieces) > 1 and GAP not in pieces[:2]


def next_place(pieces: Pieces) -> int | None:
    """Where the next one goes; None once there are all three."""
    place = (*pieces, GAP).index(GAP)
    return place if place < IN_A_HOMEWORLD else None


def put(pieces: Pieces, place: int, piece: str) -> Pieces:
    return (*pieces[:place], piece, *pieces[place + 1 :])[:IN_A_HOMEWORLD]
