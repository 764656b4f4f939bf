"""Sweeps of mirror descent, each followed by one step of policy evaluation."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy import sparse

from ....envs.game import Game
from ...rows import RowIndex, digest
from ...verify.best_response import action_values
from ...verify.enumeration import GameTable, enumerate_game
from ..contract import Learner, Policy, State
from ..mlp import _softmax as softmax
from .policy import TablePolicy

if TYPE_CHECKING:
    from . import MirrorDescent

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
        self.logits = rng.normal(size=(len(index), self.legal.shape[1]))
        # Under a uniform magnet, players would settle on tossing coins where they should agree.
        self.magnet = self.logits.copy()
        self.previous = np.zeros_like(self.logits)


class MirrorDescentLearner(Learner):
    def __init__(
        self, settings: "MirrorDescent", game: Game, budget: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._budget = settings, budget
        self._table = table = enumerate_game(game)
        self._seats = [_Seat(table, agent, rng) for agent in range(len(game.spec.agents))]
        self._final = game.final_reward(table.states, table.automata)
        self._values = self._final.copy()
        self._live = np.flatnonzero(~table.over[: table.within[-1][0]])

    def update(self) -> dict[str, float]:
        settings, table, slip = self._settings, self._table, self._table.game.rules.slip
        start, end = settings.temperature_start, settings.temperature_end
        temperature = start * (end / start) ** (self.steps / self._budget)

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
        self.steps += 1
        return {"temperature": temperature}

    def policies(self) -> Sequence[Policy]:
        return [TablePolicy(seat.keys, seat.logits) for seat in self._seats]

    def state(self) -> State:
        return {
            "learned": [policy.state() for policy in self.policies()],
            "steps": self.steps,
            "values": self._values.copy(),
            "previous": [seat.previous.copy() for seat in self._seats],
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        self.steps, self._values = state["steps"], state["values"].copy()
        for seat, previous in zip(self._seats, state["previous"], strict=True):
            seat.previous = previous

    def inherit(self, learned: Any) -> None:
        for seat, state in zip(self._seats, learned, strict=True):
            seat.logits = TablePolicy(**state).logits_for(seat.keys)
