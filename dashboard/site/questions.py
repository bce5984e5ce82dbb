"""The states and answers of the pages that belong to no game."""

from dataclasses import dataclass
from typing import Annotated, Self

from analytics import InputError
from dashboard.question import Question
from dashboard.server.storage import store
from dashboard.site.brand import NAME
from dashboard.site.mine.state import Mine, how_many
from dashboard.state import params
from dashboard.state.links import Reading, State
from dashboard.ui.answer import Answer


@dataclass(frozen=True)
class Data(State):
    TOPIC = "data"

    table: Annotated[str, params.TEXT] = "snake_lengths"

    def checked(self, reading: Reading) -> Self:
        if self.table in store().records():
            return self
        return reading.without(self, InputError("This store has no such table."), "table")


def _provenance(state: Data) -> Answer:
    records = [record for record in store().records().values() if record.derived]
    rows = sum(record.rows for record in records)
    return Answer(
        f"The built-in answers come from **{len(records)} tables**, with **{rows:,} rows** in all. "
        "Each names its source, and you can download it.",
        "Answers for your own boards, clues and games are worked out on the spot by the same code.",
    )


def _reach(state: State) -> Answer:
    return Answer(
        "Friends can open your links once the dashboard has **an address that they can reach**.",
        "A link that begins with localhost or 127.0.0.1 works only on the computer that made it.",
    )


HOME = Question(NAME, State)
MINE = Question("What have I kept?", Mine, how_many)
DATA = Question("Where did each number come from?", Data, _provenance)
HOSTING = Question("How can friends open my links?", State, _reach)
