"""Action advice (Torrey and Taylor, 2013): a learner may play an advisor's choice, not its own."""

from typing import Any

import numpy as np
from pydantic import model_validator

from ...envs.contract import Benchmark, Learner
from ...envs.web.linked import address, require_web
from ...errors import UsageError
from ..learners.iql import IQL
from ..learners.q_learning import QLearning
from .advisors import credentials_of, open_run
from .settings import MAX_ADVISORS, AdviceSettings

_OWN_ADVISOR_STEPS = 20_000


class Advised(AdviceSettings):
    """Put it before an independent algorithm among a class's bases, and that takes advice."""

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        from .learner import AdvisedLearner

        return AdvisedLearner(self, benchmark, steps, rng)

    @model_validator(mode="before")
    @classmethod
    def _identify_the_advisors(cls, values: Any) -> Any:
        """Only once, so that a stored run opens when its advisors are gone."""
        if not isinstance(values, dict):
            return values
        paths = _listed(values.get("advisors"), "advisors")
        texts = _listed(values.get("advisor_urls"), "advisor_urls")
        urls = [address(url) for text in texts for url in text.split()]
        if (count := len(paths) + len(urls)) > MAX_ADVISORS:
            raise UsageError(f"{count} advisors are over the limit of {MAX_ADVISORS}")
        if not (known := values.get("credentials")):
            runs = [open_run(path) for path in paths]
            paths, known = [str(run.path) for run in runs], list(map(credentials_of, runs))
            if urls:
                require_web()
                from .served import credentials_at

                known += map(credentials_at, urls)
        elif not isinstance(known, list | tuple) or len(known) != count:
            raise UsageError("credentials are for other advisors; add algorithm.credentials=[]")
        if not count and values.get("advisor_steps") is None:
            values = values | {"advisor_steps": _OWN_ADVISOR_STEPS}
        return values | {"advisors": paths, "advisor_urls": " ".join(urls), "credentials": known}


class AdvisedQLearning(Advised, QLearning):
    pass


class AdvisedIQL(Advised, IQL):
    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        if self.recurrent and self.advisor_steps:
            raise UsageError("a recurrent network cannot advise; name a run in algorithm.advisors")


def _listed(value: Any, key: str) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value] if value else []
    if not all(isinstance(item, str) and item.strip() for item in items):
        raise UsageError(f"{key}: expected text or a list of it, not {value!r:.60}")
    return list(items)
