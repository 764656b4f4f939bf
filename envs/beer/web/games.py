"""Games on disk. A scenario and the orders so far are a game's whole state."""

import contextlib
import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ....errors import RlbenchError

MAX_OPEN = 1000
IDLE_DAYS = 30
"""How long an open game must lie untouched before it gives way to a new one, at the limit."""

_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    key TEXT PRIMARY KEY, player TEXT, scenario TEXT, orders TEXT, run TEXT,
    browser TEXT, touched REAL
);
CREATE INDEX IF NOT EXISTS open_games ON games (touched) WHERE run IS NULL;
CREATE INDEX IF NOT EXISTS own_games ON games (browser, touched);
"""


class Game(NamedTuple):
    key: str
    """Whoever knows it can play."""
    player: str
    scenario: str
    orders: list[int]
    run: str | None
    """Where it was saved. Until then it is open."""


class Games:
    """Each change is one transaction, so threads and other servers may share the file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._transaction() as database:
            database.executescript(_SCHEMA)

    def start(self, player: str, scenario: str, browser: str) -> str:
        key, now = secrets.token_hex(12), time.time()
        with self._transaction() as database:
            database.execute(
                "INSERT INTO games VALUES (?, ?, ?, '[]', NULL, ?, ?)",
                (key, player, scenario, browser, now),
            )
            count, oldest, touched = database.execute(
                "SELECT count(*), key, min(touched) FROM games WHERE run IS NULL"
            ).fetchone()
            if count > MAX_OPEN:
                if now - touched < IDLE_DAYS * 86_400:
                    raise RlbenchError(
                        f"{MAX_OPEN:,} games are open, which is the limit. Finish or discard one"
                    )
                database.execute("DELETE FROM games WHERE key = ?", (oldest,))
        return key

    def find(self, key: str) -> Game | None:
        return next(iter(self._where("key = ?", key)), None)

    def started_in(self, browser: str) -> list[Game]:
        return self._where("browser = ? ORDER BY touched DESC", browser)

    def place(self, game: Game, order: int) -> None:
        """Add an order, unless another has been added since `game` was read."""
        with self._transaction() as database:
            database.execute(
                "UPDATE games SET orders = ?, touched = ? WHERE key = ? AND orders = ?",
                (json.dumps([*game.orders, order]), time.time(), game.key, json.dumps(game.orders)),
            )

    def close(self, game: Game, run: Path) -> None:
        with self._transaction() as database:
            database.execute("UPDATE games SET run = ? WHERE key = ?", (str(run), game.key))

    def discard(self, key: str) -> None:
        with self._transaction() as database:
            database.execute("DELETE FROM games WHERE key = ? AND run IS NULL", (key,))

    def _where(self, condition: str, value: str) -> list[Game]:
        query = f"SELECT key, player, scenario, orders, run FROM games WHERE {condition}"
        with self._transaction() as database:
            rows = database.execute(query, (value,)).fetchall()
        return [Game(row[0], row[1], row[2], json.loads(row[3]), row[4]) for row in rows]

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(self._path)) as database, database:
                yield database
        except (OSError, sqlite3.Error) as error:
            raise RlbenchError(f"games cannot be kept in {self._path}: {error}") from None
