"""A file or pasted text, added to the club that is open by the rules of `import --add`.

Where the command would refuse, the visitor is shown the rows and asked. With no club, one begins.
"""

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from analytics.errors import InputError
from analytics.files.dates import DateOrderError
from analytics.files.habits import Habits, Reading
from analytics.openings import reading, season
from analytics.openings.club import MOST_GAMES, TOO_LARGE, Club, pack
from analytics.openings.dataset import Dataset, by_reason
from analytics.openings.season import Change, UnsafeChangeError
from analytics.phrases import abridged, quoted
from dashboard.openings.state import clubs
from dashboard.openings.state.beliefs import MOST_LIGHT_ROWS
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.server import pool
from dashboard.state.actions import Action, Made, QuestionError, Told
from dashboard.state.things import LONGEST_NAME, tidied
from dashboard.ui import words

MOST_BYTES = 5_000_000
MOST_NOTES = 300
PASTED = "pasted text"
AS_OTHER_GAMES, AS_CORRECTIONS, APART = (
    "Add as other games",
    "Use as corrections",
    "Start a new club",
)


class Given(NamedTuple):
    """Some `games`, and the `name` for a club of them alone."""

    games: Dataset
    name: str


def with_file(state: ChosenGames, name: str, content: bytes, dates: str = "") -> Told | Made:
    try:
        games = _read(state, name, content, dates)
        club_name = tidied(PurePosixPath(name).stem)[:LONGEST_NAME].strip()
        return _added(state, Given(games, club_name or clubs.USUAL_NAME))
    except DateOrderError as doubt:
        raise _which_day(doubt, partial(with_file, name=name, content=content)) from None
    except QuestionError:
        raise
    except InputError as error:
        raise InputError(f"Your file {quoted(name)} was not used. {error}") from None


def with_pasted(state: ChosenGames, text: str, dates: str = "") -> Told | Made:
    if not text.strip():
        raise InputError("The box is empty: paste a game’s log into it first.")
    try:
        games = _read(state, PASTED, text.encode(errors="replace"), dates)
    except DateOrderError as doubt:
        raise _which_day(doubt, partial(with_pasted, text=text)) from None
    return _added(state, Given(games, clubs.USUAL_NAME))


def _read(state: ChosenGames, name: str, content: bytes, dates: str) -> Dataset:
    """The order of a club's dates is asked only once. No page can undo a wrong encoding."""
    read_as = Reading(Habits(dates), Habits(state.own.habits.dates))
    return pool.run(reading.parse, content, name, MOST_BYTES, MOST_GAMES, read_as)


def _which_day(doubt: DateOrderError, again: Callable[..., Told | Made]) -> QuestionError:
    answers: dict[str, Action] = {
        f"{day.day} {day:%B %Y}": partial(again, dates=order)
        for order, day in doubt.choices.items()
    }
    text = f"Which day is {quoted(doubt.day)}? All the dates will be read that way."
    return QuestionError(text, answers, {})


def _added(state: ChosenGames, given: Given) -> Told | Made:
    if not state.club:
        return _apart(state, given)
    if not state.own.games:
        return _changed(state, given, Change(given.games, given.games.games))
    apart: dict[str, Action] = {APART: partial(_apart, given=given)}
    if season.has_counts(given.games) or season.has_counts(state.own.dataset):
        text = "A table of totals does not say which games it holds, so the two cannot be joined."
        raise QuestionError(text, apart, {})
    try:
        return _changed(state, given, _compared(season.added, state, given))
    except UnsafeChangeError as refusal:
        answers: dict[str, Action] = {
            AS_CORRECTIONS: partial(_mended, given=given),
            AS_OTHER_GAMES: partial(_added_even_so, given=given),
        }
        raise _asking(refusal, answers | apart) from None


def _added_even_so(state: ChosenGames, given: Given) -> Told:
    return _changed(state, given, _compared(season.added, state, given, even_so=True))


def _mended(state: ChosenGames, given: Given, even_so: bool = False) -> Told:
    try:
        return _changed(state, given, _compared(season.mended, state, given, even_so))
    except UnsafeChangeError as refusal:
        answers: dict[str, Action] = {
            "Correct even so": partial(_mended, given=given, even_so=True),
            AS_OTHER_GAMES: partial(_added_even_so, given=given),
        }
        raise _asking(refusal, answers) from None


def _asking(refusal: UnsafeChangeError, answers: dict[str, Action]) -> QuestionError:
    evidence = {"What you gave": refusal.given, "In the club": refusal.kept}
    return QuestionError(f"{refusal} Nothing has changed yet.", answers, evidence)


def _compared(
    how: Callable[[Dataset, Dataset, bool], Change],
    state: ChosenGames,
    given: Given,
    even_so: bool = False,
) -> Change:
    both = state.own.dataset, given.games
    if max(each.games for each in both) > MOST_GAMES:  # They are compared a game to a row.
        raise InputError(TOO_LARGE)
    return pool.run_if(sum(each.games for each in both) > MOST_LIGHT_ROWS, how, *both, even_so)


def _changed(state: ChosenGames, given: Given, change: Change) -> Told:
    club = state.own.holding(change.games, Habits(given.games.habits.dates))
    known = given.games.games - change.new
    said = [f"Added {words.counted(change.new, 'game')}." if change.new else "No game is new."]
    if len(change.removed):
        said.append(f"Took out {len(change.removed):,}.")
    if change.new and known:
        said.append(f"The other {known:,} {'was' if known == 1 else 'were'} there already.")
    said.append(f"The club has {words.counted(change.games.games, 'game')}.")
    removed = [f"Took out: {line}" for line in season.described(change.removed[:MOST_NOTES])]
    report, notes = " ".join(said), [*removed, *_left_out(given.games)]
    return Told(state.holding(club), report, bool(given.games.skipped), notes=notes)


def _apart(state: ChosenGames, given: Given) -> Made:
    club = Club().holding(given.games, Habits(given.games.habits.dates))
    report = f"Kept {words.counted(given.games.games, 'game')} in this browser, as a new club."
    has_skips = bool(given.games.skipped)
    started = state.turned_to(club=pack(club))
    return Made(started, given.name, report, has_skips, _left_out(given.games))


def _left_out(games: Dataset) -> list[str]:
    skips = [
        f"Skipped {words.counted(lost, 'game')}: {reason}{f' ({where})' if where else ''}."
        for reason, lost, where in by_reason(games.skipped)
    ]
    return skips + abridged(games.notes, MOST_NOTES)
