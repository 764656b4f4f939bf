"""What the finished training episodes paid, as a mean over the agents."""

import numpy as np

from ...envs.contract import State, Step
from ..store.manifest import Figure

EARLY_EPISODES = 100


class Ledger:
    """A reward is discounted once for each decision of its agent before the latest."""

    def __init__(self, envs: int, agents: int, gamma: float, limit: int | None) -> None:
        self.episodes = 0
        self._gamma, self._limit = gamma, limit
        self._decisions = np.zeros((envs, agents), np.int64)
        self._running = np.zeros((envs, 2))
        self._totals = np.zeros(2)
        """Both are undiscounted, then discounted."""
        self._early = 0.0

    def decided(self, acting: np.ndarray) -> None:
        self._decisions += acting

    def paid(self, step: Step) -> None:
        discount = self._gamma ** np.maximum(self._decisions - 1, 0)
        self._running[:, 0] += step.reward.sum(axis=1)
        self._running[:, 1] += (step.reward * discount).sum(axis=1)
        if not step.ended.any():
            return
        room = None if self._limit is None else self._limit - self.episodes
        returns = self._running[step.ended][:room] / step.reward.shape[1]
        self._early += returns[: max(0, EARLY_EPISODES - self.episodes), 0].sum()
        self._totals += returns.sum(axis=0)
        self.episodes += len(returns)
        self._running[step.ended], self._decisions[step.ended] = 0, 0

    def figures(self) -> dict[str, Figure]:
        total, discounted = self._totals.tolist()
        figures = {
            "episodes": Figure(label="training episodes", value=self.episodes),
            "total_reward": Figure(label="total reward", value=total),
            "discounted_reward": Figure(label="total discounted reward", value=discounted),
        }
        if self.episodes < EARLY_EPISODES:
            return figures
        label = f"mean reward of the first {EARLY_EPISODES} episodes (jumpstart)"
        return {"jumpstart": Figure(label=label, value=self._early / EARLY_EPISODES)} | figures

    def state(self) -> State:
        arrays = {"decisions": self._decisions, "running": self._running, "totals": self._totals}
        copies = {name: array.copy() for name, array in arrays.items()}
        return copies | {"episodes": self.episodes, "early": self._early}

    def restore(self, state: State) -> None:
        self._decisions, self._running = state["decisions"].copy(), state["running"].copy()
        self._totals = state["totals"].copy()
        self.episodes, self._early = state["episodes"], state["early"]
