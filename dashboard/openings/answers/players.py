"""Who is strongest, and what one player does, in words. Each sentence may have **stress**."""

from collections.abc import Sequence

from analytics.openings.dataset import SEATS
from analytics.openings.picks import FEW
from analytics.openings.ranking import Ranking
from analytics.openings.scouting import Habit, Record, Scout, commonest
from analytics.phrases import listed, quoted
from dashboard.openings.answers import sentences
from dashboard.openings.answers.report import Report, has_players
from dashboard.openings.state.players import Players
from dashboard.openings.state.sources import LEAGUE
from dashboard.ui import words
from dashboard.ui.answer import Answer, stress_escaped

INVITATION = Answer(
    "**Enter your first game** to start a ladder: add two players, and tap the winner.",
    "Your club is kept in this browser, with no account. Only you see it, until you share it.",
)


def answer(state: Players) -> Answer:
    if state.is_empty:
        return INVITATION
    source = state.source
    label = stress_escaped(source.label)
    if not has_players(state) and source.caveat:
        return Answer("A link carries no players, so there is **nobody to rank**.", source.caveat)
    if not has_players(state):
        return Answer(
            "These games **name no players**, so there is nobody to rank.",
            f"They are from {label}. For a ladder, enter your own club’s games.",
        )
    report = Report.of(state)
    games, is_league = report.ranking.games, source.key == LEAGUE
    said = _profile(report.ranking, report.scout) if report.scout else strongest(report.ranking)
    remarks = [
        absent(state.who) if state.who and not report.scout else "",
        sentences.games_used(games, source),
        *([] if report.scout else cautions(report.ranking)),
        source.caveat,
    ]
    lead = "In a simulated league," if is_league else ""
    kind = "Simulated" if is_league else "Estimate"
    return Answer(words.led_by(lead, said), " ".join(filter(None, remarks)), kind)


def strongest(ranking: Ranking) -> str:
    name, standings = _name(ranking.leader), ranking.standings
    games = words.counted(int(standings["games"].iloc[0]), "game")
    leads = _leads(ranking)
    if ranking.verdict == "apart":
        return (
            "These players fall into **groups that never meet**, so the games cannot name the "
            f"strongest: {name} {leads}, on {games}."
        )
    if ranking.verdict == "few":
        return f"{name} {leads}, but on only {games}: **too few to name the strongest**."
    chance = words.belief(ranking.p_strongest)
    odds = f"{words.article(chance)} **{chance} chance**"
    if ranking.verdict == "close":
        return (
            f"The leaders are **too close to name the strongest**: {name} {leads}, on {games}, "
            f"with {odds} of being the strongest."
        )
    return (
        f"**{name}** is very likely the strongest of {len(standings):,} players: there is {odds}, "
        f"from their {games}."
    )


def lead(ranking: Ranking) -> str:
    """In a few plain words, for a list."""
    return f"{ranking.leader} {_leads(ranking)}"


def _leads(ranking: Ranking) -> str:
    return "shares first place" if ranking.standings["place"].iloc[1] == 1 else "ranks first"


def cautions(ranking: Ranking) -> list[str]:
    """What else the ranking should be read with."""
    said = []
    if ranking.verdict == "few" and ranking.best_tested:
        said.append(f"Of those with {FEW} games or more, {_name(ranking.best_tested)} is highest.")
    if ranking.outsiders:
        said.append(
            f"No game links {ranking.outsiders:,} players to the largest group, so their places "
            "are guesses."
        )
    return said


def _name(name: str) -> str:
    """A player's name, short enough for a sentence."""
    return stress_escaped(quoted(name)[1:-1])


def absent(name: str) -> str:
    return f"{stress_escaped(quoted(name))} played none of these games."


def _profile(ranking: Ranking, scout: Scout) -> str:
    games, places = scout.record().games, ranking.standings["place"]
    place = int(places[scout.name])
    joint = "joint " if (places == place).sum() > 1 else ""
    only = "only " if games < FEW else ""
    seat = next(filter(scout.habits, SEATS), None)
    habit = f"; going {seat}, {usual_homeworld(scout.habits(seat))}" if seat else ""
    return (
        f"**{_name(scout.name)}** ranks {joint}{_ordinal(place)} of {len(places):,}, on {only}"
        f"{words.counted(games, 'game')}{habit}."
    )


def _ordinal(number: int) -> str:
    is_a_teen = number % 100 in (11, 12, 13)
    ending = "th" if is_a_teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"


def usual_homeworld(habits: Sequence[Habit]) -> str:
    """What they build most, as a clause. Neither a single game nor a tie makes a favourite."""
    top, games = habits[0], sum(habit.games for habit in habits)
    if games == 1:
        return f"they built **{top.homeworld}** (one game)"
    tied = [habit.homeworld for habit in commonest(habits)]
    share = f"{top.games:,} of {games:,} games"
    if len(tied) > 3:
        return f"they have **no one favourite**: {len(tied)} homeworlds have {share} each"
    if len(tied) > 1:
        return f"they have **no one favourite**: {listed(tied)} have {share} each"
    return f"they most often build **{top.homeworld}** ({share})"


def _won(record: Record) -> str:
    return words.record(record.wins, record.games)


def standing(ranking: Ranking, scout: Scout) -> str:
    row = ranking.standings.loc[scout.name]
    return (
        f"Observed: they won **{_won(scout.record())}**. Estimated: they beat an average player of "
        f"these games **{words.belief(row['middle'])}** of the time "
        f"({words.span(row['lower'], row['upper'])})."
    )


def head_to_head(ranking: Ranking, scout: Scout, rival: str) -> list[str]:
    """What was observed, and what is estimated."""
    one, other = _name(scout.name), _name(rival)
    record = scout.record(opponent=rival)
    first, second = (scout.record(seat, rival).games for seat in SEATS)
    seats = f", and went first in {first:,}" if first + second == record.games else ""
    observed = (
        f"Observed: {one} won **{_won(record)}** against {other}{seats}."
        if record.games
        else f"Observed: {one} and {other} **never met** in these games."
    )
    chance = ranking.chance(scout.name, rival)
    if chance is None:
        return [observed, "No chain of opponents links them, so there is no estimate."]
    is_open = chance.lower <= 0.5 <= chance.upper
    estimated = (
        f"Estimated from all their games: {one} beats {other} **{words.belief(chance.middle)}** of "
        f"the time ({words.span(chance.lower, chance.upper)})"
        f"{', which leaves open who is stronger' if is_open else ''}."
    )
    return [observed, estimated]


def in_seat(scout: Scout, seat: str) -> str:
    record = scout.record(seat)
    is_partial = sum(scout.record(each).games for each in SEATS) < scout.record().games
    if not record.games:
        games = "a game with homeworlds" if is_partial else "these games"
        return f"They never went {seat} in {games}."
    which = " with homeworlds" if is_partial else ""
    few = " That is too few to lean on." if record.games < FEW else ""
    return f"They won **{_won(record)}**{which}.{few}"
