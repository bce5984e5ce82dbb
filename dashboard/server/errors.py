"""Why the server did not do some work, when nothing is wrong with the input."""


class BusyError(Exception):
    """Trying again may well work."""


class OverBudgetError(BusyError):
    """The work takes more time or memory than one visitor may have."""
