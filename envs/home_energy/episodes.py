"""The environment contract, met by the community's books."""

import numpy as np

from ...errors import RlbenchError
from ..contract import Episodes, Spec, Step
from .community import Books, Rules, play, start
from .observation import readings
from .physics import HOME, MOMENT
from .world import World

_RECORDS = {"homes": HOME, "ledger": MOMENT}


class HomeEpisodes(Episodes):
    def __init__(self, spec: Spec, rules: Rules, world: World, seeds: np.ndarray) -> None:
        self.spec, self.rules, self.world = spec, rules, world
        size, players = len(seeds), len(spec.agents)
        self.books = Books(
            step=np.zeros(size, np.int64),
            day=np.zeros(size, np.int64),
            homes=np.zeros((size, players), HOME),
            ledger=np.zeros((size, players, rules.horizon + 1), MOMENT),
            community=np.zeros((size, rules.horizon)),
        )
        self.reset(np.arange(size), seeds)

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        books, world = self.books, self.world
        books.step[rows], books.day[rows] = 0, world.days(seeds)
        books.ledger.view(np.float64)[rows] = 0
        for row, day in zip(rows.tolist(), books.day[rows].tolist(), strict=True):
            books.community[row] = world.neighbours_demand(day)
        start(self.rules, books, world.profiles, rows, seeds)
        self._find_acting()

    def step(self, actions: np.ndarray) -> Step:
        reward = np.zeros(self.acting.shape)
        if actions.shape != (*reward.shape, 3):
            raise RlbenchError(f"expected actions of shape {*reward.shape, 3}, not {actions.shape}")
        if not play(self.rules, self.books, self.world.weather.values, actions, reward):
            raise RlbenchError("an action is NaN")
        self._find_acting()
        terminated = ~self.acting
        ended = terminated[:, 0].copy()
        labels = np.zeros((len(ended), 0), np.bool_)
        return Step(reward, terminated, np.zeros(terminated.shape, np.bool_), ended, labels)

    def readings(self, agent: int) -> np.ndarray:
        """The 16 values, before any hook."""
        return readings(self.books, self.world.weather.values, agent)

    def observe(self, agent: int) -> np.ndarray:
        return self.readings(agent).astype(np.float32)

    def legal(self, agent: int) -> np.ndarray:
        return np.ones((len(self.acting), 0), np.bool_)

    def render(self, row: int) -> np.ndarray:
        from .charts import picture  # Only a picture needs Matplotlib.

        return picture(Books(*(array[row] for array in self.books)), self.world.weather)

    def state(self) -> dict[str, np.ndarray]:
        return {
            name: (array.view(np.float64) if name in _RECORDS else array).copy()
            for name, array in self.books._asdict().items()
        }

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self.books = Books(
            *(
                state[name].copy().view(_RECORDS.get(name, state[name].dtype))
                for name in Books._fields
            )
        )
        self._find_acting()

    def _find_acting(self) -> None:
        going = self.books.step[:, None] < self.rules.horizon
        self.acting = going.repeat(len(self.spec.agents), axis=1)
