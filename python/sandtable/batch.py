"""Many games of one scenario, stepped together."""

import contextlib
import operator
import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandtable._pipe import VERSION, Pipe
from sandtable.errors import EngineError, SandtableError

Seed = int | str
Scenario = str | os.PathLike[str]
Rulesets = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
AutoReset = Literal["same-step", "next-step", "disabled"]
_Self = TypeVar("_Self", bound="BatchEnv")


class Seat(NamedTuple):
    id: str
    side: str


class ObservationField(NamedTuple):
    """`observations[:, field.columns]` are its values."""

    columns: slice
    description: str


class Step(NamedTuple):
    """The batch after a call, a row for each game. The arrays are yours: no later call changes them."""

    seats: NDArray[np.int32]
    """The seat to act, as a place in `BatchEnv.seats`; -1 in a game that has ended."""
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    """For the side that has just acted: 1 if the step won it the game, -1 if it lost it, else 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    final_observations: NDArray[np.float32]
    """A row for each game that `ended`, in order: its last position, as the seat that acted sees it."""

    @property
    def ended(self) -> NDArray[np.bool_]:
        return self.terminated | self.truncated


class Decisions(NamedTuple):
    """Decisions that are owed, a row for each, as in a Step."""

    seats: NDArray[np.int32]
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]


def integer(name: str, value: Any) -> int:
    if not isinstance(value, bool | np.bool_):
        with contextlib.suppress(TypeError):
            return operator.index(value)
    raise SandtableError(f"{name}: must be an integer, not {value!r}.")


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple | range) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _text(name: str, seed: object) -> str | None:
    return seed if seed is None or isinstance(seed, str) else str(integer(name, seed))


def _number(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else integer(name, value)


def _indices(games: Iterable[SupportsIndex] | None) -> list[int] | None:
    if games is None:
        return None
    if not isinstance(games, Iterable):
        raise SandtableError(f"games: give a list of indices, not {games!r}.")
    listed = list(games)
    if any(isinstance(game, bool | np.bool_) for game in listed):
        raise SandtableError("games: give indices, not booleans; np.flatnonzero turns one into the other.")
    return [integer("games", game) for game in listed]


def _sources(rulesets: Rulesets) -> list[str]:
    """A path is made absolute, since a copy may be opened in another folder."""
    listed = [rulesets] if isinstance(rulesets, str | os.PathLike) else rulesets
    return [os.path.abspath(source) if os.path.exists(source) else os.fspath(source) for source in listed]


class BatchEnv:
    """`games` games of a scenario: a bundled id such as "dogfight/duel", a file's path, or `scenario_text`.

    Without an `opponent` you play every seat. With one, such as "greedy" or "mcts:iterations=100", you play
    `side` and the bot plays the other. One thread at a time may use an environment. A copy, by
    `copy.deepcopy` or `pickle`, carries on the same games in a child process of its own.
    `rulesets` are the folders or packages of games that are not bundled.
    """

    def __init__(
        self,
        scenario: Scenario | None = None,
        games: int = 1,
        *,
        scenario_text: str | None = None,
        seed: Seed | None = None,
        opponent: str | None = None,
        side: str | None = None,
        alternate_sides: bool = False,
        max_steps: int | None = None,
        auto_reset: AutoReset = "same-step",
        rulesets: Rulesets = (),
    ) -> None:
        options = {
            "scenario": None if scenario is None else os.fspath(scenario),
            "scenarioText": scenario_text,
            "games": _number("games", games),
            "seed": _text("seed", seed),
            "opponent": opponent,
            "side": side,
            "alternateSides": alternate_sides,
            "maxSteps": _number("max_steps", max_steps),
            "autoReset": auto_reset,
        }
        self._open(options, _sources(rulesets))

    def _open(self, options: dict[str, Any], rulesets: list[str]) -> None:
        self._pipe = Pipe(rulesets)
        self._rulesets = rulesets
        try:
            facts, _ = self._pipe.ask({"call": "open", "version": VERSION, "options": options})
            if "observationLow" not in facts:
                raise EngineError(
                    "The engine is older than this package: install both from the same release."
                )
        except BaseException:
            self.close()
            raise
        if facts.get("scenarioText") is not None:
            options = options | {"scenario": None, "scenarioText": facts["scenarioText"]}
        self._options = options
        self._own_seeds: dict[int, str] = {}
        self.ruleset: str = facts["ruleset"]
        self.rules_version: int = facts["rulesVersion"]
        self.seats = tuple(Seat(seat["id"], seat["side"]) for seat in facts["seats"])
        self.games: int = facts["games"]
        self.seed: str = facts["seed"]
        self.action_count: int = facts["actionCount"]
        self.observation_size: int = facts["observationSize"]
        self.observation_low = np.array(facts["observationLow"], np.float32)
        self.observation_high = np.array(facts["observationHigh"], np.float32)
        self.observation_version: int = facts["observationVersion"]
        self.observation_layout: dict[str, ObservationField] = {}
        start = 0
        for field in facts["observationLayout"]:
            columns = slice(start, start + field["size"])
            self.observation_layout[field["name"]] = ObservationField(columns, field["description"])
            start = columns.stop

    @property
    def pid(self) -> int:
        """The child process."""
        return self._pipe.pid

    def current(self) -> Step:
        """The games as they stand, with no reward and no ending to report."""
        return self._step_from({"call": "current"})

    def reset(
        self,
        seed: Seed | Sequence[Seed | None] | None = None,
        *,
        games: Iterable[SupportsIndex] | None = None,
    ) -> Step:
        """With a seed, all start from that seed's first games. Without, `games` go on to their next.

        With a list of seeds, each of `games` plays the games that a batch of one would, or goes on to its
        next for a None.
        """
        indices = _indices(games)
        if is_list(seed):
            texts = [_text("seed", one) for one in cast(Sequence[object], seed)]
            step = self._step_from({"call": "reset", "seed": texts, "games": indices})
            places = zip(range(self.games) if indices is None else indices, texts, strict=True)
            self._own_seeds |= {place: text for place, text in places if text is not None}
            return step
        text = _text("seed", seed)
        step = self._step_from({"call": "reset", "seed": text, "games": indices})
        if text is not None:
            self.seed, self._own_seeds = text, {}
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any is masked out, raises IllegalActionError and plays none."""
        given = np.asarray(actions)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            wanted = f"give integers of shape ({self.games},)"
            raise SandtableError(f"actions: {wanted}, not {given.dtype} of shape {given.shape}.")
        narrow = given.astype("<i4", copy=False)
        if narrow is not given and (narrow != given).any():
            raise SandtableError(f"actions: {given[narrow != given][0]} is not an action's number.")
        return self._step_from(None, narrow.tobytes())

    def truncated_decisions(self) -> Decisions:
        """The decision at which the last step cut off each game that it truncated, in order."""
        _, data = self._pipe.ask({"call": "truncatedDecisions"})
        count = len(data) // (4 + 4 * self.observation_size + self.action_count)
        seats, observations, masks = np.split(data, [4 * count, 4 * count * (1 + self.observation_size)])
        return Decisions(
            seats.view(np.int32),
            observations.view(np.float32).reshape(count, self.observation_size),
            masks.view(np.bool_).reshape(count, self.action_count),
        )

    def bot_actions(self, bot: str) -> NDArray[np.int32]:
        """What a bot would play for each seat to act; -1 in a game that has ended."""
        return self._pipe.ask({"call": "botActions", "bot": bot})[1].view(np.int32)

    def clone(self, games: Iterable[SupportsIndex] | None = None) -> bytes:
        """A snapshot of these games, or of all, with their dice and all that is hidden in them."""
        return self._pipe.ask({"call": "clone", "games": _indices(games)})[1].tobytes()

    def restore(
        self, snapshot: bytes, games: Iterable[SupportsIndex] | None = None, *, resample: Seed | None = None
    ) -> Step:
        """Puts a snapshot's games in place of `games`, or its one game in place of each.

        With `resample`, a seed, each gets dice of its own and what its seat to act does not know is made up
        anew: a search then cannot cheat.
        """
        head = {"call": "restore", "games": _indices(games), "resample": _text("resample", resample)}
        return self._step_from(head, memoryview(snapshot).tobytes())

    def observe(self, game: int, seat: int) -> NDArray[np.float32]:
        """What any seat knows of one game, whether or not it is to act."""
        _, data = self._pipe.ask(
            {"call": "observe", "game": _number("game", game), "seat": _number("seat", seat)}
        )
        return data.view(np.float32)

    def legal_moves(self, game: int = 0) -> dict[int, str]:
        """The actions of one game's mask, in words."""
        return dict(self._pipe.ask({"call": "legalMoves", "game": _number("game", game)})[0]["moves"])

    def draw(self, game: int = 0, seat: int | None = None) -> str:
        """One game as SVG: what a seat knows, or else everything."""
        head = {"call": "draw", "game": _number("game", game), "seat": _number("seat", seat)}
        return str(self._pipe.ask(head)[0]["svg"])

    def close(self) -> None:
        self._pipe.close()

    def __getstate__(self) -> dict[str, Any]:
        # The seeds decide the games to come, which a snapshot does not hold.
        options = self._options | {"seed": self.seed}
        return {
            "options": options,
            "rulesets": self._rulesets,
            "own_seeds": dict(self._own_seeds),
            "snapshot": self.clone(),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._open(state["options"], state["rulesets"])
        self.reset(list(state["own_seeds"].values()), games=state["own_seeds"])
        self.restore(state["snapshot"])

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _step_from(self, head: dict[str, Any] | None, data: bytes = b"") -> Step:
        _, frame = self._pipe.ask(head, data)
        games, size = self.games, self.observation_size
        observations = 8 * games
        masks = observations + 4 * games * size
        terminated = masks + games * self.action_count
        final = (terminated + 2 * games + 3) & ~3
        # The short arrays are copied, so that keeping a step's rewards does not keep its whole frame.
        return Step(
            seats=frame[: 4 * games].view(np.int32).copy(),
            rewards=frame[4 * games : observations].view(np.float32).copy(),
            observations=frame[observations:masks].view(np.float32).reshape(games, size),
            masks=frame[masks:terminated].view(np.bool_).reshape(games, self.action_count),
            terminated=frame[terminated : terminated + games].view(np.bool_).copy(),
            truncated=frame[terminated + games : terminated + 2 * games].view(np.bool_).copy(),
            final_observations=frame[final:].view(np.float32).reshape(-1, size).copy(),
        )
