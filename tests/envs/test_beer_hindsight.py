"""The hindsight references against published figures, brute force and a case worked by hand."""

import itertools
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import beer_reference, benchmark, flip_a_bit, seeds
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize

import rlbench
from rlbench.envs import cache
from rlbench.envs.beer import Beer, chain
from rlbench.envs.beer import hindsight as package
from rlbench.envs.beer.hindsight import algebra, best_found, bounds, hindsight
from rlbench.envs.beer.published import named_conditions, scenarios

VERSIONS = {"v2": "beer", "v1": "beer_v1"}
SHIFTS = [
    "demand_shift",
    "unknown_lead_time",
    "capacity_shock",
    "supply_disruption",
    "held_out_dynamics",
]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RLBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_memory", {})


def published(name):
    game = benchmark(name)
    return game, named_conditions(game, list(scenarios(game)))


def played(game, conditions, orders):
    """The costs by the environment's own rewards, and its books."""
    assert orders.min() >= 0 and orders.max() <= game.max_order
    episodes = game.episodes_under(conditions)
    rewards = [episodes.step(week[:, None].copy()).reward[:, 0] for week in orders.T]
    return -np.sum(rewards, axis=0), episodes.books


def same(one, other):
    return all(map(np.array_equal, vars(one).values(), vars(other).values()))


@pytest.mark.parametrize(("name", "mean"), [("beer", 558.4375), ("beer_v1", 287.21875)])
def test_the_published_best_found_means(name, mean):
    assert best_found(*published(name)).cost.mean() == mean


@pytest.mark.parametrize("version", VERSIONS)
def test_every_published_cost_and_reference_bound(version):
    cases = beer_reference()["versions"][version]["seeds"]
    game, conditions = published(VERSIONS[version])
    found, plans = best_found(game, conditions), hindsight(game, conditions, thorough=False)
    assert found.cost.tolist() == [case["published_best_found_cost"] for case in cases]
    assert plans.lower_bound.tolist() == [case["hindsight_optimum_range"][0] for case in cases]
    assert plans.cost.mean() < 1.025 * plans.lower_bound.mean()


@pytest.mark.slow
@pytest.mark.parametrize(("version", "most"), [("v2", 462.5), ("v1", 219)])
def test_thorough_plans_come_close_to_the_optimum(version, most):
    game, conditions = published(VERSIONS[version])
    plans = hindsight(game, conditions, thorough=True)
    assert plans.cost.mean() <= most
    assert (plans.cost == played(game, conditions, plans.orders)[0]).all()
    cases = beer_reference()["versions"][version]["seeds"]
    low, high = np.transpose([case["hindsight_optimum_range"] for case in cases])
    assert (low <= plans.lower_bound).all() and (plans.lower_bound <= high).all()


def test_the_opening_by_hand():
    # The wholesaler is asked for 8, then for 2 x (4 + 8), and has had 16, 20 and 24 by week 3.
    # So it holds 8, then owes 12 and 8. An order of 8 arrives in week 4, and settles it exactly.
    game = benchmark("beer", horizon=1, demand="step")
    plans = hindsight(game, game.conditions(seeds(1)), thorough=True)
    assert (plans.cost.item(), plans.lower_bound.item()) == (4 + 12 + 8, 24)
    assert plans.orders.tolist() == [[8]]


@st.composite
def tiny_games(draw):
    horizon, max_order = draw(st.sampled_from([(1, 9), (3, 7), (5, 4), (7, 2), (8, 2), (12, 1)]))
    topology = draw(st.sampled_from(["y", "serial"]))
    game = Beer(
        topology=topology,
        seats=draw(st.sampled_from(["wholesaler", *Beer(topology=topology).nodes])),
        horizon=horizon,
        max_order=max_order,
        order_delay=draw(st.integers(1, 3)),
        shipping_delay=draw(st.integers(1, 2)),
        holding_cost=draw(st.sampled_from([0.5, 0.3, 2, 0])),
        backlog_cost=draw(st.sampled_from([1, 0.7, 5, 0])),
        start_stock=draw(st.integers(0, 4)),
        start_flow=draw(st.integers(0, 2)),
        start_forecast=draw(st.sampled_from([0, 0.4, 1, 2.5])),
        retailer_rule=draw(st.sampled_from(["demand", "adaptive"])),
        retailer_extra=draw(st.integers(0, 1)),
        rate_range=(0.2, max_order / 2),
    )
    conditions = game.conditions(np.array([draw(st.integers(0, 1000))], np.uint64))
    capacity = st.lists(st.integers(0, max_order), min_size=horizon, max_size=horizon)
    conditions.capacity[:] = draw(st.just(400) | capacity)
    return game, conditions


def check_against_brute_force(case):
    game, conditions = case
    every = np.array(list(itertools.product(range(game.max_order + 1), repeat=game.horizon)))
    costs, books = played(game, conditions.take(np.zeros(len(every), int)), every)
    optimum, node = costs.min(), game.seat_nodes[0]
    quick, thorough = (hindsight(game, conditions, thorough=each) for each in (False, True))
    assert optimum - 1e-9 <= thorough.cost <= quick.cost <= best_found(game, conditions).cost
    assert thorough.cost == pytest.approx(played(game, conditions, thorough.orders)[0])
    if game.seats[0] in ("retailer_a", "retailer_b"):
        assert quick.lower_bound is None and thorough.lower_bound is None
        return
    assert quick.lower_bound <= thorough.lower_bound <= min(thorough.cost, optimum + 1e-9)

    incoming = books.ledger[:, :, node, chain.INCOMING]
    assert (incoming == incoming[0]).all()
    scenario = conditions.delays[0], conditions.capacity[0], incoming[0]
    for nodes in 0, 1000:
        assert bounds.solve(game.chain, node, *scenario, nodes)[0] <= optimum + 1e-9


