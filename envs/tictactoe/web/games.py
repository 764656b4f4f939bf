"""The games that a server knows. Nothing here waits, so one event loop keeps moves apart."""

import time
import uuid
from collections import OrderedDict

from starlette.exceptions import HTTPException

from ...seeds import Purpose, episode_seeds, stream
from ..pairing import Pairing
from .game import Game
from .history import History
from .vocabulary import SQUARES

MAX_OPEN = 10_000
IDLE_SECONDS = 600.0
_RECENT = 1000
"""Finished games that are kept in memory too."""


class Games:
    def __init__(
        self, history: History | None, max_open: int = MAX_OPEN, idle_seconds: float = IDLE_SECONDS
    ) -> None:
        self._history, self._max_open, self._idle_seconds = history, max_open, idle_seconds
        self._open: OrderedDict[str, tuple[float, Game]] = OrderedDict()
        """With when each was last used, the longest idle first."""
        self._recent: OrderedDict[str, Game] = OrderedDict()
        self._seeds = stream(0, Purpose.TRAINING)
        # Kernels load now, and not during someone's first move.
        Game("", "", "first-free", 1, 0).after(None).after(4)

    def start(self, agent: str, pairing: Pairing, seed: int | None) -> Game:
        self._expire()
        if len(self._open) >= self._max_open:
            cause = f"{self._max_open:,} games are open, which is the limit. Try again later"
            raise HTTPException(503, cause)
        if seed is None:
            seed = int(episode_seeds(self._seeds, 1, Purpose.TRAINING)[0])
        return self._keep(
            Game(str(uuid.uuid4()), agent, pairing.bot, pairing.seat, seed).after(None)
        )

    def find(self, key: str) -> Game:
        self._expire()
        if key in self._open:
            return self._keep(self._open[key][1])
        if game := self._recent.get(key) or (self._history and self._history.find(key)):
            return game
        cause = f"an open one expires after {self._idle_seconds:g} idle seconds or a restart"
        raise HTTPException(404, f"Not registered: there is no game {key!r:.60}; {cause}")

    def move(self, key: str, square: int) -> Game:
        game = self.find(key)
        if game.over:
            raise HTTPException(409, "Invalid move: the game is over")
        if square in game.moves:
            raise HTTPException(409, f"Invalid move: {SQUARES[square]} is taken")
        game = game.after(square)
        if not game.over:
            return self._keep(game)
        if self._history:
            self._history.save(game)  # First, so that a move that cannot be saved is not made.
        del self._open[key]
        self._recent[key] = game
        if len(self._recent) > _RECENT:
            self._recent.popitem(last=False)
        return game

    def _keep(self, game: Game) -> Game:
        self._open[game.id] = time.monotonic(), game
        self._open.move_to_end(game.id)
        return game

    def _expire(self) -> None:
        too_old = time.monotonic() - self._idle_seconds
        while self._open and next(iter(self._open.values()))[0] < too_old:
            self._open.popitem(last=False)
