"""The boards in what format 1 of the browser's storage kept, which was one view and its history."""

from dashboard.listing import MigratedThing
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import BOARD, Table
from dashboard.state import links
from dashboard.state.undoable import Texts, Undoable


def boards(views: list[Texts]) -> list[MigratedThing]:
    """The last view, with all that Undo led back to; and before it any board that was put away."""
    *_, last = views
    table = _table(last)
    found = [] if table.built_in is None else _left_behind(views)
    if not BOARD.is_blank(last):
        name = Live(table).thing_name if table.built_in else "My board"
        found.append(
            MigratedThing(BOARD, name, Undoable.through(list(map(BOARD.values_in, views))))
        )
    return found


def _left_behind(views: list[Texts]) -> list[MigratedThing]:
    """The visitor's own board, where a built-in one was on the screen."""
    table = _table(views[-1])
    places = [place for place, view in enumerate(views) if _table(view).built_in is None]
    own = [BOARD.values_in(view) for view in views[: places[-1] + 1]] if places else []
    if table.mine and not (own and _table(own[-1]).layout == table.mine.layout):
        own.append(BOARD.values_in(links.write(table.put_away())))
    return [MigratedThing(BOARD, "My board", Undoable.through(own))] if own else []


def _table(view: Texts) -> Table:
    return links.read(Table, view, links.Reading())
