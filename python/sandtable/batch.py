"""Many games of one ruleset, stepped together."""

import contextlib
import operator
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandtable._pipe import VERSION, Pipe
from sandtable.arrays import Decisions, Leaves, Reader, SearchResult, Step
from sandtable.errors import EngineError, SandtableError

Seed = int | str
Scenario = str | os.PathLike[str]
Rulesets = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
AutoReset = Literal["same-step", "next-step", "disabled"]
Encoding = Literal["flat", "entities"]
Network = Callable[[Leaves], tuple[ArrayLike, ArrayLike]]
_Self = TypeVar("_Self", bound="BatchEnv")


class Seat(NamedTuple):
    id: str
    side: str


class ActionLink(NamedTuple):
    """Action `first + per_row * row + n`, for each n below `per_row`, moves or targets that row."""

    name: str
    first: int
    per_row: int


class ObservationField(NamedTuple):
    """`observations[:, field.columns]` are its values. Among entities, they are a table, row after row."""

    columns: slice
    description: str
    rows: int = 1
    column_names: tuple[str, ...] = ()
    actions: tuple[ActionLink, ...] = ()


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


def _scenarios(scenarios: Iterable[Scenario] | None) -> list[str] | None:
    if scenarios is None:
        return None
    is_many = isinstance(scenarios, Iterable) and not isinstance(scenarios, str)
    listed = list(scenarios) if is_many else [None]
    if not all(isinstance(one, str | os.PathLike) for one in listed):
        raise SandtableError("scenarios: give a list of ids, paths or texts, such as ['dogfight/training'].")
    return [os.fspath(one) for one in cast(list[Scenario], listed)]


def _layout(fields: list[dict[str, Any]]) -> dict[str, ObservationField]:
    layout, start = {}, 0
    for field in fields:
        links = (ActionLink(link["name"], link["first"], link["perRow"]) for link in field.get("actions", ()))
        layout[field["name"]] = ObservationField(
            slice(start, start + field["size"]),
            field["description"],
            field.get("rows", 1),
            tuple(field.get("columns", ())),
            tuple(links),
        )
        start += field["size"]
    return layout


def _seats(seats: list[dict[str, str]]) -> tuple[Seat, ...]:
    return tuple(Seat(seat["id"], seat["side"]) for seat in seats)


