"""The product of a benchmark's rules with its automata and its clock.

Play and the exact solver both go through this class, so they cannot disagree about the game.
"""

from dataclasses import dataclass, replace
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
        rules = self.rules
        low, high = np.array([rules.obs_range] * rules.obs_size, np.float32).reshape(-1, 2).T
        plain = Spec(
            agents=rules.agents,
            obs_spaces=(spaces.Box(low, high),) * len(rules.agents),
            action_space=rules.action_space,
            turn_based=rules.turn_based,
            payoff="return",
            payoff_range=rules.return_range,
            has_shaped_reward=False,
            horizon=self.horizon,
            propositions=rules.propositions,
        )
        return product_spec(plain, self.objectives, self.shows_clock)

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
            wait_for_the_verdict(status)
        return status

    def observe(
        self, states: np.ndarray, automata: np.ndarray, clock: np.ndarray, agent: int
    ) -> np.ndarray:
        """The rules' observation, the agent's own automaton state one-hot, then the time left."""
        obs = np.zeros((len(states), self.spec.obs_spaces[agent].shape[0]), np.float32)
        self.rules.observe(states, agent, obs)
        show_task(obs, self.spec, agent, automata, clock if self.shows_clock else None)
        return obs


def product_spec(plain: Spec, objectives: Objectives | None, shows_clock: bool) -> Spec:
    """What an environment becomes once it has formulas, or shows its clock."""
    obs_spaces = []
    for agent, space in enumerate(plain.obs_spaces):
        added = 0, (objectives.sizes[agent] if objectives else 0) + shows_clock
        high = np.pad(space.high, added, constant_values=1)
        obs_spaces.append(spaces.Box(np.pad(space.low, added), high))
    spec = replace(plain, obs_spaces=tuple(obs_spaces))
    if not objectives:
        return spec
    return replace(
        spec,
        payoff="satisfaction",
        payoff_range=(0.0, 1.0),
        has_shaped_reward=True,
        objectives=objectives,
        automaton_columns=plain.obs_sizes,
    )


def show_task(
    obs: np.ndarray, spec: Spec, agent: int, automata: np.ndarray, clock: np.ndarray | None
) -> None:
    """Fill the columns of `obs` that `product_spec` added."""
    if spec.objectives:
        _mark_automaton(obs, spec.automaton_columns[agent], automata, agent)
    if clock is not None and spec.horizon:
        obs[:, -1] = 1 - clock / spec.horizon


@kernel
def wait_for_the_verdict(status: np.ndarray) -> None:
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
