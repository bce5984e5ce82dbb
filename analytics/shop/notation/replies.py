"""Replies: how each is written and said, and which can happen."""

from itertools import cycle, islice, product

from analytics.checks import as_list, as_pairs, as_whole
from analytics.errors import InputError
from analytics.phrases import quoted
from analytics.shop.editions import BULLS_AND_COWS, LOCK, PURBLE_SHOP, edition_of
from analytics.shop.notation.riddle_words import in_riddle_words
from analytics.shop.rules import Clue, Game, Reply, score

LARGEST_COUNT = 999  # Up to this, a count that is too high is told why it cannot happen.


class MisshapenReplyError(InputError):
    """What was given has not even the form of this game's replies."""


def write_reply(game: Game, reply: Reply) -> str:
    """`101`, `2` or `2,1`, by the game's feedback."""
    return ("" if game.feedback == "positions" else ",").join(map(str, reply))


def say_reply(game: Game, reply: Reply) -> str:
    """In the edition's words, such as `2 black, 1 white` or `1 bull, 2 cows`."""
    edition = edition_of(game)
    if game.feedback == "positions":
        return ", ".join("right" if is_right else "wrong" for is_right in reply)
    if edition is LOCK and game.feedback == "full":
        return in_riddle_words(game.features, reply)
    said = []
    for count, word in zip(reply, (edition.right, edition.misplaced), strict=False):
        is_plural = edition is BULLS_AND_COWS and count != 1
        said.append(f"{count} {word}s" if is_plural else f"{count} {word}")
    return ", ".join(said)


def sample_reply(game: Game) -> Reply:
    """A reply that can happen, to show the form."""
    if game.feedback == "positions":
        wished = tuple(islice(cycle((1, 0)), game.features))
    else:
        wished = (2, 1)[: len(game.win)]
    return score(game, 0, 1) if _why_not(game, wished) else wished


def possible_replies(game: Game) -> list[Reply]:
    """With full feedback, those that some guess can get, the fewest colours shared first."""
    replies = product(range(game.features + 1), repeat=2)
    return sorted((each for each in replies if not _why_not(game, each)), key=_shared_then_right)


def _shared_then_right(reply: Reply) -> tuple[int, int]:
    return sum(reply), -reply[0]


def reply_form(game: Game) -> str:
    """What to type for a reply, in the edition's words. It follows "should be"."""
    edition = edition_of(game)
    sample = sample_reply(game)
    written = write_reply(game, sample)
    if game.feedback == "positions":
        digits = "1 digit" if game.features == 1 else f"{game.features} digits"
        return f"{digits} such as {written}: 1 for each right {edition.place}, 0 for each wrong one"
    if edition is PURBLE_SHOP:
        right, misplaced = "features right", "colours on the wrong feature"
    elif edition is LOCK:
        right, misplaced = "digits well placed", "digits right but wrongly placed"
    elif edition is BULLS_AND_COWS:
        right, misplaced = "bulls (right place)", "cows (wrong place)"
    else:
        right, misplaced = "black pegs (right place)", "white pegs (wrong place)"
    if game.feedback == "exact":
        return f"one number such as {written}: the {right}"
    in_words = f"; or words, such as “{say_reply(game, sample)}”" if edition is LOCK else ""
    return f"two numbers such as {written}: {right}, then {misplaced}{in_words}"


def misshapen_reply(game: Game, text: str) -> InputError:
    return MisshapenReplyError(f"The clue {quoted(text)} should be {reply_form(game)}.")


def as_clues(game: Game, clues: object) -> list[Clue]:
    """Any (guess, reply) pairs, read once and checked. Raises InputError."""
    pairs = as_pairs("The clues", clues, "(guess, reply) pairs, such as Notation(game).clue gives")
    return [Clue(game.as_code(guess), _as_reply(game, reply)) for guess, reply in pairs]


def _as_reply(game: Game, given: object) -> Reply:
    parts = as_list("A reply", given, f"a tuple of numbers, such as {game.win}")
    reply = tuple(as_whole("Each number of a reply", part, 0, game.features) for part in parts)
    check_reply(game, reply)
    return reply


def check_reply(game: Game, reply: Reply) -> None:
    """Raise InputError for a reply that no guess can earn under these rules."""
    most = 1 if game.feedback == "positions" else LARGEST_COUNT
    if len(reply) != len(game.win) or not all(part in range(most + 1) for part in reply):
        raise misshapen_reply(game, write_reply(game, reply))
    if cause := _why_not(game, reply):
        raise InputError(
            f"The clue {write_reply(game, reply)} cannot happen: {cause}. "
            f"It should be {reply_form(game)}."
        )


def _why_not(game: Game, reply: Reply) -> str:
    """Why a reply of the right shape cannot happen; empty if it can."""
    edition = edition_of(game)
    places = game.features
    place = edition.place
    symbol = edition.symbol
    if sum(reply) > places:
        return f"there are only {places} {place}s" if places > 1 else f"there is only one {place}"
    if game.feedback != "full":
        uses_every_colour = not game.repeats and game.colours == places
        if uses_every_colour and sum(reply) == places - 1:
            return f"every {symbol} is used once, so with all the others right, the last is too"
        return ""
    if reply == (places - 1, 1):
        return f"with all the others right, the last {symbol} has no wrong {place} to go to"
    least_shared = 0 if game.repeats else 2 * places - game.colours
    if sum(reply) < least_shared:
        return (
            f"with no repeats, any two codes share at least {least_shared} of the "
            f"{game.colours} {symbol}s"
        )
    if game.colours == 2 and reply[1] % 2:
        return "with two colours, misplaced ones come in pairs"
    return ""
