"""Lists of games: a club's, with keys to mend and delete them, and a scouted player's."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from analytics.openings.club import Club, Game
from analytics.phrases import apart
from dashboard.openings.state import game_words
from dashboard.ui import html, words
from dashboard.ui.html import tag

MEND, DELETE = "Mend", "Delete"
OUTCOMES = {1: "Won", 0.5: "Drew", 0: "Lost"}


def pick(verb: str, place: int) -> str:
    return f"{verb} {place}"


def of_club(club: Club, places: Iterable[int], mending: int | None) -> Markup:
    rows = (
        tag(
            "li",
            _about(club.games[place]),
            _keys(club.games[place], place),
            aria_current="true" if place == mending else None,
        )
        for place in places
    )
    return tag("ul", *rows, class_="games")


def _about(game: Game) -> Markup:
    facts = [game_words.day(game.date)]
    if game.first or game.second:
        first = f"{apart(game.first_player)} first: " if game.first_player else ""
        unbroken = (home.replace(" ", "\N{NO-BREAK SPACE}") for home in _homes(game))
        facts.append(first + " against ".join(unbroken))
    return tag("span", tag("b", game_words.result(game)), html.note(" · ".join(facts)))


def _homes(game: Game, unknown: str = "?") -> tuple[str, str]:
    return (
        game.first_homeworld or game.first or unknown,
        game.second_homeworld or game.second or unknown,
    )


def _keys(game: Game, place: int) -> Markup:
    verbs = (MEND, DELETE) if game.is_one_result else (DELETE,)
    named = game_words.with_date(game)
    keys = (html.button(pick(verb, place), f"{verb}: {named}", verb) for verb in verbs)
    return tag("div", *keys, class_="buttons")


def of_player(name: str, games: Sequence[Game]) -> Markup:
    """Each game from their side."""
    has_homes = any(game.first or game.second for game in games)
    headings = ["Date", "Against", "Result", "Their homeworld"][: 3 + has_homes]
    return html.table(headings, (_seen_by(name, game)[: len(headings)] for game in games))


def _seen_by(name: str, game: Game) -> list[object]:
    is_first = game.first_player == name
    own = game if is_first else game.swapped()
    outcome = OUTCOMES[own.wins] if own.is_one_result else words.record(own.wins, own.games)
    seat = html.note(" (first)" if is_first else " (second)") if own.first or own.second else ""
    home = tag("span", _homes(own, unknown="")[0], seat)
    return [game_words.day(own.date), tag("bdi", own.second_player), outcome, home]
