"""A model in this process as a policy."""

from pathlib import Path

import numpy as np

from ....envs.contract import Benchmark, State
from ..device import pytorch_training as on_one_thread
from .constrained import ConstrainedDecoder
from .decoding import Decoder
from .free import FreeDecoder
from .model import Model
from .policy import LanguagePolicy, verdict
from .settings import LanguageAlgorithm
from .transcript import Line


def decoder_for(
    settings: LanguageAlgorithm,
    model: Model,
    benchmark: Benchmark,
    agent: int,
    limit: int | None = None,
) -> Decoder:
    dialogue = benchmark.dialogue(agent)
    if settings.constrained:
        return ConstrainedDecoder(settings, model, dialogue, benchmark.spec.action_count)
    return FreeDecoder(settings, model, dialogue, limit or dialogue.reply_tokens)


class LocalPolicy(LanguagePolicy):
    def __init__(
        self, settings: LanguageAlgorithm, model: Model, benchmark: Benchmark, agent: int
    ) -> None:
        super().__init__(settings, benchmark, agent)
        self._model, self._sampling = model, settings.sampling
        self._decoder = decoder_for(settings, model, benchmark, agent)

    def record_in(self, folder: Path, occasion: str) -> None:
        super().record_in(folder, occasion)
        assert self._transcript
        self._transcript.clear()  # The same replies are about to be drawn again.

    def blank_memory(self, size: int) -> np.ndarray:
        self._decoder.forget()  # So that not even the last bits depend on earlier play.
        return super().blank_memory(size)

    def _decide(self, obs: np.ndarray, places: list[Line], rng: np.random.Generator) -> list[int]:
        with on_one_thread():
            replies = self._decoder.draw(obs, self._sampling, rng, self._heed_stop)
        if self._transcript:
            lines = (
                place | {"prompt": self._decoder.prompt(seen)} | verdict(r.text, r.action, r.fault)
                for place, seen, r in zip(places, obs, replies, strict=True)
            )
            self._transcript.add(*lines)
        return [reply.action for reply in replies]


class AdaptedPolicy(LocalPolicy):
    def state(self) -> State:
        return {"adapter": self._model.adapter_weights()}
