"""The product of a benchmark's rules with its automata and its clock.

Play and the exact solver both go through this class, so they cannot disagree about the game.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from gymnasium import spaces

from ..kernels import kernel
from .contract import Reward, Spec
from .rules import DONE, WAITING, Rules
from .temporal.objectives import Objectives


@dataclass(frozen=True)
class Game:
    """A position is a row of `states` with a row of `automata`, one entry for each formula."""

    rules: Rules
    objectives: Objectives | None
    horizon: int
    shows_clock: bool
    reward: Reward = "objective"

    @cached_property
    def spec(self) -> Spec:
        rules, objectives = self.rules, self.objectives
        obs_spaces = []
        for agent in range(len(rules.agents)):
            added = (objectives.sizes[agent] if objectives else 0) + self.shows_clock
            bounds = [rules.obs_range] * rules.obs_size + [(0, 1)] * added
            low, high = np.array(bounds, np.float32).T
            obs_spaces.append(spaces.Box(low, high))
        return Spec(
            agents=rules.agents,
            obs_spaces=tuple(obs_spaces),
            action_space=rules.action_space,
            turn_based=rules.turn_based,
            payoff="satisfaction" if objectives else "return",
            payoff_range=(0.0, 1.0) if objectives else rules.return_range,
            has_shaped_reward=objectives is not None,
            horizon=self.horizon,
            propositions=rules.propositions,
            objectives=objectives,
            automaton_columns=(rules.obs_size,) * len(rules.agents) if objectives else (),
        )

    @property
    def paid_objectives(self) -> Objectives | None:
        """The objectives, if they are what the reward comes from."""
        return self.objectives if self.reward == "objective" else None

    @property
    def horizon_ends_task(self) -> bool:
        """A formula is judged on the finite trace, so the horizon is part of its task."""
        return self.objectives is not None or self.rules.horizon_ends_task

    def start(self, chance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        states = np.zeros((len(chance), self.rules.state_size), np.int32)
        self.rules.reset(states, chance)
        formulas = len(self.objectives.sizes) if self.objectives else 0
        return states, np.zeros((len(chance), formulas), np.int32)

    def advance(
        self, states: np.ndarray, automata: np.ndarray, actions: np.ndarray, chance: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Play `actions`, which have had their chance to slip, in place: reward and labels."""
        reward = np.zeros((len(states), len(self.rules.agents)))
        labels = np.zeros((len(states), len(self.rules.propositions)), np.bool_)
        self.rules.step(states, actions, chance, reward, labels)
        if self.objectives:
            self.objectives.advance(automata, labels)
        if self.paid_objectives:
            reward.fill(0.0)
        return reward, labels

    def final_reward(self, states: np.ndarray, automata: np.ndarray) -> np.ndarray:
        if objectives := self.paid_objectives:
            return objectives.satisfied(automata).astype(np.float64)
        return self.rules.final_reward(states)

    def status(self, states: np.ndarray) -> np.ndarray:
        status = self.rules.status(states)
        if self.objectives:
            _wait_for_the_verdict(status)
        return status

    def observe(
        self, states: np.ndarray, automata: np.ndarray, clock: np.ndarray, agent: int
    ) -> np.ndarray:
        """The rules' observation, the agent's own automaton state one-hot, then the time left."""
        obs = np.zeros((len(states), self.spec.obs_spaces[agent].shape[0]), np.float32)
        self.rules.observe(states, agent, obs)
        if self.objectives:
            _mark_automaton(obs, self.rules.obs_size, automata, agent)
        if self.shows_clock:
            obs[:, -1] = 1 - clock / self.horizon
        return obs


@kernel
def _wait_for_the_verdict(status: np.ndarray) -> None:
    """A formula pays when the episode ends, so nobody is done before everybody is."""
    for row in range(len(status)):
        if not all_done(status, row):
            for agent in range(status.shape[1]):
                status[row, agent] = min(status[row, agent], WAITING)


@kernel
def all_done(status: np.ndarray, row: int) -> bool:
    done = True
    for agent in range(status.shape[1]):
        done &= status[row, agent] == DONE
    return done


@kernel
def _mark_automaton(obs: np.ndarray, offset: int, automata: np.ndarray, agent: int) -> None:
    for row in range(len(obs)):
        obs[row, offset + automata[row, agent]] = 1.0
