"""A model behind an endpoint. A reply that is in the transcript is not asked for again."""

import contextlib
import re
from pathlib import Path

import numpy as np

from ....envs.contract import Benchmark
from ....errors import UsageError
from ...store.files import json_sha256
from .endpoint import Completion, Endpoint
from .endpoint_settings import EndpointSettings
from .policy import LanguagePolicy, judge, messages, verdict
from .transcript import Line

_FENCE = re.compile(r"```[\w-]*(.*)```", re.DOTALL)
_MOST_UNRECORDED = 64
"""Episodes. The verifiers keep no transcript, and would pay for thousands."""


class HostedPolicy(LanguagePolicy):
    def __init__(self, settings: EndpointSettings, benchmark: Benchmark, agent: int) -> None:
        super().__init__(settings, benchmark, agent)
        self._endpoint = Endpoint(settings)
        self._paid_for: dict[str, str] = {}

    def record_in(self, folder: Path, occasion: str) -> None:
        super().record_in(folder, occasion)
        self._paid_for = {}

    def blank_memory(self, size: int) -> np.ndarray:
        if not self._transcript and self._episodes + size > _MOST_UNRECORDED:
            raise UsageError(
                f"a hosted model plays at most {_MOST_UNRECORDED} episodes without a transcript. "
                "Use `rlbench evaluate`, or call the policy's record_in first"
            )
        return super().blank_memory(size)

    def _decide(self, obs: np.ndarray, places: list[Line], rng: np.random.Generator) -> list[int]:
        transcript, paid_for = self._transcript, self._paid_for if self._transcript else {}
        calls = [
            place | {"prompt": messages(self._dialogue.chat(row))}
            for place, row in zip(places, obs, strict=True)
        ]

        def keep(call: Line, completion: Completion) -> None:
            paid_for[_key(call)] = reply = completion.reply
            if transcript:
                transcript.add(call | verdict(reply, *self._judge(reply)) | completion.details)

        with contextlib.ExitStack() as stack:
            lines = stack.enter_context(transcript.held()) if transcript else []
            paid_for |= {_key(line): line["reply"] for line in lines}
            new = [call for call in calls if _key(call) not in paid_for]
            self._endpoint.ask_all(new, keep, self._heed_stop)
        return [self._judge(paid_for[_key(call)])[0] for call in calls]

    def _judge(self, reply: str) -> tuple[int, str | None]:
        if fenced := _FENCE.fullmatch(reply.strip()):
            reply = fenced[1]
        return judge(self._dialogue, reply, _words(reply), _words)


def _key(line: Line) -> str:
    return json_sha256([line.get(name) for name in ("episode", "step", "prompt")])


def _words(text: str) -> int:
    return len(text.split())
