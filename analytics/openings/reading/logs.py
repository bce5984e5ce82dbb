"""Logs from BoardGameArena: where each begins, and the game that it records.

A log that has no `Move` lines is read too, though a lost stretch of whole rounds cannot be seen in
it. A result that no deed explains, as when time runs out, counts with a note.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, pairwise

from analytics.errors import InputError
from analytics.openings import homeworld
from analytics.openings.dataset import MOST_TURNS
from analytics.openings.reading import formats, log_lines
from analytics.openings.reading.log_lines import Kind, Line
from analytics.openings.reading.players import LONGEST_PLAYER_NAME, Roster, identity

# Words that only a log has: a move's number with its time, or a move in Homeworlds.
SIGN = re.compile(
    r"(?im)^[^\S\n]{0,20}[^\W\d]{1,20}\s\d{1,6}\s:\s?[\d ./,-]{0,20}\d:\d\d"
    r"|establishes\s{1,3}a\s{1,3}homeworld|\sa\s[rygb][123]\sship\sin\s|end\sof\sthe\sgame:\s"
)
PLAY = {Kind.HOME, Kind.ACTION, Kind.RESTART, Kind.END}
DEED_KINDS = {*log_lines.DEEDS, Kind.RESULT}
FIRST_MOVES = (1, 2)  # Move 1 only tells of the players' colours, and may be absent.
MOVES_MISSING = "moves missing or out of order"
Log = list[Line]


def found_in(text: str) -> list[Log]:
    """The logs in a text, oldest move first, though they may have been copied newest first."""
    lines = log_lines.read(text)
    logs = list(_split(chain.from_iterable(lines)))
    if not any(map(_is_a_game, logs)):
        turned = list(_split(chain.from_iterable(reversed(lines))))
        if any(map(_is_a_game, turned)):
            return turned
    return logs


def could_be_chat(log: Log) -> bool:
    """Players may talk of moves in the site's words, but not of its set-up or its last line."""
    return not any(line.kind in (Kind.HOME, Kind.RESULT, Kind.FOREIGN) for line in log)


def _is_a_game(log: Log) -> bool:
    with suppress(InputError):
        return bool(game(log, Roster()))
    return False


def _split(lines: Iterable[Line]) -> Iterator[Log]:
    """A log begins where the numbering starts again, or with a homeworld that is out of place."""
    log: Log = []
    since_deed: Log = []  # A number and stamp belong with the deed that follows them.
    deeds: Log = []
    next_number = None
    for line in lines:
        if line.kind is Kind.NUMBER:
            number = int(line.value)
            is_over = bool(deeds) and deeds[-1].kind is Kind.RESULT
            has_begun = bool(deeds) or next_number is not None
            if has_begun and number != next_number and (is_over or number in FIRST_MOVES):
                yield log + since_deed
                log, since_deed, deeds = [], [], []
            next_number = number + 1
        elif line.kind is Kind.HOME and not _is_setting_up(deeds, line.player):
            yield log
            log, deeds = [], []
        since_deed.append(line)
        if line.kind in DEED_KINDS:
            deeds.append(line)
            log += since_deed
            since_deed = []
    if deeds or next_number is not None:
        yield log + since_deed


def _is_setting_up(deeds: Log, player: str) -> bool:
    """Whether, after these deeds, the player could still choose a homeworld."""
    if len(deeds) > 20 or any(deed.kind not in PLAY - {Kind.ACTION} for deed in deeds):
        return False
    own = [deed.kind for deed in deeds if deed.player == player]
    return not own or own[-1] is Kind.RESTART


def game(log: Log, roster: Roster) -> dict[str, object]:
    """All but the date and id. The first player is whoever sets up a homeworld first."""
    _check_complete(log)
    homes = {identity(line.player): line for line in log if line.kind is Kind.HOME}
    if len(homes) < 2:
        raise InputError("no two homeworlds")
    named = {identity(name) for name in {line.player for line in log if line.player}}
    if len(named) != 2:
        raise InputError("not two players")
    if any(len(home.player) > LONGEST_PLAYER_NAME for home in homes.values()):
        raise InputError(f"a name of more than {LONGEST_PLAYER_NAME} characters")
    found: dict[str, object] = {"games": 1, "turns": _turns(log), "wins": _score(log, *homes)}
    for seat, home in zip(("first", "second"), homes.values(), strict=True):
        found[seat], found[f"{seat}_homeworld"] = homeworld.read(home.value)
        found[f"{seat}_player"] = roster(home.player)
    return found


def gist(log: Log) -> tuple[tuple[str, str], ...]:
    """What two copies of a log share, however each was copied."""
    return tuple((line.player.casefold(), line.value) for line in log if line.kind in DEED_KINDS)


def shows_its_cause(log: Log) -> bool:
    """Whether the deeds explain the result: a loser, an agreed draw, or two homeworlds lost."""
    (winner,) = _players(log, Kind.RESULT)
    if winner:
        return bool(_players(log, Kind.CONCESSION, Kind.ELIMINATION))
    return bool(_players(log, Kind.AGREEMENT)) or len(_players(log, Kind.ELIMINATION)) == 2


def _players(log: Log, *kinds: Kind) -> list[str]:
    return [identity(line.player) for line in log if line.kind in kinds]


def _check_complete(log: Log) -> None:
    kinds = [line.kind for line in log]
    if Kind.FOREIGN in kinds:
        raise InputError(formats.OTHER_LANGUAGE)
    if Kind.HOME not in kinds and Kind.ACTION not in kinds:
        raise InputError(formats.OTHER_GAME)
    numbers = [int(line.value) for line in log if line.kind is Kind.NUMBER]
    if any(later != earlier + 1 for earlier, later in pairwise(numbers)):
        raise InputError(MOVES_MISSING)
    if Kind.RESULT not in kinds:
        raise InputError("unfinished, or cut off before the line that ends the game")
    if DEED_KINDS.intersection(kinds[kinds.index(Kind.RESULT) + 1 :]):
        raise InputError("logs run together, with no start between them")


def _turns(log: Log) -> int:
    """The fewer of the two players' turns. A turn is all that one does until the other acts.

    That holds for early logs too, which say “ends their turn” only of a pass.
    """
    play = (line for line in log if line.kind in PLAY)
    runs = groupby(play, key=lambda line: line.player.casefold())
    turns = [[line.kind for line in run] for _, run in runs]
    set_up, later = turns[:2], turns[2:]
    is_set_up = all(Kind.HOME in turn and Kind.ACTION not in turn for turn in set_up)
    if not is_set_up or any(Kind.END in turn[:-1] for turn in turns):
        raise InputError(MOVES_MISSING)
    if not later and not _players(log, Kind.CONCESSION, Kind.AGREEMENT):
        raise InputError("no moves after the homeworlds")
    if later and later[-1][-1] is not Kind.END and not _players(log, Kind.ELIMINATION):
        turns.pop()  # The game ended in the middle of it.
    if len(turns) // 2 > MOST_TURNS:
        raise InputError(f"more than {MOST_TURNS:,} turns")
    return len(turns) // 2


def _score(log: Log, first: str, second: str) -> float:
    (winner,) = _players(log, Kind.RESULT)
    if not winner and not shows_its_cause(log) and _players(log, Kind.ABANDONMENT):
        raise InputError("abandoned")
    has_lost = winner in _players(log, Kind.CONCESSION, Kind.ELIMINATION)
    if winner and (has_lost or _players(log, Kind.AGREEMENT)):
        raise InputError("a winner that the moves contradict")
    return {first: 1, second: 0, "": 0.5}[winner]
