"""The one error that bad input raises, and how it is told where the fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Input that cannot be used. The message gives the cause, the place and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        """For pickle, which would give the message to an `__init__` that takes something else."""
        return _with_message, (type(self), *self.args), vars(self)


def _with_message(kind: type[InputError], *message: object) -> InputError:
    return kind.__new__(kind, *message)


@contextmanager
def at(place: str, advice: str = "") -> Iterator[None]:
    """Put the place, such as "Line 3", before any InputError raised inside; and advice after."""
    try:
        yield
    except InputError as error:
        raise InputError(placed(place, f"{error} {advice}".strip())) from None


def placed(place: str, message: str) -> str:
    return f"{place}: {message[:1].lower()}{message[1:]}"
