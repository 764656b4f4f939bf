"""One measurement a process: `cases.py NAME` prints its figures as JSON."""

import json
import sys
import tempfile
import time

import numpy as np


def ippo() -> dict[str, float]:
    """A whole default run, with validation, checkpoints and the test episodes."""
    import rlbench

    with tempfile.TemporaryDirectory() as exports:
        task = {"benchmark": "classic_2", "algorithm": "ippo", "exports": exports}
        rlbench.train(steps=1, **task)  # Imports and compiled code are not timed on either side.
        began = time.perf_counter()
        (run,) = rlbench.train(**task)
        return {"steps/s": run.steps / (time.perf_counter() - began)}


def sb3_ppo() -> dict[str, float]:
    """Default PPO on one seat of the same game. It trains one agent where IPPO trains two."""
    import torch
    from stable_baselines3 import PPO

    import rlbench

    torch.set_num_threads(1)
    model = PPO("MlpPolicy", rlbench.make("classic_2", seat="player_1"), seed=0, device="cpu")
    model.learn(2048)
    began = time.perf_counter()
    model.learn(10 * 2048)
    return {"steps/s": model.num_timesteps / (time.perf_counter() - began)}


def nashconv_tictactoe() -> dict[str, float]:
    """Enumerating the game and solving it."""
    from rlbench.envs.tictactoe import TicTacToe
    from rlbench.runners.exact.best_response import solve
    from rlbench.runners.exact.enumeration import enumerate_game
    from rlbench.runners.learners.uniform import UniformPolicy

    def nashconv(game: TicTacToe) -> float:
        uniform = [UniformPolicy(game.spec.action_space)] * 2
        values, best = solve(enumerate_game(game.game), uniform)
        return float((best - values).sum())

    nashconv(TicTacToe(horizon=2))
    began = time.perf_counter()
    found = nashconv(TicTacToe())
    return {"seconds": time.perf_counter() - began, "nashconv": found}


def openspiel_python() -> dict[str, float]:
    import pyspiel
    from open_spiel.python import policy
    from open_spiel.python.algorithms import exploitability

    game = pyspiel.load_game("tic_tac_toe")
    uniform = policy.UniformRandomPolicy(game)
    began = time.perf_counter()
    found = exploitability.nash_conv(game, uniform)
    return {"seconds": time.perf_counter() - began, "nashconv": found}


def openspiel_cpp() -> dict[str, float]:
    import pyspiel

    game = pyspiel.load_game("tic_tac_toe")
    uniform = pyspiel.UniformRandomPolicy(game)
    began = time.perf_counter()
    found = pyspiel.nash_conv(game, uniform)
    return {"seconds": time.perf_counter() - began, "nashconv": found}


def views() -> dict[str, float]:
    """Steps a second through each public view, and through the batched contract."""
    import rlbench
    from rlbench.runners.config.catalogue import Catalogue
    from rlbench.runners.config.named import load_benchmark

    rng = np.random.default_rng(0)
    parallel, seat = rlbench.make("classic_2"), rlbench.make("classic_2", seat="player_0")
    batch = load_benchmark("classic_2", {}, Catalogue()).episodes(np.arange(256, dtype=np.uint64))

    def parallel_step() -> None:
        if not parallel.agents:
            parallel.reset()
        parallel.step(dict(zip(parallel.agents, rng.integers(5, size=2), strict=True)))

    def seat_step() -> None:
        if seat.step(rng.integers(5))[2]:
            seat.reset()

    def batch_step() -> None:
        ended = np.flatnonzero(batch.step(rng.integers(5, size=(256, 2))).ended)
        batch.reset(ended, rng.integers(2**62, size=len(ended), dtype=np.uint64))
        batch.observe(0)
        batch.observe(1)

    seat.reset(seed=0)
    figures = {}
    for name, step, size in [
        ("PettingZoo", parallel_step, 1),
        ("Gymnasium", seat_step, 1),
        ("batch of 256", batch_step, 256),
    ]:
        for _ in range(2):  # The first round loads the kernels.
            began = time.perf_counter()
            for _ in range(5000):
                step()
            figures[name] = 5000 * size / (time.perf_counter() - began)
    return figures


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
