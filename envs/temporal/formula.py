"""LTLf formulas as text and as trees.

From tightest to loosest: `! X WX F G`, then `U R`, `&`, `|`, `->`, `<->`. `U`, `R` and `->`
group to the right.
"""

import functools
from dataclasses import dataclass

import lark

from ...errors import UsageError

MAX_LENGTH = 2000
MAX_DEPTH = 100

_GRAMMAR = r"""
?iff: implies | iff IFF implies -> binary
?implies: either | either IMPLIES implies -> binary
?either: both | either OR both -> binary
?both: until | both AND until -> binary
?until: unary | unary UNTIL until -> binary
?unary: PREFIX unary -> prefixed | NAME -> name | "(" iff ")"

IFF: "<->"
IMPLIES: "->"
OR: "|"
AND: "&"
UNTIL: /[UR](?![a-z0-9_])/
PREFIX: /!|(WX|X|F|G)(?![a-z0-9_])/
NAME: /[a-z_][A-Za-z0-9_]*/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Formula:
    symbol: str
    """An operator, a proposition, `true` or `false`."""
    operands: tuple["Formula", ...] = ()
    depth: int = 0

    @property
    def propositions(self) -> frozenset[str]:
        if not self.operands:
            return frozenset({self.symbol} - {"true", "false"})
        return frozenset().union(*(operand.propositions for operand in self.operands))

    def __str__(self) -> str:
        parts = [f"({part})" if len(part.operands) == 2 else str(part) for part in self.operands]
        if not parts:
            return self.symbol
        if len(parts) == 1:
            return self.symbol + ("" if self.symbol == "!" else " ") + parts[0]
        if self.symbol in ("&", "|") and self.operands[0].symbol == self.symbol:
            parts[0] = parts[0][1:-1]
        return f" {self.symbol} ".join(parts)


def parse(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise UsageError(f"the formula has {len(text):,} characters; the limit is {MAX_LENGTH:,}")
    line = "".join(" " if character.isspace() else character for character in text).rstrip()
    try:
        return _parser().parse(line)  # type: ignore[return-value]
    except lark.UnexpectedInput as error:
        at_end = isinstance(error, lark.UnexpectedToken) and error.token.type == "$END"
        position = len(line) if at_end else error.pos_in_stream or 0
        found = "the formula ends too soon" if at_end else f"unexpected {line[position]!r}"
        raise UsageError(
            f"syntax error at position {position + 1}: {found}\n"
            f"    {line}\n    {' ' * position}^\n"
            "Operators are ! & | -> <-> X WX U R F G; propositions start in lower case."
        ) from None


def tidy(text: object) -> str:
    """One spelling for each tree, so that spacing and spare brackets change no fingerprint."""
    if not isinstance(text, str | bool):
        raise UsageError(f"expected a formula such as 'F goal', not {text!r}")
    # YAML reads a bare `true` as a truth value.
    return str(parse(text if isinstance(text, str) else str(text).lower()))


@lark.v_args(inline=True)
class _Build(lark.Transformer):
    def name(self, name: str) -> Formula:
        return Formula(str(name))

    def binary(self, left: Formula, operator: str, right: Formula) -> Formula:
        return self.prefixed(operator, left, right)

    def prefixed(self, operator: str, *operands: Formula) -> Formula:
        depth = 1 + max(operand.depth for operand in operands)
        if depth > MAX_DEPTH:
            raise UsageError(f"the formula nests more than {MAX_DEPTH} operators deep")
        return Formula(str(operator), operands, depth)


@functools.cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, start="iff", parser="lalr", transformer=_Build())
