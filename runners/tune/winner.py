"""The winning trial as an experiment file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from ..config.catalogue import GROUPS
from ..config.compose import compose
from ..config.configuration import COMPONENTS
from ..store.files import write_atomically
from .problem import Problem
from .space import written
from .trials import Trial


def write_winner(path: Path, problem: Problem, trial: Trial) -> None:
    seeds = problem.seeds
    heading = (
        f"# The best of {problem.trials} trials on validation episodes: trial {trial.number}, "
        f"with {trial.score:.6g}.\n"
        f"# Fingerprint {trial.plans[0].configuration.fingerprint[:12]}. "
        f"Tuned on seeds {seeds[0]} to {seeds[-1]}; report it on others.\n"
    )
    # Interpolations are resolved by now, so what still looks like one is text.
    body = OmegaConf.to_yaml(_experiment(problem, trial)).replace("${", "\\${")
    data = (heading + body).encode()
    if not path.exists() or path.read_bytes() != data:
        write_atomically(path, data)


def _experiment(problem: Problem, trial: Trial) -> dict[str, Any]:
    """Only what the user or the search set, so that naming another benchmark still means that."""
    configuration = trial.plans[0].configuration
    overrides = problem.fixed | trial.point
    named = {group: str(overrides.pop(group)) for group in GROUPS if group in overrides}
    files = compose(problem.catalogue, named)
    given = files.resolve(overrides | {"tune": {}})
    groups = {group: name for group in COMPONENTS if (name := files.choices[group])}
    usual = compose(problem.catalogue, groups).values

    experiment: dict[str, Any] = {
        "defaults": [{f"override /{group}": name} for group, name in groups.items()]
    }
    replaced: dict[str, str] = {}
    for part, values in configuration.values.items():
        if not isinstance(values, dict):
            experiment |= {part: values} if part in given else {}
            continue
        for name, value in given.get(part, {}).items():
            key, before = f"{part}.{name}", usual.get(part, {})
            if name in before and before[name] == value and key not in trial.point:
                continue
            if _keeps_entries(before.get(name), values[name]):
                replaced |= {key: "{}"} | dict(_leaves(key, values[name]))
            else:
                experiment.setdefault(part, {})[name] = values[name]
    if configuration.parent:
        experiment["init_from"] = configuration.parent.path
    if given.get("tag"):
        experiment["tag"] = given["tag"]
    return experiment | ({"hydra": {"sweeper": {"params": replaced}}} if replaced else {})


def _keeps_entries(before: Any, after: Any) -> bool:
    """Whether a file's `after` would be merged into more than it says. Only an override clears."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return False
    return any(key not in after or _keeps_entries(before[key], after[key]) for key in before)


def _leaves(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        for name, item in value.items():
            yield from _leaves(f"{key}.{name}", item)
    else:
        yield key, written(value)
