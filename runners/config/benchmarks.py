"""A benchmark by name, for use outside a run."""

from collections.abc import Mapping
from typing import Any

from ...envs.contract import Benchmark
from .catalogue import Catalogue
from .compose import compose
from .targets import instantiate


def load_benchmark(name: str, settings: Mapping[str, Any], catalogue: Catalogue) -> Benchmark:
    overrides = {f"benchmark.{key}": value for key, value in settings.items()}
    values = compose(catalogue, {"benchmark": name}).resolve(overrides)
    return instantiate(Benchmark, "benchmark", values["benchmark"], catalogue)  # type: ignore[type-abstract]
