"""A validated configuration, and the runs planned from it."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from ...envs.contract import Algorithm, Benchmark
from ...errors import UsageError
from ..store.files import json_sha256
from ..store.manifest import Manifest, Parent
from .catalogue import Catalogue
from .fingerprint import changes, identity_of
from .schema import RunSettings
from .targets import instantiate, require_trust, to_values

COMPONENTS = ("benchmark", "algorithm")
_UNFINGERPRINTED = {"checkpoint", "verify", "tensorboard"}


@dataclass(frozen=True)
class Configuration:
    """Everything that decides a result, except the seed."""

    benchmark_name: str
    algorithm_name: str
    benchmark: Benchmark
    algorithm: Algorithm
    settings: RunSettings
    parent: Parent | None

    @classmethod
    def from_values(
        cls,
        names: tuple[str, str],
        values: dict[str, Any],
        parent: Parent | None,
        catalogue: Catalogue,
    ) -> Self:
        own = {key: values[key] for key in values if key not in COMPONENTS}
        settings = RunSettings.parse(own)
        benchmark = instantiate(Benchmark, "benchmark", values["benchmark"], catalogue)  # type: ignore[type-abstract]
        algorithm = instantiate(Algorithm, "algorithm", values["algorithm"], catalogue)  # type: ignore[type-abstract]
        try:
            algorithm.check(benchmark)
        except UsageError as error:
            fitting = ", ".join(name for name in _fitting(benchmark) if name != names[1])
            raise UsageError(
                f"{names[1]} does not fit {names[0]}: {error}. These do: {fitting}."
            ) from None
        shaped = getattr(algorithm, "reward", None) == "shaped"
        if benchmark.needs_shaped_reward and algorithm.needs_steps and not shaped:
            raise UsageError(
                f"the benchmark names a shaped reward, which {names[1]} would not learn from; "
                "use an algorithm with algorithm.reward=shaped"
            )
        steps = settings.steps if "steps" in values else algorithm.default_steps
        evaluation = benchmark.evaluation_defaults | algorithm.evaluation_defaults
        evaluation |= own.get("evaluation", {})
        settings = RunSettings.parse(
            own | {"steps": steps if algorithm.needs_steps else 0, "evaluation": evaluation}
        )
        return cls(*names, benchmark, algorithm, settings, parent)

    @classmethod
    def stored_in(cls, manifest: Manifest, catalogue: Catalogue) -> Self:
        for group in COMPONENTS:
            require_trust(manifest.config[group], catalogue)
        return cls.trusting(manifest, catalogue)

    @classmethod
    def playable_from(cls, manifest: Manifest, catalogue: Catalogue) -> Self:
        """A stored run's configuration, if its benchmark still has the rules that it had."""
        configuration = cls.stored_in(manifest, catalogue)
        configuration.require_unchanged(manifest.identity, "benchmark")
        return configuration

    @classmethod
    def trusting(cls, manifest: Manifest, catalogue: Catalogue) -> Self:
        """For a manifest that the user's own command made, whose code may be imported."""
        names = manifest.benchmark, manifest.algorithm
        return cls.from_values(names, manifest.config, manifest.parent, catalogue)

    @cached_property
    def values(self) -> dict[str, Any]:
        components = {group: to_values(getattr(self, group)) for group in COMPONENTS}
        return components | self.settings.model_dump(mode="json")

    @cached_property
    def identity(self) -> dict[str, Any]:
        identity = {group: identity_of(getattr(self, group)) for group in COMPONENTS}
        identity |= self.settings.model_dump(mode="json", exclude=_UNFINGERPRINTED)
        if self.parent:
            identity["parent"] = self.parent.model_dump(include={"policy_sha256", "state_sha256"})
        return identity

    @cached_property
    def fingerprint(self) -> str:
        return json_sha256(self.identity)

    def require_unchanged(self, stored: dict[str, Any], *parts: str) -> None:
        """Refuse to go on if these parts of the identity, by default all, are not as stored."""
        keys = parts or stored | self.identity
        if found := [
            c for key in keys for c in changes(stored.get(key), self.identity.get(key), key)
        ]:
            raise UsageError(f"the code or data behind this run has changed ({', '.join(found)})")


class StoredConfigurations:
    """`Configuration.stored_in` for many runs, building once what their seeds share."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._built: dict[str, Configuration] = {}

    def of(self, manifest: Manifest) -> Configuration:
        key = manifest.model_dump_json(include={"benchmark", "algorithm", "config", "parent"})
        if key not in self._built:
            self._built[key] = Configuration.stored_in(manifest, self._catalogue)
        return self._built[key]


def _fitting(benchmark: Benchmark) -> Iterator[str]:
    """The built-in algorithms that, with their own settings, fit `benchmark`."""
    from .named import built_in_algorithm  # It imports Hydra, which a worker has no use for.

    for name in Catalogue().names("algorithm"):
        with contextlib.suppress(UsageError):
            built_in_algorithm(name).check(benchmark)
            yield name


@dataclass(frozen=True)
class Plan:
    """One run to carry out."""

    configuration: Configuration
    seed: int
    tag: str | None
    path: Path

    def new_manifest(self) -> Manifest:
        configuration, parent = self.configuration, self.configuration.parent
        family = configuration.fingerprint
        if parent and parent.seed == self.seed:
            family = json_sha256(configuration.identity | {"parent": parent.family})
        return Manifest(
            benchmark=configuration.benchmark_name,
            algorithm=configuration.algorithm_name,
            seed=self.seed,
            fingerprint=configuration.fingerprint,
            family=family,
            identity=configuration.identity,
            config=configuration.values,
            parent=parent,
            tags=[self.tag] if self.tag else [],
        )
