"""Results that are kept for every visitor."""

import threading
from collections.abc import Hashable
from typing import Any

MISSING: Any = object()


class Shelf:
    """The latest results of one function, `most` of them at most."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, Any] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Any:
        """MISSING if there is none."""
        with self._lock:
            if (value := self._kept.pop(key, MISSING)) is not MISSING:
                self._kept[key] = value
            return value

    def put(self, key: Hashable, value: object) -> None:
        with self._lock:
            self._kept[key] = value
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
