"""What local and hosted policies share: transcripts, and stopping when asked to."""

from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ....envs.contract import FORFEIT, Benchmark, Policy, State
from ....envs.contract.dialogue import Chat, Dialogue, InvalidReplyError
from ....errors import StoppedError
from ...store.run import TRANSCRIPTS
from .settings import LanguageAlgorithm
from .transcript import Line, Transcript


class LanguagePolicy(Policy):
    """Its memory holds only the numbers of the episode and the step, for the transcript."""

    may_forfeit = True

    def __init__(self, settings: LanguageAlgorithm, benchmark: Benchmark, agent: int) -> None:
        self.greedy = settings.temperature == 0
        self._dialogue, self._agent = benchmark.dialogue(agent), benchmark.spec.agents[agent]
        self._transcript: Transcript | None = None
        self._episodes = 0
        self._should_stop: Callable[[], bool] = lambda: False

    def record_in(self, folder: Path, occasion: str) -> None:
        self._transcript = Transcript(folder / TRANSCRIPTS / f"{occasion}.{self._agent}.jsonl")
        self._episodes = 0

    def stop_when(self, should_stop: Callable[[], bool]) -> None:
        self._should_stop = should_stop

    def blank_memory(self, size: int) -> np.ndarray:
        first, self._episodes = self._episodes, self._episodes + size
        return np.column_stack([np.arange(first, first + size), np.zeros(size, np.int64)])

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        places = [{"episode": episode, "step": step} for episode, step in memory.tolist()]
        return np.array(self._decide(obs, places, rng), np.int64), np.add(memory, (0, 1))

    def state(self) -> State:
        return {}

    @abstractmethod
    def _decide(self, obs: np.ndarray, places: list[Line], rng: np.random.Generator) -> list[int]:
        """Also adds each reply to the transcript, in a line that starts with its place."""

    def _heed_stop(self) -> None:
        if self._should_stop():
            raise StoppedError


def messages(chat: Chat) -> list[dict[str, str]]:
    return [{"role": role, "content": text} for role, text in chat._asdict().items()]


def judge(
    dialogue: Dialogue, reply: str, length: int, count: Callable[[str], int]
) -> tuple[int, str | None]:
    """The action, and what is wrong with the reply if that is `FORFEIT`."""
    try:
        return dialogue.read(reply, length, count), None
    except InvalidReplyError as error:
        return FORFEIT, str(error)


def verdict(reply: str, action: int, fault: str | None) -> Line:
    return {"reply": reply, "action": None if fault else action, "invalid": fault}
