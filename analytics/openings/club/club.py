"""A club, and the ways to change it. Each gives a new club, or raises InputError."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from analytics.errors import InputError
from analytics.files.habits import NO_HABITS, Habits
from analytics.lazy import lazy
from analytics.openings.club.games import Game, dataset_of, games_in
from analytics.openings.dataset import Dataset
from analytics.openings.reading.players import Roster, identity
from analytics.phrases import quoted


@dataclass(frozen=True)
class Club:
    """The `games` are in the order of their entry. Those who are `listed` need not have played.

    It has a `name` only on its way to someone else.
    """

    games: tuple[Game, ...] = ()
    listed: frozenset[str] = frozenset()
    habits: Habits = NO_HABITS
    name: str = ""

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        return cls(games_in(dataset.rows))

    @lazy
    def dataset(self) -> Dataset:
        """Raises InputError if there is no game."""
        if not self.games:
            raise InputError("This club has no games yet.")
        return dataset_of(self.games, self.habits)

    @lazy
    def active(self) -> list[str]:
        """Those who have played, in the order of their first games."""
        seated = chain.from_iterable(game.players for game in self.games)
        return [name for name in dict.fromkeys(seated) if name is not None]

    @lazy
    def players(self) -> list[str]:
        return sorted({*self.active, *self.listed}, key=lambda name: (name.casefold(), name))

    @property
    def idle(self) -> frozenset[str]:
        return self.listed.difference(self.active)

    def spelling(self, typed: str) -> str:
        """The club's own, if it has that player under any letter case or spacing."""
        name = _tidied(typed)
        return next((each for each in self.players if identity(each) == identity(name)), name)

    def with_player(self, name: str) -> Self:
        return replace(self, listed=self.listed | {name})

    def without_player(self, name: str) -> Self:
        if name in self.active:
            raise InputError(
                f"{quoted(name)} has played. Delete their games first, or merge two names."
            )
        return replace(self, listed=self.listed - {name})

    def with_game(self, game: Game) -> Self:
        return replace(self, games=(*self.games, game))

    def replacing(self, place: int, *games: Game) -> Self:
        """With these, or none, for the game at that place. Its players stay in the club."""
        changed = (*self.games[:place], *games, *self.games[place + 1 :])
        return replace(self, games=changed, listed=frozenset(self.players))

    def holding(self, dataset: Dataset, habits: Habits) -> Self:
        """With these games in place of its own."""
        playing = set(map(identity, dataset.players))
        idle = frozenset(name for name in self.idle if identity(name) not in playing)
        return type(self)(games_in(dataset.rows), idle, habits)

    def new_spelling(self, name: str, typed: str) -> str:
        """What this player would be called: another player's name, if that is what was typed."""
        known = self.spelling(typed)
        return _tidied(typed) if known == name else known

    def renamed(self, old: str, new: str) -> Self:
        """If the new name is another player's, the two become one."""
        if met := [game for game in self.games if set(game.players) == {old, new}]:
            times = "once" if len(met) == 1 else f"{len(met):,} times"
            raise InputError(
                f"{quoted(old)} and {quoted(new)} played each other {times}, so they cannot be "
                "one player. If they are, mend or delete those games first."
            )
        listed = frozenset(new if name == old else name for name in self.listed)
        return replace(self, games=self._games_under({old: new}), listed=listed)

    def for_others(self) -> Self:
        """Its games alone, by date. So the same games give the same club, however they came."""
        return type(self)(tuple(sorted(self.games, key=lambda game: game.when)))

    def numbered(self) -> Self:
        """As `for_others`, with no name, and no time or id by which to look one up."""
        shared = self.for_others()
        numbers = {name: f"Player {number}" for number, name in enumerate(shared.active, start=1)}
        games = (game._replace(time=None, game_id=None) for game in shared._games_under(numbers))
        return type(self)(tuple(games))

    def _games_under(self, names: dict[str, str]) -> tuple[Game, ...]:
        def called(name: str | None) -> str | None:
            return name and names.get(name, name)

        return tuple(
            game._replace(
                first_player=called(game.first_player), second_player=called(game.second_player)
            )
            for game in self.games
        )


def _tidied(typed: str) -> str:
    """As a name in a file is."""
    name = Roster()(typed.strip())
    if not any(letter.isprintable() for letter in name.replace(" ", "")):
        raise InputError("Type the player’s name first.")
    return name
