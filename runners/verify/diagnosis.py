"""Plain words on why a result may not be what it seems.

Findings carry no figures of their own, so that `compare` can count them across seeds.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ...envs.agents.play import play
from ...envs.contract import Step
from ...envs.temporal.automaton import Automaton
from ...envs.temporal.thresholds import read_threshold
from ..store.findings import Diagnosis
from .subjects import Subject

LOW_NASHCONV = 0.05
_LOW_SATISFACTION = 0.05
"""For an agent that has no threshold of its own."""
_EPISODES = 200


def diagnose(
    subject: Subject,
    values: Sequence[float],
    *,
    nashconv: float | None = None,
    unimproved: Sequence[str] = (),
) -> Diagnosis:
    """`unimproved` names the agents for whom a search found nothing better."""
    spec = subject.benchmark.spec
    findings = [
        f"The best response of {agent} never improved on its policy. It may be optimal, or the "
        "search too weak: try more steps."
        for agent, value in zip(spec.agents, values, strict=True)
        if agent in unimproved and value < spec.payoff_range[1]
    ]
    if not spec.objectives:
        return Diagnosis(findings)
    failing = [
        agent
        for agent, value in zip(spec.agents, values, strict=True)
        if _is_low(value, subject.benchmark.thresholds.get(agent))
    ]
    if failing and nashconv is not None and nashconv <= LOW_NASHCONV:
        findings.append(
            f"NashConv is low, but so is the satisfaction of {' and '.join(failing)}. Nobody was "
            "found to gain by deviating alone; that does not mean that the objectives are met."
        )
    shares = _proposition_shares(subject)
    findings += _unreachable(subject, values, shares)
    return Diagnosis(
        findings, dict(zip(spec.agents, spec.objectives.formulas, strict=True)), shares
    )


def _is_low(value: float, threshold: str | None) -> bool:
    comparator, level = read_threshold(threshold or _LOW_SATISFACTION)
    return comparator.startswith(">") and value < level


def _unreachable(
    subject: Subject, values: Sequence[float], shares: dict[str, float]
) -> Iterator[str]:
    spec, table = subject.benchmark.spec, subject.table
    assert spec.objectives
    for index, (agent, automaton) in enumerate(
        zip(spec.agents, spec.objectives.compiled, strict=True)
    ):
        if values[index] > 0:
            continue
        needed = _shortest_trace(automaton)
        if spec.horizon and needed > spec.horizon:
            yield (
                f"The horizon of {spec.horizon} is too short for the formula of {agent}, which "
                f"needs at least {needed} steps."
            )
        elif table and not automaton.accepting[table.automata[:, index]].any():
            unexplored = not table.over[table.within[-1][0] :].all()
            cause = "the horizon may be too short" if unexplored else "the rules do not allow it"
            yield f"No play within {spec.horizon} steps satisfies the formula of {agent}: {cause}."
        elif unseen := [name for name in automaton.propositions if not shares[name]]:
            doubt = "" if table else " The horizon or the training may be too short."
            yield f"{agent} never succeeds, and {' and '.join(unseen)} never held.{doubt}"


def _shortest_trace(automaton: Automaton) -> int:
    states, length = np.unique(automaton.successor[0]), 1
    while not automaton.accepting[states].any():
        states, length = np.unique(automaton.successor[states]), length + 1
    return length


def _proposition_shares(subject: Subject) -> dict[str, float]:
    names = subject.benchmark.spec.propositions
    held = np.zeros((_EPISODES, len(names)), np.bool_)

    def note(live: np.ndarray, step: Step) -> None:
        held[live] |= step.labels

    seeds, rng = subject.fresh_episodes("diagnosis", _EPISODES)
    play(subject.benchmark, subject.policies, seeds, rng, watch=note)
    return dict(zip(names, held.mean(axis=0).tolist(), strict=True))
