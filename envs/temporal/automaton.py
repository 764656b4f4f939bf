"""The minimal complete DFA of an LTLf formula, over traces of at least one letter.

States are numbered breadth-first from the start (0), taking letters in rising order, so
equivalent formulas over the same propositions get identical tables in every process.
"""

import functools
from dataclasses import dataclass

import numpy as np

from ...errors import UsageError
from .formula import parse
from .progression import Progression

MAX_PROPOSITIONS = 10
MAX_STATES = 256
_MAX_STATES_BEFORE_MERGING = 16 * MAX_STATES


@dataclass(frozen=True)
class Automaton:
    propositions: tuple[str, ...]
    """Sorted. Bit k of a letter says whether `propositions[k]` holds."""
    successor: np.ndarray
    """(states, letters)."""
    accepting: np.ndarray

    @property
    def decided(self) -> np.ndarray:
        """States whose verdict is final. In a minimal DFA these are the sinks."""
        return (self.successor == np.arange(len(self.successor))[:, None]).all(axis=1)


@functools.lru_cache(maxsize=256)
def compile_formula(text: str) -> Automaton:
    formula = parse(text)
    propositions = tuple(sorted(formula.propositions))
    if len(propositions) > MAX_PROPOSITIONS:
        raise UsageError(
            f"the formula uses {len(propositions)} propositions; the limit is {MAX_PROPOSITIONS}"
        )
    successor, accepting = _explore(Progression(formula, propositions), 1 << len(propositions))
    if not accepting.any():
        raise UsageError(f"the formula {text!r} is unsatisfiable: no trace makes it true")
    # No episode is empty, so the start may accept or not: whichever needs fewer states.
    successor, accepting = min(
        (_minimise(successor, np.append(at_start, accepting[1:])) for at_start in (False, True)),
        key=lambda tables: len(tables[1]),
    )
    if len(successor) > MAX_STATES:
        raise _too_many_states()
    return Automaton(propositions, successor, accepting)


def _explore(progression: Progression, letters: int) -> tuple[np.ndarray, np.ndarray]:
    """A DFA in which no edge leads back to the start."""
    remainders = [progression.start]
    numbers = {}
    successor = []
    for remainder in remainders:
        for letter in range(letters):
            target = progression.after(remainder, letter)
            if target not in numbers:
                numbers[target] = len(remainders)
                remainders.append(target)
            successor.append(numbers[target])
        if len(remainders) > _MAX_STATES_BEFORE_MERGING:
            raise _too_many_states()
    accepting = [progression.accepts(remainder) for remainder in remainders]
    return np.reshape(successor, (-1, letters)), np.array(accepting)


def _minimise(successor: np.ndarray, accepting: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Moore's algorithm. Blocks are numbered by their first state, which is breadth-first."""
    block = accepting.astype(np.int32)
    while True:
        numbers: dict[bytes, int] = {}
        signatures = np.column_stack([block, block[successor]])
        refined = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in signatures])
        if len(numbers) > MAX_STATES + 1:
            raise _too_many_states()
        if np.array_equal(refined, block):
            first = np.unique(block, return_index=True)[1]
            return block[successor[first]], accepting[first]
        block = refined.astype(np.int32)


def _too_many_states() -> UsageError:
    return UsageError(f"the formula is too large: its automaton needs over {MAX_STATES} states")
