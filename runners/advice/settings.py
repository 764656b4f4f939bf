"""Whom a learner may ask, how often, and which advice it follows."""

from typing import ClassVar

from pydantic import Field, field_validator

from ...envs.contract import Algorithm, Benchmark
from ...envs.web.linked import Linked, address
from ...errors import UsageError
from ...settings import Fraction
from .advisors import Credentials, shape_of

MAX_ADVISORS = 32


class AdviceSettings(Algorithm):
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

    @field_validator("inbox")
    @classmethod
    def _check_the_inbox(cls, url: str) -> str:
        return address(url)
