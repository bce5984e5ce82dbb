"""Page state, to and from the URL.

A page names its `Param`s, and all that it shows follows from their values. The session remembers
them, so they carry over from page to page. A value at its default is left out of the link: to
change a default is to change old links. A link opens with a check on the rest, so that one cut
short by a chat app is noticed even if what remains makes sense.
"""

import re
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

import streamlit as st

from analytics.errors import InputError, check_choice, check_whole, listed, quoted

T = TypeVar("T")
LONGEST_VALUE = 4_000
CHECK = "check"
NOT_OURS = re.compile(r"utm_.*|.*clid|igsh.*|mc_.*|ref|si|embed.*")  # Added by trackers and hosts.


@dataclass(frozen=True, eq=False)
class Param(Generic[T]):
    """One named value in a link. `read` raises InputError for text that it cannot take."""

    name: str
    default: T
    read: Callable[[str], T]
    write: Callable[[T], str] = str

    def get(self) -> T:
        return _state().values.get(self, self.default)

    def set(self, value: T) -> None:
        """Change the value, from a widget's callback."""
        state = _state()
        state.values[self], state.touched = value, True
        state.complaints.clear()

    def fill(self, value: T) -> None:
        """Give a value that the page itself chose, before it draws."""
        _state().values[self] = value

    def reset(self) -> None:
        self.set(self.default)


@dataclass
class _State:
    values: dict[Param[Any], Any] = field(default_factory=dict)
    params: tuple[Param[Any], ...] = ()
    written: dict[str, str] | None = None
    touched: bool = False
    navigated: bool = False
    complaints: list[str] = field(default_factory=list)


def _state() -> _State:
    return st.session_state.setdefault("link", _State())


def note_navigation() -> None:
    """Say that the whole app is running, as it does for a link, the menu or the Back button.

    Only then is the URL news. A redraw for a control may carry one that we have since replaced.
    """
    _state().navigated = True


def follow(*params: Param[Any]) -> None:
    """Take this page's values from the URL if the visitor came by a link, else the session."""
    state, url = _state(), st.query_params.to_dict()
    arrived = params != state.params
    if arrived or (state.navigated and url != state.written and not state.touched):
        state.complaints.clear()
        state.written = url
        if url or not arrived:
            _adopt(params, url)
    state.params, state.touched, state.navigated = params, False, False
    publish()


def publish() -> None:
    """Put the page's values in the address bar."""
    state = _state()
    before, state.written = state.written, values(*state.params)
    if not before == state.written == st.query_params.to_dict():
        st.query_params.from_dict(state.written)


def _adopt(params: tuple[Param[Any], ...], url: dict[str, str]) -> None:
    _inspect(params, url)
    for param in params:
        _state().values[param] = param.default
        if param.name not in url:
            continue
        try:
            if len(url[param.name]) > LONGEST_VALUE:
                raise InputError(f"It is longer than the limit of {LONGEST_VALUE:,} characters.")
            _state().values[param] = param.read(url[param.name])
        except InputError as error:
            discard(error, param)


def _inspect(params: tuple[Param[Any], ...], url: dict[str, str]) -> None:
    """Complain of what is wrong with a link as a whole."""
    ours = {name: text for name, text in url.items() if not NOT_OURS.fullmatch(name)}
    check, names = ours.pop(CHECK, None), {param.name for param in params}
    if check is not None and check != _check(ours):
        complaints().append(
            "This link was cut short or changed after it was copied, so it may not show what its "
            "sender saw."
        )
    if unknown := [quoted(name) for name in ours if name not in names]:
        complaints().append(f"This link’s {listed(unknown[:5])} could not be used on this page.")
    for name in names & ours.keys():
        if len(set(st.query_params.get_all(name))) > 1:
            complaints().append(f"This link gives {quoted(name)} twice; the last was used.")


def _check(written: dict[str, str]) -> str:
    text = "&".join(f"{name}={value}" for name, value in sorted(written.items()))
    return f"{zlib.crc32(text.encode(errors='replace')) & 0xFFFF:04x}"


def discard(error: InputError, *params: Param[Any]) -> None:
    """Put values that cannot be used back to their defaults, and tell the visitor."""
    state = _state()
    names = ", ".join(quoted(p.name) for p in params if p.get() != p.default or len(params) == 1)
    state.complaints.append(f"This link’s {names} could not be used, and was left out. {error}")
    for param in params:
        state.values[param] = param.default


def complaints() -> list[str]:
    return _state().complaints


def read_whole(text: str, least: int, most: int) -> int:
    value = int(text) if re.fullmatch(r"[0-9]{1,20}", text) else text
    check_whole("It", value, least, most)
    return int(value)


def whole(name: str, default: T, least: int, most: int) -> Param[int | T]:
    return Param(name, default, lambda text: read_whole(text, least, most))


def choice(name: str, default: T, choices: Collection[str]) -> Param[str | T]:
    def read(text: str) -> str:
        check_choice("It", text, choices)
        return text

    return Param(name, default, read)


def flag(name: str) -> Param[bool]:
    return Param(name, False, lambda text: bool(read_whole(text, 0, 1)), lambda on: str(int(on)))


def several(name: str, least: int, most: int, limit: int) -> Param[tuple[int, ...]]:
    """Whole numbers joined by hyphens."""

    def read(text: str) -> tuple[int, ...]:
        check_whole("The number of entries", text.count("-") + 1, 1, limit)
        return tuple(read_whole(part, least, most) for part in text.split("-"))

    return Param(name, (), read, lambda numbers: "-".join(map(str, numbers)))


def text(name: str) -> Param[str]:
    """Text whose meaning depends on other values; `parsed` reads it."""
    return Param(name, "", str)


def parsed(param: Param[str], read: Callable[[str], T]) -> T | None:
    """What a text param means; None if it is empty, or makes no sense and was discarded."""
    try:
        return read(param.get()) if param.get() else None
    except InputError as error:
        discard(error, param)
        return None


def query(*params: Param[Any]) -> str:
    """The part of a link after its question mark: for these params, or for the whole page."""
    return urlencode(values(*(params or _state().params)))


def values(*params: Param[Any], also: dict[str, str] | None = None) -> dict[str, str]:
    written = {p.name: p.write(p.get()) for p in params if p.get() != p.default} | (also or {})
    return {CHECK: _check(written)} | written if written else {}
