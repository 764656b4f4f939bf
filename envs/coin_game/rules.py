"""Two players and a coin for each, on a 3x3 torus. Any of the four may share a cell.

A state is the players' cells, their coins' cells, and the rewards of the step that led to it.
"""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..chance import pick
from ..drawing import Board, agent_colour
from ..gridworlds.movement import EAST, NORTH, SOUTH, WEST, neighbours
from ..rules import Rules, players

SIDE = 3
CELLS = SIDE * SIDE
DESTINATION = np.column_stack(
    [neighbours(SIDE, SIDE, torus=True)[:, [EAST, WEST, SOUTH, NORTH]], np.arange(CELLS)]
)
CELL, COIN, PAID = 0, 2, 4
THINGS = 4
COIN_VALUE, THEFT_PENALTY = 1, 2


@kernel
def _reset(states: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        for thing in range(THINGS):
            states[row, thing] = pick(chance[row], CELLS)


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    for row in range(len(states)):
        for agent in range(2):
            states[row, CELL + agent] = DESTINATION[states[row, CELL + agent], actions[row, agent]]
        for owner in range(2):
            kept = states[row, CELL + owner] == states[row, COIN + owner]
            stolen = states[row, CELL + 1 - owner] == states[row, COIN + owner]
            reward[row, owner] += COIN_VALUE * kept - THEFT_PENALTY * stolen
            reward[row, 1 - owner] += COIN_VALUE * stolen
            if kept or stolen:
                states[row, COIN + owner] = pick(chance[row], CELLS)
        for agent in range(2):
            states[row, PAID + agent] = reward[row, agent]


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for thing in range(THINGS):
            obs[row, THINGS * states[row, thing] + (thing ^ agent)] = 1.0


class CoinGameRules(Rules):
    agents = players(2)
    state_size = PAID + 2
    obs_size = THINGS * CELLS
    action_space = spaces.Discrete(5)

    reset = staticmethod(_reset)
    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def __init__(self, horizon: int) -> None:
        paid_steps = horizon - 1
        self.return_range = (-THEFT_PENALTY * paid_steps, 2 * COIN_VALUE * paid_steps)

    def final_reward(self, states: np.ndarray) -> np.ndarray:
        """JaxMARL's last step pays nothing, so this takes back what it would have paid."""
        return -states[:, PAID:].astype(np.float64)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(SIDE, SIDE)
        board.agents(state[CELL:COIN])
        for owner in range(2):
            board.dots([state[COIN + owner]], agent_colour(owner), shift=(1, 2 * owner - 1))
        return board.pixels()
