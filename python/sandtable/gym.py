"""Gymnasium's Env and VectorEnv against a bot. `info["action_mask"]` is 1 where an action is legal."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from sandtable.arrays import Decisions, Step
from sandtable.batch import AutoReset, BatchEnv, Scenario, integer, is_list
from sandtable.errors import SandtableError
from sandtable.spaces import MaskedDiscrete, MaskedMultiDiscrete, observation_box

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_METADATA = {"render_modes": ["svg"], "render_fps": 1}
_AUTO_RESETS: dict[AutoresetMode, AutoReset] = {
    AutoresetMode.NEXT_STEP: "next-step",
    AutoresetMode.SAME_STEP: "same-step",
    AutoresetMode.DISABLED: "disabled",
}


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "svg"):
        raise SandtableError(f"render_mode: must be 'svg' or None, not {render_mode!r}.")
    return render_mode


def _check_opponent(opponent: str | None) -> str:
    if opponent is None:
        raise SandtableError("opponent: name a bot. For self-play, use BatchEnv or sandtable.aec.")
    return opponent


def _check_seed(seed: object) -> int | None:
    number = None if seed is None else integer("seed", seed)
    if number is not None and number < 0:
        raise SandtableError(f"seed: must be at least 0, not {number}.")
    return number


def _check_reset_options(options: Info | None, known: Sequence[str] = ()) -> Info:
    for name in options or {}:
        if name not in known:
            taken = f"only {', '.join(known)}" if known else "none"
            raise SandtableError(
                f"options: {name!r} is unknown, and reset takes {taken}. "
                "A scenario, a side or an opponent is chosen when the environment is made."
            )
    return options or {}


def _last_decisions(batch: BatchEnv, step: Step) -> Decisions:
    """For each game that has ended: where it was cut off if truncated, or else its end, with no action."""
    count = len(step.final_observations)
    last = Decisions(
        np.full(count, -1, np.int32), step.final_observations, np.zeros((count, batch.action_count), np.bool_)
    )
    if step.truncated.any():
        for rows, truncated in zip(last, batch.truncated_decisions(), strict=True):
            rows[step.truncated[step.ended]] = truncated
    return last


def _show(step: Step, games: Flags, decisions: Iterable[NDArray[Any]]) -> None:
    """Gymnasium gives an episode's last observation and info with the step that ends it."""
    step.seats[games], step.observations[games], step.masks[games] = decisions


def _extra_info(batch: BatchEnv, step: Step) -> dict[str, NDArray[Any]]:
    """What the options `scenarios`, `scores` and `true_states` add to an info, with a row for each game."""
    extras: dict[str, NDArray[Any]] = {
        "losses": step.losses,
        "points": step.points,
        "true_state": step.true_states,
    }
    if len(batch.scenarios) > 1:
        extras["scenario"] = step.scenarios
    return {name: rows for name, rows in extras.items() if rows.size}


def _vector_info(seats: NDArray[np.int32], masks: Flags, given: Flags) -> Info:
    return {
        "action_mask": masks.view(np.int8),
        "_action_mask": given.copy(),
        "seat": seats.astype(int),
        "_seat": given.copy(),
    }


def _replace_masked_out(batch: BatchEnv, masks: Flags, actions: ArrayLike) -> ArrayLike:
    """The random bot's action replaces each that is masked out. What is no action is left to be refused."""
    given = np.asarray(actions)
    if given.shape != (batch.games,):
        return given
    masked_out = ((given[:, None] == np.arange(batch.action_count)) & ~masks).any(axis=1) & masks.any(axis=1)
    return np.where(masked_out, batch.bot_actions("random"), given) if masked_out.any() else given


class SandtableEnv(gymnasium.Env[Observation, np.int64]):
    """One game against a bot. `options` are those of BatchEnv, such as `side` and `max_steps`.

    A masked-out action raises. With `replace_illegal`, for tools that know no mask, a random one is played.
    """

    metadata = _METADATA

    def __init__(
        self,
        scenario: Scenario | None = None,
        opponent: str = "random",
        render_mode: str | None = None,
        replace_illegal: bool = False,
        **options: Any,
    ) -> None:
        self._replaces_illegal = replace_illegal
        self.render_mode = check_render_mode(render_mode)
        self.batch = BatchEnv(
            scenario, 1, opponent=_check_opponent(opponent), auto_reset="disabled", **options
        )
        self.observation_space = observation_box(self.batch)
        self.action_space = self._actions = MaskedDiscrete(self.batch.action_count)
        self._last = self.batch.current()
        self._is_running = False
        self._drawn_before_reset: object = None
        self._actions.mask = self._last.masks[0].astype(np.int8)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        seed = _check_seed(seed)
        _check_reset_options(options)
        step = self.batch.reset(seed)
        super().reset(seed=seed)
        self._drawn_before_reset = self._actions.last_drawn
        return self._present(step)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        if not self._is_running:
            raise ResetNeeded("No game is being played: call reset() first.")
        actions: ArrayLike = np.array([action])
        # `sample()` stands for any legal action, and check_env plays after a reset one that it drew before.
        if self._replaces_illegal or action is self._drawn_before_reset:
            actions = _replace_masked_out(self.batch, self._last.masks, actions)
        step = self.batch.step(actions)
        if step.ended[0]:
            _show(step, step.ended, _last_decisions(self.batch, step))
        self._drawn_before_reset = None
        observation, info = self._present(step)
        return observation, float(step.rewards[0]), bool(step.terminated[0]), bool(step.truncated[0]), info

    def action_masks(self) -> Flags:
        """The present mask, under the name that maskable learners look for."""
        return cast(Flags, self._last.masks[0].copy())

    def render(self) -> Any:
        return self.batch.draw() if self.render_mode else None

    def close(self) -> None:
        self.batch.close()

    def _present(self, step: Step) -> tuple[Observation, Info]:
        self._last = step
        self._is_running = not step.ended[0]
        self._actions.mask = step.masks[0].astype(np.int8)
        info = {"action_mask": self._actions.mask.copy(), "seat": int(step.seats[0])}
        return step.observations[0], info | {
            name: rows[0] for name, rows in _extra_info(self.batch, step).items()
        }


