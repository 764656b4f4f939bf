"""Record rliable's figures on fixed scores as rliable.json.

Needs `pip install rliable==1.2.0 'pandas<3'`. Scores are indexed by seed, then benchmark; curves
have a third axis, of validations.
"""

import json
from pathlib import Path

import numpy as np
from rliable import library, metrics

rng = np.random.default_rng(0)
np.random.seed(0)  # noqa: NPY002  rliable resamples with NumPy's global generator.

# Two places make ties, and 35 runs do not divide into quarters.
x = rng.beta([2, 5, 1, 8, 3], [2, 2, 3, 1, 3], size=(7, 5)).round(2)
y = rng.beta([2, 3, 1, 4, 2], [3, 2, 2, 2, 4], size=(6, 5)).round(2)
curves = (x[..., None] * np.linspace(0.1, 1, 4) ** rng.uniform(0.3, 2, (7, 5, 1))).round(3)
thresholds = np.linspace(0, 1, 101)


def estimated(scores, statistic, reps):
    values, intervals = library.get_interval_estimates({"": scores}, statistic, reps=reps)
    return {"values": values[""].tolist(), "intervals": intervals[""].tolist()}


def aggregates(scores):
    each = metrics.aggregate_mean, metrics.aggregate_iqm, metrics.aggregate_median
    return np.array([aggregate(scores) for aggregate in each])


def iqms(scores):
    return np.array([metrics.aggregate_iqm(scores[..., at]) for at in range(scores.shape[-1])])


shares, bands = library.create_performance_profile({"": x}, thresholds, reps=2000)
record = {
    "x": x.tolist(),
    "y": y.tolist(),
    "curves": curves.tolist(),
    "aggregates": estimated(x, aggregates, 10_000),
    "first_benchmark": estimated(x[:, :1], aggregates, 5000),
    "improvement": estimated((x, y), metrics.probability_of_improvement, 1000),
    "iqm_curve": estimated(curves, iqms, 2000),
    "profile": {"values": shares[""].tolist(), "intervals": bands[""].tolist()},
}
Path(__file__).with_name("rliable.json").write_text(json.dumps(record) + "\n")
