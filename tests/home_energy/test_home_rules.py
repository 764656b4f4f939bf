import itertools
from datetime import date, timedelta

import numpy as np
import pytest
from helpers import benchmark, seeds
from hypothesis import given, settings
from hypothesis import strategies as st

import rlbench
from rlbench.envs.home_energy import neighbours, physics
from rlbench.envs.home_energy.community import peak_share
from rlbench.envs.home_energy.observation import NAMES
from rlbench.envs.home_energy.suites import measures
from rlbench.envs.seeds import Purpose, episode_seeds

LEG = 2.2543


@pytest.fixture(scope="module")
def game():
    return benchmark("home_energy")


def played(game, episode_seeds, choose):
    """The finished episodes, and the sums of their rewards."""
    episodes, total = game.episodes(episode_seeds), 0
    for _ in range(game.horizon):
        step = episodes.step(choose((*episodes.acting.shape, 3)).astype(np.float32))
        total = total + step.reward
    assert step.ended.all() and step.terminated.all() and not step.truncated.any()
    return episodes, total


def at_random(seed):
    rng = np.random.default_rng(seed)
    return lambda shape: rng.uniform(-1.2, 1.2, shape)


def room_after(home, room, outdoor, sun, duty):
    heat = 1000 * duty * (4.5 if duty > 0 else home["cooling"])
    flow = (outdoor - room) / home["resistance"] + home["aperture"] * sun + heat
    return room + 1800 / home["capacitance"] * flow


def tank_after(home, tank, room, litres, duty):
    mixed = tank - litres / home["volume"] * (tank - 15)
    return mixed + 1800 / (4.2 * home["volume"]) * (
        (room - mixed) / home["insulation"] + 2.5 * duty
    )


def away(home, step):
    return home["leaves"] // 2 <= step % 48 // 2 <= home["returns"] // 2


def band(home, step):
    extra = home["setback"] * away(home, step)
    return home["room_low"] - extra, home["room_high"] + extra


def pump_duties(home, step, outdoor, levels):
    low, high = band(home, step)
    duties = [level / levels for level in range(-levels, levels + 1)]
    return [u for u in duties if not (u < 0 and outdoor <= low or u > 0 and outdoor >= high)]  # noqa: RUF021


def test_the_published_test_values():
    home = np.zeros(1, physics.HOME)[0]
    home["resistance"], home["capacitance"] = 0.017, 1.45e7
    home["volume"], home["insulation"] = 250, 22_000
    idle = physics.room_idle(home, 20.0, 5.0, 0.0)
    assert idle == pytest.approx(19.8905, abs=5e-5)
    assert idle + physics.room_gain(home, 1.0) == pytest.approx(20.4491, abs=5e-5)
    tank = physics.tank_idle(home, 47.0, 20.0, 0.0) + physics.tank_gain(home, 1.0)
    assert tank == pytest.approx(51.2836, abs=5e-5)
    assert round(physics.LEG, 4) == LEG


@settings(max_examples=20)
@given(st.integers(0, 2**64 - 1), st.sampled_from([1, 3, 6]))
def test_energy_is_conserved(seed, levels):
    game = benchmark("home_energy", duty_steps=levels, neighbours=0)
    episodes, paid = played(game, np.array([seed], np.uint64), at_random(seed))
    home, ledger = episodes.books.homes[0, 0], episodes.books.ledger[0, 0]
    now, then = ledger[:-1], ledger[1:]
    outdoor, sun = game.world.weather.values[48 * episodes.books.day[0] + 1 :][:96].T

    heating, cooling = 4.5 * now["hvac"].clip(0), home["cooling"] * (-now["hvac"]).clip(0)
    watts = (outdoor - now["room"]) / home["resistance"] + home["aperture"] * sun
    stored = home["capacitance"] * (ledger["room"][-1] - ledger["room"][0])
    assert stored == pytest.approx(1800 * (watts + 1000 * (heating - cooling)).sum(), abs=1e-3)

    drawn = 4.2 * now["litres"] * (now["tank"] - 15)
    mixed = now["tank"] - drawn / (4.2 * home["volume"])
    kilowatts = 2.5 * now["heater"] + (then["room"] - mixed) / home["insulation"]
    stored = 4.2 * home["volume"] * (ledger["tank"][-1] - ledger["tank"][0])
    assert stored == pytest.approx(1800 * kilowatts.sum() - drawn.sum(), abs=1e-6)

    taken, given_back = now["ev"].clip(0).sum(), (-now["ev"]).clip(0).sum()
    assert 0.5 * (0.95 * taken - given_back / 0.97) == pytest.approx(4 * LEG, abs=1e-3)
    assert ledger["charge"][-1] == pytest.approx(16)
    demand = heating / 2.93 + cooling / 5.86 + 2.5 * now["heater"] + now["ev"]
    assert now["demand"] == pytest.approx(demand)
    assert paid[0, 0] == pytest.approx(-np.linalg.norm(demand))


