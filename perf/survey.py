"""Time every algorithm and view on a small and a large case, on one core.

python perf/survey.py [algorithms] [views]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from timing import on_cores

import rlbench
from rlbench.runners.config.catalogue import Catalogue
from rlbench.runners.config.overrides import parse_overrides
from rlbench.runners.config.sweep import plan_sweep

GRIDS = ("classic_2", "harvest")
SOLO = ("beer", "home_energy")
LEARNERS = {
    **dict.fromkeys(("ippo", "ippo_cer", "pr2_ippo", "iql", "iql_cer", "pr2_iql"), GRIDS),
    "iql algorithm.recurrent=true": (*GRIDS, "coins", "territory"),
    "q_learning": GRIDS,
    "nashq": ("stag_hunt", "coin_game"),
    "mmd": ("stag_hunt", "classic_3"),
    **dict.fromkeys(("ppo", "grpo", "sb3_ppo", "sb3_a2c", "sb3_sac", "sb3_td3"), SOLO),
    "sb3_dqn": ("tictactoe_bot", "beer"),
    "ppo_per_context": ("scml_oneshot",),
}


def rate(advance: Callable[[], object], count: Callable[[], int]) -> float:
    """Over a second, after a tenth of one in which compiled code is loaded."""
    for seconds in (0.1, 1.0):
        first, began = count(), time.perf_counter()
        while (spent := time.perf_counter() - began) < seconds:
            advance()
    return (count() - first) / spent


def algorithms() -> None:
    for name, benchmarks in LEARNERS.items():
        cells = []
        for benchmark in benchmarks:
            axes = parse_overrides(f"benchmark={benchmark} algorithm={name}".split())
            chosen = plan_sweep(axes, Catalogue(), Path())[0].configuration
            learner = chosen.algorithm.learner(chosen.benchmark, 10**7, np.random.default_rng(0))
            while learner.steps < 128 * name.startswith("sb3"):  # They wait before they learn.
                learner.update()
            with threadpool_limits(1):
                speed = rate(learner.update, lambda: learner.steps)  # noqa: B023
            cells.append(f"{benchmark} {speed:,.0f}")
        print(f"{name}, steps/s: {'; '.join(cells)}", flush=True)


def view_rate(name: str, seat: str | None) -> float:
    env, steps = rlbench.make(name, seat=seat), 0
    single = not hasattr(env, "possible_agents")
    spaces = {} if single else {agent: env.action_space(agent) for agent in env.possible_agents}
    moves = [
        env.action_space.sample() if single else {a: space.sample() for a, space in spaces.items()}
        for _ in range(1000)
    ]
    env.reset(seed=0)

    def step() -> None:
        nonlocal steps
        _, _, terminated, truncated, _ = env.step(moves[steps % len(moves)])
        steps += 1
        if (terminated or truncated) if single else not env.agents:
            env.reset()

    return rate(step, lambda: steps)


def views() -> None:
    for view, seat, names in (
        ("PettingZoo", None, GRIDS),
        ("Gymnasium", "player_0", GRIDS),
        ("Gymnasium", None, SOLO),
    ):
        print(f"{view}, steps/s:", "; ".join(f"{n} {view_rate(n, seat):,.0f}" for n in names))


if __name__ == "__main__":
    with on_cores(1):
        for part in sys.argv[1:] or ("algorithms", "views"):
            {"algorithms": algorithms, "views": views}[part]()
