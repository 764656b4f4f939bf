"""The environment contract, met by playing over HTTP."""

import contextlib
from dataclasses import dataclass, field

import numpy as np

from ...contract import Episodes, Spec, Step
from ...web.client import Client
from ...web.linked import Place
from ...web.server import kept_by, serving
from ..pairing import Pairing
from ..rules import TicTacToeRules
from .boards import Board, observe
from .games import Games
from .player import SECONDS, Player
from .site import Site

_MOST_MOVES = 5
_OWN_MAX_OPEN = 1 << 22
"""A run's own server has one client, which may play any number of games side by side."""


@dataclass
class _Episode:
    seed: int
    board: Board
    squares: list[int] = field(default_factory=list)
    """The agent's."""


class WebEpisodes(Episodes):
    def __init__(self, spec: Spec, pairing: Pairing, entry: str | None, seeds: np.ndarray) -> None:
        self.spec, self._seat = spec, pairing.seat
        if entry is None:
            site = Site(Games(None, _OWN_MAX_OPEN), pairing)
            entry = kept_by(self, serving(site.application())).url
        client = kept_by(self, contextlib.closing(Client([entry], SECONDS)))
        self._player = Player(entry, client, pairing)
        self._episodes = [self._start(seed, []) for seed in seeds.tolist()]
        self.acting = np.ones((len(seeds), 1), np.bool_)

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        for row, seed in zip(rows.tolist(), seeds.tolist(), strict=True):
            self._episodes[row] = self._start(seed, [])
        self.acting = self.acting.copy()
        self.acting[rows] = True

    def step(self, actions: np.ndarray) -> Step:
        reward, over = np.zeros(self.acting.shape), np.ones(self.acting.shape, np.bool_)
        for row, square in enumerate(actions[:, 0].tolist()):
            episode = self._episodes[row]
            if square not in episode.board.moves:
                reward[row] = -1.0  # A forfeit, as in process. The server's game will expire.
                continue
            episode.squares.append(square)
            episode.board, reward[row] = self._player.play(
                episode.seed, episode.squares, episode.board
            )
            over[row] = not episode.board.moves
        self.acting = ~over
        labels = np.zeros((len(over), 0), np.bool_)
        return Step(reward, over, np.zeros_like(over), over[:, 0].copy(), labels)

    def observe(self, agent: int) -> np.ndarray:
        return observe([episode.board.marks for episode in self._episodes], self._seat)

    def legal(self, agent: int) -> np.ndarray:
        mask = np.zeros((len(self._episodes), self.spec.action_count), np.bool_)
        for row, episode in enumerate(self._episodes):
            mask[row, list(episode.board.moves)] = True
        return mask

    def place(self, row: int) -> Place:
        board = self._episodes[row].board
        return Place(board.url, {form.url: square for square, form in board.moves.items()})

    def render(self, row: int) -> np.ndarray:
        return TicTacToeRules().render(np.array(self._episodes[row].board.marks))

    def state(self) -> dict[str, np.ndarray]:
        squares = np.full((len(self._episodes), _MOST_MOVES), -1, np.int8)
        for row, episode in enumerate(self._episodes):
            squares[row, : len(episode.squares)] = episode.squares
        return {
            "seeds": np.array([episode.seed for episode in self._episodes], np.uint64),
            "squares": squares,
            "marks": np.array([episode.board.marks for episode in self._episodes], np.int32),
            "acting": self.acting.copy(),
        }

    def restore(self, state: dict[str, np.ndarray]) -> None:
        """By playing each game again, so that the server may be another one."""
        self._episodes, self.acting = [], state["acting"].copy()
        columns = (state[name].tolist() for name in ("seeds", "squares", "marks"))
        for seed, squares, marks in zip(*columns, strict=True):
            self._episodes.append(self._start(seed, [square for square in squares if square >= 0]))
            self._player.require_marks(self._episodes[-1].board, marks)

    def keep(self, rows: np.ndarray) -> None:
        self._episodes, self.acting = [self._episodes[row] for row in rows], self.acting[rows]

    def _start(self, seed: int, squares: list[int]) -> _Episode:
        return _Episode(seed, self._player.play(seed, squares, None)[0], squares)
