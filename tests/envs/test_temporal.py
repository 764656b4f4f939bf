import itertools
import time

import numpy as np
import pytest
from helpers import benchmark
from hypothesis import given, settings
from hypothesis import strategies as st

from rlbench import UsageError
from rlbench.envs.temporal.automaton import compile_formula
from rlbench.envs.temporal.formula import parse, tidy

LETTERS = [set(), {"a"}, {"b"}, {"a", "b"}]
TRACES = [trace for size in range(1, 6) for trace in itertools.product(LETTERS, repeat=size)]

trees = st.recursive(
    st.sampled_from([("a",), ("b",), ("a",), ("b",), ("true",), ("false",)]),
    lambda inner: (
        st.tuples(st.sampled_from(["!", "X", "WX", "F", "G"]), inner)
        | st.tuples(st.sampled_from(["&", "|", "->", "<->", "U", "R"]), inner, inner)
    ),
    max_leaves=6,
)


def text_of(tree):
    symbol, *parts = tree[0], *(f"({text_of(part)})" for part in tree[1:])
    return f" {symbol} ".join(parts) if len(parts) == 2 else " ".join([symbol, *parts])


def truth(tree, trace):
    """Whether the formula holds at each position (De Giacomo and Vardi, 2013)."""
    symbol, end = tree[0], len(trace)
    p, q = [*(truth(part, trace) for part in tree[1:]), None, None][:2]
    meaning = {
        "!": lambda i: not p[i],
        "&": lambda i: p[i] and q[i],
        "|": lambda i: p[i] or q[i],
        "->": lambda i: not p[i] or q[i],
        "<->": lambda i: p[i] == q[i],
        "X": lambda i: i + 1 < end and p[i + 1],
        "WX": lambda i: i + 1 == end or p[i + 1],
        "F": lambda i: any(p[i:]),
        "G": lambda i: all(p[i:]),
        "U": lambda i: any(q[j] and all(p[i:j]) for j in range(i, end)),
        "R": lambda i: all(q[j] or any(p[i:j]) for j in range(i, end)),
    }.get(symbol, lambda i: symbol == "true" or symbol in trace[i])
    return [meaning(i) for i in range(end)]


def accepts(automaton, trace):
    state = 0
    for letter in trace:
        bits = sum(1 << bit for bit, name in enumerate(automaton.propositions) if name in letter)
        state = automaton.successor[state, bits]
    return automaton.accepting[state]


@settings(max_examples=200)
@given(trees)
def test_the_automaton_agrees_with_the_definition_on_all_short_traces(tree):
    expected = [truth(tree, trace)[0] for trace in TRACES]
    try:
        automaton = compile_formula(text_of(tree))
    except UsageError as error:
        assert "unsatisfiable" in str(error)
        assert not any(expected)
    else:
        assert [accepts(automaton, trace) for trace in TRACES] == expected


@given(trees)
def test_every_two_states_are_told_apart_by_some_trace(tree):
    automaton = compile_formula(f"({text_of(tree)}) | G (a & b)")
    apart = automaton.accepting[:, None] != automaton.accepting
    for _ in automaton.accepting:
        for targets in automaton.successor.T:
            apart |= apart[np.ix_(targets, targets)]
    assert apart.sum() == len(apart) * (len(apart) - 1)


@given(trees)
def test_tidying_keeps_the_tree(tree):
    assert parse(tidy(text_of(tree))) == parse(text_of(tree))


@pytest.mark.parametrize(
    ("one", "other"),
    [("G !a", "!F a"), ("a R b", "!(!a U !b)"), ("F a", "true U a"), ("G a", "a & WX G a")],
)
def test_equivalent_formulas_get_the_same_table(one, other):
    one, other = compile_formula(one), compile_formula(other)
    assert one.successor.tolist() == other.successor.tolist()
    assert one.accepting.tolist() == other.accepting.tolist()


def test_numbering_is_breadth_first():
    automaton = compile_formula("F goal & G !hit")
    assert automaton.successor.tolist() == [[0, 1, 2, 2], [1, 1, 2, 2], [2, 2, 2, 2]]
    assert automaton.accepting.tolist() == [False, True, False]
    assert automaton.decided.tolist() == [False, False, True]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("!a U b & c", "((!a) U b) & c"),
        ("a | b & c", "a | (b & c)"),
        ("a -> b -> c", "a -> (b -> c)"),
        ("a U b R c", "a U (b R c)"),
        ("a -> b <-> c | d", "(a -> b) <-> (c | d)"),
        ("GF(a)&WX!b", "(G (F a)) & (WX (!b))"),
    ],
)
def test_precedence(text, meant):
    assert parse(text) == parse(meant)


@pytest.mark.parametrize(
    ("text", "position"),
    [("F (a & ) ", 8), ("a && b", 4), ("F (a", 5), ("a b", 3), ("Goal", 1), ("", 1)],
)
def test_a_syntax_error_shows_its_position(text, position):
    with pytest.raises(UsageError, match=f"position {position}:") as error:
        parse(text)
    assert str(error.value).splitlines()[2] == "    " + " " * (position - 1) + "^"


def test_an_unknown_proposition_lists_the_valid_ones():
    expected = r"player_1: unknown proposition 'both_stags'.*'both_stag'.*both_hare, unmirrored"
    with pytest.raises(UsageError, match=expected):
        benchmark("stag_hunt", formulas={"player_1": "F both_stags"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("F a & G !a", "unsatisfiable"),
        ("G X a", "unsatisfiable"),
        ("F (a & " + "X " * 25 + "b)", "too large"),
        (" & ".join(f"F p{i}" for i in range(10)), "too large"),
        (" <-> ".join("X " * i + "a" for i in range(30)), "too large"),
        (" & ".join(f"p{i}" for i in range(11)), "limit is 10"),
        ("!" * 500 + "a", "deep"),
        ("(" * 50_000, "limit is 2,000"),
    ],
    ids=range(8),
)
def test_hopeless_formulas_are_refused(text, cause):
    began = time.process_time()
    with pytest.raises(UsageError, match=cause):
        compile_formula(text)
    assert time.process_time() - began < 20  # A guard against blow-up, not a measurement.


def test_formulas_of_real_size_compile():
    assert len(compile_formula("X " * 40 + "a").accepting) == 43
    assert len(compile_formula(" & ".join(f"F p{i}" for i in range(7))).accepting) == 128
