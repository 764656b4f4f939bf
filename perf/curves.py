"""Whether the compiled networks learn as well as PyTorch's: `curves.py [PICTURE]`.

Both train on the same seeds. It prints the paired differences, and draws the curves.
"""

import sys
import tempfile

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

import rlbench

SEEDS = range(6)
CASES = (
    # Two players who take every coin earn 0 together, as random ones do.
    ("coin_game", "ippo", "experiment=speed benchmark.scoring=against_random"),
    ("classic_2", "ippo", "steps=300_000"),
    ("classic_2", "iql", "steps=100_000"),
    ("beer", "ppo", "steps=300_000"),
)
NAMES = {True: "compiled", False: "PyTorch"}


def main() -> None:
    figure = Figure(figsize=(11, 2.8), layout="constrained")
    for axes, (benchmark, algorithm, size) in zip(figure.subplots(1, 4), CASES, strict=True):
        scores = {}
        for compiled, name in NAMES.items():
            with tempfile.TemporaryDirectory() as exports:
                chosen = f"benchmark={benchmark}", f"algorithm={algorithm}", *size.split()
                runs = rlbench.train(
                    *chosen, f"algorithm.compiled={compiled}", seed=SEEDS, exports=exports
                )
                curve = rlbench.compare(exports, dry_run=True).tables[0].rows[0].curves["score"]
            scores[compiled] = np.array([run.score for run in runs])
            axes.plot(curve.x, curve.y, "-" if compiled else "--", label=name)
            axes.fill_between(curve.x, *curve.band, alpha=0.2)
        axes.set(title=f"{algorithm} on {benchmark}", xlabel="steps")
        axes.ticklabel_format(axis="x", scilimits=(0, 0))
        gaps = scores[True] - scores[False]
        reach = stats.t.ppf(0.975, len(gaps) - 1) * stats.sem(gaps)
        print(
            f"{algorithm} on {benchmark}: compiled {scores[True].mean():.4g}, "
            f"PyTorch {scores[False].mean():.4g}, difference {gaps.mean():.2g} ± {reach:.2g}",
            flush=True,
        )
    figure.axes[0].set_ylabel("validation score")
    figure.axes[0].legend()
    figure.savefig(sys.argv[1] if sys.argv[1:] else "curves.png", dpi=100)


if __name__ == "__main__":
    main()
