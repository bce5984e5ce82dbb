"""A finished game, guess by guess, with skill and luck apart.

Let V be the guesses still needed on average with the best play. A guess *costs* one, plus V after
it averaged over its replies, less V before it. Its *luck* is that average, less V after the reply
that came. So the guesses taken are V at the start, plus all the costs, less all the luck.

Where no search gives V, the entropy rule stands in, and it needs a little more than the best play.
That *shortfall* is not the player's doing. So a cost then compares the two guesses with the rule
playing on after both, and V is the rule's mean less its shortfall, as measured in this game.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from analytics.arrays import Ints
from analytics.errors import InputError
from analytics.shop import shipped
from analytics.shop.feedback import all_codes, partition
from analytics.shop.planning import MOST_GROWN, SOON_PROVEN, can_grow, growing_work
from analytics.shop.rules import Clue, Code, Game, Reply
from analytics.shop.search.position import QUICK_WORK, PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.separable import is_separable
from analytics.shop.strategies import choose
from analytics.shop.trees import Tree, assess, follow

MOST_GROWN_IN_ALL = 5 * MOST_GROWN  # For the rule of thumb, over all the positions of a review.
ENTROPY_ERROR = 0.02  # Guesses a game. The entropy rule can misjudge a good guess by as much.
MOST_REGROWN = 4  # Where a strategy is shipped, so many times the whole game, if that is more.


@dataclass(frozen=True)
class Verdict:
    """One guess beside the best one. The module's docstring defines V, the cost and the luck.

    Attributes:
        clue: The guess, with its reply.
        codes: How many codes fitted before it.
        best: The best guess there.
        par: V before the guess.
        cost, luck: In guesses.
        proven: Whether the best play is proven, before the guess and after each of its replies.
            Where it is not, the figures are estimates, and `best` may be only the best found.
        is_par_proven: Whether it is proven before the guess.
    """

    clue: Clue
    codes: int
    best: Code
    par: float
    cost: float
    luck: float
    proven: bool
    is_par_proven: bool


class _Turn(NamedTuple):
    """The `secrets` that fit the clues `so_far`, and the `groups` that the next guess leaves."""

    so_far: Sequence[Clue]
    clue: Clue
    secrets: Ints
    groups: dict[Reply, Ints]


class _Play(NamedTuple):
    """The best play found for some secrets: its next guess, and its guesses over all of them."""

    guess: Code
    total: int
    proven: bool
    is_by_rule: bool = False


class _Plays(NamedTuple):
    """The best play found `before` a turn's guess, and `after` each reply."""

    turn: _Turn
    before: _Play
    after: dict[Reply, _Play]

    @property
    def needs_the_rule(self) -> bool:
        return any(play.is_by_rule for play in (self.before, *self.after.values()))


def review(
    game: Game,
    clues: Sequence[Clue],
    known: Tree | None = None,
    work: float = 2 * QUICK_WORK,
    lowest: Code = 0,
) -> list[Verdict]:
    """A verdict on each guess, following a `known` optimal tree for as long as the player did.

    All the searches share the `work`. The last guess is judged first: it has the fewest codes, so
    it is the likeliest to be proven, and a search that fails takes all the work that is left.

    No secret is below `lowest`, and no best guess is.

    Raises InputError if no code fits the clues, or the game is too large or too long to review.
    """
    check_size(game)
    turns = _turns(game, clues, lowest)
    _check_length(game, turns)
    judge = _Judge(game, work, lowest)
    if known and not lowest:  # What is stored or shipped allows any secret.
        judge.learn(known, turns, proven=True)
    elif turns and not lowest:
        ours = shipped.opening_with(game, turns[0].clue.guess) or shipped.read(game)
        if ours:
            judge.learn(ours.tree, turns, ours.proven)
    latest_first = [judge.plays(turn) for turn in reversed(turns)]
    shortfall = judge.shortfall(latest_first)
    return [judge.verdict(plays, shortfall) for plays in reversed(latest_first)]


def check_size(game: Game) -> None:
    """Raise InputError if no game of this size can be reviewed."""
    if not shipped.has(game) and not can_grow(game, all_codes(game)):
        raise InputError("This game is too large to review.")


def _turns(game: Game, clues: Sequence[Clue], lowest: Code) -> list[_Turn]:
    turns = []
    secrets = all_codes(game)[lowest:]
    for number, clue in enumerate(clues):
        groups = partition(game, clue.guess, secrets)
        if clue.reply not in groups:
            raise InputError(f"No code fits the clues up to number {number + 1}.")
        turns.append(_Turn(clues[:number], clue, secrets, groups))
        if clue.reply == game.win:
            break
        secrets = groups[clue.reply]
    return turns


def _check_length(game: Game, turns: list[_Turn]) -> None:
    """The rule of thumb may be needed for the whole game, and again wherever a guess splits it."""
    split = sum(len(turn.secrets) for turn in turns if len(turn.groups) > 1)
    limit = MOST_GROWN_IN_ALL
    if shipped.has(game):
        limit = max(limit, growing_work(game, MOST_REGROWN * game.codes))
    if not is_separable(game) and growing_work(game, game.codes + split) > limit:
        raise InputError("So many codes were left for so long that this is too much to review.")


