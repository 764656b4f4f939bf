"""One seat against a bot. A step is the agent's move and the bot's reply."""

import functools
from typing import Literal

import numpy as np

from ...kernels import kernel
from ..chance import pick
from ..rules import ACTING, DONE, players
from .rules import FULL, HAS_LINE, OVER, TURN, TicTacToeRules, place

Bot = Literal["random", "first-free", "minimax"]


@functools.cache
def choices(bot: Bot) -> np.ndarray:
    """By the bot's marks and its rival's: the squares, as bits, among which it picks evenly."""
    marks = np.arange(FULL + 1, dtype=np.int16)
    free = FULL & ~(marks[:, None] | marks)
    if bot != "minimax":
        return free if bot == "random" else free & -free

    @functools.cache
    def value(mine: int, theirs: int) -> int:
        if HAS_LINE[theirs] or mine | theirs == FULL:
            return -int(HAS_LINE[theirs])
        open_marks = [1 << square for square in range(9) if not (mine | theirs) >> square & 1]
        worth = {mark: -value(theirs, mine | mark) for mark in open_marks}
        best = max(worth.values())
        free[mine, theirs] = sum(mark for mark in worth if worth[mark] == best)
        return best

    value(0, 0)
    return free


@kernel
def _reply(states: np.ndarray, row: int, table: np.ndarray, chance: np.ndarray) -> int:
    """Make the bot's move. Returns what the bot is paid."""
    bot = states[row, TURN]
    squares, count = table[states[row, bot], states[row, 1 - bot]], 0
    for square in range(9):
        count += squares >> square & 1
    remaining = pick(chance[row], count)
    for square in range(9):
        remaining -= squares >> square & 1
        if remaining < 0:
            break
    return place(states, row, square)


@kernel
def _open(states: np.ndarray, table: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        _reply(states, row, table, chance)


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    table: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
) -> None:
    for row in range(len(states)):
        reward[row, 0] = place(states, row, actions[row, 0])
        if states[row, TURN] != OVER:
            reward[row, 0] = -_reply(states, row, table, chance)


class BotRules(TicTacToeRules):
    agents = players(1)
    turn_based = False

    def __init__(self, bot: Bot, seat: int) -> None:
        self._bot, self._seat = bot, seat

    def reset(self, states: np.ndarray, chance: np.ndarray) -> None:
        if self._seat:
            _open(states, choices(self._bot), chance)

    def step(
        self,
        states: np.ndarray,
        actions: np.ndarray,
        chance: np.ndarray,
        reward: np.ndarray,
        labels: np.ndarray,
    ) -> None:
        _step(states, actions, choices(self._bot), chance, reward)

    def observe(self, states: np.ndarray, agent: int, obs: np.ndarray) -> None:
        TicTacToeRules.observe(states, self._seat, obs)

    def status(self, states: np.ndarray) -> np.ndarray:
        return np.where(states[:, TURN:] == OVER, np.int8(DONE), np.int8(ACTING))