@pytest.mark.parametrize("levels", [1, 3, 6])
def test_actions_become_the_duties_that_listing_them_all_finds(levels):
    game, rng = benchmark("home_energy", duty_steps=levels), np.random.default_rng(0)
    actions = rng.uniform(-1.2, 1.2, (24, 40, 1, 3)).astype(np.float32).repeat(4, axis=0)
    episodes, _ = played(game, seeds(40) * 97, lambda _, rest=iter(actions): next(rest))  # noqa: B008
    books, met = episodes.books, set()
    for row, step in itertools.product(range(40), range(96)):
        home, (now, then) = books.homes[row, 0], books.ledger[row, 0, step : step + 2]
        outdoor, sun = game.world.weather.values[48 * books.day[row] + step + 1]
        point, wanted, ev = actions[step, row, 0].clip(-1, 1).tolist()

        low, high = band(home, step)
        point = home["room_low"] + point * (home["room_high"] - home["room_low"])
        duties = pump_duties(home, step, outdoor, levels)
        after = {u: room_after(home, now["room"], outdoor, sun, u) for u in duties}
        holding = [u for u in duties if low <= after[u] <= high]
        if now["room"] > point:
            best = min((u for u in holding if after[u] >= point - 1), default=None)
        else:
            best = max((u for u in holding if after[u] <= point + 1), default=None)
        met.add((best is None, bool(holding)))
        if best is None:
            nearest = min(duties, key=lambda u: abs(after[u] - (low + high) / 2))
            best = min(holding, key=abs, default=nearest)
        assert now["hvac"] == best
        assert now["discomfort_room"] == pytest.approx(
            max(low - after[best], after[best] - high, 0) / 2
        )

        low, high = home["tank_low"], home["tank_high"]
        duties = [level / levels for level in range(levels + 1)]
        after = {u: tank_after(home, now["tank"], then["room"], now["litres"], u) for u in duties}
        holding = [u for u in duties if low <= after[u] <= high and now["tank"] >= low]
        best = max((u for u in holding if u <= (wanted + 1) / 2), default=min(holding, default=1))
        assert now["heater"] == best

        if away(home, step):
            assert now["ev"] == 0
        elif now["reserve"] + 1e-9 < then["charge"] < 16 - 1e-9:
            assert now["ev"] == pytest.approx(5 * ev)
    assert met >= {(False, True), (True, False)}


@pytest.mark.parametrize("final", [0, 8, 16])
def test_a_vehicle_that_only_discharges_still_makes_its_trips_and_its_final_charge(final):
    game = benchmark("home_energy", final_charge=final)
    books = played(game, seeds(64), lambda shape: -np.ones(shape))[0].books
    ledger = books.ledger[:, 0]
    assert ledger["charge"][:, -1] == pytest.approx(final, abs=1e-9)
    gains = np.where(ledger["ev"] > 0, 0.475, 0.5 / 0.97) * ledger["ev"]
    assert gains.sum(axis=1) == pytest.approx(final - 16 + 4 * LEG, abs=1e-3)
    assert (ledger["demand"][:, 0] < 0).all() and np.abs(ledger["ev"]).max() == 5


