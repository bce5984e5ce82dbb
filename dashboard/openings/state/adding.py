"""A file or pasted text, added to the club that is open by the rules of `import --add`.

Where the command would refuse, the visitor is shown the rows and asked. With no club, one begins.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from analytics.errors import InputError
from analytics.files.dates import DateOrderError
from analytics.files.habits import Habits, Reading
from analytics.openings import reading, season
from analytics.openings.club import MOST_GAMES, TOO_LARGE, Club, pack
from analytics.openings.dataset import Dataset
from analytics.openings.season import Change, UnsafeChangeError
from analytics.phrases import abridged, listed, quoted
from dashboard.openings.state import clubs
from dashboard.openings.state.beliefs import MOST_LIGHT_ROWS
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.game_words import skip_lines
from dashboard.server import pool
from dashboard.state.actions import Action, Made, QuestionError, Told
from dashboard.state.things import LONGEST_NAME, tidied
from dashboard.ui import words

MOST_BYTES = 5_000_000
MOST_NOTES = 300
MOST_NAMED = 5
PASTED = "pasted text"
# The answers to a file that looks like a correction.
TAKE_GIVEN = "Use the new versions"
TAKE_KEPT = "Keep the club’s versions"
AS_OTHER_GAMES = "Add as other games"
APART = "Start a new club"
WHICH = "Are these the club’s games with something changed, or are they other games?"
HAS_LESS = "The club’s have more details, so to correct one, use Mend."
ONLY_THE_NEW = "If the club has some of them, give a file with only the others."

T = TypeVar("T")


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
    if season.has_counts(given.games) or season.has_counts(state.own.dataset):
        text = "A table of totals does not say which games it holds, so the two cannot be joined."
        raise QuestionError(text, {APART: partial(_apart, given=given)}, {})
    try:
        return _changed(state, given, _compared(season.added, state, given))
    except UnsafeChangeError as refusal:
        raise _asking(state, given, refusal) from None


def _asking(state: ChosenGames, given: Given, refusal: UnsafeChangeError) -> QuestionError:
    """Each answer acts on just the rows that are shown."""
    found = _compared(season.versions, state, given)
    ways: dict[str, Callable[[Dataset, Dataset], Change]] = {}
    text = f"{refusal} Nothing has changed yet. {ONLY_THE_NEW}"
    evidence = {"What you gave": refusal.given, "In the club": refusal.kept}
    if len(found.kept):
        text = f"{WHICH} {HAS_LESS if found.given_has_less else 'Nothing has changed yet.'}"
        if not found.given_has_less:
            ways[TAKE_GIVEN] = partial(season.settled, take_given=True)
        ways[TAKE_KEPT] = partial(season.settled, take_given=False)
        lists = {
            "What you gave": found.given,
            "In the club": found.kept,
            "Added either way": found.other,
        }
        evidence = {
            f"{title}: {words.counted(len(rows), 'game')}": season.first_few(rows)
            for title, rows in lists.items()
        }
    ways[AS_OTHER_GAMES] = partial(season.added, even_so=True)

    def answer(how: Callable[[Dataset, Dataset], Change]) -> Action:
        return lambda now: _changed(now, given, _compared(how, now, given))

    answers = {label: answer(how) for label, how in ways.items()}
    answers[APART] = partial(_apart, given=given)
    return QuestionError(text, answers, evidence)


def _compared(how: Callable[[Dataset, Dataset], T], state: ChosenGames, given: Given) -> T:
    both = state.own.dataset, given.games
    if max(each.games for each in both) > MOST_GAMES:  # They are compared a game to a row.
        raise InputError(TOO_LARGE)
    return pool.run_if(sum(each.games for each in both) > MOST_LIGHT_ROWS, how, *both)


def _changed(state: ChosenGames, given: Given, change: Change) -> Told:
    club = state.own.holding(change.games, Habits(given.games.habits.dates))
    known = given.games.games - change.new
    filled = (Counter(club.games) - Counter(state.own.games)).total() - change.new
    said = [f"Added {words.counted(change.new, 'game')}." if change.new else "No game is new."]
    if len(change.removed):
        said.append(f"Took out {len(change.removed):,}.")
    if change.new and known:
        said.append(f"The other {known:,} {'was' if known == 1 else 'were'} there already.")
    if filled > 0:
        said.append(f"Filled in details of {words.counted(filled, 'game')}.")
    said.append(f"The club has {words.counted(change.games.games, 'game')}.")
    if joined := sorted({*club.players} - {*state.own.players}):  # One may be another's old name.
        names = listed(map(quoted, joined)) if len(joined) <= MOST_NAMED else f"{len(joined):,}"
        said.append(f"New players: {names}.")
    lists = {"Took out": change.removed, "Added": change.games.rows.tail(change.new)}
    notes = _left_out(given.games)
    for how, rows in lists.items():
        notes += [f"{how}: {line}" for line in season.first_few(rows)] if len(rows) else []
    return Told(state.holding(club), " ".join(said), bool(given.games.skipped), notes=notes)


def _apart(state: ChosenGames, given: Given) -> Made:
    club = Club().holding(given.games, Habits(given.games.habits.dates))
    report = f"Kept {words.counted(given.games.games, 'game')} in this browser, as a new club."
    has_skips = bool(given.games.skipped)
    started = state.turned_to(club=pack(club))
    return Made(started, given.name, report, has_skips, _left_out(given.games))


def _left_out(games: Dataset) -> list[str]:
    return skip_lines(games.skipped) + abridged(games.notes, MOST_NOTES)
