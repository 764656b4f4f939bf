"""Finished games on disk, each an RDF graph in a Turtle file of its own."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from pyoxigraph import Literal, NamedNode, RdfFormat, Store, Triple, parse, serialize

from ....errors import RlbenchError, UsageError
from ...web.rdf import TYPE
from .game import Game
from .vocabulary import DRAW, ROLE_CLASSES, SQUARES

# One address whatever the server's, so that a query holds across ports and restarts.
BASE = "http://localhost:8000"
NAMESPACE = f"{BASE}/tic-tac-toe#"
BOT = f"{BASE}/apibot#"


def load_games(folder: str | Path) -> Store:
    """Every game at or below `folder`, in one store for SPARQL."""
    store, top = Store(), Path(folder).expanduser()
    if not top.is_dir():
        raise UsageError(f"{top} is not a folder")
    for path in top.rglob("*.ttl"):
        store.load(path=path, format=RdfFormat.TURTLE)
    return store


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._syncing = ThreadPoolExecutor(8)  # Waiting for the disk would hold up every player.
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"games cannot be saved in {folder}: {error.strerror}") from None

    def save(self, game: Game) -> None:
        prefixes = {"ttt": NAMESPACE, "": f"urn:uuid:{game.id}#"}
        text = serialize(_triples(game), format=RdfFormat.TURTLE, prefixes=prefixes)
        unfinished = self.folder / f".{game.id}.tmp"
        try:
            unfinished.write_bytes(text or b"")
            path = unfinished.replace(self.folder / f"{game.id}.ttl")
        except OSError as error:
            raise RlbenchError(f"the game cannot be saved: {error.strerror}") from None
        self._syncing.submit(_sync, path)

    def find(self, key: str) -> Game | None:
        path = self.folder / f"{key}.ttl"
        if not (re.fullmatch(r"[0-9a-f-]{36}", key) and path.exists()):
            return None
        try:
            quads: Any = parse(path=path, format=RdfFormat.TURTLE)
            said = {(_name(q.subject), _name(q.predicate)): q.object.value for q in quads}
            players = [said[role, "performedBy"] for role in ROLE_CLASSES]
            seat = int(players[0].startswith(BOT))
            squares = [said.get((f"move{number}", "inSquare")) for number in range(1, 10)]
            moves = tuple(SQUARES.index(square.rpartition("#")[2]) for square in squares if square)
        except (OSError, SyntaxError, KeyError, ValueError):
            raise RlbenchError(f"the saved game {path.name} cannot be read") from None
        return Game(key, players[seat], players[1 - seat].removeprefix(BOT), seat, 0, moves)


def _sync(path: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())


def _name(node: NamedNode) -> str:
    return node.value.rpartition("#")[2]


def _triples(game: Game) -> Iterator[Triple]:
    def term(name: str) -> NamedNode:
        return NamedNode(NAMESPACE + name)

    def part(name: str) -> NamedNode:
        return NamedNode(f"urn:uuid:{game.id}#{name}")

    def about(name: str, kind: str, **facts: list[Any]) -> Iterator[Triple]:
        subject = part(name)
        yield Triple(subject, NamedNode(TYPE), term(kind))
        for predicate, values in facts.items():
            yield from (Triple(subject, term(predicate), value) for value in values)

    players, roles = game.players(BOT + game.bot), list(map(part, ROLE_CLASSES))
    moves = [part(f"move{number + 1}") for number in range(len(game.moves))]
    yield from about(
        "game",
        "Game",
        hasID=[Literal(game.id)],
        hasBoard=[part("board")],
        providesAgentRole=roles,
        hasFirstMove=moves[:1],
        hasMove=moves,
        hasResult=[part("result")],
    )
    yield from about("board", "Board", hasSquare=list(map(part, SQUARES)))
    for name in SQUARES:
        yield from about(name, name)
    for name, player in zip(ROLE_CLASSES, players, strict=True):
        yield from about(name, name, performedBy=[NamedNode(player)])
    for number, square in enumerate(game.moves):
        yield from about(
            f"move{number + 1}",
            "Move",
            inSquare=[part(SQUARES[square])],
            moveTakenBy=[roles[number % 2]],
            subEventOf=[part("game")],
            nextMove=moves[number + 1 : number + 2],
        )
    result = DRAW if game.winner is None else players[game.winner]
    yield from about("result", "Result", TicTacToeResult=[Literal(result)])
