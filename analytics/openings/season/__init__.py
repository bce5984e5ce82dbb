"""A set of games that grows and is corrected, and in which no game is doubled or lost."""

from analytics.openings.season.changes import Change, added, check_replacing, mended, merged
from analytics.openings.season.comparison import has_counts
from analytics.openings.season.listing import UnsafeChangeError, described

__all__ = [
    "Change",
    "UnsafeChangeError",
    "added",
    "check_replacing",
    "described",
    "has_counts",
    "mended",
    "merged",
]
