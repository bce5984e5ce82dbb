"""A page's state as one frozen value, read from a link and written to one.

A field that is annotated with a `Param` goes in the link under its own name, with hyphens. A value
at its default is left out: to change a default is to change old links. A link opens with a check on
the rest, so that one cut short by a chat app is noticed even if what remains makes sense.

Streamlit's own `bind="query-params"` is not used, because it drops a bad value in silence.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, ClassVar, NamedTuple, Self, TypeVar
from urllib.parse import urlencode

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from dashboard.state.kinds import Kind
from dashboard.state.params import Param
from dashboard.state.things import Things
from dashboard.state.undoable import MOST_HISTORY
from dashboard.state.undoable import Texts as Texts

CHECK = "check"
THING = "thing"  # The id of the thing that is open. It means nothing in another browser.
OUR_SPELLING = re.compile(r"[a-z][a-z-]*")  # Unlike `__theme`, `utm_source` or `_ga`.
TRACKERS = re.compile(r".{3,}id|igsh|ref|si|s|t|embed")  # Those that are spelt as our names are.
NEAR_MISS = 0.8  # How alike a name must be to one of the page's, to be taken for a slip.

Address = Sequence[tuple[str, str]]  # A query as it came, in which a name may repeat.


@dataclass(frozen=True)
class Part:
    """Values that belong together. A field whose type is another `Part` holds that one's values."""

    PREFIX: ClassVar[str] = ""  # Before each name in a link.

    def checked(self, reading: "Reading") -> Self:
        """These values, without any that make no sense beside the others."""
        return self


class Sharing(NamedTuple):
    """The page's main button: any `label` of its own, and a `caution` for whoever uses it.

    With a `file`, it gives the page's download of that name in place of a link.
    """

    label: str | None = None
    caution: str = ""
    file: str | None = None


@dataclass(frozen=True)
class State(Part):
    """All that decides what one page shows."""

    TOPIC: ClassVar[str] = ""  # Pages of one topic share the values that they both have.
    KEEPS: ClassVar[Kind] = Kind()  # The kind of thing that the topic's pages edit, if any.
    UNSHOWN: ClassVar[frozenset[str]] = frozenset()  # Kept for another page, and not in the link.
    READ_ONLY: ClassVar[frozenset[str]] = frozenset()  # Only other pages edit or undo these.
    HALF_DONE: ClassVar[frozenset[str]] = frozenset()  # The first half of an action.
    MOST_SENT_HISTORY: ClassVar[int] = MOST_HISTORY  # It goes to the browser with every redraw.

    @property
    def thing_name(self) -> str:
        """The name for a thing that is made by editing or keeping this."""
        return ""

    @classmethod
    def first_view(cls, things: Things) -> Texts:
        """What a new tab shows with no link, if the visitor has no thing of this kind."""
        return {}

    def as_own(self, things: Things) -> Self:
        """With what the visitor's other things add to it, where no link says otherwise."""
        return self

    def as_linked(self) -> Self:
        """What it is when it has come by a link, which lacks the values that are `UNSHOWN`."""
        return self

    def for_a_link(self) -> Self:
        """With a stand-in for whatever no address may hold, as it is private or too long."""
        return self

    def for_others(self) -> Self:
        """What the page's main button shares, and what a chat previews: nothing that spoils."""
        return self

    def under_name(self, name: str) -> Self:
        """Before it is shared, while a thing of this name is open."""
        return self

    def sharing(self) -> Sharing:
        return Sharing()

    def undone_from(self, later: Self) -> str:
        """What to say when Undo has changed a thing from that to this, if it may not be seen."""
        return ""

    def earlier(self) -> Self | None:
        """What Undo gives when there is no history, if the state itself tells."""
        return None


P = TypeVar("P", bound=Part)


@dataclass
class Reading:
    """What was wrong with the values as they were read. `whose` says where they came from.

    `held` are the values that the tab had before, for which a link may have a stand-in, and
    `things` are what the visitor keeps. With `is_strict`, a wrong value raises its error. `notices`
    are not about faults: they say what has changed on the server since a sound link was made.
    """

    held: Mapping[str, str] = field(default_factory=dict)
    whose: str = "This link’s"
    is_strict: bool = False
    complaints: list[str] = field(default_factory=list)
    things: Things = field(default_factory=Things)
    notices: list[str] = field(default_factory=list)

    def complain(self, complaint: str) -> None:
        if self.is_strict:
            raise InputError(complaint)
        self.complaints.append(complaint)

    def without(self, part: P, error: InputError, *names: str) -> P:
        """Put fields that cannot be used back to their defaults, and say why."""
        if self.is_strict:
            raise error
        defaults = {name: getattr(type(part), name) for name in names}
        given = [name for name in names if getattr(part, name) != defaults[name]]
        shown = ", ".join(quoted(_name(type(part), name)) for name in given or names)
        was = "were" if len(given or names) > 1 else "was"
        self.complain(f"{self.whose} {shown} could not be used, and {was} left out. {error}")
        return replace(part, **defaults)


