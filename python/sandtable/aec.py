"""PettingZoo's AECEnv: each seat is an agent, and the seats of a side share its reward."""

import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from sandtable.arrays import Decisions, Step
from sandtable.batch import BatchEnv, Encoding, Rulesets, Scenario
from sandtable.errors import SandtableError
from sandtable.gym import check_render_mode
from sandtable.spaces import observation_box


class SandtableAECEnv(AECEnv):  # type: ignore[misc, type-arg, unused-ignore]
    """One game in which you play every seat."""

    agents: list[str]
    agent_selection: str
    action_spaces: dict[str, Any]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    _last: Step | Decisions

    def __init__(
        self,
        scenario: Scenario | None = None,
        *,
        scenario_text: str | None = None,
        scenarios: Iterable[Scenario] | None = None,
        encoding: Encoding | None = None,
        scores: bool = False,
        true_states: bool = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        rulesets: Rulesets = (),
    ) -> None:
        super().__init__()
        self.metadata = {"name": "sandtable_v0", "render_modes": ["svg"], "is_parallelizable": False}
        self.render_mode = check_render_mode(render_mode)
        batch = BatchEnv(
            scenario,
            scenario_text=scenario_text,
            scenarios=scenarios,
            encoding=encoding,
            scores=scores,
            true_states=true_states,
            max_steps=max_steps,
            auto_reset="disabled",
            rulesets=rulesets,
        )
        self.batch = batch
        self.possible_agents = list(
            dict.fromkeys(seat.id for seats in batch.scenario_seats for seat in seats)
        )
        if true_states:
            self.state_space = observation_box(batch)
        self.action_spaces = {agent: Discrete(batch.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=observation_box(batch), action_mask=Box(0, 1, (batch.action_count,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._begin(batch.current())

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo's api_test passes an option of its own making, so this cannot be a refusal.
        if options:
            warnings.warn(
                f"reset takes no options, and ignores {', '.join(map(repr, options))}.", stacklevel=2
            )
        self._begin(self.batch.reset(seed))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = [seat.id for seat in self._seats].index(agent)
        is_to_act = seat == self._last.seats[0]
        return {
            "observation": self._last.observations[0].copy() if is_to_act else self.batch.observe(0, seat),
            "action_mask": (self._last.masks[0] & is_to_act).astype(np.int8),
        }

    def state(self) -> NDArray[np.float32]:
        """The observation of the agent to act, with nothing hidden. It is zeros once the game has ended."""
        if not self._true_state.size:
            raise SandtableError("true_states: make the environment with this option to get its state.")
        return self._true_state.copy()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        side = self._seats[self._last.seats[0]].side
        step = self._last = self.batch.step([action])
        self._note(step, side)
        if not step.ended[0]:
            self.agent_selection = self._seats[step.seats[0]].id
            return
        if step.truncated[0]:
            self._last = self.batch.truncated_decisions()
        reward = float(step.rewards[0])
        self.rewards = {seat.id: reward if seat.side == side else 0 - reward for seat in self._seats}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.batch.draw() if self.render_mode else None

    def close(self) -> None:
        self.batch.close()

    def _begin(self, step: Step) -> None:
        self._last = step
        self._seats = self.batch.scenario_seats[step.scenarios[0]]
        self.agents = [seat.id for seat in self._seats]
        self.agent_selection = self.agents[step.seats[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._note(step, self._seats[0].side)

    def _note(self, step: Step, acted: str) -> None:
        self._true_state: NDArray[np.float32] = step.true_states[0]
        for seat in self._seats:
            info = self.infos[seat.id] = {}
            if len(self.batch.scenarios) > 1:
                info["scenario"] = int(step.scenarios[0])
            if step.losses.size:
                own_first = [0, 1] if seat.side == acted else [1, 0]
                info |= {"losses": step.losses[0, own_first], "points": step.points[0, own_first]}
