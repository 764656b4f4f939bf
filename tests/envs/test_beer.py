"""The beer game against SupplyChainBench's published figures, and against cases worked by hand."""

from unittest.mock import ANY

import numpy as np
import pytest
from helpers import beer_reference, benchmark, seeds
from scipy import stats

import rlbench
from rlbench.envs.agents.play import play, play_out
from rlbench.envs.beer import baselines, chain
from rlbench.envs.beer.observation import NAMES, column
from rlbench.envs.beer.published import named_conditions, scenarios

VERSIONS = {"v2": "beer", "v1": "beer_v1"}
SHIFTS = [
    "demand_shift",
    "unknown_lead_time",
    "capacity_shock",
    "supply_disruption",
    "held_out_dynamics",
]
RNG = np.random.default_rng(0)


def played(game, rule, names=None):
    """The costs, and the finished books."""
    episodes = game.episodes_under(named_conditions(game, names or list(scenarios(game))))
    policies = [rule.load_policy(game, seat, {}) for seat in range(len(game.seats))]
    payoffs, _ = play_out(lambda _: episodes, len(episodes.acting), policies, RNG)
    return -payoffs.squeeze(), episodes.books


@pytest.mark.parametrize(
    ("name", "rule", "mean"),
    [
        ("beer", baselines.AdaptiveBaseStock(), 802.53125),
        ("beer", baselines.ForecastRule(), 603.15625),
        ("beer", baselines.ConstantOrder(), pytest.approx(55843.75 / 33.9, rel=0.002)),
        ("beer_v1", baselines.AdaptiveBaseStock(), 388.84375),
        ("beer_v1", baselines.ConstantOrder(order=18), pytest.approx(1449.2, abs=0.05)),
    ],
)
def test_published_mean_costs(name, rule, mean):
    assert played(benchmark(name), rule)[0].mean() == mean


@pytest.mark.parametrize("version", VERSIONS)
def test_every_reference_trace(version):
    game, cases = benchmark(VERSIONS[version]), beer_reference()["versions"][version]["seeds"]
    assert list(scenarios(game)) == [case["seed"] for case in cases]
    assert "adaptive_trace" in cases[0]  # Not every seed has one.
    costs, books = played(game, baselines.AdaptiveBaseStock())
    for case, cost, ledger, demand in zip(cases, costs, books.ledger, books.demand, strict=True):
        own = ledger[1:, 2].T
        stock, backlog = own[chain.STOCK], own[chain.BACKLOG]
        trace = {
            "week": np.arange(1, 40),
            "order": own[chain.ORDER],
            "inventory": stock,
            "backlog": backlog,
            "received": own[chain.RECEIVED],
            "incoming_orders": own[chain.INCOMING],
            "shipped": own[chain.SHIPPED],
            "on_order": own[chain.ON_ORDER],
            "inventory_position": stock - backlog + own[chain.ON_ORDER],
            "cost": stock / 2 + backlog,
            "terminal_charge": cost - (stock / 2 + backlog).sum(),
        }
        assert {key: value.tolist() for key, value in trace.items()} == case.get(
            "adaptive_trace", ANY
        )
        assert demand.T.tolist() == list(case["demand"].values())
        assert cost == case["published_adaptive_cost"]


@pytest.mark.parametrize("version", VERSIONS)
def test_the_best_found_orders_cost_what_was_published(version):
    game, published = benchmark(VERSIONS[version]), beer_reference()["versions"][version]
    costs = []
    for case in published["seeds"]:
        rule = baselines.FixedOrders(sequence=case["published_best_found_orders"])
        cost, books = played(game, rule, [case["seed"]])
        system = sum(chain.episode_cost(game.chain, books, 0, node) for node in range(5))
        assert cost == case["published_best_found_cost"]
        assert system == case["published_best_found_system_cost"]
        costs.append(cost)
    assert np.mean(costs) == published["published_best_found_mean"]


@pytest.mark.parametrize("shift", SHIFTS)
def test_the_shift_suites(shift):
    game, cases = benchmark(f"beer_{shift}"), beer_reference()["shift_suites"][shift]
    assert list(scenarios(game)) == [case["seed"] for case in cases]
    costs, _ = played(game, baselines.AdaptiveBaseStock())
    assert costs.tolist() == [case["adaptive_cost"] for case in cases]


def test_a_scenario_through_gymnasium():
    env, forecast, total, over = rlbench.make("beer"), 15, 0, False
    obs, _ = env.reset(options={"scenario": "4BCC33B98DD6FFDA"})
    assert dict(zip(NAMES[:8], obs.tolist(), strict=False)) == {
        **{"week": 1, "weeks_remaining": 36, "stock": 8, "backlog": 0, "position": 16},
        **{"on_order": 8, "received": 4, "incoming": 8},
    }
    seen = []
    while not over:
        forecast = 0.75 * forecast + 0.25 * column(obs, "incoming")
        order = int(np.clip(np.ceil(3 * forecast) - column(obs, "position"), 0, 128))
        seen.append((obs, order))
        obs, reward, over, _, _ = env.step(order)
        total += reward
    assert (total, len(seen)) == (-553.5, 36)
    for week, (obs, _) in enumerate(seen):
        assert column(obs, "earlier_charges") == sum(column(o, "charge") for o, _ in seen[:week])
        for ago in range(1, 9):
            then, order = seen[week - ago] if ago <= week else (0 * obs, 0)
            assert column(obs, f"order_{ago}") == order
            for name in ("incoming", "received", "stock", "backlog", "charge"):
                assert column(obs, f"{name}_{ago}") == column(then, name)


