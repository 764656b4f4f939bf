"""Every agent's automaton, packed into arrays that advance a whole batch."""

from collections.abc import Mapping

import numpy as np

from ...errors import UsageError, unknown
from ...kernels import kernel
from .automaton import Automaton, compile_formula
from .formula import parse


class Objectives:
    """`automata` is (B, N): the state of each agent's automaton in each episode."""

    def __init__(
        self, formulas: Mapping[str, str], agents: tuple[str, ...], propositions: tuple[str, ...]
    ) -> None:
        for name in formulas:
            if name not in agents:
                raise UsageError(f"formulas: {unknown('agent', name, agents)}")
        compiled = [_compile_for(agent, formulas, propositions) for agent in agents]
        self.formulas = tuple(formulas[agent] for agent in agents)
        self.compiled = tuple(compiled)
        self.sizes = tuple(len(automaton.accepting) for automaton in compiled)
        shape = len(agents), max(self.sizes)
        letters = max(automaton.successor.shape[1] for automaton in compiled)
        self._bits = np.zeros((len(agents), len(propositions)), np.int32)
        self._successor = np.zeros((*shape, letters), np.int32)
        self._accepting = np.zeros(shape, np.bool_)
        self._decided = np.zeros(shape, np.bool_)
        self._agents = np.arange(len(agents))
        for agent, automaton in enumerate(compiled):
            for bit, name in enumerate(automaton.propositions):
                self._bits[agent, propositions.index(name)] = 1 << bit
            size, letters = automaton.successor.shape
            self._successor[agent, :size, :letters] = automaton.successor
            self._accepting[agent, :size] = automaton.accepting
            self._decided[agent, :size] = automaton.decided

    def advance(self, automata: np.ndarray, labels: np.ndarray) -> None:
        _advance(automata, labels, self._bits, self._successor)

    def satisfied(self, automata: np.ndarray) -> np.ndarray:
        """(B, N): each formula's verdict if the trace ended here."""
        return self._accepting[self._agents, automata]

    def decided(self, automata: np.ndarray) -> np.ndarray:
        """(B,): no later step could change any agent's verdict."""
        return self._decided[self._agents, automata].all(axis=1)


def _compile_for(
    agent: str, formulas: Mapping[str, str], propositions: tuple[str, ...]
) -> Automaton:
    try:
        if agent not in formulas:
            raise UsageError("missing; once one agent has a formula, every agent needs one")
        if strangers := parse(formulas[agent]).propositions.difference(propositions):
            raise UsageError(unknown("proposition", min(strangers), propositions))
        return compile_formula(formulas[agent])
    except UsageError as error:
        raise UsageError(f"formulas.{agent}: {error}") from None


@kernel
def _advance(
    automata: np.ndarray, labels: np.ndarray, bits: np.ndarray, successor: np.ndarray
) -> None:
    for row in range(len(automata)):
        for agent in range(automata.shape[1]):
            letter = 0
            for proposition in range(labels.shape[1]):
                letter += labels[row, proposition] * bits[agent, proposition]
            automata[row, agent] = successor[agent, automata[row, agent], letter]
