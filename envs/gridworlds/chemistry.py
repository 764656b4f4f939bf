"""Two reactors make food only under power, which two players restore by a joint reaction.

A state is both cells, both hands, both slots, the power, and each player's progress through the
shaped reward.
"""

from typing import Any

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..benchmark import GameBenchmark, Horizon
from ..chance import flip, pick
from ..drawing import GREY, YELLOW, Board, pale
from ..rules import Rules, players
from .movement import distance, move, open_floor

SIDE = 3
CELLS = SIDE * SIDE
TAKE = 5
TARGETS = open_floor(SIDE, actions=6)
STARTS = (2, 6)
REACTORS = (0, 8)
EAT_CHANCE, REACT_CHANCE, OUTAGE_CHANCE, FILL_CHANCE = 0.25, 0.25, 0.01, 0.5

CELL, HAND, SLOT, POWER, PROGRESS, STATE_SIZE = 0, 2, 4, 6, 7, 9
NOTHING, FOOD, X, Y = range(4)
STARTED, HAS_HELD, HAS_REACTED, HAS_EATEN = range(4)
REACTED, ATE = 0, 1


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
        state = states[row]
        for agent in range(2):
            targets[agent] = TARGETS[state[CELL + agent], actions[row, agent]]
        move(state[CELL : CELL + 2], targets)
        for agent in range(2):
            if actions[row, agent] == TAKE:
                _take(state, agent)
            if state[PROGRESS + agent] == STARTED and state[HAND + agent] >= X:
                state[PROGRESS + agent] = HAS_HELD
                reward[row, agent] += 0.1
            if state[HAND + agent] == FOOD and flip(chance[row], EAT_CHANCE):
                state[HAND + agent] = NOTHING
                labels[row, ATE + agent] = True
        labels[row, REACTED] = _react(state, chance[row])
        for reactor in range(2):
            if state[POWER] and not state[SLOT + reactor] and flip(chance[row], FILL_CHANCE):
                state[SLOT + reactor] = X + reactor if pick(chance[row], 2) else FOOD
        for agent in range(2):
            if state[PROGRESS + agent] == HAS_HELD and labels[row, REACTED]:
                state[PROGRESS + agent] = HAS_REACTED
                reward[row, agent] += 0.5
            if state[PROGRESS + agent] == HAS_REACTED and labels[row, ATE + agent]:
                state[PROGRESS + agent] = HAS_EATEN
                reward[row, agent] += 1.0


@kernel
def _take(state: np.ndarray, agent: int) -> None:
    for reactor in range(2):
        if state[CELL + agent] == REACTORS[reactor] and state[SLOT + reactor]:
            state[HAND + agent] = state[SLOT + reactor]
            state[SLOT + reactor] = NOTHING


@kernel
def _react(state: np.ndarray, chance: Any) -> bool:
    """Whether there is a reaction. Without one, the power may fail."""
    paired = state[HAND] + state[HAND + 1] == X + Y
    if paired and distance(state[CELL], state[CELL + 1], SIDE) == 1 and flip(chance, REACT_CHANCE):
        state[HAND] = state[HAND + 1] = NOTHING
        state[POWER] = 1
        return True
    if state[POWER] and flip(chance, OUTAGE_CHANCE):
        state[POWER] = 0
    return False


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for place in range(2):
            player = agent ^ place
            obs[row, place * CELLS + states[row, CELL + player]] = 1.0
            obs[row, 2 * CELLS + 4 * place + states[row, HAND + player]] = 1.0
        for reactor in range(2):
            obs[row, 2 * CELLS + 8 + 3 * reactor + min(states[row, SLOT + reactor], X)] = 1.0
        obs[row, 2 * CELLS + 14] = states[row, POWER]


class ChemistryRules(Rules):
    agents = players(2)
    state_size = STATE_SIZE
    obs_size = 2 * CELLS + 15
    action_space = spaces.Discrete(6)
    propositions = ("reacted", "ate_0", "ate_1")

    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def reset(self, states: np.ndarray, chance: np.ndarray) -> None:
        states[:, CELL : CELL + 2] = STARTS
        states[:, POWER] = 1

    def render(self, state: np.ndarray) -> np.ndarray:
        things = [("nothing", "food", "x", "y")[thing] for thing in state[HAND:POWER]]
        captions = (
            "0 holds {}, 1 holds {}".format(*things[:2]),
            "Reactor X has {}, Y has {}".format(*things[2:]),
            f"Power is {'on' if state[POWER] else 'off'}",
        )
        board = Board(SIDE, SIDE, captions)
        board.fill(REACTORS, pale(YELLOW if state[POWER] else GREY))
        for cell, name in zip(REACTORS, "XY", strict=True):
            board.write(cell, name, GREY)
        board.agents(state[CELL : CELL + 2])
        return board.pixels()


class Chemistry(GameBenchmark):
    horizon: Horizon = 60

    def rules(self) -> ChemistryRules:
        return ChemistryRules()
