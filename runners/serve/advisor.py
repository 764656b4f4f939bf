"""`serve advisor`: a finished run that answers requests for advice."""

import re
import time
from collections.abc import Sequence

import numpy as np
from pydantic import Field

from ...envs.seeds import Purpose, stream
from ...envs.web.client import Client
from ...envs.web.linked import Legible, address
from ...errors import UsageError
from ...settings import Settings
from ..advice.advisors import Credentials, LocalAdvisor, open_run
from ..advice.confidence import advice_of
from ..advice.site import AdvisorSite
from ..config.catalogue import Catalogue
from ..config.configuration import Configuration
from ..store.run import POLICY

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
_SECONDS_TO_WAIT = 5.0
_SECONDS_BETWEEN_POLICIES = 0.1


class AdvisorOptions(Settings):
    budget: int | None = Field(None, ge=0)
    learn: int = Field(0, ge=0, le=10**14)
    peers: tuple[str, ...] = ()


class AdvisorService:
    def __init__(
        self, arguments: Sequence[str], catalogue: Catalogue, host: str, options: AdvisorOptions
    ) -> None:
        if len(arguments) != 1:
            raise UsageError("name one finished run: rlbench serve advisor RUN")
        if not options.peers and host.lower() not in _THIS_MACHINE:
            raise UsageError(
                "an advisor that other machines can reach must be told whom it may contact: "
                "add --peer for each advisee and game server"
            )
        client = Client([*map(_peer, options.peers)] or _THIS_MACHINE, _SECONDS_TO_WAIT)
        run = open_run(arguments[0])
        self._stored = stored = Configuration.playable_from(run.manifest, catalogue)
        if not isinstance(stored.benchmark, Legible):
            raise UsageError(
                f"the states of {stored.benchmark_name} have no URLs, so its runs advise only in "
                "process, through algorithm.advisors"
            )
        digest = run.manifest.artifacts[POLICY].sha256
        rng = stream(run.manifest.seed, Purpose.TRAINING, int(digest, 16))
        self._advisor = advisor = LocalAdvisor.of_run(run, stored, options.learn, rng)
        credentials = Credentials(policy_sha256=digest, learning=advisor.learning)
        self._site = AdvisorSite(
            stored.benchmark, advisor.policies, credentials, client, options.budget
        )
        self.application = self._site.application()
        self._load_kernels()

    def learn_a_little(self) -> bool:
        """False once there is nothing more to learn."""
        if not self._advisor.learning:
            return False
        until = time.monotonic() + _SECONDS_BETWEEN_POLICIES
        while self._advisor.learning and time.monotonic() < until:
            self._advisor.update()
        benchmark, algorithm = self._stored.benchmark, self._stored.algorithm
        self._site.policies = [  # Copies, since other threads read them while learning goes on.
            algorithm.load_policy(benchmark, agent, policy.state())
            for agent, policy in enumerate(self._advisor.policies)
        ]
        return True

    def _load_kernels(self) -> None:
        """Now, and not while the first advisee waits."""
        episodes = self._stored.benchmark.scored_on.episodes(np.zeros(1, np.uint64))
        advice_of(self._advisor.policies[0], episodes.observe(0), episodes.legal(0))


def _peer(text: str) -> str:
    if "//" in text:
        return address(text)
    if not re.fullmatch(r"[\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:]*", text):
        raise UsageError(f"--peer is a host, or a URL such as http://node7:8000, not {text!r:.80}")
    return text