class _Judge:
    """Finds the best play for each set of secrets once, however often it comes up."""

    def __init__(self, game: Game, work: float, lowest: Code) -> None:
        self.game = game
        self.lowest = lowest
        self.search = PositionSearch(game, work, lowest_guess=lowest)
        self._found: dict[bytes, _Play] = {}
        self._best_known: dict[bytes, _Play] = {}
        self._by_rule: dict[bytes, _Play] = {}

    def learn(self, known: Tree, turns: list[_Turn], proven: bool) -> None:
        """Take what a tree knows of the positions before and after each guess.

        If it is not `proven`, that stands in only where a search cannot prove the position.
        """
        learnt = self._found if proven else self._best_known
        for turn in turns:
            positions = [(turn.secrets, turn.so_far)]
            for reply, group in turn.groups.items():
                positions.append((group, [*turn.so_far, Clue(turn.clue.guess, reply)]))
            for secrets, so_far in positions:
                if tree := follow(known, so_far):
                    total = assess(self.game, tree, secrets).total_guesses
                    learnt[secrets.tobytes()] = _Play(tree[()], total, proven)

    def plays(self, turn: _Turn) -> _Plays:
        guess = turn.clue.guess
        after = {self.game.win: _Play(guess, total=0, proven=True)}
        for reply, group in sorted(turn.groups.items(), key=lambda pair: len(pair[1])):
            if reply != self.game.win:
                after[reply] = self._best(group, [*turn.so_far, Clue(guess, reply)])
        return _Plays(turn, self._best(turn.secrets, turn.so_far), after)

    def shortfall(self, game_played: list[_Plays]) -> float:
        """The rule's extra guesses a secret, on the searched positions of turns that need it."""
        extra = secrets = 0
        for turn, before, after in (plays for plays in game_played if plays.needs_the_rule):
            if not before.is_by_rule:
                extra += self._then_by_rule(before.guess, turn.secrets) - before.total
                secrets += len(turn.secrets)
            for reply, group in turn.groups.items():
                if reply != self.game.win and not after[reply].is_by_rule:
                    extra += self._entropy(group).total - after[reply].total
                    secrets += len(group)
        return extra / max(secrets, 1)

    def verdict(self, plays: _Plays, shortfall: float) -> Verdict:
        turn, before, after = plays
        guess, reply = turn.clue
        codes = len(turn.secrets)
        cost = self._cost(plays)
        best = guess if cost == 0 and not before.proven else before.guess
        par = _mean(before, turn.secrets, shortfall)
        luck = par + cost - 1 - _mean(after[reply], turn.groups[reply], shortfall)
        is_proven = all(play.proven for play in (before, *after.values()))
        return Verdict(turn.clue, codes, best, par, cost, luck, is_proven, before.proven)

    def _cost(self, plays: _Plays) -> float:
        """Like is set against like: a search against a search, or the rule against the rule."""
        turn, before, after = plays
        codes = len(turn.secrets)
        if plays.needs_the_rule:
            own = self._then_by_rule(turn.clue.guess, turn.secrets)
            best = self._then_by_rule(before.guess, turn.secrets)
        else:
            own = codes + sum(play.total for play in after.values())
            best = before.total
        cost = (own - best) / codes
        margin = ENTROPY_ERROR if before.is_by_rule else 0
        return cost if cost > margin else 0.0

    def _best(self, secrets: Ints, so_far: Sequence[Clue]) -> _Play:
        key = secrets.tobytes()
        if key not in self._found:
            known = self._best_known.get(key)
            is_worth_a_search = known is None or len(secrets) <= SOON_PROVEN
            proven = self._proven(secrets, so_far) if is_worth_a_search else None
            self._found[key] = proven or known or self._entropy(secrets)
        return self._found[key]

    def _proven(self, secrets: Ints, so_far: Sequence[Clue]) -> _Play | None:
        best = self.search.best_guess(Position(secrets, tuple(guess for guess, _ in so_far)))
        return _Play(*best, proven=True) if best else None

    def _entropy(self, secrets: Ints) -> _Play:
        if len(secrets) <= 2:
            return _Play(int(secrets[0]), 2 * len(secrets) - 1, proven=True)
        key = secrets.tobytes()
        if key not in self._by_rule:
            guess = choose(self.game, "entropy", secrets, self.lowest)
            total = self._then_by_rule(guess, secrets)
            self._by_rule[key] = _Play(guess, total, proven=False, is_by_rule=True)
        return self._by_rule[key]

    def _then_by_rule(self, guess: Code, secrets: Ints) -> int:
        """The guesses over all these secrets, if this one is played and the rule plays on."""
        groups = partition(self.game, guess, secrets)
        groups.pop(self.game.win, None)
        return len(secrets) + sum(self._entropy(group).total for group in groups.values())


def _mean(play: _Play, secrets: Ints, shortfall: float) -> float:
    """V, as nearly as it is known."""
    return play.total / len(secrets) - (shortfall if play.is_by_rule else 0)
