"""Drawing replies from a local model, and giving their probabilities for training."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ....envs.contract.dialogue import Dialogue
from ....errors import RlbenchError
from .model import Model
from .policy import messages
from .settings import LanguageAlgorithm, Sampling

Tokens = tuple[int, ...]


class Reply(NamedTuple):
    prompt: Tokens
    tokens: Tokens
    scored: tuple[int, ...]
    """The places in `tokens` that training scores."""
    text: str
    action: int
    fault: str | None = None
    log_prob: float = 0.0
    """Of the scored tokens when they were drawn: at that temperature, before top-p."""


class Decoder(ABC):
    def __init__(self, settings: LanguageAlgorithm, model: Model, dialogue: Dialogue) -> None:
        self._settings, self._model, self._dialogue = settings, model, dialogue

    def prompt(self, obs: np.ndarray) -> Any:
        """Plain text, or a list of messages."""
        if self._settings.prompt == "compact":
            return self._dialogue.compact(obs)
        return messages(self._dialogue.chat(obs))

    def forget(self) -> None:  # noqa: B027
        """Drop whatever was kept from earlier passes. Needed once the weights have changed."""

    @abstractmethod
    def draw(
        self,
        obs: np.ndarray,
        sampling: Sampling,
        rng: np.random.Generator,
        heed_stop: Callable[[], None] = lambda: None,
    ) -> list[Reply]:
        """One reply for each observation."""

    @abstractmethod
    def demonstration(self, obs: np.ndarray, action: int) -> Reply:
        """The reply to imitate for `action`."""

    @abstractmethod
    def scored_logits(self, replies: Sequence[Reply]) -> tuple[Tensor, Tensor]:
        """The logits for every scored token in turn, and the column of that token in each."""

    def log_probs(self, replies: Sequence[Reply], temperature: float) -> tuple[Tensor, Tensor]:
        """(replies,): the log probability of each one's scored tokens, and their entropy."""
        logits, columns = self.scored_logits(replies)
        log_probs = (logits / temperature).log_softmax(-1)
        entropy = -(log_probs.exp() * log_probs).sum(-1)
        chosen = log_probs.gather(1, columns[:, None])[:, 0]
        owners = self._model.tensor([n for n, reply in enumerate(replies) for _ in reply.scored])
        zeros = chosen.new_zeros(len(replies))
        return zeros.index_add(0, owners, chosen), zeros.index_add(0, owners, entropy)

    def _prompt_tokens(self, obs: np.ndarray) -> Tokens:
        prompt, tokenizer = self.prompt(obs), self._model.tokenizer
        if isinstance(prompt, str):
            return tuple(tokenizer.encode(prompt))
        # A template that opens a thinking block by itself would make every reply invalid.
        text = tokenizer.apply_chat_template(
            prompt, add_generation_prompt=True, tokenize=False, enable_thinking=False
        )
        return self._model.encode(text)


def pick(logits: Tensor, sampling: Sampling, chance: np.ndarray) -> tuple[list[int], list[float]]:
    """A column for each row, and its log probability. `chance` is uniform, one number a row.

    Top-p keeps the fewest likeliest columns that add up to `top_p` (Holtzman et al., 2020).
    """
    log_probs = (logits.double() / (sampling.temperature or 1)).log_softmax(-1)
    if log_probs.isnan().any():
        raise RlbenchError("the model's output turned NaN")
    if sampling.temperature:
        probs, order = log_probs.exp().sort(dim=-1, descending=True, stable=True)
        mass = (probs * (probs.cumsum(-1) - probs < sampling.top_p)).cumsum(-1)
        point = torch.as_tensor(chance, device=logits.device)[:, None] * mass[:, -1:]
        columns = order.gather(1, torch.searchsorted(mass, point))
    else:
        columns = log_probs.argmax(-1, keepdim=True)
    return columns[:, 0].tolist(), log_probs.gather(1, columns)[:, 0].tolist()
