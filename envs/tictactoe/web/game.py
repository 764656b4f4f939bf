"""One game on the server, as a value: a move makes a new one."""

from typing import NamedTuple, Self

import numpy as np

from ...chance import streams
from ..bots import Bot, BotRules
from ..rules import FULL, HAS_LINE


class Game(NamedTuple):
    id: str
    agent: str
    """The visitor's IRI."""
    bot: Bot
    seat: int
    """The visitor's: 0 for X."""
    stream: int
    """Where the bot's chance stands. At first it is the seed."""
    moves: tuple[int, ...] = ()
    """Both players' squares, X's first."""

    @property
    def marks(self) -> list[int]:
        return [sum(1 << square for square in self.moves[seat::2]) for seat in range(2)]

    @property
    def winner(self) -> int | None:
        return next((seat for seat, marks in enumerate(self.marks) if HAS_LINE[marks]), None)

    @property
    def over(self) -> bool:
        return self.winner is not None or sum(self.marks) == FULL

    def players(self, bot_iri: str) -> tuple[str, str]:
        return (bot_iri, self.agent) if self.seat else (self.agent, bot_iri)

    def after(self, square: int | None) -> Self:
        """With the visitor's move and the bot's reply. None opens the game."""
        states = np.array([[*self.marks, len(self.moves) % 2]], np.int32)
        rules, chance = BotRules(self.bot, self.seat), streams(np.array([self.stream], np.uint64))
        moves = self.moves
        if square is None:
            rules.reset(states, chance)
        else:
            rules.step(states, np.array([[square]]), chance, np.zeros((1, 1)), np.zeros((1, 0)))
            moves += (square,)
        if reply := int(states[0, 1 - self.seat]) - self.marks[1 - self.seat]:
            moves += (reply.bit_length() - 1,)
        return self._replace(moves=moves, stream=int(chance["stream"][0]))
