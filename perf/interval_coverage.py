"""How often `compare`'s 95% intervals hold the true value, on scores of known distributions.

Run it as `python perf/interval_coverage.py`. It prints the table in docs/comparing.md.
"""

import numpy as np
from scipy.stats import trim_mean

from rlbench.runners.compare import aggregates

TRIALS, POPULATION = 500, 200_000
DESIGNS = (1, 3), (1, 5), (1, 10), (5, 3), (5, 5)
"""Benchmarks, and seeds on each."""

aggregates.RESAMPLES = 2000
rng = np.random.default_rng(1)
LAWS = {
    "normal": lambda shape: rng.normal(0, 0.3, shape),
    "skewed": lambda shape: 0.3 * rng.lognormal(0, 0.75, shape),
    "a fifth fail": lambda shape: (rng.random(shape) > 0.2) + rng.normal(0, 0.05, shape),
}


def coverage(law, benchmarks, seeds):
    """Per cent, for the default and then the percentile method: mean, IQM, median, improvement."""

    def draw(count):
        return law((benchmarks, count)) + np.linspace(0, 0.3, benchmarks)[:, None]

    everyone = draw(POPULATION)
    middle = np.median(everyone if benchmarks == 1 else everyone.mean(axis=1))
    better = np.mean(everyone + 0.1 > draw(POPULATION))
    truths = everyone.mean(), trim_mean(everyone, 0.25, axis=None), middle, better
    held = np.full((TRIALS, 2, 4), np.nan)
    for trial in held:
        ours, theirs = draw(seeds), draw(seeds)
        for percentile, cells in zip((False, True), trial, strict=True):
            score = aggregates.aggregate(list(ours), percentile=percentile)
            chance = aggregates.improvement(list(ours + 0.1), list(theirs), percentile=percentile)
            for index, found in enumerate((score.mean, score.iqm, score.median, chance)):
                if found.interval:
                    cells[index] = found.interval[0] <= truths[index] <= found.interval[1]
    return 100 * held.mean(axis=0)


if __name__ == "__main__":
    print("| Benchmarks x seeds | Scores | Mean | IQM | Median | Improvement |")
    print("|---" * 6 + "|")
    for benchmarks, seeds in DESIGNS:
        for name, law in LAWS.items():
            pairs = coverage(law, benchmarks, seeds).T
            cells = (f"{ours:.0f} ({plain:.0f})".replace("nan", "none") for ours, plain in pairs)
            print(f"| {benchmarks} x {seeds} | {name} | {' | '.join(cells)} |")
