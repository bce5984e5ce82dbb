"""A set of games that grows and is corrected, and in which no game is doubled or lost."""

from analytics.openings.season.changes import Change, added, check_replacing, mended
from analytics.openings.season.comparison import has_counts
from analytics.openings.season.listing import UnsafeChangeError, described, first_few
from analytics.openings.season.versions import settled, versions

__all__ = [
    "Change",
    "UnsafeChangeError",
    "added",
    "check_replacing",
    "described",
    "first_few",
    "has_counts",
    "mended",
    "settled",
    "versions",
]
