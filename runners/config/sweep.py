"""Expanding a sweep into plans, every one validated before any is carried out."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ...errors import UsageError, unknown
from .catalogue import GROUPS, Catalogue
from .compose import Composed, compose, merged
from .configuration import COMPONENTS, Configuration, Plan
from .overrides import MAX_RUNS, Axes, is_launcher_key
from .parents import ParentRun, parents_under
from .schema import Placement, RunSettings

_KEYS = (*GROUPS, *RunSettings.model_fields, *Placement.model_fields, "init_from", "device")


def plan_sweep(axes: Axes, catalogue: Catalogue, exports: Path) -> list[Plan]:
    """One plan for each distinct run, seeds innermost."""
    composed = functools.cache(lambda choices: compose(catalogue, dict(choices)))
    parents = functools.cache(lambda path: parents_under(Path(path).expanduser(), catalogue))
    plans: dict[Path, Plan] = {}
    unmoved = set()
    for files, overrides, seeds in _cells(axes, composed):
        values = files.resolve(overrides)
        if values.pop("tune", None):
            raise UsageError(
                "the `tune` settings describe a search, which `rlbench tune` carries out. "
                "To train without them, add tune={}"
            )
        for key in values:
            if key not in _KEYS:
                hint = f"A component's own settings are algorithm.{key} or benchmark.{key}."
                raise UsageError(f"{unknown('setting', str(key), _KEYS)} {hint}")
        placed = {key: values.pop(key) for key in Placement.model_fields if key in values}
        init_from = values.pop("init_from", None)
        device = str(values.pop("device", None) or "")
        if init_from == "":
            raise UsageError("init_from: name a folder at or above finished runs")
        for parent in [None] if init_from is None else parents(str(init_from)):
            configuration = _configure(files, values, parent, catalogue)
            if device and "device" in type(configuration.algorithm).model_fields:
                moved = merged(values, {"algorithm": {"device": device}})
                configuration = _configure(files, moved, parent, catalogue)
            elif device:
                unmoved.add(device)
            names = configuration.benchmark_name, configuration.algorithm_name
            folder = exports.absolute().joinpath(*names, configuration.fingerprint[:12])
            for seed in seeds or [placed.get("seed", parent.record.seed if parent else 0)]:
                if isinstance(seed, list):
                    raise UsageError(
                        "to sweep, write seed=0,1,2 (in a file, under hydra.sweeper.params)"
                    )
                placement = Placement.parse(placed | {"seed": seed})
                path = folder / f"seed_{placement.seed}"
                plans.setdefault(path, Plan(configuration, placement.seed, placement.tag, path))
            _limit(len(plans))
    used = {getattr(plan.configuration.algorithm, "device", "cpu") for plan in plans.values()}
    if unused := unmoved - used - {"cpu"}:
        raise UsageError(f"device={unused.pop()} would change nothing: no algorithm here uses one")
    return list(plans.values())


def _cells(
    given: Axes, composed: Callable[[Any], Composed]
) -> Iterator[tuple[Composed, dict[str, Any], list[Any] | None]]:
    """Config files, overrides and seeds. Seeds go together since they share a configuration."""

    def files_for(cell: dict[str, Any]) -> Composed:
        return composed(tuple((group, str(cell.pop(group))) for group in GROUPS if group in cell))

    for experiment in given.get("experiment", [None]):
        axes = dict(given)
        if experiment is not None:
            own = files_for({"experiment": experiment}).sweep
            axes = own | given | {"experiment": [experiment]}
        if key := next(filter(is_launcher_key, axes), None):
            raise UsageError(f"{key} is a setting of `rlbench submit` alone, and cannot be swept")
        _limit(math.prod(map(len, axes.values())))
        seeds = axes.pop("seed", None)
        for combination in itertools.product(*axes.values()):
            cell = dict(zip(axes, combination, strict=True))
            yield files_for(cell), cell, seeds


def _configure(
    files: Composed, values: dict[str, Any], parent: ParentRun | None, catalogue: Catalogue
) -> Configuration:
    chosen = {group: name for group in COMPONENTS if (name := files.choices[group])}
    names = chosen
    if parent:
        defaults = parent.defaults(set(chosen))
        values = merged(defaults, values) if values else defaults
        inherited = parent.configuration.benchmark_name, parent.configuration.algorithm_name
        names = dict(zip(COMPONENTS, inherited, strict=True)) | chosen
    for group in COMPONENTS:
        if group not in names:
            if isinstance(name := values.get(group), str):
                raise UsageError(
                    f"in a file, choose the {group} with: defaults: [override /{group}: {name}]"
                )
            valid = ", ".join(catalogue.names(group))
            raise UsageError(f"no {group} was chosen. Add {group}=NAME, from: {valid}.")
    configuration = Configuration.from_values(
        (names["benchmark"], names["algorithm"]),
        values,
        parent.record if parent else None,
        catalogue,
    )
    if parent:
        parent.check_child(configuration)
    return configuration


def _limit(runs: int) -> None:
    if runs > MAX_RUNS:
        raise UsageError(f"the sweep has {runs:,} runs; the limit is {MAX_RUNS:,}")
