"""SB3 draws from the global generators of Python, NumPy and PyTorch. Each run gets its own."""

import contextlib
import random
import threading
from collections.abc import Iterator

import numpy as np
import torch

from ....envs.contract import State

_ONE_AT_A_TIME = threading.RLock()


class Generators:
    def __init__(self, seed: int) -> None:
        """They start as SB3's `seed` would leave them."""
        self._states: tuple = (
            random.Random(seed).getstate(),
            np.random.RandomState(seed).get_state(),
            torch.Generator().manual_seed(seed).get_state(),
        )

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        with _ONE_AT_A_TIME:
            theirs = _swap(self._states)
            try:
                yield
            finally:
                self._states = _swap(theirs)

    def state(self) -> State:
        (version, words, gauss), numpy, pytorch = self._states
        return {
            "python": [version, np.array(words, np.uint32), gauss],
            "numpy": list(numpy),
            "torch": pytorch.numpy(),
        }

    def restore(self, state: State) -> None:
        version, words, gauss = state["python"]
        python = version, tuple(words.tolist()), gauss
        self._states = python, tuple(state["numpy"]), torch.tensor(state["torch"])


def _swap(states: tuple) -> tuple:
    before = random.getstate(), np.random.get_state(), torch.get_rng_state()  # noqa: NPY002
    random.setstate(states[0])
    kind, words, *rest = states[1]  # NumPy reads the words one by one, and a list is quicker.
    np.random.set_state((kind, words.tolist(), *rest))  # noqa: NPY002
    torch.set_rng_state(states[2])
    return before