@settings(max_examples=40)
@given(tiny_games())
def test_the_optimum_lies_between_bound_and_plan(case):
    check_against_brute_force(case)


@pytest.mark.slow
@settings(max_examples=300)
@given(tiny_games())
def test_the_optimum_lies_between_bound_and_plan_in_many_more_games(case):
    check_against_brute_force(case)


@pytest.mark.parametrize("seat", ["wholesaler", "distributor", "factory"])
@pytest.mark.parametrize("name", ["beer", "beer_serial", *(f"beer_{shift}" for shift in SHIFTS)])
def test_given_the_orders_the_bounds_model_charges_what_the_kernel_does(name, seat):
    class Knowing(algebra.Ranges):
        def unknown(self, low, high, *, whole=False):
            if known:  # The orders are the first unknowns.
                low = high = np.minimum(known.pop(0), high)
            return super().unknown(low, high)

    game = benchmark(name, seats=seat)
    conditions, node = game.conditions(seeds(4)), game.seat_nodes[0]
    orders = np.random.default_rng(0).integers(0, [[10], [40], [60], [129]], (4, 36))
    costs, books = played(game, conditions, orders)
    for row, cost in enumerate(costs):
        known, incoming = list(orders[row]), books.ledger[row, :, node, chain.INCOMING]
        scenario = conditions.delays[row], conditions.capacity[row], incoming
        model = bounds._Model(Knowing(), game.chain, node, *scenario)
        assert sum(charge.low for charge in model.charges) == cost


def test_highs_closes_a_gap_that_ranges_leave_in_silence_and_after_other_uses(capfd):
    game = benchmark("beer", horizon=16, max_order=28, start_stock=80, demand="step")
    conditions = game.conditions(seeds(1))

    def after_a_call_on_two_threads():
        with warnings.catch_warnings(action="ignore"):
            assert optimize.milp([1], integrality=[1], options={"threads": 2}).success
        return hindsight(game, conditions, thorough=True)

    with ThreadPoolExecutor(1) as thread:
        plans = thread.submit(after_a_call_on_two_threads).result()
    assert hindsight(game, conditions, thorough=False).lower_bound < 0.9 * plans.cost
    assert plans.lower_bound >= 0.95 * plans.cost
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("shift", SHIFTS)
def test_the_shifts_have_close_bounds_that_ignore_the_rest_of_the_batch(shift):
    game, conditions = published(f"beer_{shift}")
    plans = hindsight(game, conditions, thorough=False)
    assert (plans.cost == played(game, conditions, plans.orders)[0]).all()
    assert (plans.lower_bound <= plans.cost).all()
    assert (plans.cost <= best_found(game, conditions).cost).all()
    assert plans.cost.mean() < 1.1 * plans.lower_bound.mean()
    rows = np.array([9, 2])
    few = hindsight(game, conditions.take(rows), thorough=False)
    assert same(few, package.Plans(*(array[rows] for array in vars(plans).values())))


@pytest.mark.slow
def test_the_longest_horizon():
    game = benchmark("beer", horizon=520)
    conditions = game.conditions(seeds(1))
    plans = hindsight(game, conditions, thorough=True)
    assert 0 < plans.lower_bound <= plans.cost < best_found(game, conditions).cost


def test_several_seats_are_refused():
    game = benchmark("beer_serial")
    with pytest.raises(rlbench.UsageError, match="one seat, and this game has 4"):
        best_found(game, game.conditions(seeds(1)))


def test_the_cache_is_used_and_survives_damage(tmp_path, monkeypatch):
    searches, search = [], package.published_search
    monkeypatch.setattr(package, "published_search", lambda *a: searches.append(1) or search(*a))
    game = benchmark("beer", horizon=8)
    conditions = game.conditions(seeds(2))
    first = best_found(game, conditions)
    (path,) = tmp_path.glob("cache/hindsight/*")
    best_found(benchmark("beer", horizon=8, holding_cost=1), conditions)
    (other,) = set(path.parent.iterdir()) - {path}

    best_found(game, conditions).cost[:] = 0  # A caller's copy is its own.
    assert same(best_found(game, conditions), first)
    cache._memory.clear()
    assert same(best_found(game, conditions), first) and len(searches) == 2

    for damage in (
        lambda: flip_a_bit(path),
        lambda: path.write_bytes(path.read_bytes()[:-8]),
        lambda: path.write_bytes(b""),
        lambda: other.replace(path),
    ):
        damage()
        cache._memory.clear()
        assert same(best_found(game, conditions), first)
    assert len(searches) == 6

    monkeypatch.setenv("RLBENCH_CACHE", str(path))  # No folder can be made under a file.
    cache._memory.clear()
    assert same(best_found(game, conditions), first) and same(best_found(game, conditions), first)
    assert len(searches) == 7


@pytest.mark.parametrize("name", ["demand", "capacity", "delays"])
def test_other_conditions_do_not_share_an_answer(name):
    game = benchmark("beer", horizon=16)
    conditions = game.conditions(seeds(1))
    changed = conditions._replace(**{name: np.ones_like(getattr(conditions, name))})
    assert best_found(game, conditions).cost != best_found(game, changed).cost
