"""What a client makes of the API's replies. It knows the vocabulary, and no route or JSON key."""

from typing import NamedTuple

import numpy as np

from ...web.linked import Situation
from ...web.rdf import TYPE, Document, MalformedError, Term
from ..rules import TicTacToeRules
from .vocabulary import HTTP, HYPERMEDIA, ROLE_CLASSES, SQUARES


class Control(NamedTuple):
    """A link or a form."""

    method: str
    url: str


class Board(NamedTuple):
    url: str
    marks: tuple[int, int]
    """X's squares and O's, as bits."""
    players: tuple[str, str]
    moves: dict[int, Control]
    """A form for each square that may be played. There are none once the game is over."""


def controls(reply: Document) -> dict[Term, Control]:
    methods = reply.values(f"{HTTP}methodName")
    targets = reply.values(f"{HYPERMEDIA}hasTarget")
    return {node: Control(methods.get(node, "GET"), url) for node, url in targets.items()}


def related(reply: Document, relation: str) -> Control | None:
    """The link or form of this relation type."""
    for node, term in reply.pairs(f"{HYPERMEDIA}hasRelationType"):
        if term.value == relation:
            return controls(reply).get(node)
    return None


def read_board(reply: Document, namespace: str) -> Board | None:
    """None if the reply describes no board."""
    known = {namespace + name: name for name in ("Board", *ROLE_CLASSES, *SQUARES)}
    kinds = {node: known[term.value] for node, term in reply.pairs(TYPE) if term.value in known}
    if not (boards := [node for node, kind in kinds.items() if kind == "Board"]):
        return None
    try:
        roles = {kinds[node]: iri for node, iri in reply.values(f"{namespace}performedBy").items()}
        players, marks = (roles[ROLE_CLASSES[0]], roles[ROLE_CLASSES[1]]), [0, 0]
        holders, offered = reply.values(f"{namespace}moveTakenBy"), controls(reply)
        for _, square in reply.pairs(f"{namespace}hasSquare"):
            if square in holders:
                marks[players.index(holders[square])] |= 1 << SQUARES.index(kinds[square])
        forms = reply.pairs(f"{namespace}inSquare")
        moves = {SQUARES.index(kinds[square]): offered[form] for form, square in forms}
    except (KeyError, ValueError):
        raise MalformedError(f"{reply.url}: the board's roles or squares are incomplete") from None
    return Board(boards[0].value, (marks[0], marks[1]), players, moves)


def observe(marks: list[tuple[int, int]], seat: int) -> np.ndarray:
    obs = np.zeros((len(marks), TicTacToeRules.obs_size), np.float32)
    TicTacToeRules.observe(np.array(marks, np.int32).reshape(-1, 2), seat, obs)
    return obs


def read_situation(reply: Document) -> Situation | None:
    """As the player whose turn it is sees it."""
    board = read_board(reply, reply.namespace_of("Board"))
    if not (board and board.moves):
        return None
    obs = observe([board.marks], seat=sum(board.marks).bit_count() % 2)[0]
    targets = {square: form.url for square, form in board.moves.items()}
    return Situation(0, obs, np.isin(range(len(SQUARES)), list(targets)), targets)
