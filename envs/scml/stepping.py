"""What the library's episodes and the twin's have in common."""

from abc import abstractmethod

import numpy as np

from ..contract import Episodes, Reward, Spec, Step


class MarketEpisodes(Episodes):
    """A step is one decision of one seat.

    The objective pays each day's profit over the first balance, and the first step also pays 1
    for that balance. So the rewards add up to the league's score.
    """

    def __init__(self, spec: Spec, reward: Reward, by_day: bool) -> None:
        """With `by_day`, a learner's credit stops at the end of each day."""
        self.spec, self._shaped, self._by_day = spec, reward == "shaped", by_day

    def legal(self, agent: int) -> np.ndarray:
        shape = len(self.acting), self.spec.action_count
        return np.ones(shape, np.bool_)

    def render(self, row: int) -> np.ndarray:
        from .charts import picture  # Only a picture needs Matplotlib.

        return picture(self.spec.agents, *self.scores(row))

    @abstractmethod
    def scores(self, row: int) -> tuple[np.ndarray, int]:
        """(days so far + 1, N), and how many days the world lasts."""

    def _step(self, reward: np.ndarray, ended: np.ndarray, new_day: np.ndarray) -> Step:
        stopped = ended | new_day if self._by_day else ended
        terminated = stopped[:, None].repeat(reward.shape[1], axis=1)
        labels = np.zeros((len(ended), 0), np.bool_)
        return Step(reward, terminated, np.zeros_like(terminated), ended, labels)
