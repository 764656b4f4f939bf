"""PettingZoo views: parallel for simultaneous games, AEC for turn-based ones."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from .match import Match


class _View:
    def __init__(self, name: str, match: Match) -> None:
        self.metadata = {"name": name, **match.metadata}
        self.render_mode = match.render_mode
        self.possible_agents = list(match.spec.agents)
        self.agents: list[str] = []
        self._match = match
        self._rng = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space:
        return self._match.obs_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self._match.action_spaces[agent]

    def render(self) -> np.ndarray | None:
        return self._match.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _start(self, seed: int | None, options: dict | None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._match.reset(self._rng, options)
        self.agents = list(self.possible_agents)

    def _play(self, actions: dict[str, Any]) -> tuple[dict[str, Any], ...]:
        """Rewards, terminations and truncations, by agent."""
        columns = [column[0].tolist() for column in self._match.step(actions)[:3]]
        index = self._match.index
        return tuple({agent: column[index[agent]] for agent in self.agents} for column in columns)

    def _infos(self) -> dict[str, dict[str, Any]]:
        return {agent: self._match.info(agent) for agent in self.agents}


class ParallelView(_View, ParallelEnv):
    def reset(self, seed: int | None = None, options: dict | None = None) -> tuple[dict, dict]:
        self._start(seed, options)
        return self._observations(), self._infos()

    def step(self, actions: dict[str, Any]) -> tuple[dict, dict, dict, dict, dict]:
        reward, terminated, truncated = self._play(actions)
        obs, infos = self._observations(), self._infos()
        self.agents = [name for name in self.agents if not (terminated[name] or truncated[name])]
        return obs, reward, terminated, truncated, infos

    def _observations(self) -> dict[str, np.ndarray]:
        return {agent: self._match.observe(agent) for agent in self.agents}


class TurnView(_View, AECEnv):
    """Exactly one agent acts at each step."""

    def reset(self, seed: int | None = None, options: dict | None = None) -> None:
        self._start(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = self._infos()
        self._skip_agent_selection = None
        self.agent_selection = self._match.acting()[0]

    def observe(self, agent: str) -> np.ndarray:
        return self._match.observe(agent)

    def step(self, action: Any) -> None:
        if not self.agents:
            self._match.require_running()
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self.rewards, self.terminations, self.truncations = self._play({mover: action})
        self.infos = self._infos()
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self.agent_selection = next(iter(self._match.acting()), mover)
        self._deads_step_first()
