"""The advice for one seat in words, for the pages and the command line. Each has **stress**."""

from analytics.openings.homeworld import colours, colours_in_words, in_words
from analytics.openings.picks import FEW, Pick
from analytics.openings.recommendation import Option, Recommendation
from analytics.phrases import listed
from dashboard.ui import words


def headline(recommendation: Recommendation) -> str:
    """What to pick up and how sure that is; or why the games cannot say."""
    pick, advised = recommendation.pick, recommendation.advised
    if not (pick and advised):
        theirs = recommendation.their_sizes
        return f"There is **no data** on replies to {theirs}: no game began with it."
    if recommendation.is_poor:
        too_few = _too_few(recommendation, pick)
        return f"{too_few} {advised.sizes} has done badly, so **try other sizes**."
    if recommendation.is_unpromising:
        return _too_few(recommendation, pick)
    if recommendation.safer == advised:
        return _safer(recommendation, pick, advised)
    if pick.is_thin:
        return (
            f"{_too_few(recommendation, pick)} {_meanwhile(advised, recommendation.safer)}".strip()
        )
    chance = words.belief(pick.chance)
    odds = f"there is {words.article(chance)} **{chance} chance**"
    lead = f"Against {recommendation.against}, reply" if recommendation.against else "Open with"
    best = "the best reply" if recommendation.against else "the best opening"
    basis = f"from {_games_of(recommendation, advised)}"
    if advised.pieces:
        choice = f"**{advised.sizes}** and pick up **{advised.pieces}**"
        return f"{lead} {choice}: {odds} that {advised.sizes} is {best}, {basis}."
    return (
        f"{lead} **{advised.sizes}**, {in_words(advised.sizes)}: {odds} that it is {best}, {basis}."
    )


def _games_of(recommendation: Recommendation, option: Option) -> str:
    games = words.counted(option.games, "game")
    if recommendation.against:
        return f"{games} of {recommendation.their_sizes} against {option.sizes}"
    return f"{games} opened with {option.sizes}"


def _safer(recommendation: Recommendation, pick: Pick, advised: Option) -> str:
    """The leader is likely to be best only because so little is known of it."""
    pieces = f": pick up **{advised.pieces}**" if advised.pieces else ""
    return (
        f"Against {recommendation.against}, the safer reply is **{advised.sizes}**, "
        f"on {advised.games:,} games{pieces}. There are **too few games to choose** the best: "
        f"{_standing(pick)}."
    )


def _too_few(recommendation: Recommendation, pick: Pick) -> str:
    role = f"a reply to {recommendation.against}" if recommendation.against else "an opening"
    is_close = pick.games >= FEW and not pick.is_outdone
    lead = "It is close, and there are" if is_close else "There are"
    return f"{lead} **too few games to choose** {role}: {_standing(pick)}."


def _standing(pick: Pick) -> str:
    games, chance = words.counted(pick.games, "game"), words.belief(pick.chance)
    odds = f"{words.article(chance)} {chance} chance of being best"
    if pick.is_outdone:
        untried = words.belief(pick.untried_chance)
        return f"{pick.sizes}, on {games}, has {odds}, and one that nobody tried has {untried}"
    return f"{pick.sizes} leads, on {games}, with {odds}"


def _meanwhile(advised: Option, safer: Option | None) -> str:
    """What to do when the games cannot choose."""
    guess = f"On {advised.sizes}, our guess is **{advised.pieces}**." if advised.pieces else ""
    if safer is None:
        return guess
    pieces = f" ({safer.pieces})" if safer.pieces else ""
    return f"{guess} **{safer.sizes}**{pieces} is safer, on {safer.games:,} games.".strip()


def cautions(recommendation: Recommendation) -> list[str]:
    """What else the advice should be read with."""
    pick, advised, said = recommendation.pick, recommendation.offered, []
    if not (pick and advised):
        return []
    if pick.untried and not pick.is_outdone:
        verb = "replied" if recommendation.against else "opened"
        said.append(f"Nobody {verb} with {listed(pick.untried, 'or')}, which could be better.")
    if recommendation.replies and recommendation.replies.overturned:
        usual = recommendation.replies.overturned
        said.append(f"By star sizes alone {usual} would lead, but not against these pieces.")
    if advised.pieces and advised.colour_games < FEW:
        games = words.counted(advised.colour_games, "game")
        said.append(
            f"The games are too few to choose colours: these faced other colours in {games}."
        )
    elif advised.pieces and not advised.colours_lead:
        said.append("These colours are not clearly better than the usual ones.")
    if advised.met == 0 and not recommendation.against:
        said.append("Nobody opened with these very pieces, so they are our guess.")
    return said


def caption(recommendation: Recommendation) -> str:
    """What to call the advised homeworld."""
    if recommendation.safer == recommendation.advised:
        return "Your pieces: the safer choice"
    if recommendation.pick and recommendation.pick.is_thin:
        return "Your pieces: only a guess"
    is_guessed = recommendation.advised and recommendation.advised.colour_games < FEW
    return "Your pieces: the colours are a guess" if is_guessed else "Your pieces"


def grounds(recommendation: Recommendation) -> str:
    """The games behind the advised colours. The `headline` has those behind the star sizes."""
    advised = recommendation.offered
    if not (advised and advised.pieces):
        return ""
    combination = colours_in_words(colours(advised.pieces))
    said = [
        f"**The colours** are estimated from all the games: {combination} faced other colours in "
        f"{words.counted(advised.colour_games, 'game')}.",
    ]
    if advised.met is not None and not recommendation.against:
        said.append(f"**These very pieces** opened {words.counted(advised.met, 'game')}.")
    elif advised.met is not None:
        times = f"met in {words.counted(advised.met, 'game')}" if advised.met else "never met"
        said.append(f"**These very homeworlds** {times}.")
    return " ".join(said)
