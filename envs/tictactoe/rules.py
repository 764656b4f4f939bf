"""X (player_0) moves first. Squares are numbered 0 to 8 in row order.

A state is X's squares as bits, O's squares as bits, and whose turn it is, or OVER.
"""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..drawing import Board, agent_colour
from ..rules import ACTING, DONE, WAITING, Rules, players

ROLES = ("X", "O")
TURN = 2
OVER = 2
FULL = 0o777
# Each octal digit is one row of the board.
LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
HAS_LINE = np.array([any(marks & line == line for line in LINES) for marks in range(FULL + 1)])


@kernel
def place(states: np.ndarray, row: int, square: int) -> int:
    """Make the move whose turn it is. Returns what the mover is paid."""
    mover, mark = states[row, TURN], 1 << square
    taken = states[row, 0] | states[row, 1]
    if taken & mark:
        result = -1  # A forfeit, so that libraries that ignore masks can still play.
    else:
        states[row, mover] |= mark
        result = 1 if HAS_LINE[states[row, mover]] else 0
    states[row, TURN] = OVER if result or taken | mark == FULL else 1 - mover
    return result


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    for row in range(len(states)):
        mover = states[row, TURN]
        result = place(states, row, actions[row, mover])
        reward[row, mover] = result
        reward[row, 1 - mover] = -result


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for square in range(9):
            mine = states[row, agent] >> square & 1
            theirs = states[row, 1 - agent] >> square & 1
            obs[row, square + 9 * mine + 18 * theirs] = 1.0


@kernel
def _status(states: np.ndarray) -> np.ndarray:
    status = np.empty((len(states), 2), np.int8)
    for row in range(len(states)):
        turn = states[row, TURN]
        for agent in range(2):
            status[row, agent] = DONE if turn == OVER else ACTING if turn == agent else WAITING
    return status


@kernel
def _legal(states: np.ndarray, agent: int) -> np.ndarray:
    legal = np.empty((len(states), 9), np.bool_)
    for row in range(len(states)):
        for square in range(9):
            legal[row, square] = not (states[row, 0] | states[row, 1]) >> square & 1
    return legal


class TicTacToeRules(Rules):
    agents = players(2)
    state_size = 3
    obs_size = 27
    action_space = spaces.Discrete(9)
    return_range = (-1.0, 1.0)
    turn_based = True

    step = staticmethod(_step)
    observe = staticmethod(_observe)
    status = staticmethod(_status)
    legal = staticmethod(_legal)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(3, 3)
        for agent, mark in enumerate("XO"):
            for square in range(9):
                if state[agent] >> square & 1:
                    board.write(square, mark, agent_colour(agent))
        return board.pixels()
