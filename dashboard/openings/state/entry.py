"""A game while it is being entered or mended. It is no part of the club until it has a result."""

import datetime
import zlib
from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics.errors import InputError
from analytics.openings import homeworld
from analytics.openings.club import Club, Game
from analytics.phrases import quoted
from dashboard.openings.state import pieces
from dashboard.openings.state.pieces import GAP, Pieces
from dashboard.state import params
from dashboard.state.links import Part

EARLIEST = datetime.date(1901, 1, 1)  # A file's dates are no earlier.


def mark(club: Club, place: int) -> str:
    """Names the game at that place, for as long as no other comes to be there."""
    return f"{place}-{zlib.crc32(repr(club.games[place]).encode()):x}"


@dataclass(frozen=True)
class Entry(Part):
    """Player `one` went first, if any homeworld is given. With no `day`, a new game is today's.

    `mending` is the `mark` of the game that this is to replace.
    """

    PREFIX = "entry-"

    one: Annotated[str, params.TEXT] = ""
    other: Annotated[str, params.TEXT] = ""
    first: Annotated[Pieces, pieces.PARAM] = ()
    second: Annotated[Pieces, pieces.PARAM] = ()
    day: Annotated[datetime.date | None, params.DATE] = None
    mending: Annotated[str, params.TEXT] = ""

    @classmethod
    def of(cls, club: Club, place: int) -> Self:
        game = club.games[place]
        one, other = (name or "" for name in game.players)
        first, second = (
            tuple((home or "").split()) for home in (game.first_homeworld, game.second_homeworld)
        )
        return cls(one, other, first, second, game.date, mark(club, place))

    def place_in(self, club: Club) -> int | None:
        """Of the game that is being mended, if it is still there."""
        digits = self.mending.partition("-")[0]
        place = int(digits) if digits.isdecimal() else len(club.games)
        return place if place < len(club.games) and mark(club, place) == self.mending else None

    def within(self, club: Club) -> Self:
        """Without what has left the club, as another tab may have made it."""
        if self.mending and self.place_in(club) is None:
            return type(self)()
        one, other = (name if name in club.players else "" for name in self.names)
        return replace(self, one=one, other="" if other == one else other)

    @property
    def names(self) -> tuple[str, str]:
        return self.one, self.other

    @property
    def homes(self) -> tuple[Pieces, Pieces]:
        return self.first, self.second

    @property
    def next_slot(self) -> tuple[int, int] | None:
        """The seat and the place for the next piece."""
        places = enumerate(map(pieces.next_place, self.homes))
        return next(((seat, place) for seat, place in places if place is not None), None)

    def toggled(self, name: str) -> Self:
        """A second tap takes a player out again. With both out, their homeworlds could swap."""
        if name not in self.names:
            return self.with_player(name)
        if any(self.homes) and not all(self.names):
            raise InputError("First tap the player for the empty seat.")
        return replace(self, one="") if name == self.one else replace(self, other="")

    def with_player(self, name: str) -> Self:
        """Any two taps pick those two, unless a homeworld would pass to another player."""
        if name in self.names:
            return self
        if not all(self.names):
            return replace(self, other=name) if self.one else replace(self, one=name)
        if self.mending or any(self.homes):
            raise InputError("First tap the player whom they replace.")
        return replace(self, one=self.other, other=name)

    def swapped(self) -> Self:
        return replace(self, one=self.other, other=self.one, first=self.second, second=self.first)

    def with_piece(self, piece: str) -> Self:
        if self.next_slot is None:
            raise InputError("Both homeworlds are in. Tap one of their pieces to change it.")
        if (*self.first, *self.second).count(piece) >= homeworld.IN_THE_BANK:
            raise InputError(f"The bank holds only three of {piece}.")
        return self._with(*self.next_slot, piece)

    def without_piece(self, seat: int, place: int) -> Self:
        return self._with(seat, place, GAP)

    def without_pieces(self) -> Self:
        return replace(self, first=(), second=())

    def _with(self, seat: int, place: int, piece: str) -> Self:
        home = pieces.put(self.homes[seat], place, piece)
        home = () if set(home) == {GAP} else home
        return replace(self, second=home) if seat else replace(self, first=home)

    def on(self, day: datetime.date | None, today: datetime.date) -> Self:
        """Any date is taken here. To refuse one now would let the game pass for today's."""
        return replace(self, day=None if day == today and not self.mending else day)

    def as_it_was(self, club: Club) -> Game | None:
        """The game that is being mended, with its players in the seats that they now have."""
        if (place := self.place_in(club)) is None:
            return None
        game = club.games[place]
        have_swapped = self.one == game.second_player or self.other == game.first_player
        return game.swapped() if have_swapped else game

    def game(self, club: Club, wins: float, today: datetime.date) -> Game:
        """A mended game keeps the details that the form does not show, such as its turns."""
        if not all(self.names):
            raise InputError("Pick both players first.")
        self._refuse_gaps()
        if not homeworld.bank_has([*self.first, *self.second]):
            raise InputError("The bank holds only three of each piece.")
        old = self.as_it_was(club) or Game(None, None, wins, today)
        if self.day and self.day != old.date and not EARLIEST <= self.day <= today:
            raise InputError(f"The date is {self.day}; it must be from {EARLIEST.year} to today.")
        first, first_pieces = _home(self.first, old.first, old.first_homeworld)
        second, second_pieces = _home(self.second, old.second, old.second_homeworld)
        return old._replace(
            first_player=self.one,
            second_player=self.other,
            wins=wins,
            date=self.day if self.mending else self.day or today,
            first=first,
            second=second,
            first_homeworld=first_pieces,
            second_homeworld=second_pieces,
        )

    def _refuse_gaps(self) -> None:
        for name, home in zip(self.names, self.homes, strict=True):
            if home and pieces.next_place(home) is not None:
                raise InputError(
                    f"The homeworld of {quoted(name)} needs two stars and a ship; finish it, or "
                    "clear it."
                )


NO_ENTRY = Entry()


def _home(
    tapped: Pieces, old_opening: str | None, old_pieces: str | None
) -> tuple[str | None, str | None]:
    """The opening and its pieces. Star sizes that a file gave without pieces stay."""
    if tapped:
        return homeworld.read(" ".join(tapped))
    return (None if old_pieces else old_opening), None
