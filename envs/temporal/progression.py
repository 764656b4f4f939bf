"""Formula progression: what a formula still asks of a trace after one more letter.

An obligation is a subformula, or its negation, that must hold from the next step on. A strong
one also demands that there is a next step. What remains of a formula is a set of alternatives,
each a set of obligations held as the bits of an integer.
"""

from ...errors import UsageError
from .formula import Formula

Remainder = frozenset[int]
TRUE: Remainder = frozenset({0})
FALSE: Remainder = frozenset()

MAX_WORK = 2_000_000
"""Set operations allowed for one formula: about a second."""


class Progression:
    """A letter is an integer whose bit k says whether `propositions[k]` holds."""

    def __init__(self, formula: Formula, propositions: tuple[str, ...]) -> None:
        self._bit = {name: 1 << index for index, name in enumerate(propositions)}
        self._numbers: dict[tuple[str, tuple[int, ...]], int] = {}
        self._nodes: list[tuple[str, tuple[int, ...], int]] = []
        self._expanded: dict[tuple[int, bool, int], Remainder] = {}
        self._work = 0
        self.start = _obligation(self._number(formula), holds=True, strong=True)
        self._strong = sum(
            1 << (4 * node + bit) for node in range(len(self._nodes)) for bit in (1, 3)
        )

    def accepts(self, remainder: Remainder) -> bool:
        """Whether the trace may end here."""
        return any(not alternative & self._strong for alternative in remainder)

    def after(self, remainder: Remainder, letter: int) -> Remainder:
        alternatives: set[int] = set()
        for obligations in remainder:
            rest = TRUE
            while obligations and rest:
                bit = obligations.bit_length() - 1
                obligations ^= 1 << bit
                rest = self._both(rest, self._expand(bit >> 2, bool(bit & 2), letter))
            alternatives |= rest
        return self._simplest(alternatives)

    def _number(self, formula: Formula) -> int:
        """Number the distinct subformulas, noting which propositions each one reads."""
        operands = tuple(self._number(operand) for operand in formula.operands)
        if (formula.symbol, operands) not in self._numbers:
            reads = self._bit.get(formula.symbol, 0)
            for operand in operands:
                reads |= self._nodes[operand][2]
            self._numbers[formula.symbol, operands] = len(self._nodes)
            self._nodes.append((formula.symbol, operands, reads))
        return self._numbers[formula.symbol, operands]

    def _expand(self, node: int, holds: bool, letter: int) -> Remainder:
        key = node, holds, letter & self._nodes[node][2]
        if key not in self._expanded:
            self._spend(4)
            self._expanded[key] = self._unfold(*key)
        return self._expanded[key]

    def _unfold(self, node: int, holds: bool, letter: int) -> Remainder:
        """One step of the node's meaning. Negation swaps and with or, and strong with weak."""
        symbol, operands, _ = self._nodes[node]
        both, either = (self._both, self._either) if holds else (self._either, self._both)

        def now(index: int, wanted: bool = True) -> Remainder:
            return self._expand(operands[index], holds == wanted, letter)

        def later(subject: int, *, strong: bool) -> Remainder:
            return _obligation(subject, holds=holds, strong=strong == holds)

        match symbol:
            case "!":
                return now(0, False)
            case "&":
                return both(now(0), now(1))
            case "|":
                return either(now(0), now(1))
            case "->":
                return either(now(0, False), now(1))
            case "<->":
                return either(both(now(0), now(1)), both(now(0, False), now(1, False)))
            case "X" | "WX":
                return later(operands[0], strong=symbol == "X")
            case "F":
                return either(now(0), later(node, strong=True))
            case "G":
                return both(now(0), later(node, strong=False))
            case "U":
                return either(now(1), both(now(0), later(node, strong=True)))
            case "R":
                return both(now(1), either(now(0), later(node, strong=False)))
            case _:
                return TRUE if (symbol == "true" or letter != 0) == holds else FALSE

    def _both(self, left: Remainder, right: Remainder) -> Remainder:
        self._spend(len(left) * len(right))
        return self._simplest({one | other for one in left for other in right})

    def _either(self, left: Remainder, right: Remainder) -> Remainder:
        return self._simplest({*left, *right})

    def _simplest(self, alternatives: set[int]) -> Remainder:
        """Drop each alternative that asks for all that another does, and more."""
        self._spend(1 + len(alternatives) ** 2 // 8)
        if len(alternatives) < 2:
            return frozenset(alternatives)
        return frozenset(
            one
            for one in alternatives
            if not any(other != one and other & one == other for other in alternatives)
        )

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise UsageError(
                "the formula is too large to turn into an automaton; use fewer temporal operators"
            )


def _obligation(node: int, *, holds: bool, strong: bool) -> Remainder:
    return frozenset({1 << (4 * node + 2 * holds + strong)})
