"""One seat's record of a game. It is made of observations and rewards, so it hides what they do."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....errors import RlbenchError
from ...agents.play import play_out
from ...contract import Episodes
from ...contract.host import Player
from ..chain import ORDER
from ..game import BeerGame
from ..observation import NOW


@dataclass(frozen=True)
class Record:
    weeks: list[dict[str, float]]
    """What was seen in each week, by the names in `NOW`, up to the one that awaits an order."""
    orders: list[int]
    cost: float | None
    """Once the game is over."""

    def each(self, name: str) -> list[float]:
        return [week[name] for week in self.weeks]

    @property
    def spent(self) -> list[float]:
        """By the end of each week."""
        return [week["earlier_charges"] + week["charge"] for week in self.weeks]


def record_of(game: BeerGame, scenario: str, orders: Sequence[int]) -> Record:
    episodes, cost = game.named_episode(scenario), 0.0
    weeks = [_seen(episodes)]
    for order in orders:
        cost -= float(episodes.step(np.array([[order]])).reward[0, 0])
        weeks.append(_seen(episodes))
    return Record(weeks[: game.horizon], list(orders), cost if len(weeks) > game.horizon else None)


def orders_of(game: BeerGame, scenario: str, player: Player) -> list[int]:
    episodes = game.named_episode(scenario)
    if play_out(lambda _: episodes, 1, player.policies, player.rng).forfeited.any():
        raise RlbenchError("it gave an invalid order, so it has no cost on this scenario")
    return episodes.books.ledger[0, 1 : game.horizon + 1, game.seat_nodes[0], ORDER].tolist()


def _seen(episodes: Episodes) -> dict[str, float]:
    return dict(zip(NOW, episodes.observe(0)[0, : len(NOW)].tolist(), strict=True))
