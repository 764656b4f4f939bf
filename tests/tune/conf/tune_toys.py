"""A learner whose score is a known function of its settings: 1 - |x - 0.3|.

Files in the working folder, and HOLD_X, steer it from outside its fingerprint.
"""

import os
import signal
import time
from pathlib import Path
from typing import ClassVar, Literal

import numpy as np
from gymnasium import spaces
from pydantic import Field, model_validator

from rlbench.envs.benchmark import GameBenchmark, Horizon
from rlbench.envs.contract import FORFEIT, Algorithm, Learner, Policy
from rlbench.envs.rules import Rules, players
from rlbench.errors import UsageError
from rlbench.settings import File


class _LeverRules(Rules):
    agents = players(1)
    state_size = obs_size = 1
    action_space = spaces.Discrete(2)
    fee = 0

    def step(self, states, actions, chance, reward, labels):
        reward[:] = actions - self.fee

    def observe(self, states, agent, obs):
        obs[:, 0] = 1


class Lever(GameBenchmark):
    """Pays 1 for action 1."""

    horizon: Horizon = 1
    training_aid: int = 0

    def rules(self):
        rules = _LeverRules()
        rules.fee = int(bool(self.cost))
        return rules

    @property
    def arena(self):
        return self.model_copy(update={"training_aid": 0})


class Toll(Lever):
    """Costs 1 for action 0."""

    cost: ClassVar[str] = "toll"


class _Share(Policy):
    may_forfeit = True

    def __init__(self, share, otherwise):
        self.share, self.otherwise = share, otherwise

    def record_in(self, folder, occasion):
        if occasion == "test" and Path("upside_down").exists():
            self.share = 1 - self.share

    def act(self, obs, mask, memory, rng):
        return np.where(np.arange(len(obs)) < self.share * len(obs), 1, self.otherwise), memory

    def state(self):
        return {"share": self.share}


class _Guesser(Learner):
    def __init__(self, settings, budget, rng):
        self.settings, self.budget, self.name = settings, budget, int(rng.integers(10**9))

    def update(self):
        settings = self.settings
        if self.steps and os.environ.get("HOLD_X") == str(settings.x):
            Path(f"held_{os.getpid()}").touch()
            time.sleep(0.01)
            return {}
        if settings.fault == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        with Path("updates").open("a") as log:
            log.write(f"{settings.x} {self.name} {self.steps}\n")
        self.steps += 1
        broken = settings.fault == "diverges" or Path("outage").exists()
        return {"loss": np.nan if broken else 0.0}

    def policies(self):
        settings = self.settings
        learned = self.steps == self.budget or settings.quick
        share = 1 - abs(settings.x - 0.3) if learned else 0.0
        return [_Share(share, FORFEIT if settings.fault == "forfeits" else 0)]

    def state(self):
        return {"learned": self.steps}

    def restore(self, state):
        self.steps = state["learned"]

    def inherit(self, learned):
        pass


class Guess(Algorithm):
    default_steps: ClassVar[int] = 2
    evaluation_defaults: ClassVar[dict] = {
        "points": 1,
        "validation_episodes": 200,
        "test_episodes": 100,
    }

    x: float = Field(0.9, ge=0, le=1)
    quick: bool = False
    data: File | None = None
    hidden: tuple[int, ...] = (8,)
    parts: int = Field(1, ge=1)
    size: int = Field(4, ge=1)
    fault: Literal["none", "diverges", "dies", "forfeits"] = "none"

    @model_validator(mode="after")
    def _check_parts(self):
        if self.parts > self.size:
            raise UsageError(f"{self.parts} parts do not fit in {self.size}")
        return self

    def learner(self, benchmark, steps, rng):
        return _Guesser(self, steps, rng)

    def load_policy(self, benchmark, agent, state):
        return _Share(state["share"], 0)
