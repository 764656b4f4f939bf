"""Action advice (Torrey and Taylor, 2013): a learner may play an advisor's choice, not its own."""

from typing import Any, ClassVar

import numpy as np
from pydantic import Field, field_validator, model_validator

from ...envs.agents.contract import Algorithm, Learner
from ...envs.contract import Benchmark
from ...envs.web.linked import Linked, address, require_web
from ...errors import UsageError
from ...settings import Fraction
from ..learners.iql import IQL
from ..learners.q_learning import QLearning
from .advisors import Credentials, credentials_of, open_run, shape_of

MAX_ADVISORS = 32
_OWN_ADVISOR_STEPS = 20_000


class Advised(Algorithm):
    """Put it before an independent algorithm among a class's bases, and that takes advice."""

    unfingerprinted: ClassVar[tuple[str, ...]] = ("advisors", "advisor_urls", "inbox")
    # So that a stored run contacts nobody, and listens nowhere, unless the user agrees.
    names_code: ClassVar[tuple[str, ...]] = ("advisor_urls", "inbox")

    advisors: tuple[str, ...] = Field((), max_length=MAX_ADVISORS)
    """Finished runs, which advise in process."""
    advisor_urls: str = ""
    """Advisors that `serve advisor` offers: one URL or a list. Stored with spaces between them."""
    advisor_steps: int | None = Field(None, ge=1, le=10**8)
    """First train an advisor, with the same settings, for this long. The default with no other."""
    advisors_learn: bool = False
    """Whether advisors in process make an update for each of the advisee's."""
    credentials: tuple[Credentials, ...] = ()
    """Of `advisors`, then of `advisor_urls`. They are filled in, and enter the fingerprint."""

    budget: int = Field(1000, ge=0, le=10**14)
    """Questions in all, whatever comes of them. One to each of two advisors counts twice."""
    confidence: Fraction = 0.7
    """The least that advice needs to be followed."""
    timeout: float = Field(1.0, gt=0, le=600)
    """Seconds to wait for a served advisor."""
    retries: int = Field(1, ge=0, le=10)
    inbox: str = "http://127.0.0.1/"
    """Where served advisors post their answers. Without a port, any free one."""

    @property
    def urls(self) -> list[str]:
        return self.advisor_urls.split()

    @property
    def resumes_exactly(self) -> bool:
        return not self.urls

    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        spec = benchmark.spec
        if not spec.action_count:
            raise UsageError(f"advice needs Discrete actions, not {spec.action_space}")
        if self.urls and not isinstance(benchmark, Linked):
            raise UsageError(
                "a served advisor needs a benchmark whose states have URLs. "
                "To take advice in process, name its run in algorithm.advisors"
            )
        for path, known in zip(self.advisors, self.credentials, strict=False):
            if known.shape != shape_of(spec):
                raise UsageError(f"the advisor {path} has other agents, observations or actions")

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

    @field_validator("inbox")
    @classmethod
    def _check_the_inbox(cls, url: str) -> str:
        return address(url)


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
