"""Diagnoses, and their summary across seeds. Light to import, for the commands that only read."""

import collections
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Diagnosis:
    findings: list[str] = field(default_factory=list)
    formulas: dict[str, str] = field(default_factory=dict)
    propositions: dict[str, float] = field(default_factory=dict)
    """The share of episodes in which each held at least once."""


def across_seeds(diagnoses: Sequence[Diagnosis]) -> list[str]:
    """Sentences for the seeds of one configuration; none if no seed has a finding."""
    counts = collections.Counter(text for found in diagnoses for text in set(found.findings))
    lines = [f"{count} of {len(diagnoses)} seeds: {text}" for text, count in sorted(counts.items())]
    if lines and (names := diagnoses[0].propositions):
        shares = (
            sum(found.propositions[name] for found in diagnoses) / len(diagnoses) for name in names
        )
        held = ", ".join(f"{name} {share:.0%}" for name, share in zip(names, shares, strict=True))
        lines += [f"{agent}: {formula}" for agent, formula in diagnoses[0].formulas.items()]
        lines.append(f"Episodes in which each proposition held: {held}.")
    return lines