def setting(name: str) -> Callable[[P, Any], P]:
    """The action that gives one field a new value."""
    return lambda part, value: replace(part, **{name: value})


def names(kind: type[Part]) -> frozenset[str]:
    own = {_name(kind, each.name) for each in fields(kind) if _param(each)}
    return frozenset(own.union(*(names(part) for part in _parts(kind))))


def read(kind: type[P], texts: Mapping[str, str], reading: Reading) -> P:
    """Fields are read in order. One that cannot be read keeps its default."""
    part = kind()
    for each in fields(kind):
        param, text = _param(each), texts.get(_name(kind, each.name))
        if isinstance(each.default, Part):
            part = replace(part, **{each.name: read(type(each.default), texts, reading)})
        elif param and text is not None:
            try:
                _check_length(text, param.longest)
                part = replace(part, **{each.name: param.read(part, text)})
            except InputError as error:
                part = reading.without(part, error, each.name)
    return part.checked(reading)


def write(part: Part) -> Texts:
    texts: Texts = {}
    for each in fields(part):
        param, value = _param(each), getattr(part, each.name)
        if isinstance(value, Part):
            texts |= write(value)
        elif param and value != each.default:
            texts[_name(type(part), each.name)] = param.write(part, value)
    return texts


def shown(state: State) -> Texts:
    """The values that the page's link has."""
    texts = write(state.for_a_link())
    return {name: text for name, text in texts.items() if name not in state.UNSHOWN}


def signed(texts: Texts) -> Texts:
    return {CHECK: _check(texts)} | texts


def query(state: State) -> str:
    """What follows the question mark in a link to this state.

    Even the defaults have a check, since an address with no query means "what I had before".
    """
    return urlencode(signed(shown(state))) if names(type(state)) else ""


def to_thing(route: str, state: State, thing_id: str | None) -> str:
    """A link within the site that opens a thing. Where that is gone, it shows the state."""
    return f"{route}?{urlencode(naming(state, thing_id))}"


def naming(state: State, thing_id: str | None) -> Texts:
    """The query for this state, with that thing open."""
    return signed(({THING: thing_id} if thing_id else {}) | shown(state))


def as_sent(address: Address, kind: type[State]) -> Address:
    """The address without what a host or a chat app has added on the way.

    If the check holds for the page's own names, any other name came later. With no such proof, a
    name that could be ours stays, to be complained of. So does a near miss, in either case.
    """
    known = _known(kind)
    texts = dict(address)
    is_whole = texts.get(CHECK) == _check({name: texts[name] for name in known & texts.keys()})

    def is_meant_for_us(name: str) -> bool:
        if get_close_matches(name.lower(), known | {CHECK}, cutoff=NEAR_MISS):
            return True
        return not is_whole and bool(OUR_SPELLING.fullmatch(name)) and not TRACKERS.fullmatch(name)

    return [(name, text) for name, text in address if is_meant_for_us(name)]


def texts_in(address: Address, kind: type[State], reading: Reading) -> Texts:
    """The values that an address `as_sent` gives this page, with complaints about it as a whole.

    `THING` is among them if the page keeps things, unless the link has been changed.
    """
    ours = dict(address)
    check, known = ours.pop(CHECK, None), _known(kind)
    if check is not None and check != _check(ours):
        ours.pop(THING, None)
        reading.complain(
            "This link was cut short or changed after it was copied, so it may not show what its "
            "sender saw."
        )
    if unknown := [quoted(name) for name in ours if name not in known]:
        reading.complain(f"This link’s {listed(unknown[:5])} could not be used on this page.")
    texts = {name: text for name, text in ours.items() if name in known}
    for name in texts:
        if any(text != texts[name] for other, text in address if other == name):
            reading.complain(f"This link gives {quoted(name)} twice; the last was used.")
    return texts


def _known(kind: type[State]) -> frozenset[str]:
    """The names that a link to this page may have, besides the check."""
    return (names(kind) - kind.UNSHOWN) | ({THING} if kind.KEEPS.names else set())


def _check(texts: Texts) -> str:
    text = "&".join(f"{name}={value}" for name, value in sorted(texts.items()))
    return f"{zlib.crc32(text.encode(errors='replace')) & 0xFFFF:04x}"


def _check_length(text: str, longest: int) -> None:
    if len(text) > longest:
        raise InputError(f"It is longer than the limit of {longest:,} characters.")


def _name(kind: type[Part], field_name: str) -> str:
    return kind.PREFIX + field_name.replace("_", "-")


def _param(each: Field[Any]) -> Param | None:
    return next(iter(getattr(each.type, "__metadata__", ())), None)


def _parts(kind: type[Part]) -> Iterator[type[Part]]:
    return (type(each.default) for each in fields(kind) if isinstance(each.default, Part))
