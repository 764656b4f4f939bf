"""The environment contract, met by the library's worlds."""

from collections.abc import Callable

import numpy as np

from ...contract import Reward, Spec, Step
from ..stepping import MarketEpisodes
from .client import World
from .messages import Order


class LibraryEpisodes(MarketEpisodes):
    """A world cannot hand over its state, so it is restored by playing its actions again."""

    def __init__(
        self,
        spec: Spec,
        order: Callable[[int], Order],
        seeds: np.ndarray,
        reward: Reward,
        by_day: bool,
    ) -> None:
        super().__init__(spec, reward, by_day)
        self._order = order
        self.worlds = [World(order(seed)) for seed in seeds.tolist()]
        self._paid = np.zeros((len(seeds), len(spec.agents)))
        self._find_acting()

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        for row, seed in zip(rows.tolist(), seeds.tolist(), strict=True):
            self.worlds[row] = World(self._order(seed))
        self._paid[rows] = 0
        self._find_acting()

    def step(self, actions: np.ndarray) -> Step:
        before = self._days()
        for world, joint in zip(self.worlds, actions, strict=True):
            if world.turn.seat is not None:
                world.act(joint[world.turn.seat])
        turns = [world.turn for world in self.worlds]
        earned = np.array([turn.shaped if self._shaped else turn.scores[-1] for turn in turns])
        reward, self._paid = earned - self._paid, earned
        self._find_acting()
        ended = np.array([turn.seat is None for turn in turns])
        return self._step(reward, ended, self._days() > before)

    def observe(self, agent: int) -> np.ndarray:
        """Zeros, for a seat that has no decision to make."""
        obs = np.zeros((len(self.worlds), self.spec.obs_sizes[agent]), np.float32)
        for row in np.flatnonzero(self.acting[:, agent]):
            obs[row] = self.worlds[row].turn.obs
        return obs

    def scores(self, row: int) -> tuple[np.ndarray, int]:
        return self.worlds[row].turn.scores, self.worlds[row].order.days

    def state(self) -> dict[str, np.ndarray]:
        counts = np.array([len(world.actions) for world in self.worlds])
        space = self.spec.action_space
        actions = np.zeros((len(counts), counts.max(), *(space.shape or ())), space.dtype)
        for row, world in enumerate(self.worlds):
            if world.actions:
                actions[row, : counts[row]] = world.actions
        seeds = np.array([world.order.seed for world in self.worlds], np.uint64)
        return {"seeds": seeds, "counts": counts, "actions": actions, "paid": self._paid.copy()}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self.worlds = [World(self._order(seed)) for seed in state["seeds"].tolist()]
        for world, count, log in zip(self.worlds, state["counts"], state["actions"], strict=True):
            for action in log[:count]:
                world.act(action)
        self._paid = state["paid"].copy()
        self._find_acting()

    def keep(self, rows: np.ndarray) -> None:
        self.worlds, self._paid = [self.worlds[row] for row in rows], self._paid[rows]
        self._find_acting()

    def _days(self) -> np.ndarray:
        return np.array([len(world.turn.scores) for world in self.worlds])

    def _find_acting(self) -> None:
        seats = range(len(self.spec.agents))
        self.acting = np.array([[w.turn.seat == seat for seat in seats] for w in self.worlds])
