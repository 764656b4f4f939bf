"""Days of SCML OneShot a CPU-second: the library as it comes, as rlbench hosts it, and the twin.

Run it as `PYTHONHASHSEED=0 python perf/scml_speed.py`. Every world has four factories a level.
"""

import os
import tempfile
import time
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

DAYS, WORLDS = 20, 2


def speed(label: str, days: int, work: Callable[[], Any]) -> Any:
    began = time.process_time()
    result = work()
    print(f"{label}: {days / (time.process_time() - began):,.1f} days/s", flush=True)
    return result


def main(scratch: str) -> None:
    os.environ["NEGMAS_LOG_BASE"] = scratch
    from scml.oneshot.context import FixedPartnerNumbersOneShotContext
    from scml.oneshot.rl import FlexibleActionManager, FlexibleObservationManager, OneShotEnv

    from rlbench.envs.agents.play import play
    from rlbench.envs.scml import OneShot
    from rlbench.envs.scml.library import workarounds
    from rlbench.envs.scml.library.worlds import Play
    from rlbench.runners.learners.ippo import PPO

    context = FixedPartnerNumbersOneShotContext(n_steps=DAYS + 1)  # It stops a day early.
    managers = FlexibleActionManager(context), FlexibleObservationManager(context)
    env = OneShotEnv(*managers, context=context)
    game = OneShot(days=DAYS, factories=(4, 4), contexts=("supplier",))
    stock = dict.fromkeys(("observation_manager", "action_manager"), "stock")

    def their_environment() -> None:
        for seed in range(WORLDS):
            env.reset(seed=seed)
            while not env.step(env.action_space.sample())[2]:
                pass

    def worlds(**options: Any) -> list[float]:
        env.action_space.seed(0)
        orders = (game.order(seed)._replace(**stock) for seed in range(WORLDS))
        plays = (Play(it, scratch, lambda _: env.action_space.sample(), **options) for it in orders)
        return [it.run().scores[-1, 0] for it in plays]

    days = DAYS * WORLDS
    speed("the library's Gymnasium environment, random actions", days, their_environment)
    for patch in workarounds.FOR_REPEATS:
        patch()
    plain = speed("default worlds", days, lambda: worlds(build=lambda kind, it, _: kind(**it)))
    for patch in workarounds.FOR_SPEED:
        patch()
    tuned = speed("the same worlds, as rlbench hosts them", days, worlds)
    print("identical scores:", plain == tuned)

    rng, seeds = np.random.default_rng(0), np.arange(512, dtype=np.uint64)
    policies = PPO().learner(game, 1, rng).policies()
    play(game, policies, seeds[:1], rng)
    speed("the twin, with a network", DAYS * len(seeds), lambda: play(game, policies, seeds, rng))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
