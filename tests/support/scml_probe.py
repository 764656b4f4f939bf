"""Experiments inside the scml library, with and without each workaround. It prints JSON."""

import cProfile
import gc
import json
import pstats
import random
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from negmas.helpers.numeric import truncated_mean
from scml.oneshot import context
from scml.oneshot.rl.observation import FlexibleObservationManager

from rlbench.envs.scml import OneShot
from rlbench.envs.scml.agent import managers
from rlbench.envs.scml.library import workarounds
from rlbench.envs.scml.library.worlds import Play, config_of

SCRATCH = tempfile.mkdtemp(dir=".")
SMALL = OneShot(days=5, factories=(4, 4), contexts="consumer").order(3)


def rule(turn):
    action = np.zeros(len(managers.ACTIONS))
    managers.subset_rule(turn.obs[0], turn.obs[managers.OBSERVATIONS.index("opening")], action)
    return action


def untuned(kind, config, scratch):
    return kind(**config)


def played(order=SMALL, ask=rule, build=workarounds.build):
    play = Play(order, SCRATCH, ask, build)
    play.run()
    return play.world


def scores(**options):
    return list(played(**options).scores().values())


def both_ways(patch, measure):
    before = measure()
    patch()
    return before, measure()


def faults():
    found = {}

    def same_contract_order():
        contracts = (played().agent_contracts["BUYER"] for _ in range(2))
        first, second = ([it.annotation["seller"] for it in each] for each in contracts)
        return first == second

    def streams(*pauses):
        """Where the global generator stands at each decision."""
        states, waits = [], iter(pauses)

        def ask(turn):
            states.append(random.getstate())
            time.sleep(next(waits, 0))
            return rule(turn)

        played(ask=ask)
        return states

    def same_after_a_pause():
        return streams() == streams(1.1, 1.1, 1.1)

    def same_after_a_foreign_draw():
        return scores() == scores(ask=lambda turn: (random.random(), rule(turn))[1])

    found["seed_names"] = both_ways(workarounds.seed_names, same_contract_order)
    found["stop_the_clock"] = both_ways(workarounds.stop_the_clock, same_after_a_pause)
    take_up, workarounds.Chance.take_up = workarounds.Chance.take_up, lambda _: None
    found["chance"] = both_ways(
        lambda: setattr(workarounds.Chance, "take_up", take_up), same_after_a_foreign_draw
    )

    def each_way(measure):
        return [
            measure(Play(SMALL, SCRATCH, rule, it).world) for it in (untuned, workarounds.build)
        ]

    def plays_after_an_hour(world):
        world._start_time = time.perf_counter() - 3600
        return world.step()

    logs = Path.home() / "negmas"
    at_first = logs.exists()
    found["limits"] = each_way(plays_after_an_hour)
    found["home"] = not logs.exists(), not at_first

    found["stock_needs"] = [stock_need(continuous) > 0 for continuous in (False, True)]
    return found


def stock_need(continuous):
    world = Play(SMALL, SCRATCH, rule).world
    world.step(n_neg_steps=0)
    awi = world.non_system_agents[0].awi
    manager = FlexibleObservationManager(context.SupplierContext(), continuous=continuous)
    world.exogenous_qin[awi.agent.id] = 4
    return float(manager.encode(awi)[16])


def savings():
    """The work in a world, in calls or collections, as each speed-up is added."""
    outcomes = [scores(build=untuned)]

    def calls(**options):
        profile = cProfile.Profile()
        outcomes.append(profile.runcall(scores, **options))
        return pstats.Stats(profile).total_calls

    def collections():
        before = gc.get_stats()[0]["collections"]
        outcomes.append(scores())
        return gc.get_stats()[0]["collections"] - before

    work = {"build": (calls(build=untuned), calls())}
    for patch in workarounds.FOR_SPEED:
        measure = collections if patch is workarounds.collect_seldom else calls
        work[patch.__name__] = both_ways(patch, measure)
    return {"work": work, "outcomes": outcomes}


def described(order):
    _, config = config_of(order, workarounds.Chance(order.seed))
    schedule = np.zeros((order.days, sum(order.sizes), 2), int)
    for it in config["exogenous_contracts"]:
        schedule[it.time, max(it.seller, it.buyer)] = it.quantity, it.unit_price
    profiles = config["profiles"]
    return {
        "schedule": schedule.tolist(),
        "price": config["catalog_prices"].tolist(),
        "first_balance": config["initial_balance"],
        "cost": [int(it.cost) for it in profiles],
        "rate": [[it.disposal_cost_mean, it.shortfall_penalty_mean] for it in profiles],
    }


def worlds():
    game = OneShot(days=12)
    found = [described(game.order(seed)) for seed in range(150)]
    for seed, world in enumerate(found[:12]):
        world["scores"] = scores(order=game.order(seed))
    return found


def valid_contexts():
    valid = []
    for name in OneShot().contexts:
        theirs = getattr(context, name.title().replace("_", "") + "Context")()
        for seed in range(4):
            order = OneShot(days=20, contexts=name).order(seed)
            play = Play(order, SCRATCH, rule)
            awi = play.world.non_system_agents[order.seats[0]].awi
            rivals, partners = awi.n_competitors, len(awi.my_partners)
            strength = theirs.selling_strength or theirs.buying_strength
            gap = {1: partners > rivals, 0: abs(partners - rivals) <= 1, -1: partners < rivals}
            valid.append(gap[strength.value] and awi.level == theirs.level % 2)
    return valid


if __name__ == "__main__":
    report = {}
    if sys.argv[1] == "all":
        report = {"faults": faults(), **savings(), "worlds": worlds(), "valid": valid_contexts()}
        report["truncated"] = truncated_mean(np.arange(20.0) ** 5)
    else:
        for patch in workarounds.FOR_REPEATS:
            patch()
    print(json.dumps(report | {"scores": scores()}))
