"""Where a model or an adapter comes from: a folder, or one commit on the Hugging Face Hub."""

import functools
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from ....errors import UsageError
from ...store.files import json_sha256

MODEL_CONFIG, ADAPTER_CONFIG = "config.json", "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
_READ = ("*.json", "*.safetensors", "*.txt", "*.model", "*.jinja")
"""Weights, settings and vocabularies. Code and pickles are neither fetched nor opened."""
_OF_A_FOLDER = "sha256:"


def pin(name: str, revision: str | None, config: str) -> tuple[str, str]:
    """The name and the revision under which the same files are found again from anywhere."""
    folder = Path(name).expanduser()
    if not (folder.is_dir() or name.startswith(("/", ".", "~"))):
        if revision and re.fullmatch("[0-9a-f]{40}", revision):
            return name, revision
        return name, _hub_file(name, revision, config).parent.name
    _require_safe_files(name, folder, config)
    files = {path for pattern in _READ for path in folder.glob(pattern)}
    hashes = {path.name: _file_hash(path.resolve(), path.stat().st_mtime_ns) for path in files}
    digest = _OF_A_FOLDER + json_sha256(hashes)
    if revision not in (None, digest):
        raise UsageError(f"the files in {folder} are not those of revision {revision}")
    return str(folder.resolve()), digest


def is_folder(revision: str | None) -> bool:
    return bool(revision and revision.startswith(_OF_A_FOLDER))


def model_config(name: str, revision: str) -> dict[str, Any]:
    path = Path(name, MODEL_CONFIG)
    if not is_folder(revision):
        path = _hub_file(name, revision, MODEL_CONFIG)
    try:
        config = json.loads(path.read_bytes())
    except ValueError as error:
        raise UsageError(f"{path} is not JSON: {error}") from None
    return config.get("text_config", config)


def fetch(name: str, revision: str, config: str) -> Path:
    """A folder with the pinned files."""
    folder = Path(name)
    if not is_folder(revision):
        from huggingface_hub import snapshot_download

        folder = Path(
            snapshot_download(
                name, revision=revision, allow_patterns=list(_READ), ignore_patterns="*/*"
            )
        )
    _require_safe_files(name, folder, config)
    return folder


def _require_safe_files(name: str, folder: Path, config: str) -> None:
    if not (folder / config).is_file():
        raise UsageError(f"{name} is not a folder with a {config}")
    if not any(folder.glob(ADAPTER_WEIGHTS if config == ADAPTER_CONFIG else "model*.safetensors")):
        raise UsageError(f"{name} has no safetensors weights, and pickled ones can run code")


@functools.cache
def _hub_file(name: str, revision: str | None, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(name, file, revision=revision))
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise UsageError(
            f"{name} is no folder, and the Hugging Face Hub gave no {file} for it ({cause})"
        ) from None


@functools.cache
def _file_hash(path: Path, modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
