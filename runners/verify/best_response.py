"""Exact values and best responses, by backward induction over the horizon.

An agent's value is its expected undiscounted payoff when everyone keeps to their policy. Its
best-response value is the most it could get by changing its own play alone, knowing the whole
position and the clock. The other agents' policies must be memoryless.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...kernels import kernel
from ..learners.contract import MemorylessPolicy
from .enumeration import GameTable

_CHUNK = 512
"""Observations built at once: few enough to stay in the CPU's cache."""


class Solution(NamedTuple):
    values: np.ndarray
    best_response_values: np.ndarray


def solve(table: GameTable, policies: Sequence[MemorylessPolicy]) -> Solution:
    game = table.game
    _, legal, slips = table.options
    final = game.final_reward(table.states, table.automata)
    if not game.horizon_ends_task:
        final = final * table.over[:, None]
    # (P, N, 2): the value of each position to each agent, conforming and then deviating.
    values = np.repeat(final[..., None], 2, axis=2)
    played, seats = None, tuple(range(len(policies)))
    for clock in reversed(range(game.horizon)):
        positions, moves = table.within[min(clock, len(table.within) - 1)]
        if played is None or game.shows_clock:
            intended = _intended(table, policies, positions, clock)
            played = (1 - game.rules.slip) * intended + slips[:positions]
        worth = values.take(table.outcome_position, axis=0) + table.outcome_reward[..., None]
        action_values = _action_values(
            seats, played, worth, *(part[:moves] for part in table.moves)
        )
        _back_up(
            values[:positions], action_values, played, legal, slips, game.rules.slip, table.over
        )
    return Solution(*np.tensordot(table.start, values[: len(table.start)], axes=1).T)


def _intended(
    table: GameTable, policies: Sequence[MemorylessPolicy], positions: int, clock: int
) -> np.ndarray:
    """(positions, N, A): the chance that each agent chooses each action."""
    acting, legal, _ = table.options
    odds = legal[:positions].astype(np.float64)
    for agent, policy in enumerate(policies):
        deciding = np.flatnonzero(acting[:positions, agent])
        for first in range(0, len(deciding), _CHUNK):
            rows = deciding[first : first + _CHUNK]
            clocks = np.full(len(rows), clock, np.int32)
            obs = table.game.observe(table.states[rows], table.automata[rows], clocks, agent)
            odds[rows, agent] = policy.probabilities(obs, legal[rows, agent])
    return odds


@kernel
def _action_values(
    seats: tuple[int, ...],
    played: np.ndarray,
    worth: np.ndarray,
    origin: np.ndarray,
    actions: np.ndarray,
    probability: np.ndarray,
    outcome: np.ndarray,
) -> np.ndarray:
    """(P, N, A, 2): what playing each action is worth, averaged over the others and chance.

    A tuple's length is known to the compiler, so `seats` lets it unroll the loops over agents.
    """
    positions, agents, action_count = len(played), len(seats), played.shape[2]
    totals = np.zeros((positions, agents, action_count, 2))
    for move in range(len(origin)):
        position, result = np.uint32(origin[move]), np.uint32(outcome[move])
        for agent in range(agents):
            weight = probability[move]
            for other in range(agents):
                if other != agent:
                    weight *= played[position, other, actions[move, other]]
            totals[position, agent, actions[move, agent], 0] += weight * worth[result, agent, 0]
            totals[position, agent, actions[move, agent], 1] += weight * worth[result, agent, 1]
    return totals


@kernel
def _back_up(
    values: np.ndarray,
    action_values: np.ndarray,
    played: np.ndarray,
    legal: np.ndarray,
    slips: np.ndarray,
    slip: float,
    over: np.ndarray,
) -> None:
    for position in range(len(values)):
        if over[position]:
            continue
        for agent in range(values.shape[1]):
            conforming, slipping, best = 0.0, 0.0, -np.inf
            for action in range(legal.shape[2]):
                index = position, agent, action
                conforming += played[index] * action_values[position, agent, action, 0]
                deviating = action_values[position, agent, action, 1]
                slipping += slips[index] * deviating
                if legal[index]:
                    best = max(best, deviating)
            values[position, agent, 0] = conforming
            values[position, agent, 1] = (1 - slip) * best + slipping
