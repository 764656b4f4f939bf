"""Time every algorithm, command and view on a small and a large case, on one core.

python perf/survey.py [algorithms] [commands] [views]
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from timing import RLBENCH, on_cores, timed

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
COMMANDS = {
    "verify nashconv": ("stag_hunt", "classic_3"),
    "verify nashconv --method learned --steps 20000 --episodes 200": ("stag_hunt", "territory"),
    "verify satisfaction": ("stag_hunt", "harvest"),
    "verify alpharank": ("stag_hunt", "classic_3"),
    "verify integrity": ("stag_hunt", "harvest"),
    "evaluate --episodes 256": ("stag_hunt", "harvest"),
    "compare": ("stag_hunt", "harvest"),
    "replay": ("stag_hunt", "territory"),
    "status": ("stag_hunt", "harvest"),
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


def commands() -> None:
    def cell(benchmark: str, *line: object, **variables: str) -> str:
        seconds, megabytes, _ = timed(*RLBENCH, *line, **variables)
        return f"{benchmark} {seconds:.1f} s, {megabytes:.0f} MB"

    with tempfile.TemporaryDirectory() as folder:
        exports = "--exports", f"{folder}/exports"
        brief = "steps=20_000", "evaluation={points:1,validation_episodes:32,test_episodes:32}"
        for cache, label in ((f"{folder}/cache", "first"), (f"{folder}/cache", "later")):
            line = "train", "algorithm=ippo", *brief, "--exports", f"{folder}/{label}"
            cells = (cell(name, *line, f"benchmark={name}", RLBENCH_CACHE=cache) for name in GRIDS)
            print(f"train, {label} invocation: {'; '.join(cells)}", flush=True)
        names = {name for pair in COMMANDS.values() for name in pair}
        rlbench.train(*brief, benchmark=list(names), algorithm="ippo", exports=exports[1])
        rlbench.train(*brief, benchmark=list(names), algorithm="random", exports=exports[1])
        for command, benchmarks in COMMANDS.items():
            together = command in ("verify alpharank", "compare", "status")
            options = exports * together
            cells = []
            for name in (benchmarks[0], *benchmarks):  # The first loads or compiles what is shared.
                runs = Path(exports[1], name, "" if together else "ippo")
                cells.append(cell(name, *command.split(), runs, *options))
            print(f"{command}: {'; '.join(cells[1:])}", flush=True)
    print(*(cell(word, word) for word in ("--help", "list")), sep="\n")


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
        for part in sys.argv[1:] or ("algorithms", "commands", "views"):
            {"algorithms": algorithms, "commands": commands, "views": views}[part]()
