"""A short trial of the user's code, so that its mistakes show before any work starts."""

import contextlib
import traceback
from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled

from ...errors import UsageError
from ..agents.uniform import uniform_actions
from ..contract import action_count
from .episode import NOT_DETERMINISTIC, Episode
from .source import Source

_STEPS = 50


@contextlib.contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (UsageError, DependencyNotInstalled) as error:
        raise UsageError(f"{name}: {error}") from None
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
        raise UsageError(f"{name}: {cause}") from error


def rehearse(source: Source) -> None:
    """Play one seed on a used copy and a fresh one in turns, as a batch and a resume would."""
    rng = np.random.default_rng(0)
    used, fresh = source.borrow(), source.make()
    first = source.start(used, 0)
    # Without a horizon of ours, the environment has to show that its episodes end.
    while not first.over and (not source.horizon or len(first.history) < _STEPS):
        first.step(_random_actions(source, first, rng))
    one, other = source.start(used, 1), source.start(fresh, 1)
    while one.digest == other.digest and not one.over and len(one.history) < _STEPS:
        joint = _random_actions(source, one, rng)
        one.step(joint)
        other.step(joint)
    if one.digest != other.digest:
        raise UsageError(NOT_DETERMINISTIC)
    source.spare += used, fresh


def _random_actions(source: Source, episode: Episode, rng: np.random.Generator) -> list[Any]:
    masks = [np.frombuffer(mask, np.bool_) for mask in episode.masks]
    if action_count(source.action_space):
        allowed = (mask.nonzero()[0] for mask in masks)
        return [int(actions[int(rng.random() * len(actions))]) for actions in allowed]
    return uniform_actions(source.action_space, np.array(masks), rng).tolist()
