"""The environment contract, met by the twin."""

from collections.abc import Sequence

import numpy as np

from ....kernels import kernel
from ...contract import Reward, Spec, Step
from ..agent import managers
from ..layouts import Layouts
from ..settings import SPARRING
from ..stepping import MarketEpisodes
from .generation import generate
from .market import open_market, play_on, post_replies, table_of
from .state import FACTORIES, LEARNER, LEVEL, NOBODY, WORLD


class TwinEpisodes(MarketEpisodes):
    def __init__(
        self,
        spec: Spec,
        layouts: Layouts,
        fields: Sequence[Sequence[str]],
        days: int,
        seeds: np.ndarray,
        reward: Reward,
        by_day: bool,
    ) -> None:
        """Each world takes its opponents from one of `fields`."""
        super().__init__(spec, reward, by_day)
        self._layouts, size, seats = layouts, len(seeds), len(spec.agents)
        self._fields = [np.array([SPARRING.index(name) for name in field]) for field in fields]
        self._adopt(
            {
                "worlds": np.zeros((size, WORLD.itemsize), np.uint8),
                "schedules": np.zeros((size, days, FACTORIES, 2), np.int16),
                "balances": np.zeros((size, days + 1, FACTORIES), np.float32),
                "seats": np.zeros((size, seats), np.int64),
                "paid": np.zeros((size, seats)),
            }
        )
        self.reset(np.arange(size), seeds)

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        for row, seed in zip(rows.tolist(), seeds.tolist(), strict=True):
            for array in self._arrays.values():
                array[row] = 0
            world, layout = self.worlds[row], self._layouts.draw(seed)
            sellers, buyers = world["size"] = layout.sizes
            factories = np.array([*range(sellers), *range(LEVEL, LEVEL + buyers)])
            self._seats[row] = factories[list(layout.seats)]
            world["seed"] = world["chance"]["stream"] = seed
            world["kind"] = NOBODY
            kinds = self._fields[seed % len(self._fields)]
            world["kind"][factories] = kinds[layout.opponents(len(kinds))]
            world["kind"][self._seats[row]] = LEARNER
            self.furnish(row)
            _start(self.worlds, self.schedules, self._balances, row)
        self._find_acting()

    def furnish(self, row: int) -> None:
        """Fill in a new world's costs, prices and contracts."""
        _generate(self.worlds, self.schedules, row)

    def step(self, actions: np.ndarray) -> Step:
        worlds, days = self.worlds, self.schedules.shape[1]
        before, paid, seats = worlds["day"].copy(), self._arrays["paid"], self._seats
        _step(worlds, self.schedules, self._balances, seats, np.asarray(actions, np.float32))
        own = np.arange(len(seats))[:, None], seats
        money = -days * worlds["regret"][own] if self._shaped else worlds["balance"][own]
        earned = money / worlds["first_balance"][own]
        reward, paid[:] = earned - paid, earned
        self._find_acting()
        return self._step(reward, worlds["day"] == days, worlds["day"] > before)

    def observe(self, agent: int) -> np.ndarray:
        """Zeros, for a seat that has no decision to make."""
        obs = np.zeros((len(self.worlds), len(managers.OBSERVATIONS)), np.float32)
        _observe(self.worlds, self._seats, agent, obs)
        return obs

    def scores(self, row: int) -> tuple[np.ndarray, int]:
        world, seats = self.worlds[row], self._seats[row]
        scores = self._balances[row, : world["day"] + 1][:, seats] / world["first_balance"][seats]
        scores[0] = 1
        return scores, self.schedules.shape[1]

    def state(self) -> dict[str, np.ndarray]:
        return {name: array.copy() for name, array in self._arrays.items()}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self._adopt({name: array.copy() for name, array in state.items()})

    def keep(self, rows: np.ndarray) -> None:
        self._adopt({name: array[rows] for name, array in self._arrays.items()})

    def _adopt(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays, self.worlds = arrays, arrays["worlds"].view(WORLD)[:, 0]
        self.schedules, self._balances = arrays["schedules"], arrays["balances"]
        self._seats = arrays["seats"]
        self._find_acting()

    def _find_acting(self) -> None:
        self.acting = self._seats == self.worlds["deciding"][:, None]


@kernel
def _generate(worlds: np.ndarray, schedules: np.ndarray, row: int) -> None:
    generate(worlds[row], schedules[row])


@kernel
def _start(worlds: np.ndarray, schedules: np.ndarray, balances: np.ndarray, row: int) -> None:
    open_market(worlds[row], schedules[row])
    play_on(worlds[row], schedules[row], balances[row])


@kernel
def _step(
    worlds: np.ndarray,
    schedules: np.ndarray,
    balances: np.ndarray,
    seats: np.ndarray,
    actions: np.ndarray,
) -> None:
    action = np.empty(actions.shape[2])
    for row in range(len(worlds)):
        world = worlds[row]
        for seat in range(seats.shape[1]):
            factory = seats[row, seat]
            if factory == world.deciding:
                for part in range(len(action)):
                    action[part] = min(max(actions[row, seat, part], -1.0), 1.0)
                managers.decide(world.own[factory], table_of(world, factory), action)
                post_replies(world, factory)
        play_on(world, schedules[row], balances[row])


@kernel
def _observe(worlds: np.ndarray, seats: np.ndarray, seat: int, obs: np.ndarray) -> None:
    for row in range(len(worlds)):
        world = worlds[row]
        factory = seats[row, seat]
        if factory == world.deciding:
            managers.observe(world.own[factory], table_of(world, factory), obs[row])
