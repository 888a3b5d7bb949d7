"""Sandtable's wargames as numpy arrays. `sandtable.gym` and `sandtable.aec` need their own libraries."""

from sandtable.batch import BatchEnv, Decisions, ObservationField, Seat, Step
from sandtable.errors import EngineError, IllegalActionError, SandtableError

__all__ = [
    "BatchEnv",
    "Decisions",
    "EngineError",
    "IllegalActionError",
    "ObservationField",
    "SandtableError",
    "Seat",
    "Step",
]