class SandtableVectorEnv(VectorEnv[Observation, NDArray[np.integer[Any]], NDArray[Any]]):
    """`num_envs` games against a bot, in one child process. The rest is as for SandtableEnv."""

    def __init__(
        self,
        scenario: Scenario | None = None,
        num_envs: int = 1,
        opponent: str = "random",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        replace_illegal: bool = False,
        *,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        # To Gymnasium, -1 is no limit.
        if max_episode_steps not in (None, -1):
            limit = integer("max_episode_steps", max_episode_steps)
            own = options.get("max_steps")
            options["max_steps"] = limit if own is None else min(limit, integer("max_steps", own))
        self._replaces_illegal = replace_illegal
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_METADATA, "autoreset_mode": self._mode}
        self.render_mode = check_render_mode(render_mode)
        self.batch = BatchEnv(
            scenario,
            num_envs,
            opponent=_check_opponent(opponent),
            auto_reset=_AUTO_RESETS[self._mode],
            **options,
        )
        self.num_envs = num_envs = self.batch.games
        self.single_observation_space = observation_box(self.batch)
        self.single_action_space = gymnasium.spaces.Discrete(self.batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = self._actions = MaskedMultiDiscrete(np.full(num_envs, self.batch.action_count))
        step = self.batch.current()
        self._ended, self._endings = step.ended, _last_decisions(self.batch, step)
        self._present(step)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed serves the batch, or a list gives each game its own. `reset_mask` picks games."""
        chosen = _check_reset_options(options, ["reset_mask"]).get("reset_mask")
        games = None if chosen is None else self._games_of(chosen)
        if is_list(seed):
            seeds = [_check_seed(one) for one in cast(Sequence[object], seed)]
            if len(seeds) != self.num_envs:
                raise SandtableError(f"seed: give one for each of {self.num_envs} games, not {len(seeds)}.")
            step = self.batch.reset(seeds if games is None else [seeds[game] for game in games], games=games)
        else:
            first = _check_seed(seed)
            # Part of a batch is seeded as Gymnasium's own vector environments are.
            given = first if first is None or games is None else [first + game for game in games]
            step = self.batch.reset(given, games=games)
            super().reset(seed=first)
        # A game that has ended, and that the mask leaves out, still shows its end.
        waiting = self._ended & (step.seats < 0)
        _show(step, waiting, (rows[waiting[self._ended]] for rows in self._endings))
        return step.observations, self._present(step)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], Flags, Flags, Info]:
        if self._replaces_illegal:
            actions = _replace_masked_out(self.batch, self.action_masks(), actions)
        step = self.batch.step(actions)
        self._ended, self._endings = step.ended, _last_decisions(self.batch, step)
        if self._mode is AutoresetMode.SAME_STEP:
            info = self._present(step) | self._final_info(step)
        else:
            _show(step, self._ended, self._endings)
            info = self._present(step)
        return step.observations, step.rewards, step.terminated, step.truncated, info

    def action_masks(self) -> Flags:
        return np.array(self._actions.masks, np.bool_)

    def render(self) -> Any:
        return tuple(self.batch.draw(game) for game in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "batch"):
            self.batch.close()

    def _games_of(self, reset_mask: ArrayLike) -> list[int]:
        mask = np.asarray(reset_mask)
        if mask.shape != (self.num_envs,) or not np.isin(mask, (0, 1)).all():
            raise SandtableError(f"reset_mask: give a boolean for each of {self.num_envs} games.")
        return [int(game) for game in np.flatnonzero(mask)]

    def _present(self, step: Step) -> Info:
        self._actions.masks = step.masks.view(np.int8)
        info = _vector_info(step.seats, step.masks, np.ones(self.num_envs, np.bool_))
        for name, rows in _extra_info(self.batch, step).items():
            info |= {name: rows, f"_{name}": np.ones(self.num_envs, np.bool_)}
        return info

    def _final_info(self, step: Step) -> Info:
        ended = step.ended
        if not ended.any():
            return {}
        last = self._endings
        seats, masks = np.zeros_like(step.seats), np.zeros_like(step.masks)
        seats[ended], masks[ended] = last.seats, last.masks
        observations = np.full(self.num_envs, None, object)
        for game, observation in zip(np.flatnonzero(ended), last.observations, strict=True):
            observations[game] = observation
        final_info = _vector_info(seats, masks, ended)
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended.copy(),
        }


gymnasium.register(
    "Sandtable-v0",
    entry_point="sandtable.gym:SandtableEnv",
    vector_entry_point="sandtable.gym:SandtableVectorEnv",
)
