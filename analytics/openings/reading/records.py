"""Records of play, which are transcripts and logs, gathered so that each game counts once."""

import re
from collections import Counter, defaultdict

import pandas as pd

from analytics.errors import InputError
from analytics.files.habits import Reading
from analytics.openings import homeworld
from analytics.openings.dataset import Dataset, Skipped
from analytics.openings.reading import formats, lines, log_dates, logs, tables, transcripts
from analytics.openings.reading.players import Roster
from analytics.phrases import quoted

COPY = "a copy of another"
LAST_SPACE = ord("\N{IDEOGRAPHIC SPACE}")
WITHOUT_SPACES = {code: None for code in range(LAST_SPACE + 1) if chr(code).isspace()}
Game = dict[str, object]


def are_in(text: str) -> bool:
    """Whether it has transcripts or logs, other than in the cells of a table."""
    if transcripts.TITLE.search(text[:2000]):
        return True
    head = text[:100_000]
    sign = logs.SIGN.search(head)
    if tables.is_table(head[: sign.start()] if sign else head):
        return False
    signs = (transcripts.TITLE, transcripts.PARTICIPANTS, logs.SIGN)
    return any(each.search(text) for each in signs)


class Records:
    """The games so far, and what was skipped. An error in one record is a reason to skip it."""

    def __init__(self, most_games: int) -> None:
        self.games: list[Game] = []
        self.skipped: list[Skipped] = []
        self._most_games = most_games
        self._roster = Roster()
        self._transcripts: set[object] = set()
        self._logs: dict[object, list[log_dates.Start | None]] = defaultdict(list)
        self._undated: list[tuple[Game, log_dates.Start | None]] = []
        self._unexplained: list[str] = []

    def add(self, name: str, text: str) -> None:
        """A file may hold several of either kind, one after another."""
        count = len(self.games) + len(self.skipped)
        for place, part in enumerate(transcripts.TITLE.split(text)):
            is_transcript = place > 0 or transcripts.PARTICIPANTS.search(part)
            if is_transcript:
                self._add_transcript(name, part)
            for log in _logs_in(name, part, bool(is_transcript)):
                self._add_log(name, log)
        if count == len(self.games) + len(self.skipped):
            self.skip(name, formats.NOT_A_RECORD)

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append(Skipped(name, reason))
        self._check_limit()

    def dataset(self, reading: Reading) -> Dataset:
        notes = reading.notes
        reasons = {each.reason for each in self.skipped}
        if not self.games and reasons and reasons <= formats.UNREADABLE:
            raise formats.refusal(reasons, files=len({each.place for each in self.skipped}))
        dates = log_dates.settled([start for _, start in self._undated], reading)
        for (game, _), date in zip(self._undated, dates, strict=True):
            game["date"] = date
        if places := self._unexplained:
            notes.append(
                "Games whose logs do not show why they ended were counted as their last lines say, "
                f"but may have been abandoned: {len(places):,}, the first in {quoted(places[0])}."
            )
        rows = pd.DataFrame(self.games)
        return Dataset(rows, tuple(self.skipped), tuple(notes), reading.found)

    def _add_transcript(self, name: str, text: str) -> None:
        try:
            gist = text.translate(WITHOUT_SPACES)
            if gist and gist in self._transcripts:
                raise InputError(COPY)
            self._transcripts.add(gist)
            game = transcripts.game(text, self._roster)
            _check_bank(game)
            facts = tuple(game.values())  # Two copies may differ in their chat.
            if game["game_id"] and facts in self._transcripts:
                raise InputError(COPY)
            self._transcripts.add(facts)
        except InputError as reason:
            self.skip(name, str(reason))
        else:
            self._keep(game)

    def _add_log(self, name: str, log: logs.Log) -> None:
        try:
            game = logs.game(log, self._roster)
            _check_bank(game)
            start = log_dates.start_of(log)
            alike = self._logs[logs.gist(log)]
            if any(log_dates.could_be_same(start, other) for other in alike[-100:]):
                raise InputError(COPY)
        except InputError as reason:
            self.skip(name, str(reason))
        else:
            alike.append(start)
            game["game_id"] = start.game_id if start else None
            self._undated.append((game, start))
            if not logs.shows_its_cause(log):
                self._unexplained.append(name)
            self._keep(game)

    def _keep(self, game: Game) -> None:
        self.games.append(game)
        self._check_limit()

    def _check_limit(self) -> None:
        if len(self.games) + len(self.skipped) > self._most_games:
            raise InputError(f"There are more games than the limit of {self._most_games:,}.")


def _logs_in(name: str, text: str, has_transcript: bool) -> list[logs.Log]:
    if not logs.SIGN.search(text):
        return []
    if has_transcript:
        return [log for log in logs.found_in(text) if not logs.could_be_chat(log)]
    _check_no_table(name, text)
    return logs.found_in(text)


def _check_bank(game: Game) -> None:
    taken = Counter(f"{game['first_homeworld']} {game['second_homeworld']}".split())
    if max(taken.values()) > homeworld.IN_THE_BANK:
        raise InputError("more of a piece than the bank holds")


def _check_no_table(name: str, text: str) -> None:
    """What is around a log is passed over, so it must not hold games."""
    for line in re.finditer(r".{5,}", text):
        if not re.search("[,;|\t]", line[0]):
            continue
        is_row = lines.OPENING_TEXT.search(line[0][:500]) and lines.might_be_game(line[0])
        if is_row or tables.heads_results(line[0]):
            number = text.count("\n", 0, line.start()) + 1
            place = f"Line {number} of {quoted(name)}"
            raise InputError(f"{place} may be a game; keep tables and logs in separate files.")
