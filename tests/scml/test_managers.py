import itertools

import numpy as np
import pytest
from helpers import benchmark
from hypothesis import given
from hypothesis import strategies as st

import rlbench
from rlbench.envs.scml.agent import dates
from rlbench.envs.scml.agent import managers as m
from rlbench.envs.scml.agent.contexts import CONTEXTS, most_similar, place_in
from rlbench.envs.scml.suites import truncated_mean

OFFERS = st.lists(st.tuples(st.integers(1, 10), st.sampled_from([15, 16])), min_size=1, max_size=8)


def seller(need, offers):
    """It sells at 16 or 15. An offer of (0, 0) is a partner that has made none."""
    own, partners = np.zeros(m.OWN), np.zeros((len(offers), m.COLUMNS))
    own[[m.NEED, m.DAYS, m.MOST, m.BEST_PRICE, m.WORST_PRICE]] = need, 50, 10, 16, 15
    own[[m.PEERS, m.PARTNERS, m.OPENING]] = 4, len(offers), not np.any(offers)
    m.note_market(own, 36, 30)
    m.open_day(own, partners, cost=2, leftover=1, shortfall=8, sale=0)
    partners[:, m.WAITING], partners[:, [m.QUANTITY, m.PRICE]] = 1, offers
    return own, partners


def by_the_rule(own, names=m.ACTIONS, **changes):
    action = np.zeros(len(names))
    m.subset_rule(own[m.NEED], own[m.OPENING], action)
    for name, value in changes.items():
        action[names.index(name)] = value
    return action


def replies(need, offers, **changes):
    own, partners = seller(need, offers)
    m.decide(own, partners, by_the_rule(own, **changes))
    return partners[:, m.REPLY].astype(int).tolist()


@given(st.integers(1, 10), OFFERS)
def test_the_subset_rule_matches_brute_force(need, offers):
    def merit(subset):
        return sum(q for q, _ in subset), sum(q * p for q, p in subset)

    subsets = (s for n in range(len(offers) + 1) for s in itertools.combinations(offers, n))
    best = max(merit(subset) for subset in subsets if merit(subset)[0] <= need)
    given = replies(need, offers)
    assert merit([it for it, reply in zip(offers, given, strict=True) if reply == m.ACCEPT]) == best
    if counters := [reply for reply in given if reply != m.ACCEPT]:
        assert sum(counters) == need - best[0]
        assert max(counters) - min(counters) <= 1


def test_the_subset_rule_opens_with_a_fifth_more():
    assert replies(10, [(0, 0)] * 4) == [3, 3, 3, 3]
    assert sorted(replies(4, [(0, 0)] * 6)) == [0, 0, 1, 1, 1, 1]


def test_each_part_of_an_action_has_its_effect():
    offers, accept = [(4, 15), (3, 16), (7, 15)], m.ACCEPT
    assert replies(6, offers) == [accept, 1, 1]
    assert replies(6, offers, surplus=0.9, pickiness=-0.5) == [accept, accept, 0]
    assert replies(6, offers, shortage=-1) == [2, 2, 2]
    assert replies(6, offers, pickiness=1)[1] == accept
    assert replies(6, offers, order=1) == [accept, 3, 3]
    assert sorted(replies(6, offers, breadth=-1)) == [accept, 0, 2]
    assert replies(9, [(10, 15), (0, 0)], echo=0) == [8, 1]
    assert replies(10, [(2, 15), (9, 15), (1, 15), (2, 15)], hold=0.3) == [accept, 7, accept, 0]


@given(st.data(), st.integers(-3, 30), st.integers(1, 40))
def test_any_action_gives_valid_offers_to_any_number_of_partners(data, need, count):
    rng = np.random.default_rng(data.draw(st.integers(0, 1000)))
    own, partners = seller(need, np.column_stack([rng.integers(0, 11, count), [15] * count]))
    partners[:, m.WAITING] = waiting = rng.random(count) < 0.8
    obs = np.full(len(m.OBSERVATIONS), np.nan)
    m.observe(own, partners, obs)
    assert np.isfinite(obs).all()
    m.decide(own, partners, np.array([data.draw(st.floats(-1, 1)) for _ in m.ACTIONS]))
    reply = partners[:, m.REPLY]
    assert set(reply) <= set(range(-1, 11))
    assert set(partners[reply > 0, m.REPLY_PRICE]) <= {15, 16}
    assert not reply[~waiting].any()
    assert partners[reply == m.ACCEPT, m.QUANTITY].all()


