"""/mine: the list of the visitor's things, and what its buttons do to them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.phrases import listed, quoted
from dashboard.site.mine import backup, listings
from dashboard.state import params
from dashboard.state.actions import Told
from dashboard.state.links import Reading, Sharing, State
from dashboard.state.things import LONGEST_NAME, Things
from dashboard.ui import words
from dashboard.ui.answer import Answer


@dataclass(frozen=True)
class Mine(State):
    """`renaming` is the id of the thing whose name is being typed. No link holds the `things`."""

    TOPIC = "mine"
    HALF_DONE = frozenset({"renaming"})

    renaming: Annotated[str, params.TEXT] = ""
    things: Things = field(default_factory=Things, compare=False)

    def checked(self, reading: Reading) -> Self:
        renaming = self.renaming if reading.things.get(self.renaming) else ""
        return replace(self, renaming=renaming, things=reading.things)

    def for_others(self) -> Self:
        return type(self)()

    def sharing(self) -> Sharing:
        caution = "This link carries none of your things. Open one to share it, or use “Save all”."
        return Sharing(caution=caution)

    def asking_a_name(self, thing_id: str) -> Self:
        return replace(self, renaming=thing_id)

    def renamed(self, typed: str) -> Told:
        return self._with(self.things.renamed(self.renaming, typed))

    def copied(self, thing_id: str) -> Told:
        return self._with(self.things.copied(thing_id), f"Copied {self._named(thing_id)}.")

    def deleted(self, thing_id: str) -> Told:
        report = f"Deleted {self._named(thing_id)}. Undo brings it back."
        return self._with(self.things.without(thing_id), report)

    def restored(self, file_name: str, data: bytes) -> Told:
        try:
            things, added, already_there = backup.merged(self.things, backup.read(data))
        except InputError as error:
            raise InputError(f"Nothing was restored from {quoted(file_name)}. {error}") from None
        others = f" You had {already_there} of the file’s already." if already_there else ""
        return self._with(things, f"Added {words.counted(added, 'thing')}.{others}")

    def _with(self, things: Things, report: str = "") -> Told:
        return Told(replace(self, renaming=""), report, change=lambda _: things)

    def _named(self, thing_id: str) -> str:
        return quoted(self.things.required(thing_id).name, LONGEST_NAME)


def how_many(state: Mine) -> Answer:
    shown = (listings.LISTINGS[thing.kind] for thing in listings.listed(state.things))
    counts = Counter((listing.noun, listing.plural) for listing in shown)
    if not counts:
        return Answer(
            "The boards, boxes, games and clubs that you make are **kept here, in this browser**.",
            "There are none yet.",
        )
    each = (f"**{words.counted(count, *nouns)}**" for nouns, count in sorted(counts.items()))
    return Answer(
        f"This browser has {listed(each)} of yours.",
        "A browser may clear them: Safari does after a week without a visit. “Save all” keeps "
        "them in a file.",
    )
