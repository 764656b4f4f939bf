"""`export`: a finished run's policy, in a format that needs no rlbench."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ..errors import UsageError
from .config.catalogue import Catalogue
from .config.configuration import Configuration
from .policies import load_policies
from .store import tensors
from .store.run import BEST_POLICY, POLICY, Run, holds_a_run


@dataclass(frozen=True, kw_only=True)
class Export:
    path: str
    benchmark: str
    algorithm: str
    seed: int
    out: str
    """The file or folder to load."""
    files: list[str]
    """All that was written: `out`, and whatever belongs with it."""
    policy_sha256: str
    """Of the run's policy file that it was made from."""


def export_run(
    folder: Path, catalogue: Catalogue, *, out: Path | None, best: bool, model_only: bool
) -> Export:
    """In the benchmark's format if it has one, and else in the algorithm's."""
    run, artifact = Run.open(folder), BEST_POLICY if best else POLICY
    states = tensors.decode(run.artifact(artifact))
    configuration = Configuration.playable_from(run.manifest, catalogue)
    benchmark, target = configuration.benchmark, _target(run, out, best)
    # Only the format knows what it will write, so it writes where nothing can be lost.
    nearest = next(parent for parent in target.parents if parent.exists())
    try:
        with tempfile.TemporaryDirectory(prefix=".export-", dir=nearest) as staging:
            place = Path(staging, target.name)
            if benchmark.exportable and not model_only:
                policies = load_policies(run, artifact, configuration).values()
                main = benchmark.export(list(policies), place)
            else:
                ordered = [states[agent] for agent in benchmark.spec.agents]
                main = configuration.algorithm.export(benchmark, ordered, place)
            files = _move(sorted(Path(staging).iterdir()), target.parent)
    except UsageError as error:
        raise UsageError(f"cannot export this {run.manifest.algorithm} run: {error}") from None
    except OSError as error:
        raise UsageError(f"{target} cannot be written: {error.strerror}") from None
    return Export(
        **run.label(),
        out=str(target.parent / main.relative_to(staging)),
        files=[str(file) for file in files],
        policy_sha256=run.manifest.artifacts[artifact].sha256,
    )


def _target(run: Run, out: Path | None, best: bool) -> Path:
    manifest, target = run.manifest, (out or Path()).absolute()
    if target.is_dir():
        name = f"{manifest.benchmark}_{manifest.algorithm}_{manifest.fingerprint[:6]}"
        target /= f"{name}_seed_{manifest.seed}{'_best' if best else ''}"
    for parent in target.resolve().parents:
        if os.access(parent, os.R_OK) and holds_a_run(parent):
            raise UsageError(
                f"{parent} is a run's folder, which holds no pickle or code; name another --out"
            )
    return target


def _move(written: list[Path], folder: Path) -> list[Path]:
    """All of them, or none if one would replace something."""
    targets = [folder / path.name for path in written]
    for target in targets:
        if os.path.lexists(target):
            raise UsageError(f"{target} exists; remove it, or name another --out")
    folder.mkdir(parents=True, exist_ok=True)
    return [path.rename(target) for path, target in zip(written, targets, strict=True)]
