"""What the clues so far leave, and what to guess next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.checks import check_choice
from analytics.shop import shipped
from analytics.shop.feedback import (
    all_codes,
    digit_table,
    information,
    number_of,
    reply_numbers,
)
from analytics.shop.notation import as_clues
from analytics.shop.rules import Clue, Code, Game, check_game
from analytics.shop.search.position import QUICK_WORK, PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.strategies import RULES_OF_THUMB, choose
from analytics.shop.trees import Tree, assess, follow, grow

OPTIMAL = "optimal"
BEST = "best"  # The optimal strategy where that is proven, else the best that we know.
EVERY_STRATEGY = (BEST, OPTIMAL, *RULES_OF_THUMB)
SOON_PROVEN = 100  # Codes left, from which a proof is worth the wait even on a shipped strategy.
# What a guess rests on.
PROVEN = "proven best"
BEST_KNOWN = "best known"
BEST_FOUND = "best found"
BY_RULE = "rule of thumb"
MOST_GROWN = 1.5e8  # Pairs of guess and secret, past which a rule's whole tree takes too long.


@dataclass(frozen=True, eq=False)
class Advice:
    """What to guess next. Codes are numbers, which `Notation.write` puts into words.

    Attributes:
        candidates: An array of the codes that fit the clues, all equally likely.
        guess: The code to guess; None if no code fits.
        bits: The information that its reply is expected to give.
        proven: Whether no guess wins sooner on average.
        expected: The mean number of guesses left, this one included; None if too slow to find.
        most: The most that are left; None likewise. For a rule of thumb it holds if that rule is
            kept to. For the best found it is None, since the next search may take another way.
        basis: "proven best"; "best known", from a long search whose result is shipped; "best
            found", from a short search just now; or "rule of thumb".
    """

    candidates: Ints
    guess: Code | None = None
    bits: float = 0.0
    proven: bool = False
    expected: float | None = None
    most: int | None = None
    basis: str = BY_RULE

    def __repr__(self) -> str:
        if self.guess is None:
            return "<Advice: no code fits the clues>"
        standing = "proven best" if self.proven else "not proven best"
        ahead = f"; guesses left {self.expected:.4g}" if self.expected else ""
        ahead += f", {self.most} at most" if self.most else ""
        return (
            f"<Advice: guess code {self.guess} ({standing}, {self.bits:.2f} bits); "
            f"candidates {len(self.candidates):,}{ahead}>"
        )


def fitting(game: Game, clues: Sequence[Clue]) -> Ints:
    """The codes that would have given every one of these clues."""
    codes = all_codes(game)
    for guess, reply in as_clues(game, clues):
        codes = codes[reply_numbers(game, guess, codes) == number_of(game, reply)]
    return codes


def solve(game: Game, clues: Iterable[Clue] = (), strategy: str = OPTIMAL) -> Advice:
    """What to guess next.

    Args:
        game: The size and the feedback.
        clues: The guesses so far with their replies: any iterable of (guess, reply) pairs such as
            `Notation.clue` gives, or a dictionary from guess to reply.
        strategy: "optimal" or "best", which are the same here; or a rule of thumb: "entropy",
            "likely", "minimax", "parts" or "expected-size". Where the optimal guess is not known,
            and proving it would take over a second or so, the best known or found is given.

    Returns:
        An `Advice`: the `candidates`, the `guess`, and whether it is `proven` best. If the clues
        contradict each other, it has no candidates and no guess.

    Raises:
        InputError: If an argument is of the wrong kind, a guess is not one of this game's codes,
            or a reply is one that no guess can get.
    """
    check_game(game)
    return advise(game, as_clues(game, clues), strategy, None)


def advise(
    game: Game, clues: Sequence[Clue], strategy: str, known: Tree | None, work: float = QUICK_WORK
) -> Advice:
    """As `solve`, following a `known` optimal tree for as long as the player has.

    Off that tree, a search may take so much `work`, in the unit of `search.workspace.Meter`.
    """
    check_choice("The strategy", strategy, EVERY_STRATEGY)
    candidates = fitting(game, clues)
    if not len(candidates):
        return Advice(candidates)
    if strategy in RULES_OF_THUMB:
        return _by_rule(game, strategy, candidates)
    if tree := known and follow(known, clues):
        return _by_tree(game, tree, candidates, PROVEN)
    position = Position(candidates, tuple(guess for guess, _ in clues))
    search = PositionSearch(game, work)
    if followed := shipped.followed(game, clues):
        return _by_shipped(followed, search, position)
    return _by_search(search, position)


def _by_shipped(followed: shipped.Shipped, search: PositionSearch, position: Position) -> Advice:
    """It keeps to the tree, so that `most` holds. Near the end, a search may show it to be best."""
    game = search.game
    candidates = position.secrets
    basis = PROVEN if followed.proven else BEST_KNOWN
    if basis != PROVEN and len(candidates) <= SOON_PROVEN:
        best = search.best_guess(position)
        if best and best.total == assess(game, followed.tree, candidates).total_guesses:
            basis = PROVEN
    return _by_tree(game, followed.tree, candidates, basis)


def _by_search(search: PositionSearch, position: Position) -> Advice:
    """A short search can fall behind the entropy rule, so it must show that it has not."""
    game = search.game
    candidates = position.secrets
    found = search.good_tree(position)
    if found is None:
        return _by_rule(game, "entropy", candidates)
    advice = _by_tree(game, found.tree, candidates, PROVEN if found.proven else BEST_FOUND)
    if found.proven or not can_grow(game, candidates):
        return advice
    return min(advice, _by_rule(game, "entropy", candidates), key=lambda each: each.expected or 0)


def _by_rule(game: Game, rule: str, candidates: Ints) -> Advice:
    if can_grow(game, candidates):
        return _by_tree(game, grow(game, rule, candidates), candidates, BY_RULE)
    guess = choose(game, rule, candidates)
    return Advice(candidates, guess, information(game, guess, candidates))


def _by_tree(game: Game, tree: Tree, candidates: Ints, basis: str) -> Advice:
    ahead = assess(game, tree, candidates)
    bits = information(game, ahead.first, candidates)
    most = None if basis == BEST_FOUND else ahead.worst
    return Advice(candidates, ahead.first, bits, basis == PROVEN, ahead.mean, most, basis)


def won_in(game: Game, clues: Sequence[Clue]) -> int | None:
    """The number of the first clue that says the game is won."""
    return next((n for n, clue in enumerate(clues, start=1) if clue.reply == game.win), None)


def can_grow(game: Game, candidates: Ints) -> bool:
    """Whether a rule of thumb's whole tree for these candidates is made soon enough."""
    return growing_work(game, len(candidates)) <= MOST_GROWN


def growing_work(game: Game, secrets: int) -> float:
    """Roughly what a rule of thumb's whole tree costs, for so many secrets."""
    pairs = secrets * game.codes
    # Each factor is 1 for Super Mastermind, and for any smaller game with its feedback.
    for_colours = max(1, game.colours / 8)
    for_features = max(1, game.features / 5) ** 2
    for_feedback = 1 if game.feedback == "full" else 2
    return pairs * for_colours * for_feedback * for_features


def colour_chances(game: Game, candidates: Ints) -> Floats:
    """[feature, colour] -> the chance that the secret has it."""
    counts = [np.bincount(row, minlength=game.colours) for row in digit_table(game)[:, candidates]]
    return np.array(counts) / len(candidates)