class BatchEnv:
    """`games` games of a scenario: a bundled id such as "dogfight/duel", a file's path, or `scenario_text`.

    With `scenarios`, a list of ids, sets such as "dogfight/training", paths or texts, each game draws one.
    Without an `opponent` you play every seat. With one, such as "greedy" or "mcts:iterations=100", you play
    `side` and the bot plays the other. The engine shares each step among `threads`, with the same results.
    One thread of yours at a time may use an environment. A copy, by
    `copy.deepcopy` or `pickle`, carries on the same games in a child process of its own.
    `rulesets` are the folders or packages of games that are not bundled.
    """

    def __init__(
        self,
        scenario: Scenario | None = None,
        games: int = 1,
        *,
        scenario_text: str | None = None,
        scenarios: Iterable[Scenario] | None = None,
        encoding: Encoding | None = None,
        scores: bool = False,
        true_states: bool = False,
        threads: int | None = None,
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
            "scenarios": _scenarios(scenarios),
            "encoding": encoding,
            "scores": scores,
            "trueStates": true_states,
            "games": _number("games", games),
            "threads": _number("threads", threads),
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
        except BaseException as error:
            self.close()
            # Only an older engine knows no such option.
            if isinstance(error, SandtableError) and str(error).startswith(
                "options.scenarios: is not a known key"
            ):
                raise EngineError(
                    "The engine is older than this package: install both from the same release."
                ) from None
            raise
        if facts.get("scenarioText") is not None:
            options = options | {"scenario": None, "scenarioText": facts["scenarioText"]}
        self._options = options | {"scenarios": facts.get("scenarioSources")}
        self._own_seeds: dict[int, str] = {}
        self.ruleset: str = facts["ruleset"]
        self.rules_version: int = facts["rulesVersion"]
        self.seats = _seats(facts["seats"])
        self.scenarios: tuple[str, ...] = tuple(scenario["name"] for scenario in facts["scenarios"])
        self.scenario_seats = tuple(_seats(scenario["seats"]) for scenario in facts["scenarios"])
        self.encoding: str = facts["encoding"]
        self._snapshot_bytes: int = facts["snapshotBytes"]
        self.games: int = facts["games"]
        self.seed: str = facts["seed"]
        self.action_count: int = facts["actionCount"]
        self.observation_size: int = facts["observationSize"]
        self.observation_low = np.array(facts["observationLow"], np.float32)
        self.observation_high = np.array(facts["observationHigh"], np.float32)
        self.observation_version: int = facts["observationVersion"]
        self.observation_layout = _layout(facts["observationLayout"])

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

    def step(self, actions: ArrayLike, *, games: Iterable[SupportsIndex] | None = None) -> Step:
        """Plays one action in each game, or in each of `games`.

        If any is masked out, raises IllegalActionError and plays none.
        """
        self.send(actions, games=games)
        return self.receive()

    def send(self, actions: ArrayLike, *, games: Iterable[SupportsIndex] | None = None) -> None:
        """Begins a `step` and returns at once, so that you can work while it runs. Call `receive` next."""
        given, indices = np.asarray(actions), _indices(games)
        count = self.games if indices is None else len(indices)
        if given.shape != (count,) or (count and given.dtype.kind not in "iu"):
            wanted = f"give integers of shape ({count},)"
            raise SandtableError(f"actions: {wanted}, not {given.dtype} of shape {given.shape}.")
        narrow = given.astype("<i4", copy=False)
        if narrow is not given and (narrow != given).any():
            raise SandtableError(f"actions: {given[narrow != given][0]} is not an action's number.")
        self._pipe.send(None if indices is None else {"call": "step", "games": indices}, narrow.tobytes())

    def receive(self) -> Step:
        """Waits for the step that `send` began, or raises its refusal."""
        return self._frame(self._pipe.receive()[1])

    def truncated_decisions(self) -> Decisions:
        """The decision at which the last step cut off each game that it truncated, in order."""
        _, data = self._pipe.ask({"call": "truncatedDecisions"})
        count = len(data) // (4 + 4 * self.observation_size + self.action_count)
        return self._decisions(Reader(data), count)

    def bot_actions(self, bot: str) -> NDArray[np.int32]:
        """What a bot would play for each seat to act; -1 in a game that has ended."""
        return self._pipe.ask({"call": "botActions", "bot": bot})[1].view(np.int32)

    def search(
        self,
        network: Network,
        simulations: int | None = None,
        *,
        considered: int | None = None,
        noise: float | None = None,
        value_scale: float | None = None,
        seed: Seed | None = None,
        games: Iterable[SupportsIndex] | None = None,
    ) -> SearchResult:
        """A tree search from what each game's seat to act knows. It moves no game.

        `network(leaves)` gives a row of logits for each leaf, and a value from -1 to 1 for the side to act.
        """
        head, data = self._pipe.ask(
            {
                "call": "search",
                "simulations": _number("simulations", simulations),
                "considered": _number("considered", considered),
                "noise": noise,
                "valueScale": value_scale,
                "seed": _text("seed", seed),
                "games": _indices(games),
            }
        )
        while rows := head["leaves"]:
            reader = Reader(data)
            leaves = Leaves(reader.take(np.int32, rows), *self._decisions(reader, rows))
            logits, values = (np.asarray(answer, "<f4") for answer in network(leaves))
            if logits.shape != leaves.masks.shape or values.shape not in ((rows,), (rows, 1)):
                raise SandtableError(
                    f"network: give logits of shape {leaves.masks.shape} and values of shape ({rows},), "
                    f"not {logits.shape} and {values.shape}."
                )
            head, data = self._pipe.ask({"call": "evaluation"}, values.tobytes() + logits.tobytes())
        take, table = Reader(data).take, (self.games, self.action_count)
        return SearchResult(
            actions=take(np.int32, self.games),
            values=take(np.float32, self.games),
            policies=take(np.float32, *table),
            action_values=take(np.float32, *table),
            visits=take(np.int32, *table),
        )

    def information_keys(self, seat: int | None = None) -> NDArray[np.uint64]:
        """For each game, a hash of all that `seat` knows: by default the one to act, or 0 once it ends."""
        return self._pipe.ask({"call": "informationKeys", "seat": _number("seat", seat)})[1].view(np.uint64)

    def clone(self, games: Iterable[SupportsIndex] | None = None) -> bytes:
        """A snapshot of these games, or of all, with their dice and all that is hidden in them."""
        return self._pipe.ask({"call": "clone", "games": _indices(games)})[1].tobytes()

    def split(self, snapshot: bytes) -> list[bytes]:
        """A snapshot for each of a snapshot's games."""
        size = self._snapshot_bytes
        if len(snapshot) % size:
            raise SandtableError("snapshot: it is damaged, or from another scenario.")
        return [snapshot[start : start + size] for start in range(0, len(snapshot), size)]

    def restore(
        self,
        snapshot: bytes | list[bytes],
        games: Iterable[SupportsIndex] | None = None,
        *,
        resample: Seed | None = None,
    ) -> Step:
        """Puts the games of a snapshot, or of a list of them, in place of `games`, or one in place of each.

        A game that had ended reports its result again. With `resample`, a seed, each gets dice of its own
        and what its seat to act does not know is made up anew: a search then cannot cheat.
        """
        head = {"call": "restore", "games": _indices(games), "resample": _text("resample", resample)}
        return self._step_from(head, b"".join(snapshot if isinstance(snapshot, list | tuple) else [snapshot]))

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

    def _decisions(self, reader: Reader, rows: int) -> Decisions:
        return Decisions(
            reader.take(np.int32, rows),
            reader.take(np.float32, rows, self.observation_size),
            reader.take(np.bool_, rows, self.action_count),
        )

    def _step_from(self, head: dict[str, Any], data: bytes = b"") -> Step:
        return self._frame(self._pipe.ask(head, data)[1])

    def _frame(self, data: NDArray[np.uint8]) -> Step:
        reader = Reader(data)
        take, games, size, options = reader.take, self.games, self.observation_size, self._options
        # The short arrays are copied, so that keeping a step's rewards does not keep its whole frame.
        seats, rewards = take(np.int32, games).copy(), take(np.float32, games).copy()
        observations, masks = take(np.float32, games, size), take(np.bool_, games, self.action_count)
        terminated, truncated = take(np.bool_, 2, games).copy()
        reader.align()
        scenarios = take(np.int32, games).copy() if options["scenarios"] else np.zeros(games, np.int32)
        losses, points = take(np.int32, 2, games, 2 if options["scores"] else 0).copy()
        true_states = take(np.float32, games, size if options["trueStates"] else 0)
        final = take(np.float32, reader.bytes_left // (4 * size), size).copy()
        step = Step(seats, observations, masks, rewards, terminated, truncated, final)
        step.scenarios, step.losses, step.points, step.true_states = scenarios, losses, points, true_states
        return step
