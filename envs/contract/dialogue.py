"""How a language model plays one seat: what it is told, and which replies count."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

_THINKING = re.compile(r"\s*<think>(.*?)</think>", re.DOTALL)


class Chat(NamedTuple):
    system: str
    user: str


class InvalidReplyError(Exception):
    """Its message goes into the transcript."""


class Dialogue(ABC):
    """Each decision is a fresh chat, made of the observation and nothing else.

    It is for benchmarks whose episodes all last `spec.horizon` steps, with every action legal.
    """

    reply_tokens: int
    """The longest valid reply."""
    thinking_tokens: int
    """The most of that which a leading `<think>` block may hold."""

    @abstractmethod
    def chat(self, obs: np.ndarray) -> Chat:
        """The benchmark's own protocol, for one observation."""

    @abstractmethod
    def compact(self, obs: np.ndarray) -> str:
        """A few words for a small model to continue with the action's number."""

    @abstractmethod
    def answer(self, action: int) -> str:
        """The plainest valid reply that means `action`."""

    @abstractmethod
    def action_in(self, answer: str) -> int:
        """What a reply means, once any thinking is removed. Raises `InvalidReplyError`."""

    @abstractmethod
    def deciding_span(self, reply: str) -> tuple[int, int]:
        """The characters of a valid reply that tell its action from the others."""

    def read(self, reply: str, length: int, count: Callable[[str], int]) -> int:
        """The action in a reply of `length` tokens. `count` gives the tokens in a part of it."""
        if length > self.reply_tokens:
            raise InvalidReplyError(f"over {self.reply_tokens} tokens")
        if thinking := _THINKING.match(reply):
            if count(thinking[1]) > self.thinking_tokens:
                raise InvalidReplyError(f"over {self.thinking_tokens} tokens of thinking")
            reply = reply[thinking.end() :]
        return self.action_in(reply.strip())
