"""Playing games through links and forms, starting from the entry point alone."""

import time
from collections.abc import Sequence

from ....errors import RlbenchError
from ...web.client import Client, RequestError
from ...web.rdf import Document, MalformedError
from ..pairing import Pairing
from .boards import Board, Control, read_board, related
from .vocabulary import DRAW, HYPERMEDIA

AGENT = "urn:rlbench:agent"
SECONDS = 10.0
PAUSES = (0.0, 0.1, 0.2, 0.5, 1.0, 2.0, 4.0, 8.0, 8.0)
"""Between attempts. The tenth error in a row fails the run."""


class Player:
    def __init__(self, entry: str, client: Client, pairing: Pairing) -> None:
        self._entry, self._client, self._pairing = entry, client, pairing
        self._enter()

    def play(self, seed: int, squares: Sequence[int], known: Board | None) -> tuple[Board, float]:
        """The board and the reward once the agent has played `squares` in the game of `seed`.

        It goes on from `known`. A game that the server has lost is played again from its seed.
        """
        pauses, board, in_doubt = iter(PAUSES), known, False
        while True:
            try:
                if in_doubt:
                    self._enter()
                    board = board and self._read_again(board)
                board, reply = (board, None) if board else self._register(seed)
                for square in squares:
                    if not board.marks[self._pairing.seat] >> square & 1:
                        board, reply = self._follow(self._form(board, square))
                if known:
                    self.require_marks(board, known.marks)
                return board, 0.0 if board.moves else self._reward(board, reply)
            except RequestError as error:
                if (pause := next(pauses, None)) is None:
                    raise RlbenchError(f"{len(PAUSES) + 1} errors in a row: {error}") from None
                time.sleep(pause)
                in_doubt = True

    def require_marks(self, board: Board, marks: Sequence[int]) -> None:
        if any(before & ~now for before, now in zip(marks, board.marks, strict=True)):
            raise RlbenchError(f"{self._entry} played another game for the same seed and moves")

    def _enter(self) -> None:
        entry = self._client.read("GET", self._entry)
        self._namespace = entry.namespace_of("Game")
        self._registration = self._control(entry, "register")
        fields = set(entry.values(f"{HYPERMEDIA}name").values())
        if missing := {"bot", "role", "seed"} - fields:
            raise MalformedError(f"{self._entry} offers no choice of {', '.join(sorted(missing))}")

    def _register(self, seed: int) -> tuple[Board, Document]:
        # The seed goes as text, since many JSON readers round numbers of 64 bits.
        chosen = {"bot": self._pairing.bot, "role": self._pairing.role, "seed": str(seed)}
        board, reply = self._follow(self._registration, {"@id": AGENT} | chosen)
        if board.players[self._pairing.seat] != AGENT or not board.moves:
            raise MalformedError(f"{self._entry} did not seat the agent as {self._pairing.role}")
        return board, reply

    def _read_again(self, board: Board) -> Board | None:
        """A move whose reply was lost may have been made. None if the game is gone."""
        try:
            return self._follow(Control("GET", board.url))[0]
        except RequestError as error:
            if error.status != 404:
                raise
            return None

    def _follow(self, control: Control, body: object = None) -> tuple[Board, Document]:
        reply = self._client.read(*control, body, "application/json")
        if not (board := read_board(reply, self._namespace)):
            reply = self._client.read(*self._control(reply, "Board"))
            if not (board := read_board(reply, self._namespace)):
                raise MalformedError(f"{reply.url} describes no Board")
        return board, reply

    def _form(self, board: Board, square: int) -> Control:
        if square not in board.moves:
            raise RlbenchError(f"{self._entry} played another game for the same seed and moves")
        return board.moves[square]

    def _reward(self, board: Board, reply: Document | None) -> float:
        reply = reply or self._client.read("GET", board.url)
        if not reply.pairs(result := f"{self._namespace}TicTacToeResult"):
            reply = self._client.read(*self._control(reply, "Result"))
        winner = reply.only(result)
        if winner not in (DRAW, *board.players):
            raise MalformedError(f"{reply.url}: the winner, {winner!r:.60}, did not play")
        return 0.0 if winner == DRAW else 1.0 if winner == AGENT else -1.0

    def _control(self, reply: Document, relation: str) -> Control:
        if not (control := related(reply, self._namespace + relation)):
            raise MalformedError(f"{reply.url} has no link or form for ttt:{relation}")
        return control
