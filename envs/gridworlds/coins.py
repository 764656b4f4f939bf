"""Two players collect coins of their own and of each other's colour, in a room of random size."""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..benchmark import GameBenchmark, Horizon
from ..chance import flip, pick
from ..drawing import INK, WHITE, Board, agent_colour
from ..rules import Rules, players
from .movement import COLUMN_STEP, ROW_STEP, move, neighbours
from .walkers import (
    CELL,
    FACING,
    FACING_PLANE,
    FLOOR,
    IDENTITY_PLANE,
    SITE,
    TERRAIN_PLANE,
    WALKERS_END,
    WALL,
    aim,
    turned,
)

SMALLEST, LARGEST = 10, 15
SIDE = LARGEST + 2
CELLS = SIDE * SIDE
NEIGHBOURS = neighbours(SIDE, SIDE)
COLOURS = 5
GROWTH_CHANCE = 0.005

WINDOW, AHEAD = 11, 9
SEEN = WINDOW * WINDOW
COIN_PLANE, COLOUR_PLANE, PLANES = 3, 4, 5

COLOUR = WALKERS_END
ROBBED = COLOUR + 2
TERRAIN = ROBBED + 2
"""By cell. The room is at the top left, and the rest is 0."""
COIN = TERRAIN + CELLS
"""By cell: 1 plus the player whose colour the coin has, or 0."""
OWN, OTHER = 0, 2


@kernel
def _reset(states: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        state, luck = states[row], chance[row]
        height = SMALLEST + pick(luck, LARGEST - SMALLEST + 1)
        width = SMALLEST + pick(luck, LARGEST - SMALLEST + 1)
        for y in range(height + 2):
            for x in range(width + 2):
                inside = 1 <= y <= height and 1 <= x <= width
                state[TERRAIN + y * SIDE + x] = SITE if inside else WALL
        state[COLOUR] = pick(luck, COLOURS)
        state[COLOUR + 1] = (state[COLOUR] + 1 + pick(luck, COLOURS - 1)) % COLOURS
        first = pick(luck, 2)
        state[CELL + first] = 2 * SIDE + width - 1
        state[CELL + 1 - first] = (height - 1) * SIDE + 2
        for agent in range(2):
            state[TERRAIN + state[CELL + agent]] = FLOOR
            state[FACING + agent] = pick(luck, 4)


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    targets = np.empty(2, np.int32)
    for row in range(len(states)):
        state, luck = states[row], chance[row]
        for agent in range(2):
            cell, action = state[CELL + agent], actions[row, agent]
            state[FACING + agent] = turned(state[FACING + agent], action)
            target = aim(cell, state[FACING + agent], action, NEIGHBOURS)
            targets[agent] = cell if state[TERRAIN + target] == WALL else target
        move(state[CELL : CELL + 2], targets)
        for agent in range(2):
            owner = state[COIN + state[CELL + agent]] - 1
            state[COIN + state[CELL + agent]] = 0
            own, other = owner == agent, owner == 1 - agent
            labels[row, OWN + agent], labels[row, OTHER + agent] = own, other
            state[ROBBED + 1 - agent] = other
            reward[row, agent] = 1.0 * own - 1.0 * other
        for cell in range(CELLS):
            empty = state[TERRAIN + cell] == SITE and not state[COIN + cell]
            if empty and flip(luck, GROWTH_CHANCE):
                state[COIN + cell] = 1 + pick(luck, 2)


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        state, view = states[row], obs[row]
        own_y, own_x = divmod(state[CELL + agent], SIDE)
        facing = state[FACING + agent]
        down, across = ROW_STEP[facing], COLUMN_STEP[facing]
        for line in range(WINDOW):
            for column in range(WINDOW):
                ahead, right = AHEAD - line, column - WINDOW // 2
                y = own_y + ahead * down + right * across
                x = own_x + ahead * across - right * down
                if not (0 <= y < SIDE and 0 <= x < SIDE):
                    continue
                cell, place = y * SIDE + x, line * WINDOW + column
                view[TERRAIN_PLANE * SEEN + place] = state[TERRAIN + cell] / SITE
                if state[COIN + cell]:
                    colour = state[COLOUR + state[COIN + cell] - 1]
                    view[COIN_PLANE * SEEN + place] = (colour + 1) / COLOURS
                for player in range(2):
                    if state[CELL + player] == cell:
                        relative = (state[FACING + player] - facing) % 4
                        view[IDENTITY_PLANE * SEEN + place] = (player + 1) / 2
                        view[FACING_PLANE * SEEN + place] = (relative + 1) / 4
                        view[COLOUR_PLANE * SEEN + place] = (state[COLOUR + player] + 1) / COLOURS
        view[PLANES * SEEN] = state[ROBBED + agent]


class CoinsRules(Rules):
    agents = players(2)
    state_size = COIN + CELLS
    obs_size = PLANES * SEEN + 1
    action_space = spaces.Discrete(7)
    propositions = ("own_0", "own_1", "other_0", "other_1")
    enumerable = False

    reset = staticmethod(_reset)
    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(SIDE, SIDE)
        board.fill(np.flatnonzero(state[TERRAIN:COIN] == 0), WHITE)
        board.fill(np.flatnonzero(state[TERRAIN:COIN] == WALL), INK)
        for agent in range(2):
            board.dots(np.flatnonzero(state[COIN:] == 1 + agent), agent_colour(agent))
        board.agents(state[CELL : CELL + 2], state[FACING : FACING + 2])
        return board.pixels()


class Coins(GameBenchmark):
    horizon: Horizon = 256

    def rules(self) -> CoinsRules:
        return CoinsRules()
