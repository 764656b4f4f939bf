"""Decoding as the protocol has it: the model writes what it likes, up to a number of tokens."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from ....envs.contract.dialogue import Dialogue
from .decoding import Decoder, Reply, Tokens, pick
from .model import Model
from .policy import judge
from .settings import LanguageAlgorithm, Sampling


class FreeDecoder(Decoder):
    def __init__(
        self, settings: LanguageAlgorithm, model: Model, dialogue: Dialogue, limit: int
    ) -> None:
        super().__init__(settings, model, dialogue)
        self._limit = limit

    @torch.no_grad()
    def draw(
        self,
        obs: np.ndarray,
        sampling: Sampling,
        rng: np.random.Generator,
        heed_stop: Callable[[], None] = lambda: None,
    ) -> list[Reply]:
        prompts, size = list(map(self._prompt_tokens, obs)), self._settings.batch_size
        chance, replies = rng.random((len(obs), self._limit)), []
        for first in range(0, len(obs), size):
            rows = slice(first, first + size)
            replies += self._generate(prompts[rows], sampling, chance[rows], heed_stop)
        return replies

    def demonstration(self, obs: np.ndarray, action: int) -> Reply:
        text = self._dialogue.answer(action)
        tokens = (*self._model.encode(text), self._model.ends[0])
        return Reply(self._prompt_tokens(obs), tokens, tuple(range(len(tokens))), text, action)

    def scored_logits(self, replies: Sequence[Reply]) -> tuple[Tensor, Tensor]:
        width = max(reply.scored[-1] for reply in replies)
        tokens, mask = self._padded([r.prompt + (r.tokens + (0,) * width)[:width] for r in replies])
        logits = self._model.network(
            input_ids=tokens,
            attention_mask=mask,
            position_ids=_positions(mask),
            logits_to_keep=width + 1,
            use_cache=False,
        ).logits
        wanted = [(n, at, r.tokens[at]) for n, r in enumerate(replies) for at in r.scored]
        rows, places, columns = self._model.tensor(wanted).T
        return logits[rows, places].float(), columns

    def _generate(
        self,
        prompts: list[Tokens],
        sampling: Sampling,
        chance: np.ndarray,
        heed_stop: Callable[[], None],
    ) -> list[Reply]:
        # Not `generate`, which draws on PyTorch's global stream and obeys a model's own defaults.
        tokens, mask = self._padded(prompts)
        written: list[list[tuple[int, float]]] = [[] for _ in prompts]
        going, cache = list(range(len(prompts))), None
        for place in range(self._limit):
            heed_stop()
            output = self._model.network(
                input_ids=tokens,
                attention_mask=mask,
                position_ids=_positions(mask)[:, -tokens.shape[1] :],
                cache=cache,
                logits_to_keep=1,
                use_cache=True,
            )
            picked, log_probs = pick(output.logits[:, -1], sampling, chance[going, place])
            for row, token, log_prob in zip(going, picked, log_probs, strict=True):
                written[row].append((token, log_prob))
            kept = [n for n, token in enumerate(picked) if token not in self._model.ends]
            if not kept:
                break
            cache, tokens = output.cache, self._model.tensor(picked)[kept, None]
            if len(kept) < len(going):
                cache.reorder_cache(self._model.tensor(kept))
            going, mask = [going[n] for n in kept], torch.nn.functional.pad(mask[kept], (0, 1))
            mask[:, -1] = 1
        return list(map(self._judged, prompts, written))

    def _judged(self, prompt: Tokens, written: list[tuple[int, float]]) -> Reply:
        """Of a valid reply only the action's own tokens are scored; of an invalid one, all."""
        model, tokens = self._model, tuple(token for token, _ in written)
        said = list(tokens[:-1] if tokens[-1] in model.ends else tokens)
        text = model.tokenizer.decode(said)
        action, fault = judge(self._dialogue, text, len(said), lambda s: len(model.encode(s)))
        scored = tuple(range(len(tokens)))
        if not fault:
            start, stop = self._dialogue.deciding_span(text)
            edges = [len(model.tokenizer.decode(said[:n])) for n in range(len(said) + 1)]
            scored = tuple(n for n in range(len(said)) if edges[n] < stop and edges[n + 1] > start)
        log_prob = sum(written[place][1] for place in scored)
        return Reply(prompt, tokens, scored, text, action, fault, log_prob)

    def _padded(self, rows: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """On the left, with the mask."""
        width = max(map(len, rows))
        tokens = [(0,) * (width - len(row)) + row for row in rows]
        mask = [[0] * (width - len(row)) + [1] * len(row) for row in rows]
        return self._model.tensor(tokens), self._model.tensor(mask)


def _positions(mask: Tensor) -> Tensor:
    return (mask.cumsum(1) - 1).clamp(min=0)
