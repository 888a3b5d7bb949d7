"""PettingZoo's AECEnv: each seat is an agent, and the seats of a side share its reward."""

import warnings
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from sandtable.batch import BatchEnv, Decisions, Rulesets, Scenario, Step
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
            max_steps=max_steps,
            auto_reset="disabled",
            rulesets=rulesets,
        )
        self.batch = batch
        self.possible_agents = [seat.id for seat in batch.seats]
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
        seat = self.possible_agents.index(agent)
        is_to_act = seat == self._last.seats[0]
        return {
            "observation": self._last.observations[0].copy() if is_to_act else self.batch.observe(0, seat),
            "action_mask": (self._last.masks[0] & is_to_act).astype(np.int8),
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        side = self.batch.seats[self._last.seats[0]].side
        step = self._last = self.batch.step([action])
        if not step.ended[0]:
            self.agent_selection = self.possible_agents[step.seats[0]]
            return
        if step.truncated[0]:
            self._last = self.batch.truncated_decisions()
        reward = float(step.rewards[0])
        self.rewards = {seat.id: reward if seat.side == side else 0 - reward for seat in self.batch.seats}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.batch.draw() if self.render_mode else None

    def close(self) -> None:
        self.batch.close()

    def _begin(self, step: Step) -> None:
        self._last = step
        self.agents = list(self.possible_agents)
        self.agent_selection = self.possible_agents[step.seats[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