def test_the_serial_chain_by_hand():
    # Everybody orders 4. Upstream, 12 stay in stock until the queues drain in weeks 9 and 10,
    # and the factory, whose line is only two weeks long, ships its last 4 in week 8.
    # The retailer's stock falls to 8 and 4 in weeks 5 and 6, then rises by 4 a week.
    game = benchmark("beer_serial", horizon=6)
    costs, books = played(game, baselines.ConstantOrder(order=4), ["0" * 16])
    assert books.ledger[0, 1:, 0, chain.STOCK].tolist() == [12, 12, 12, 12, 8, 4, 8, 12, 16, 20]
    assert costs.tolist() == [58 + 10, 8 * 6 + 8 + 10 + 10, 8 * 6 + 8 + 10 + 10, 10 * 6 + 6]


@pytest.mark.parametrize("name", ["beer_serial", "beer_v1"])
def test_a_seat_that_follows_the_script_changes_nothing(name):
    rule, scenario = baselines.AdaptiveBaseStock(), ["0123456789abcdef"]
    nodes = benchmark(name).nodes
    ledgers = [
        played(benchmark(name, seats=seats, retailer_extra=0), rule, scenario)[1].ledger
        for seats in (nodes, ["factory"], nodes[::-2])
    ]
    assert (ledgers[0] == ledgers[1]).all() and (ledgers[0] == ledgers[2]).all()


def test_goods_are_conserved_and_rationed_in_proportion_under_random_orders():
    game = benchmark("beer_held_out_dynamics", seats=["retailer_a", "retailer_b", "wholesaler"])
    episodes, rng = game.episodes(seeds(50)), np.random.default_rng(1)
    for _ in range(36):
        episodes.step(rng.integers(0, [9, 9, 12], (50, 3)))
    for ledger, week in zip(episodes.books.ledger, episodes.books.week, strict=True):
        entries = np.moveaxis(ledger[1 : week + 1], 2, 0)
        received, incoming, shipped, stock, backlog, _, _, sent, owed = entries
        assert (stock == 12 + (received - shipped).cumsum(axis=0)).all()
        assert (backlog == (incoming - shipped).cumsum(axis=0)).all()
        for goods, claims, given in zip(shipped[:, 2], (sent + owed)[:, :2], sent, strict=True):
            shares, remainders = np.divmod(goods * claims, max(1, claims.sum()))
            shares[int(remainders[1] >= remainders[0])] += goods - shares.sum()
            assert given[:2].tolist() == shares.tolist()


@pytest.mark.parametrize(
    ("demand", "law"), [("steady", stats.poisson(6)), ("overdispersed", stats.nbinom(10, 0.5))]
)
def test_the_fast_generator_follows_the_law(demand, law):
    drawn = benchmark("beer", demand=demand).conditions(seeds(2000)).demand
    shares = np.bincount(drawn.ravel(), minlength=20)[:20] / drawn.size
    assert shares == pytest.approx(law.pmf(range(20)), abs=0.003)
    others = [np.roll(drawn, 1, axis).ravel() for axis in range(3)]
    assert abs(np.corrcoef([drawn.ravel(), *others])[0, 1:]).max() < 0.01


def test_the_fast_generator_draws_rates_and_events_evenly():
    rates = benchmark("beer").conditions(seeds(2000)).rate[:, 0]
    assert stats.kstest(rates, stats.uniform(2, 6).cdf).pvalue > 0.01
    events = benchmark("beer_supply_disruption").conditions(seeds(2000)).event
    assert stats.chisquare(np.bincount(events)[13:]).pvalue > 0.01


def test_the_tuned_level_is_the_cheapest_of_all():
    game, rule = (
        benchmark("beer", scenario="4bcc33b98dd6ffda"),
        baselines.TunedBaseStock(episodes=1),
    )
    costs = [
        -play(game, [rule.load_policy(game, 0, {"level": level})], seeds(1), RNG).item()
        for level in range(150)
    ]
    assert rule.learner(game, 0, RNG).policies()[0].state() == {"level": np.argmin(costs)}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seats": ["wholesalr"]}, "Did you mean 'wholesaler'"),
        ({"seats": []}, "one or more"),
        ({"scenario": "4bcc"}, "16 hexadecimal digits"),
        ({"rate": 9}, "no effect unless demand=steady"),
        ({"shift": "demand_shift"}, "benchmark=beer_demand_shift"),
        ({"shift": "unknown_lead_time", "demand": "steady", "order_delay": 3}, "draws its own"),
        ({"order_delay": 0}, "order_delay"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(rlbench.UsageError, match=message):
        rlbench.make("beer", **settings)
