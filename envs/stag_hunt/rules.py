"""Two players choose hare or stag, again and again.

A state is each player's previous action plus one, so 0 before the first step.
"""

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..drawing import WHITE, Board, agent_colour
from ..rules import Rules, players

HARE, STAG = 0, 1


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    for row in range(len(states)):
        stags = actions[row, 0] + actions[row, 1]
        labels[row, 0] = stags == 2
        labels[row, 1] = stags == 0
        labels[row, 2] = stags == 1
        for agent in range(2):
            states[row, agent] = actions[row, agent] + 1
            reward[row, agent] = 3.0 if actions[row, agent] == HARE else 4.0 * (stags == 2)


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        for player in range(2):
            if states[row, player]:
                obs[row, 2 * player + states[row, player] - 1] = 1.0
        obs[row, 4] = states[row, 0] != states[row, 1]


class StagHuntRules(Rules):
    agents = players(2)
    state_size = 2
    obs_size = 5
    action_space = spaces.Discrete(2)
    propositions = ("both_stag", "both_hare", "unmirrored")

    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(1, 2)
        for agent, choice in enumerate(state):
            board.fill([agent], agent_colour(agent))
            board.write(agent, ("", "hare", "stag")[choice], WHITE, size=0.3)
        return board.pixels()