def test_homes_are_drawn_from_the_published_ranges(game):
    books = game.episodes(seeds(4000)).books
    homes, start = books.homes[:, 0], books.ledger[:, 0, 0]
    for values, low, high in [
        (homes["resistance"], 0.014, 0.020),
        (homes["capacitance"], 1.2e7, 1.7e7),
        (homes["aperture"], 2, 5),
        (homes["cooling"], 6.5, 8.5),
        ((homes["room_low"] + homes["room_high"]) / 2, 18, 22),
        (homes["room_high"] - homes["room_low"], 2, 3),
        (homes["setback"], 1, 2),
        (homes["insulation"], 18_700, 25_300),
        (homes["volume"], 200, 300),
        ((homes["tank_low"] + homes["tank_high"]) / 2, 45.5, 48.5),
        (homes["tank_high"] - homes["tank_low"], 9, 12),
        ((start["room"] - homes["room_low"]) / (homes["room_high"] - homes["room_low"]), 0, 1),
    ]:
        quartiles = (np.quantile(values, [0, 0.25, 0.5, 0.75, 1]) - low) / (high - low)
        assert quartiles == pytest.approx([0, 0.25, 0.5, 0.75, 1], abs=0.03)
    hours, counts = np.unique(homes["leaves"] / 2, return_counts=True)
    assert hours.tolist() == [5, 6, 8, 9, 11, 12]
    assert counts / 4000 == pytest.approx(np.array([1, 1, 2, 2, 1, 1]) / 8, abs=0.03)
    assert set((homes["returns"] - homes["leaves"]) / 2) == {9, 10, 11}
    assert books.ledger["litres"][..., :96].sum(axis=2).mean() / 2 == pytest.approx(220, rel=0.03)


def test_what_a_player_sees(game):
    episodes = game.episodes(seeds(1))
    assert episodes.observe(0)[0, 13:].tolist() == [0, -1, -1]
    for _ in range(50):
        episodes.step(np.full((1, 1, 3), 0.3, np.float32))
    books, sky = episodes.books, game.world.weather.values[48 * episodes.books.day[0] + 50 :]
    home, (last, now) = books.homes[0, 0], books.ledger[0, 0, 49:51]
    most = home["cooling"] + 7.5
    community = game.world.neighbours_demand(int(books.day[0]))[49] + last["demand"]
    assert dict(zip(NAMES, episodes.readings(0)[0], strict=True)) == pytest.approx(
        {
            "leaving_horizon": home["leaves"] - 2,
            "returning_horizon": home["returns"] - 2,
            "occupancy_status": 1,
            "future_waterdraws": now["litres"],
            **dict(zip(("t_out", "t_out_6hr", "t_out_12hr"), sky[:25:12, 0], strict=True)),
            **dict(zip(("ghi", "ghi_6hr", "ghi_12hr"), sky[:25:12, 1], strict=True)),
            "t_in": now["room"],
            "t_wh": now["tank"],
            "e_ev": now["charge"],
            "time_of_day": 2,
            "community_demand": community / (most / 5) - 1,
            "my_demand": 2 * last["demand"] / most - 1,
        }
    )


def test_neighbours_solve_their_two_step_program(game):
    books, solved = game.episodes(seeds(6) * 1001).books, 0
    for day, (home,), (ledger,) in zip(books.day, books.homes, books.ledger, strict=True):
        sky, home["panels"] = game.world.weather.values[48 * day :], 4
        ledger["charge"][0] = 8

        def options(step, room, tank, home=home, ledger=ledger, sky=sky):
            hour = step % 48 // 2
            price = 0.13 if 14 <= hour < 18 else 0.09 if 9 <= hour < 21 else 0.07
            low, high = band(home, step)
            for pump in pump_duties(home, step, sky[step + 1, 0], 3):
                warm = room_after(home, room, *sky[step + 1], pump)
                for heater in (0, 1 / 3, 2 / 3, 1) if low <= warm <= high else ():
                    hot = tank_after(home, tank, warm, ledger[step]["litres"], heater)
                    if home["tank_low"] <= hot <= home["tank_high"]:
                        power = max(pump * 4.5 / 2.93, -pump * home["cooling"] / 5.86)
                        yield (pump, heater), price * (power + 2.5 * heater), warm, hot

        for step in range(96):
            neighbours.play_step(home, ledger, sky, step, 3)
            now, costs = ledger[step], {}
            for duties, cost, *state in options(step, now["room"], now["tank"]):
                if later := [option[1] for option in options(step + 1, *state)]:
                    costs[duties] = cost + 0.92 * min(later)
            leaving = (step + 1) % 48 in (home["leaves"], home["returns"])
            assert 0 <= now["ev"] <= 1.5
            if costs and ledger[step + 1]["charge"] >= 6.4 + LEG * leaving - 1e-4:
                assert costs[now["hvac"], now["heater"]] == pytest.approx(min(costs.values()))
                solved += 1
            used = physics.load(home, now["hvac"], now["heater"]) + now["ev"]
            assert now["demand"] == pytest.approx(used - 4 * sky[step + 1, 1] / 1000)
    assert solved > 200


