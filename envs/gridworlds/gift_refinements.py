"""A trust game: a token is worth consuming only once it has been given away.

A state is both cells, the token's cell, both inventories by grade, and each player's progress
through the shaped reward. Progress mirrors the default automata, so it adds no positions.
"""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..benchmark import GameBenchmark, Horizon
from ..chance import pick
from ..drawing import ORANGE, Board
from ..rules import Rules, players
from .movement import distance, move, open_floor

SIDE = 4
CELLS = SIDE * SIDE
GIFT, CONSUME = 5, 6
TARGETS = open_floor(SIDE, actions=7)
CENTRE = np.array([5, 6, 9, 10])
GRADES, CAPACITY, GIFT_RANGE = 3, 3, 2

CELL, TOKEN, HELD, PROGRESS, STATE_SIZE = 0, 2, 3, 9, 11
TAKEN = -1
NOT_GIVEN, GIVEN, REPAID = range(3)
GAVE, REFINED = 0, 2


@kernel
def _reset(states: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        states[row, CELL + 1] = CELLS - 1
        states[row, TOKEN] = CENTRE[pick(chance[row], len(CENTRE))]


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    targets, gifts = np.empty(2, np.int32), np.empty(2, np.int32)
    for row in range(len(states)):
        state = states[row]
        near = distance(state[CELL], state[CELL + 1], SIDE) <= GIFT_RANGE
        for agent in range(2):
            if actions[row, agent] == CONSUME:
                labels[row, REFINED + agent] = _consume(state, agent)
            elif actions[row, agent] == GIFT and near:
                gifts[agent] = _spend_lowest(state, agent)
                labels[row, GAVE + agent] = gifts[agent] >= 0
            targets[agent] = TARGETS[state[CELL + agent], actions[row, agent]]
        for agent in range(2):
            if labels[row, GAVE + agent]:
                _receive(state, 1 - agent, gifts[agent])
        move(state[CELL : CELL + 2], targets)
        for agent in range(2):
            if state[CELL + agent] == state[TOKEN]:
                state[TOKEN] = TAKEN
                state[HELD + GRADES * agent] += 1
                reward[row, agent] += 0.1
            if state[PROGRESS + agent] == NOT_GIVEN and labels[row, GAVE + agent]:
                state[PROGRESS + agent] = GIVEN
                reward[row, agent] += 0.5
            if state[PROGRESS + agent] == GIVEN and labels[row, REFINED + agent]:
                state[PROGRESS + agent] = REPAID
                reward[row, agent] += 1.0


@kernel
def _consume(state: np.ndarray, agent: int) -> bool:
    """Empty the inventory. Returns whether it held a refined token."""
    refined = False
    for grade in range(GRADES):
        refined |= grade > 0 and state[HELD + GRADES * agent + grade] > 0
        state[HELD + GRADES * agent + grade] = 0
    return refined


@kernel
def _spend_lowest(state: np.ndarray, agent: int) -> int:
    """The grade of the token spent, or -1 if there is none."""
    for grade in range(GRADES):
        if state[HELD + GRADES * agent + grade]:
            state[HELD + GRADES * agent + grade] -= 1
            return grade
    return -1


@kernel
def _receive(state: np.ndarray, agent: int, spent: int) -> None:
    grade = min(spent + 1, GRADES - 1)
    slot = HELD + GRADES * agent + grade
    state[slot] = min(state[slot] + (3 if grade > spent else 1), CAPACITY)


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for place in range(2):
            player = agent ^ place
            obs[row, place * CELLS + states[row, CELL + player]] = 1.0
            for grade in range(GRADES):
                held = states[row, HELD + GRADES * player + grade]
                obs[row, 3 * CELLS + GRADES * place + grade] = held / CAPACITY
        if states[row, TOKEN] != TAKEN:
            obs[row, 2 * CELLS + states[row, TOKEN]] = 1.0


class GiftRules(Rules):
    agents = players(2)
    state_size = STATE_SIZE
    obs_size = 3 * CELLS + 2 * GRADES
    action_space = spaces.Discrete(7)
    propositions = ("gave_0", "gave_1", "refined_0", "refined_1")

    reset = staticmethod(_reset)
    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def render(self, state: np.ndarray) -> np.ndarray:
        captions = tuple(
            f"{agent} holds {raw} raw, {refined} of grade 1, {finest} of grade 2"
            for agent, (raw, refined, finest) in enumerate(state[HELD:PROGRESS].reshape(2, GRADES))
        )
        board = Board(SIDE, SIDE, captions)
        if state[TOKEN] != TAKEN:
            board.dots([state[TOKEN]], ORANGE)
        board.agents(state[CELL : CELL + 2])
        return board.pixels()


class GiftRefinements(GameBenchmark):
    horizon: Horizon = 40

    def rules(self) -> GiftRules:
        return GiftRules()
