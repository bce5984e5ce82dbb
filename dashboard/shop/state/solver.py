"""/shop: the game beside the player, its clues so far, and the guess being entered."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.shop import puzzle
from analytics.shop.advice import OPTIMAL, SAFEST
from analytics.shop.editions import CUSTOM
from analytics.shop.notation import as_clues
from analytics.shop.rules import FEEDBACKS, MOST_CODES, PLAYED_LEVELS, Clue, Code, Game, Reply
from analytics.shop.terms import Terms
from dashboard.shop.state import typed_entry
from dashboard.shop.state.box import BOX, SWAPPING
from dashboard.shop.state.clue_list import WithClues
from dashboard.shop.state.codes_in_links import CLUES, CODE, MOST_CLUES
from dashboard.shop.state.colours import Box
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.own_box import WithABox
from dashboard.state import params
from dashboard.state.actions import Told
from dashboard.state.kinds import Kind

MOST_KEYPAD_COLOURS = 12  # More will not fit a keypad; the command line takes them.
MOST_PLACES = 15  # With two colours, these make as many codes as a table can have.
LEVEL_NAMES = (*PLAYED_LEVELS, CUSTOM)
RULES = ("level", "features", "colours", "feedback", "repeats", "leading-zero")
AIMS = ("strategy", "tries", "wrong-clues")
SOLVER_GAME = Kind(
    "solver-game",
    names=frozenset({*RULES, *AIMS, "box", "clues", "guess", "edit"}),
    choices=frozenset({"level", "box", *AIMS}),
)


@dataclass(frozen=True)
class Solver(WithClues, WithABox):
    """`features` and `colours` are for the custom level, and `feedback` replaces the level's own.

    `repeats` can forbid them at any level. `box` and `swapping` are explained in `box.py`.
    `leading_zero` counts only in a game of digits, and `strategy` and `tries` only while there are
    no `wrong_clues`.
    `guess` is the player's own, where it is not the advice. `edit` numbers a clue being changed.
    """

    TOPIC = "shop"
    KEEPS = SOLVER_GAME

    level: Annotated[str, params.choice(LEVEL_NAMES)] = "advanced"
    features: Annotated[int, params.whole(1, MOST_PLACES)] = 5
    colours: Annotated[int, params.whole(2, MOST_KEYPAD_COLOURS)] = 8
    feedback: Annotated[str | None, params.choice(FEEDBACKS)] = None
    repeats: Annotated[bool, params.FLAG] = True
    leading_zero: Annotated[bool, params.FLAG] = True
    strategy: Annotated[str, params.choice((OPTIMAL, SAFEST))] = OPTIMAL
    tries: Annotated[int | None, params.whole(1, MOST_CLUES)] = None
    wrong_clues: Annotated[int, params.whole(0, 1)] = 0
    box: Annotated[Box, BOX] = ()
    swapping: Annotated[Box, SWAPPING] = ()
    clues: Annotated[tuple[Clue, ...], CLUES] = ()
    guess: Annotated[Code | None, CODE] = None
    edit: Annotated[int | None, params.whole(1, MOST_CLUES)] = None

    @property
    def thing_name(self) -> str:
        return "A custom game" if self.level == CUSTOM else self.kit.title

    @property
    def has_begun(self) -> bool:
        return bool(self.clues) or self.guess is not None

    @property
    def usual_feedback(self) -> str:
        return PLAYED_LEVELS[self.level].feedback if self.level in PLAYED_LEVELS else "full"

    @lazy
    def game(self) -> Game:
        """Raises InputError if a custom game has too many codes, or none."""
        sized = PLAYED_LEVELS.get(self.level) or self._custom_game()
        feedback = self.feedback or self.usual_feedback
        return replace(sized, feedback=feedback, repeats=sized.repeats and self.repeats)

    def _custom_game(self) -> Game:
        """It is refused in the words of the page's sliders."""
        places, colours = self.features, self.colours
        codes = colours**places if self.repeats else math.perm(colours, places)
        if codes > MOST_CODES:
            raise InputError(
                f"{places} places in {colours} colours make {codes:,} codes; the limit is "
                f"{MOST_CODES:,}. Choose fewer places or colours."
            )
        return Game(places, colours, repeats=self.repeats)

    @property
    def terms(self) -> Terms:
        leading_zero = self.leading_zero or not self.kit.has_digits
        return Terms(leading_zero, self.wrong_clues, None if self.wrong_clues else self.tries)

    @property
    def request(self) -> tuple[Game, tuple[Clue, ...], str, Terms]:
        """What `results.advice` takes."""
        return self.game, self.clues, OPTIMAL if self.wrong_clues else self.strategy, self.terms

    @lazy
    def kit(self) -> Kit:
        return Kit(self.game, self.level, self.box)

    @property
    def past_guesses(self) -> list[Code]:
        return [guess for guess, _ in self.clues]

    @property
    def tries_left(self) -> int | None:
        return puzzle.tries_left(self.level, len(self.clues))

    @property
    def turn(self) -> Self:
        """All but the guess being entered. The keypads mean the same for as long as this does."""
        return replace(self, guess=None, swapping=())

    def guess_or(self, offered: Code) -> Code:
        """The guess on the keypad, where the page has `offered` one to begin from."""
        return offered if self.guess is None else self.guess

    def with_level(self, level: str) -> Self:
        return type(self)(level)

    def with_features(self, features: int) -> Told:
        return self._afresh(features=features)

    def with_colours(self, colours: int) -> Told:
        return self._afresh(colours=colours, box=())

    def with_repeats(self, repeats: bool) -> Told:
        """The clues stay, if all of them could have happened under the new rule."""
        afresh = self._afresh(repeats=repeats)
        kept = replace(self.restarted(), repeats=repeats)._taking_clues_of(self)
        return afresh if kept is None else Told(kept, "")

    def with_feedback(self, feedback: str) -> Told:
        return self._afresh(feedback=None if feedback == self.usual_feedback else feedback)

    def aiming_at(self, aim: str | int) -> Self:
        """A strategy, or the tries within which the win must be sure."""
        if isinstance(aim, int):
            return replace(self, strategy=OPTIMAL, tries=aim)
        return replace(self, strategy=aim, tries=None)

    def restarted(self) -> Self:
        return self.with_clues(())

    def with_clues(self, clues: Sequence[Clue]) -> Self:
        if len(clues) > MOST_CLUES:
            raise InputError(f"The solver takes {MOST_CLUES} clues at most.")
        return replace(self, clues=tuple(clues), guess=None, edit=None, swapping=())

    def editing(self, number: int | None) -> Self:
        return replace(self, edit=number, guess=None)

    def recoloured(self, offered: Code, feature: int, colour: int) -> Self:
        return replace(self, guess=self.game.recoloured(self.guess_or(offered), feature, colour))

    def replied(self, offered: Code, reply: Reply) -> Self:
        return self.with_clue(self.clue_index, Clue(self.guess_or(offered), reply))

    def typed(self, text: str, offered: Code | None = None) -> Self:
        """A guess, a clue or both, from the keyboard. A clue alone is for the guess on the keypad.

        Raises InputError if the text cannot be read, or is a clue with no guess to go with.
        """
        guess, reply = typed_entry.read(self.kit, text)
        if reply is None:
            return self if guess is None else replace(self, guess=guess)
        if guess is not None:
            return self.with_clue(self.clue_index, Clue(guess, reply))
        if offered is None:
            raise InputError("Type that clue’s guess too, with “=” between them.")
        return self.replied(offered, reply)

    def _afresh(self, **rules: Any) -> Told:
        """With other rules, under which the clues so far would mean something else."""
        changed = replace(self.restarted(), **rules)
        report = "The rules changed, so the clues were cleared. Undo brings them back."
        return Told(changed, report if self.clues else "", is_warning=True)

    def _taking_clues_of(self, other: Self) -> Self | None:
        """A code's number depends on the rule for repeats. None if a clue breaks our rules."""
        try:
            if self.kit.names != other.kit.names:
                return None
            guesses = [self.game.code(other.game.digits(clue.guess)) for clue in other.clues]
            replies = [clue.reply for clue in other.clues]
            return self.with_clues(as_clues(self.game, zip(guesses, replies, strict=True)))
        except InputError:
            return None