def test_an_observation_and_a_regret_worked_by_hand():
    own, partners = seller(6, [(4, 15), (3, 16), (7, 15)])
    obs = np.zeros(len(m.OBSERVATIONS))
    m.observe(own, partners, obs)
    seen = dict(zip(m.OBSERVATIONS, obs, strict=True))
    expected = {"need": 6, "offered": 14, "offered_at_best_price": 3, "nearest_short": 2}
    expected |= {"nearest_over": 1, "short_at_best_price": 3, "partners_left": 2, "share": 10}
    assert {name: seen[name] for name in expected} == expected
    m.note_end(own, partners, 0, 4, 15)
    own[m.NEED] = 2
    assert m.close_day(own) == 4 * 1 + 2 * (16 - 2 + 1)


def test_later_days_are_booked_up_to_the_chosen_share_of_the_lines():
    own, partners = seller(2, [(2, 16), (0, 16), (0, 16), (0, 15)])
    later = np.array([[0, 0], [4, 1], [4, 1], [1, 2]])
    action = by_the_rule(own, dates.ACTIONS, booking=0.6, lead=-1)
    delays = dates.decide(own, partners, later, np.array([10, 1, 3]), action)
    assert partners[:, m.REPLY].tolist() == [m.ACCEPT, m.ACCEPT, 1, 3]
    assert delays.tolist() == [0, 0, 1, 2]

    own, partners = seller(2, [(5, 16)])
    action = by_the_rule(own, dates.ACTIONS, stock=0.3)
    dates.decide(own, partners, np.zeros((1, 2), int), np.array([10]), action)
    assert partners[0, m.REPLY] == m.ACCEPT


def test_the_most_similar_context():
    weak = place_in([8, 4], 0)
    assert most_similar(weak, list(CONTEXTS)) == "weak_supplier"
    assert most_similar(weak, ["strong_supplier", "balanced_supplier"]) == "balanced_supplier"
    assert most_similar(weak, ["weak_consumer", "strong_supplier"]) == "strong_supplier"
    assert most_similar(place_in([8, 4], 1), list(CONTEXTS)) == "strong_consumer"
    assert most_similar(place_in([3, 3, 3], 1), list(CONTEXTS)) == "middle"


def test_worlds_follow_the_leagues_law_within_their_contexts():
    game = benchmark("scml_oneshot")
    drawn = [most_similar(game.layouts.draw(seed).place, game.contexts) for seed in range(3000)]
    # Of the 25 pairs of sizes, 10 have more partners than peers, and 6 have two or more fewer.
    assert drawn.count("strong_supplier") / 3000 == pytest.approx(10 / 50, abs=0.02)
    assert drawn.count("weak_consumer") / 3000 == pytest.approx(6 / 50, abs=0.02)
    layouts = benchmark("scml_oneshot", contexts="weak_consumer").layouts
    for (sellers, buyers), (seat,), *_ in map(layouts.draw, range(50)):
        assert sellers + 2 <= buyers and sellers <= seat < sellers + buyers


def test_the_truncated_mean_drops_only_high_scores():
    assert truncated_mean(np.array([[-50, 1, 2, 3, 4, 5, 6, 7, 99.0]])) == [-22 / 8]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("benchmark.contexts=week_supplier", "Did you mean 'weak_supplier'"),
        ("benchmark.contexts=middle", "no world with 4 to 8 factories"),
        ("benchmark.opponents=gredy", "Did you mean 'greedy'"),
        ("benchmark.seats=[supplier_8]", "unknown seat"),
        ("benchmark.factories=[5,4]", "fewest, most"),
        ("benchmark.action_manager=nowhere:Manager", "module nowhere, which was not found"),
        ("benchmark.observation_manager=stok", "Did you mean 'stock'"),
        ("benchmark.reward_function=json:JSONDecoder", "algorithm.reward=shaped"),
        ("benchmark.simulator=twin benchmark.opponents=erratic", "it has no erratic"),
        ("algorithm=scml_agent algorithm.agent=equal", "Did you mean 'equal_dist'"),
        ("algorithm=ppo_per_context benchmark=stag_hunt", "needs a benchmark with contexts"),
    ],
)
def test_mistakes_are_refused_before_any_work(override, message):
    given = dict(
        word.split("=") for word in f"benchmark=scml_oneshot algorithm=ppo {override}".split()
    )
    with pytest.raises(rlbench.UsageError, match=message):
        rlbench.train(*map("=".join, given.items()), dry_run=True)
