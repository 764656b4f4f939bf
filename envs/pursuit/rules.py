"""Pursuit on a 9x9 grid. The guard is player_0.

A state is the phase, whether there has been a collision, and each agent's cell in row order.
"""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..drawing import GREEN, INK, Board, pale
from ..rules import ACTING, DONE, Rules, players

_MAP = (
    "#########"
    "#.1...2.#"
    "#.......#"
    "#.......#"
    "##.###.##"
    "#ggg0ggg#"
    "#ggggggg#"
    "#ggggggg#"
    "#########"
)  # fmt: skip
SIDE = 9
CELLS = SIDE * SIDE
WALL = np.array([cell == "#" for cell in _MAP])
GOAL = np.array([cell in "g0" for cell in _MAP])
SCENERY = np.concatenate([WALL, GOAL]).astype(np.float32)

_OFFSETS = np.array([-1, 1, -SIDE, SIDE, 0])  # left, right, up, down, stay
_TARGET = (np.arange(CELLS)[:, None] + _OFFSETS) % CELLS
DESTINATION = np.where(WALL[_TARGET], np.arange(CELLS)[:, None], _TARGET)
MOVES = np.arange(CELLS)[:, None] != DESTINATION

PHASE, COLLIDED, FIRST_CELL = 0, 1, 2
RUNNING, LAST_STEP, OVER = 0, 1, 2
GOAL_REACHED, COLLISION, COLLISION_EVER, CONTACT = range(4)

# For the guard, then an intruder: what each true proposition pays on every step, and what the
# last step pays unless the given proposition holds.
_SHAPING = {
    "classic": (
        ({GOAL_REACHED: -1.0}, 1.0, GOAL_REACHED),
        ({GOAL_REACHED: 1.0, COLLISION: -1.0}, 0.0, GOAL_REACHED),
    ),
    "capture": (
        ({CONTACT: 1.0}, -0.5, CONTACT),
        ({COLLISION_EVER: -1.0}, 1.0, COLLISION_EVER),
    ),
}


class PursuitRules(Rules):
    action_space = spaces.Discrete(5)
    propositions = ("goal_reached", "collision", "collision_ever", "guard_intruder_collision")

    def __init__(self, intruders: int, slip: float, shaping: str) -> None:
        count = 1 + intruders
        self.agents = players(count)
        self.state_size = FIRST_CELL + count
        self.obs_size = CELLS * (2 + count)
        self.slip = slip
        self._starts = [_MAP.index(str(agent)) for agent in range(count)]
        guard, intruder = _SHAPING[shaping]
        pay, bonus, unless = zip(guard, *[intruder] * intruders, strict=True)
        self._pay = np.array([[role.get(label, 0.0) for role in pay] for label in range(4)])
        self._bonus, self._unless = np.array(bonus), np.array(unless)

    def reset(self, states: np.ndarray, chance: np.ndarray) -> None:
        states[:, FIRST_CELL:] = self._starts

    def step(
        self,
        states: np.ndarray,
        actions: np.ndarray,
        chance: np.ndarray,
        reward: np.ndarray,
        labels: np.ndarray,
    ) -> None:
        _step(states, actions, self._pay, reward, labels)

    def observe(self, states: np.ndarray, agent: int, obs: np.ndarray) -> None:
        _observe(states, obs)

    def status(self, states: np.ndarray) -> np.ndarray:
        return _status(states)

    def final_reward(self, states: np.ndarray) -> np.ndarray:
        labels = np.zeros((len(states), len(self.propositions)), np.bool_)
        _label(states, labels)
        return np.where(labels[:, self._unless], 0.0, self._bonus)

    def slip_actions(self, states: np.ndarray) -> np.ndarray:
        return MOVES.take(states[:, FIRST_CELL:], axis=0)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(SIDE, SIDE)
        board.fill(np.flatnonzero(WALL), INK)
        board.fill(np.flatnonzero(GOAL), pale(GREEN))
        board.agents(state[FIRST_CELL:])
        return board.pixels()


@kernel
def _step(
    states: np.ndarray, actions: np.ndarray, pay: np.ndarray, reward: np.ndarray, labels: np.ndarray
) -> None:
    count = actions.shape[1]
    for row in range(len(states)):
        for agent in range(count):
            cell = states[row, FIRST_CELL + agent]
            states[row, FIRST_CELL + agent] = DESTINATION[cell, actions[row, agent]]
    _label(states, labels)
    for row in range(len(states)):
        states[row, COLLIDED] = labels[row, COLLISION_EVER]
        if states[row, PHASE] == LAST_STEP:
            states[row, PHASE] = OVER
        elif labels[row, GOAL_REACHED] or labels[row, COLLISION]:
            states[row, PHASE] = LAST_STEP
        for label in range(len(pay)):
            for agent in range(count):
                reward[row, agent] += labels[row, label] * pay[label, agent]


@kernel
def _label(states: np.ndarray, labels: np.ndarray) -> None:
    for row in range(len(states)):
        for intruder in range(FIRST_CELL + 1, states.shape[1]):
            cell = states[row, intruder]
            labels[row, GOAL_REACHED] |= GOAL[cell]
            labels[row, CONTACT] |= cell == states[row, FIRST_CELL]
            for other in range(FIRST_CELL, intruder):
                labels[row, COLLISION] |= cell == states[row, other]
        labels[row, COLLISION_EVER] = labels[row, COLLISION] or states[row, COLLIDED] != 0


@kernel
def _observe(states: np.ndarray, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for index in range(2 * CELLS):
            obs[row, index] = SCENERY[index]
        for agent in range(states.shape[1] - FIRST_CELL):
            obs[row, (2 + agent) * CELLS + states[row, FIRST_CELL + agent]] = 1.0


@kernel
def _status(states: np.ndarray) -> np.ndarray:
    status = np.empty((len(states), states.shape[1] - FIRST_CELL), np.int8)
    for row in range(len(states)):
        for agent in range(status.shape[1]):
            status[row, agent] = DONE if states[row, PHASE] == OVER else ACTING
    return status
