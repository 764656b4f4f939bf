"""An independent learner whose choices of action pass by its advisors."""

from typing import cast

import numpy as np

from ...envs.contract import Benchmark, State
from ...errors import RlbenchError
from ..learners.independent import IndependentAlgorithm, IndependentLearner
from ..store.manifest import Figure
from ..store.run import POLICY
from .advisors import Advisor, LocalAdvisor, Question, configuration_of, open_run
from .settings import AdviceSettings

MESSAGES = "messages.trig"


class AdvisedLearner(IndependentLearner):
    """Advisors have streams of their own, so where no advice is taken it is the solo learner."""

    aided = True

    def __init__(
        self, settings: AdviceSettings, benchmark: Benchmark, budget: int, rng: np.random.Generator
    ) -> None:
        self._advice, self._asked, self._accepted = settings, 0, 0
        self._advisors = _local_advisors(settings, benchmark, budget, rng)
        self._post = None
        if settings.urls:
            from .served import Post

            self._post = Post(settings, benchmark)
            self._advisors += self._post.advisors()
        super().__init__(cast(IndependentAlgorithm, settings), benchmark, budget, rng)

    def _reconsider(
        self,
        agent: int,
        rows: slice | np.ndarray,
        obs: np.ndarray,
        mask: np.ndarray,
        draw: np.ndarray,
        probability: np.ndarray,
    ) -> None:
        """The most confident advice is followed, and the first advisor's among equals."""
        if self._asked >= self._advice.budget:
            return
        question = Question(self._episodes, agent, np.arange(len(obs))[rows], obs[rows], mask[rows])
        best = np.full(len(draw), -1.0)
        for advisor in self._advisors:
            if not (left := self._advice.budget - self._asked):
                break
            action, confidence = advisor.answer(question, left)
            count = len(action)
            self._asked += count
            legal = question.mask[np.arange(count), action]
            wanted = (confidence >= self._advice.confidence) & (confidence > best[:count])
            taken = np.flatnonzero(legal & wanted)
            draw[taken], best[taken] = self._head.draw_for(action[taken]), confidence[taken]
        probability[best >= 0] = 1.0
        self._accepted += int((best >= 0).sum())

    def update(self) -> dict[str, float]:
        figures = super().update()
        if self._asked < self._advice.budget:
            for advisor in self._advisors:
                advisor.update()
        return figures | self._counts()

    def figures(self) -> dict[str, Figure]:
        return super().figures() | {
            name: Figure(label=name.replace("_", " "), value=count)
            for name, count in self._counts().items()
        }

    def files(self) -> dict[str, bytes]:
        return {MESSAGES: self._post.messages()} if self._post else {}

    def state(self) -> State:
        advice = {
            "counts": [self._asked, self._accepted],
            "advisors": [advisor.state() for advisor in self._advisors],
            "post": self._post and self._post.state(),
        }
        return super().state() | {"advice": advice}

    def restore(self, state: State) -> None:
        super().restore(state)
        advice = state["advice"]
        self._asked, self._accepted = advice["counts"]
        for advisor, own in zip(self._advisors, advice["advisors"], strict=True):
            advisor.restore(own)
        if self._post:
            self._post.restore(advice["post"])

    def _counts(self) -> dict[str, int]:
        counts = {"advice_asked": self._asked, "advice_accepted": self._accepted}
        return counts | ({"advice_unanswered": self._post.unanswered} if self._post else {})


def _local_advisors(
    settings: AdviceSettings, benchmark: Benchmark, budget: int, rng: np.random.Generator
) -> list[Advisor]:
    advisors: list[Advisor] = []
    more_steps = budget * settings.advisors_learn
    for path, known in zip(settings.advisors, settings.credentials, strict=False):
        run = open_run(path)
        if run.manifest.artifacts[POLICY].sha256 != known.policy_sha256:
            raise RlbenchError(
                f"the advisor {path} has another policy than the one in the fingerprint. "
                "A child run takes other advisors with algorithm.credentials=[]"
            )
        advisors.append(LocalAdvisor.of_run(run, configuration_of(run), more_steps, *rng.spawn(1)))
    if head_start := settings.advisor_steps:
        plain = cast(IndependentAlgorithm, settings)
        unlimited = plain.model_copy(update={"episodes": None, "threshold": None})
        steps = head_start + more_steps
        own = IndependentLearner(unlimited, benchmark.scored_on, steps, *rng.spawn(1))
        while own.steps < head_start:
            own.update()
        advisors.append(LocalAdvisor(own.policies(), own if more_steps else None, steps))
    return advisors
