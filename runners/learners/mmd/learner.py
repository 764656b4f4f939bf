"""Sweeps of mirror descent, each followed by one step of policy evaluation."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from ....envs.contract import Learner, Policy, State
from ....envs.game import Game
from ...exact.best_response import action_values, solve
from ...exact.enumeration import GameTable, enumerate_game
from ...rows import RowIndex, digest
from ..softmax import softmax
from ..strategies import StrategyTable
from .settings import MirrorDescentSettings

_CHUNK = 4096


def mirror_step(
    logits: np.ndarray, values: np.ndarray, magnet: np.ndarray, rate: float, temperature: float
) -> np.ndarray:
    """The closed form of the update, with the entropy as mirror map."""
    return (logits + rate * (values + temperature * magnet)) / (1 + rate * temperature)


class _Seat:
    """One agent's table. Positions that look the same to it share a row."""

    def __init__(self, table: GameTable, agent: int, rng: np.random.Generator) -> None:
        self.positions = np.flatnonzero(table.options.acting[: table.within[-1][0], agent])
        self.legal = table.options.legal[self.positions, agent]
        index = RowIndex(4, np.uint32)
        self.rows = np.empty(len(self.positions), np.int32)
        for first in range(0, len(self.positions), _CHUNK):
            part = self.positions[first : first + _CHUNK]
            obs = table.game.observe(table.states[part], table.automata[part], 0 * part, agent)
            self.rows[first : first + _CHUNK] = index.add(digest(obs))
        self.keys = index.rows.copy()
        shares = 1 / np.bincount(self.rows)[self.rows]
        self.average = sparse.csr_array((shares, (self.rows, np.arange(len(self.rows)))))
        self.ever_legal = self.average @ self.legal > 0
        self.begin_round(rng)

    def begin_round(self, rng: np.random.Generator) -> None:
        # Under a uniform magnet, players would settle on tossing coins where they should agree.
        self.logits = self.magnet = rng.normal(size=(len(self.keys), self.legal.shape[1]))
        self.previous = np.zeros_like(self.logits)


class MirrorDescentLearner(Learner):
    def __init__(
        self, settings: MirrorDescentSettings, game: Game, budget: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._budget, self._rng = settings, budget, rng
        self._table = table = enumerate_game(game)
        self._seats = [_Seat(table, agent, rng) for agent in range(len(game.spec.agents))]
        self._final = game.final_reward(table.states, table.automata)
        self._values = self._final.copy()
        self._live = np.flatnonzero(~table.over[: table.within[-1][0]])
        self._best: State = {}

    @property
    def finished(self) -> bool:
        return bool(self._best) and self._best["nashconv"] <= self._settings.tolerance

    def update(self) -> dict[str, float]:
        settings, into = self._settings, self.steps % self._settings.round_steps
        if self.steps and not into:
            self._values = self._final.copy()
            for seat in self._seats:
                seat.begin_round(self._rng)
        length = min(settings.round_steps, self._budget - (self.steps - into))
        start, end = settings.temperature_start, settings.temperature_end
        temperature = start * (end / start) ** (into / length)
        self._sweep(temperature)
        self.steps += 1
        if into + 1 < length:
            return {"temperature": temperature}
        policies = self._current()
        values, best_values = solve(self._table, policies)
        nashconv = float((best_values - values).sum())
        if not self._best or nashconv < self._best["nashconv"]:
            self._best = {"nashconv": nashconv, "policies": [policy.state() for policy in policies]}
        return {"temperature": temperature, "nashconv": nashconv}

    def _sweep(self, temperature: float) -> None:
        settings, table, slip = self._settings, self._table, self._table.game.rules.slip
        played = table.options.legal.astype(np.float64)
        for agent, seat in enumerate(self._seats):
            played[seat.positions, agent] = softmax(seat.logits.take(seat.rows, axis=0), seat.legal)
        if slip:
            played = (1 - slip) * played + table.options.slips
        ending = 1 / (settings.patience * table.game.horizon)
        ahead = (1 - ending) * self._values + ending * self._final
        worth = table.outcome_reward + ahead.take(table.outcome_position, axis=0)
        totals = action_values(played, worth[..., None], table.moves)[..., 0]
        self._values[self._live] = np.einsum("pna,pna->pn", played, totals)[self._live]

        for agent, seat in enumerate(self._seats):
            # What a slip leads to is the same for every action, so it cancels in the softmax.
            values = (1 - slip) * (seat.average @ totals[seat.positions, agent])
            # Counting on the trend to continue damps the cycles of plain mirror descent.
            expected = 2 * values - seat.previous
            seat.logits = mirror_step(seat.logits, expected, seat.magnet, settings.lr, temperature)
            seat.previous = values

    def _current(self) -> list[StrategyTable]:
        return [
            StrategyTable(seat.keys, softmax(seat.logits, seat.ever_legal)) for seat in self._seats
        ]

    def policies(self) -> Sequence[Policy]:
        """The best round's, once there is one."""
        return (
            [StrategyTable(**state) for state in self._best["policies"]]
            if self._best
            else self._current()
        )

    def state(self) -> State:
        # These arrays are replaced and never changed in place, so they need no copies.
        return {
            "learned": [policy.state() for policy in self.policies()],
            "steps": self.steps,
            "rng": self._rng.bit_generator.state,
            "best": self._best,
            "values": self._values.copy(),
            "seats": [[seat.logits, seat.magnet, seat.previous] for seat in self._seats],
        }

    def restore(self, state: State) -> None:
        self.steps, self._best, self._values = state["steps"], state["best"], state["values"].copy()
        self._rng.bit_generator.state = state["rng"]
        for seat, arrays in zip(self._seats, state["seats"], strict=True):
            seat.logits, seat.magnet, seat.previous = arrays

    def inherit(self, learned: Any) -> None:
        for seat, state in zip(self._seats, learned, strict=True):
            odds = StrategyTable(**state).strategies_for(seat.keys)
            seat.logits = np.log(np.maximum(odds, np.finfo(float).tiny))
