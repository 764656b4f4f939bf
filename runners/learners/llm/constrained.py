"""Decoding held to the valid replies. The model is asked only where they part ways."""

import collections
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from ....envs.contract.dialogue import Dialogue
from .decoding import Decoder, Reply, Tokens, pick
from .model import Model
from .settings import LanguageAlgorithm, Sampling
from .tree import TokenTree

_NODES = 512
"""About the most in one pass, since attention over a tree grows with their square."""
_BARRED = -1e9


class ConstrainedDecoder(Decoder):
    def __init__(
        self, settings: LanguageAlgorithm, model: Model, dialogue: Dialogue, actions: int
    ) -> None:
        super().__init__(settings, model, dialogue)
        compact = settings.prompt == "compact"
        self._texts = [f" {n}\n" if compact else dialogue.answer(n) for n in range(actions)]
        self._spellings = list(map(model.encode, self._texts))
        self._actions = {tokens: action for action, tokens in enumerate(self._spellings)}
        self._next: dict[Tokens, set[int]] = collections.defaultdict(set)
        for tokens in self._spellings:
            for place, token in enumerate(tokens):
                self._next[tokens[:place]].add(token)
        self._vocabulary = sorted(set().union(*self._next.values()))
        self.forget()

    def forget(self) -> None:
        self._tree = TokenTree(self._model)

    @torch.no_grad()
    def draw(
        self,
        obs: np.ndarray,
        sampling: Sampling,
        rng: np.random.Generator,
        heed_stop: Callable[[], None] = lambda: None,
    ) -> list[Reply]:
        chance = rng.random((len(obs), max(map(len, self._spellings))))
        askers = collections.defaultdict(list)
        for row, seen in enumerate(obs):
            askers[self._prompt_tokens(seen)].append(row)
        prompts = sorted(askers)
        replies: dict[int, Reply] = {}
        own_tokens = max(map(len, prompts)) - len(_shared_start(prompts))
        size = max(1, min(self._settings.batch_size, _NODES // (own_tokens + 1)))
        for first in range(0, len(prompts), size):
            heed_stop()
            batch = prompts[first : first + size]
            self._tree.prune_to(_shared_start(batch))
            asked = {row: prompt for prompt in batch for row in askers[prompt]}
            replies |= self._generate(asked, sampling, chance)
        return [replies[row] for row in range(len(obs))]

    def demonstration(self, obs: np.ndarray, action: int) -> Reply:
        return self._reply(self._prompt_tokens(obs), action, 0.0)

    def scored_logits(self, replies: Sequence[Reply]) -> tuple[Tensor, Tensor]:
        forks = [(r.prompt, r.tokens[:place]) for r in replies for place in r.scored]
        columns = [self._vocabulary.index(r.tokens[place]) for r in replies for place in r.scored]
        return self._logits(TokenTree(self._model), forks), self._model.tensor(columns)

    def _generate(
        self, prompts: dict[int, Tokens], sampling: Sampling, chance: np.ndarray
    ) -> dict[int, Reply]:
        said, log_probs = dict.fromkeys(prompts, self._forced(())), dict.fromkeys(prompts, 0.0)
        while going := [row for row, tokens in said.items() if tokens not in self._actions]:
            logits = self._logits(self._tree, [(prompts[row], said[row]) for row in going])
            picks = pick(logits, sampling, chance[going, [len(said[row]) for row in going]])
            for row, column, log_prob in zip(going, *picks, strict=True):
                said[row] = self._forced((*said[row], self._vocabulary[column]))
                log_probs[row] += log_prob
        return {
            row: self._reply(prompt, self._actions[said[row]], log_probs[row])
            for row, prompt in prompts.items()
        }

    def _logits(self, tree: TokenTree, forks: list[tuple[Tokens, Tokens]]) -> Tensor:
        """Over the replies' own vocabulary, after each prompt and start of a reply."""
        logits, rows = tree.logits_after([prompt + said for prompt, said in forks])
        allowed = [[token in self._next[said] for token in self._vocabulary] for _, said in forks]
        logits = logits[:, self._vocabulary].float()[rows]
        return torch.where(self._model.tensor(allowed), logits, _BARRED)

    def _forced(self, said: Tokens) -> Tokens:
        """Go on for as long as there is no choice."""
        while len(options := self._next.get(said, ())) == 1:
            said = (*said, *options)
        return said

    def _reply(self, prompt: Tokens, action: int, log_prob: float) -> Reply:
        tokens = self._spellings[action]
        forks = tuple(place for place in range(len(tokens)) if len(self._next[tokens[:place]]) > 1)
        return Reply(prompt, tokens, forks, self._texts[action], action, None, log_prob)


def _shared_start(ordered: list[Tokens]) -> Tokens:
    first, last = ordered[0], ordered[-1]
    differing = (n for n, (a, b) in enumerate(zip(first, last, strict=False)) if a != b)
    return first[: next(differing, len(first))]
