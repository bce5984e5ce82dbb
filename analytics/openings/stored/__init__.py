"""Homeworlds in the store."""

from analytics.openings.stored.changes import add, keep, keep_fetched, mend, remove, replace
from analytics.openings.stored.kept import (
    LONGEST_NAME,
    Kept,
    check_name,
    dataset,
    datasets,
    find,
    habits,
    imported,
    require,
)
from analytics.openings.stored.tables import (
    ARTEFACTS,
    COUNT_TABLE,
    DATASET_TABLE,
    GAME_TABLE,
    LEVEL,
    built_in,
    posteriors,
)

__all__ = [
    "ARTEFACTS",
    "COUNT_TABLE",
    "DATASET_TABLE",
    "GAME_TABLE",
    "LEVEL",
    "LONGEST_NAME",
    "Kept",
    "add",
    "built_in",
    "check_name",
    "dataset",
    "datasets",
    "find",
    "habits",
    "imported",
    "keep",
    "keep_fetched",
    "mend",
    "posteriors",
    "remove",
    "replace",
    "require",
]
