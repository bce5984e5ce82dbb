"""A race game played out over every joint position, from the rules as the manual words them.

It shares no table with the product. A token is its square, or OUT until a six lets it in, and what
it waits for: a number of turns, or HELD.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

OUT, HELD = -1, "held"
NEGLIGIBLE = 1e-11


class Truth(NamedTuple):
    """`won` and `stuck` hold a chance for each turn, counting every player's."""

    won: list
    stuck: list
    players: int

    @property
    def mean_turns(self):
        return sum(turn * sum(ends) for turn, ends in enumerate(self._ends(), start=1))

    @property
    def mean_rounds(self):
        return sum((turn // self.players + 1) * sum(ends) for turn, ends in enumerate(self._ends()))

    @property
    def seat_wins(self):
        return [sum(self.won[seat :: self.players]) for seat in range(self.players)]

    def _ends(self):
        return zip(self.won, self.stuck, strict=True)


def home(game):
    return OUT if game.rules.six_to_start else game.board.start


def walked(game, square, faces):
    """Where these dice leave a token on this square; None if they are not moved."""
    board, special, step = game.board, dict(game.board.special), sum(faces)
    first = {(low, high): to for low, high, to in board.first_throws}
    to = square + step
    if square == board.start and game.rules.die == 6:
        to = first.get(tuple(sorted(faces)), to)
    landed = None
    while True:
        if to > board.squares:
            if board.finish == "exact":
                break
            to = board.squares if board.finish == "overshoot" else 2 * board.squares - to
            step = -step
        landed = max(to, min(board.start, 1))
        if special.get(landed) != "repeat":
            break
        to = landed + step
    jumps = dict(board.jumps)
    while landed in jumps:
        landed = jumps[landed]
        if not game.rules.chain:
            break
    return landed


def rolled(game, square, faces):
    """The token after a roll that is played as usual, and whether it rolls again."""
    is_six = sum(faces) == game.rules.six
    again = is_six and game.rules.roll_again
    if square == OUT:
        return (game.board.start if is_six else OUT, 0), again
    if (rests := walked(game, square, faces)) is None:
        return (square, 0), again
    kind = dict(game.board.special).get(rests, "")
    if kind == "hold":
        return (rests, HELD), False
    if kind.startswith("miss"):
        return (rests, int(kind[4:] or 1)), False
    return (rests, 0), (again or kind == "again") and rests != game.board.squares


@cache
def turn(game, token):
    """The chance of each way that this token's turn can end."""
    (began, waits), rules = token, game.rules
    if waits:
        return {(began, HELD if waits == HELD else waits - 1): 1.0}
    throws = list(product(range(1, rules.die + 1), repeat=rules.dice))
    ends, rolling = Counter(), {(began, 0): 1.0}
    while sum(rolling.values()) > NEGLIGIBLE / 1000:
        now, rolling = rolling, Counter()
        for ((square, sixes), chance), faces in product(now.items(), throws):
            sixes_now = sixes + (sum(faces) == rules.six and rules.three_sixes != "play")
            then, again = rolled(game, square, faces)
            if sixes_now == 3:
                back = {"void": square, "cancel": began, "restart": home(game)}
                then, again = (back[rules.three_sixes], 0), False
            if again:
                rolling[then[0], sixes_now] += chance / len(throws)
            else:
                ends[then] += chance / len(throws)
    return ends


def met(game, token, mover):
    if token[0] != mover[0]:
        return token
    if game.rules.knock_off and token[0] not in (game.board.start, game.board.squares):
        return home(game), 0
    return (token[0], 0) if token[1] == mover[1] == HELD else token


def after_a_turn(game, positions, seat):
    """The chance of each position, once this seat has had a turn. A token at the finish stays."""
    after = defaultdict(float)
    for tokens, chance in positions.items():
        has_finished = tokens[seat][0] == game.board.squares
        for end, share in ({tokens[seat]: 1} if has_finished else turn(game, tokens[seat])).items():
            moved = [met(game, token, end) for token in tokens]
            moved[seat] = end
            after[tuple(moved)] += chance * share
    return after


def opening(game):
    return {((home(game), 0),) * game.players: 1.0}


def truth(game):
    positions, found = opening(game), Truth([], [], game.players)
    while sum(positions.values()) > NEGLIGIBLE:
        seat = len(found.won) % game.players
        positions = after_a_turn(game, positions, seat)
        won = [tokens for tokens in positions if tokens[seat][0] == game.board.squares]
        stuck = [tokens for tokens in positions if all(waits == HELD for _, waits in tokens)]
        found.won.append(sum(map(positions.pop, won)))
        found.stuck.append(sum(map(positions.pop, stuck)))
    return found


def squares_after(game, rounds):
    """The chance that a token is on each square, when all play on to the finish."""
    positions, chances = opening(game), [0] * (game.board.squares + 1)
    for number in range(rounds * game.players):
        positions = after_a_turn(game, positions, number % game.players)
    for tokens, chance in positions.items():
        for square, _ in tokens:
            chances[game.board.start if square == OUT else square] += chance / game.players
    return chances
