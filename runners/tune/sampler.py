"""Choosing the next trial with Optuna, as a function of the seed and the trials before it.

Optuna keeps nothing between calls. Its own storages would make the sequence depend on which
worker finished first, and need locks that shared file systems may lack.
"""

import contextlib
import math
import warnings
from collections.abc import Iterator, Sequence

import numpy as np
import optuna
from optuna.distributions import (
    BaseDistribution,
    CategoricalDistribution,
    FloatDistribution,
    IntDistribution,
)
from optuna.exceptions import ExperimentalWarning
from optuna.samplers import RandomSampler, TPESampler
from optuna.trial import TrialState, create_trial

from .space import Choice, Dimension, Point, Space, size_of, written
from .trials import Trial

_REDRAWS = 20


def propose(space: Space, seed: int, known: Sequence[Trial], unknown: Sequence[Trial]) -> Point:
    """A new point, learned from the scores of `known` and away from the points of `unknown`."""
    taken = {written(trial.point) for trial in (*known, *unknown)}
    own_seed = int(np.random.SeedSequence([seed, len(known) + len(unknown)]).generate_state(1)[0])
    # The last free point of a grid takes about as many draws as the grid has points.
    draws = _REDRAWS * (len(taken) + 1 if math.isfinite(size_of(space)) else 1)
    distributions = {key: _distribution(dimension) for key, dimension in space.items()}
    with _quietly():
        study = optuna.create_study(sampler=RandomSampler(own_seed))
        if any(trial.score is not None for trial in known):
            study.sampler = TPESampler(
                n_startup_trials=0, multivariate=True, constant_liar=True, seed=own_seed
            )
            _tell(study, space, distributions, known, unknown)
        for draw in range(draws):
            drawn = study.ask(distributions).params
            point = {key: dimension.value_of(drawn[key]) for key, dimension in space.items()}
            if written(point) not in taken:
                break
            if draw == 2:  # The model keeps returning to points that have been tried.
                study.sampler = RandomSampler(own_seed ^ 1)
    return point


def _tell(
    study: optuna.Study,
    space: Space,
    distributions: dict[str, BaseDistribution],
    known: Sequence[Trial],
    unknown: Sequence[Trial],
) -> None:
    """TPE uses only the order of values, so places stand for them.

    A failure comes last. Marked as one, it would be ignored, and its region tried again.
    """
    order = sorted(known, key=lambda trial: trial.rank)
    places = {trial.number: float(place) for place, trial in enumerate(order)}
    for trial in (*known, *unknown):
        place = places.get(trial.number)
        study.add_trial(
            create_trial(
                state=TrialState.RUNNING if place is None else TrialState.COMPLETE,
                value=place,
                params={key: space[key].drawn_for(value) for key, value in trial.point.items()},
                distributions=distributions,
            )
        )


def _distribution(dimension: Dimension) -> BaseDistribution:
    if isinstance(dimension, Choice):
        return CategoricalDistribution(range(dimension.size))
    if dimension.whole:
        return IntDistribution(int(dimension.low), int(dimension.high), log=dimension.log)
    return FloatDistribution(dimension.low, dimension.high, log=dimension.log)


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore", category=ExperimentalWarning):
            yield
    finally:
        optuna.logging.set_verbosity(verbosity)
