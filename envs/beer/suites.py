"""What `evaluate` plays: the 16 published scenarios, and fresh ones from the same law."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..agents.play import play_out
from ..contract import Episodes, Policy, Step
from ..contract.suites import Measured, Metric, Suite, ratio_of_sums
from . import measures
from .chain import BACKLOG, ENTRIES, STOCK, charge, episode_cost, order_up_to
from .episodes import BeerEpisodes
from .game import BeerGame
from .hindsight import best_found, hindsight
from .laws import Conditions
from .observation import column
from .published import named_conditions, scenarios


def suites_of(game: BeerGame, seeds: np.ndarray) -> dict[str, Suite]:
    if game.scenario:
        return {"scenario": BeerSuite(game, game.conditions(seeds[:1]), published=False)}
    suites: dict[str, Suite] = {}
    if names := list(scenarios(game)):
        suites["published"] = BeerSuite(game, named_conditions(game, names), published=True)
    return suites | {"fresh": BeerSuite(game, game.conditions(seeds), published=False)}


@dataclass(frozen=True)
class BeerSuite(Suite):
    game: BeerGame
    conditions: Conditions
    published: bool

    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured:
        game, count = self.game, len(self.conditions.demand)
        ledgers = np.zeros((len(game.seats), count, game.horizon, ENTRIES), np.int32)
        system = np.zeros(count)

        def keep_finished(live: np.ndarray, step: Step, episodes: Episodes) -> None:
            assert isinstance(episodes, BeerEpisodes)
            books, nodes = episodes.books, range(len(game.nodes))
            for row in np.flatnonzero(step.ended).tolist():
                weeks = books.ledger[row, 1 : game.horizon + 1]
                ledgers[:, live[row]] = weeks[:, game.seat_nodes].swapaxes(0, 1)
                system[live[row]] = sum(episode_cost(game.chain, books, row, n) for n in nodes)

        payoffs, forfeited = play_out(
            lambda numbers: game.episodes_under(self.conditions.take(numbers)),
            count,
            policies,
            rng,
            keep_finished,
        )
        alone = len(game.seats) == 1
        metrics: dict[str, Metric] = {}
        for seat, cost, ledger in zip(game.seats, -payoffs.T, ledgers, strict=True):
            own = {
                "cost": Metric(cost),
                "fill_rate": measures.fill_rate(ledger),
                "bullwhip_ratio": measures.bullwhip_ratio(ledger),
            }
            metrics |= own if alone else {f"{name}.{seat}": own[name] for name in own}
        metrics["system_cost"] = Metric(system)
        if not alone:
            score = {"score": Metric(payoffs.mean(axis=1))}
            return Measured(score | metrics, forfeited, "The score is minus the mean seat's cost.")

        cost = -payoffs[:, 0]
        if game.shift:
            reference, informed = informed_rule(game, self.conditions)
            charges = charge(game.chain, ledgers[0, ..., STOCK], ledgers[0, ..., BACKLOG])
            metrics |= measures.adaptation(charges, informed, self.conditions.event)
            meaning = "the informed rule's cost"
        else:
            reference, meaning = best_found(game, self.conditions).cost, "the best-found cost"
        score = {"score": Metric(np.array([100 * reference, cost]), ratio_of_sums)}
        note = f"The score is 100 x {meaning} / the policy's."
        return Measured(score | metrics | self._gaps(cost), forfeited, note)

    def _gaps(self, cost: np.ndarray) -> dict[str, Metric]:
        plans = hindsight(self.game, self.conditions, thorough=self.published or len(cost) == 1)
        gaps = {"hindsight_cost": Metric(plans.cost), "gap_to_hindsight": Metric(cost - plans.cost)}
        if plans.lower_bound is not None:
            gaps["lower_bound"] = Metric(plans.lower_bound)
            gaps["gap_to_bound"] = Metric(cost - plans.lower_bound)
        return gaps


def informed_rule(game: BeerGame, conditions: Conditions) -> tuple[np.ndarray, np.ndarray]:
    """The costs (B,) and weekly charges (B, H) of the shift suites' yardstick.

    It is no policy, since it is told the delays, and each week's demand rate and capacity.
    """
    episodes, lead = game.episodes_under(conditions), conditions.delays.sum(axis=1)
    cost, charges = np.zeros(len(lead)), np.zeros(conditions.rate.shape)
    for week in range(game.horizon):
        obs, most = episodes.observe(0), np.minimum(conditions.capacity[:, week], game.max_order)
        orders = order_up_to(lead * conditions.rate[:, week], column(obs, "position"), most)
        charges[:, week] = charge(game.chain, column(obs, "stock"), column(obs, "backlog"))
        cost -= episodes.step(orders.astype(np.int64)[:, None]).reward[:, 0]
    return cost, charges