def test_the_share_is_of_the_last_peak_that_counts():
    ledger = np.zeros(5, physics.MOMENT)
    ledger["demand"] = [1, 2, 3, 1, 0]
    assert peak_share(ledger, np.array([4.0, 8, 6, 8])) == 1 / 8
    assert peak_share(ledger, np.array([0.05, -1, 0, 0.09])) == 0


def test_players_pay_for_their_share_of_the_peak_but_are_scored_without_it():
    game = benchmark("home_energy", players=3, neighbours=0, comfort_weight=0.5)
    episodes, paid = played(game, seeds(8), at_random(0))
    found = measures(episodes.books)
    assert found["contribution2peak"].sum(axis=1) == pytest.approx(1)
    extra = 10 * found["contribution2peak"] + 0.5 * found["degree_hours"]
    assert -paid == pytest.approx(found["l2_norm"] + extra)
    assert -played(game.scored_on, seeds(8), at_random(0))[1] == pytest.approx(found["l2_norm"])


@pytest.mark.parametrize("horizon", [48, 96, 336])
def test_held_out_days_share_no_weather_with_training_even_in_forecasts(horizon):
    world, rng, seen = benchmark("home_energy", horizon=horizon).world, np.random.default_rng(0), {}
    for purpose in Purpose:
        days = set(world.days(episode_seeds(rng, 3000, purpose)).tolist())
        seen[purpose] = {48 * day + step for day in days for step in range(horizon + 25)}
        assert len({day * 4 // 365 for day in days}) == 4
    assert not seen[Purpose.TRAINING] & (seen[Purpose.VALIDATION] | seen[Purpose.TEST])
    assert not seen[Purpose.TEST] & (seen[Purpose.VALIDATION] | seen[Purpose.VERIFICATION])


def test_a_batch_goes_on_from_its_state_and_a_reset_leaves_nothing_behind(game):
    whole, _ = played(game, seeds(3), at_random(1))
    part, choose = game.episodes(seeds(3)), at_random(1)
    for step in range(96):
        if step == 40:
            state, part = part.state(), game.episodes(seeds(1))
            part.restore(state)
        part.step(choose((3, 1, 3)).astype(np.float32))
    np.testing.assert_equal(part.state(), whole.state())
    part.reset(np.arange(3), seeds(3))
    np.testing.assert_equal(part.state(), game.episodes(seeds(3)).state())


def test_the_gymnasium_view_clips_and_refuses():
    env = rlbench.make("home_energy")
    steps = []
    for action in ([1, -1, 1], [7, -np.inf, 1e300]):
        env.reset(seed=0, options={"scenario": "2015-07-04"})
        steps.append(env.step(action)[:2])
    np.testing.assert_equal(*steps)
    for bad in ([0, np.nan, 0], [0, 0], "hot", None, [[0, 0, 0]]):
        with pytest.raises(rlbench.UsageError, match="is not in Box"):
            env.step(bad)


def test_an_episode_needs_twelve_hours_of_weather_past_its_end(game):
    last = game.world.weather.dates[-1] - timedelta(3)
    assert last == date(2015, 12, 29)
    assert benchmark("home_energy", start=last).episodes(seeds(1)).books.day == 362
    with pytest.raises(rlbench.UsageError, match=r"2015-12-30.*from 2015-01-01 to 2015-12-29"):
        benchmark("home_energy", start="2015-12-30")
