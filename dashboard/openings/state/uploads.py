"""Visitors' own games."""

from analytics.openings.dataset import Dataset

LET_GO = "The server ran short of memory and let your upload go; upload it again."


class Upload:
    def __init__(self, games: Dataset) -> None:
        self._games = games

    def is_held(self) -> bool:
        return True

    def load(self) -> Dataset:
        return self._games
