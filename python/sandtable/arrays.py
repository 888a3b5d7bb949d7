"""What an environment gives back, and how it is read from the pipe's bytes."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray


class _Frame(NamedTuple):
    seats: NDArray[np.int32]
    """The seat to act, as a place in its scenario's seats; -1 in a game that has ended."""
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    """For the side that has just acted: 1 if the step won it the game, -1 if it lost it, else 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    final_observations: NDArray[np.float32]
    """A row for each game that `ended`, in order: its last position, as the seat that acted sees it."""


class Step(_Frame):
    """The batch after a call, a row for each game. The arrays are yours: no later call changes them.

    It unpacks into the seven arrays that every step has. Those below depend on the options.
    """

    scenarios: NDArray[np.int32]
    """The scenario of each game that is shown, as a place in `BatchEnv.scenarios`."""
    losses: NDArray[np.int32]
    """What the step cost the side that has just acted, then the other. Without `scores`, no columns."""
    points: NDArray[np.int32]
    """The same for the points that the step scored."""
    true_states: NDArray[np.float32]
    """As `observations`, with nothing hidden. Without the option `true_states`, no columns."""

    @property
    def ended(self) -> NDArray[np.bool_]:
        return self.terminated | self.truncated


class Decisions(NamedTuple):
    """Decisions that are owed, a row for each, as in a Step."""

    seats: NDArray[np.int32]
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]


class Leaves(NamedTuple):
    """Positions that a search wants judged, a row for each, as the seat to act there knows it."""

    games: NDArray[np.int32]
    """The place in the batch that each comes from."""
    seats: NDArray[np.int32]
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]


class SearchResult(NamedTuple):
    """A row for each game of the batch. One that was not searched has the action -1, and zeros."""

    actions: NDArray[np.int32]
    values: NDArray[np.float32]
    """What the side to act expects from the improved policy."""
    policies: NDArray[np.float32]
    """The improved policy, to train on."""
    action_values: NDArray[np.float32]
    """Each action's mean value. For a legal one that was not tried, it is an estimate of the position's."""
    visits: NDArray[np.int32]


class Reader:
    """Takes arrays one after another from a reply's data, as views on it."""

    def __init__(self, data: NDArray[np.uint8]) -> None:
        self._data = data
        self._start = 0

    @property
    def bytes_left(self) -> int:
        return len(self._data) - self._start

    def take(self, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
        if 0 in shape:
            return np.empty(shape, dtype)
        array = np.ndarray(shape, dtype, self._data.data, self._start)
        self._start += array.nbytes
        return array

    def align(self) -> None:
        self._start = 4 * math.ceil(self._start / 4)
