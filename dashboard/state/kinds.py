"""A kind of thing that a visitor can keep, such as a board."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """A thing of this kind keeps the link's values that have these `names`.

    The `choices` among them only pick what to look at, so by themselves they are nothing to keep.
    `key` is stored with each thing, and so never changes.
    """

    key: str = ""
    names: frozenset[str] = frozenset()
    choices: frozenset[str] = frozenset()

    def values_in(self, texts: Mapping[str, str]) -> dict[str, str]:
        return {name: text for name, text in texts.items() if name in self.names}

    def is_blank(self, texts: Mapping[str, str]) -> bool:
        return self.values_in(texts).keys() <= self.choices
