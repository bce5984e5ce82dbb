"""The table of the visitor's kept boards, each with the link that opens it."""

from markupsafe import Markup

from dashboard.snakes.answers import deadline, tonight
from dashboard.snakes.answers.tonight import Candidate, Choice, Unanswered
from dashboard.snakes.figures import tables
from dashboard.snakes.state.length import Lengths
from dashboard.state import links
from dashboard.ui import html, words
from dashboard.ui.html import tag


def draw(choice: Choice) -> Markup:
    within = choice.within
    last = "Nine in ten end within" if within is None else tables.won_within(within)
    rows = (_row(each, choice) for each in choice.candidates)
    table = html.table(("Board", "Average minutes", last), rows)
    causes = (
        html.note(_link(each, within), f" has no answer. {each.cause}.")
        for each in choice.unanswered
    )
    figures = [table, html.note(tonight.footnote(choice))] if choice.candidates else []
    heading = html.section("Which should we play tonight?", tonight.verdict(choice))
    return tag("div", heading, *figures, *causes, class_="kept-boards")


def _row(board: Candidate, choice: Choice) -> tuple[object, ...]:
    outlook = board.outlook
    if choice.within is None:
        figure = deadline.rounded_up(board.nine_in_ten)
    else:
        figure = words.percent(board.chance(choice.within).value)
    return (
        tables.with_no_winner(_link(board, choice.within), outlook),
        tables.as_known(words.amount(outlook.minutes(board.table.pace)), outlook),
        tables.as_known(figure, outlook),
    )


def _link(board: Candidate | Unanswered, within: int | None) -> Markup:
    address = links.to_thing("snakes", Lengths(board.table, within=within), board.thing.id)
    return tag("a", tag("bdi", board.thing.name), href=address, data_within="")
