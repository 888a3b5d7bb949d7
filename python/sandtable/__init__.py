"""Sandtable's wargames as numpy arrays. `sandtable.gym` and `sandtable.aec` need their own libraries."""

from sandtable.arrays import Decisions, Leaves, SearchResult, Step
from sandtable.batch import ActionLink, BatchEnv, ObservationField, Seat
from sandtable.errors import EngineError, IllegalActionError, SandtableError

__all__ = [
    "ActionLink",
    "BatchEnv",
    "Decisions",
    "EngineError",
    "IllegalActionError",
    "Leaves",
    "ObservationField",
    "SandtableError",
    "SearchResult",
    "Seat",
    "Step",
]
