"""The config files on offer: the built-in ones, and those in the user's own folders."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from ...errors import UsageError, unknown

BUILT_IN = Path(__file__).parents[2] / "configs"
LAUNCHER = "launcher"
GROUPS = ("benchmark", "algorithm", "experiment", LAUNCHER)
MAX_FILE_BYTES = 100_000
MAX_NESTING = 20


@dataclass(frozen=True)
class Entry:
    group: str
    name: str
    description: str
    """The comment that the file opens with."""
    path: str


class Catalogue:
    def __init__(self, config_dirs: Iterable[str | Path] = ()) -> None:
        self.folders = list(dict.fromkeys(Path(folder).resolve() for folder in config_dirs))
        for folder in self.folders:
            if not any((folder / group).is_dir() for group in GROUPS):
                raise UsageError(f"--config-dir {folder} has no {', '.join(GROUPS)} folder in it")

    @cached_property
    def _files(self) -> dict[str, dict[str, Path]]:
        files: dict[str, dict[str, Path]] = {group: {} for group in GROUPS}
        for group, names in files.items():
            for folder in (BUILT_IN, *self.folders):
                for path in sorted((folder / group).glob("[!.]*.yaml")):
                    if path.stem in names:
                        raise UsageError(f"{path} has the name of {names[path.stem]}; rename it")
                    names[path.stem] = path
        return files

    def names(self, group: str) -> list[str]:
        return sorted(self._files[group])

    def require(self, group: str, name: str) -> None:
        if name not in self._files[group]:
            for folder in self.folders:
                for path in (folder / group).glob("*.*"):
                    if path.stem == name and path.suffix.lower() in (".yml", ".yaml"):
                        raise UsageError(f"{path}: Hydra reads only files that end in .yaml")
            raise UsageError(unknown(group, name, self.names(group)))

    def check_files(self) -> None:
        """Refuse a malformed file of the user's by name, before Hydra reads it."""
        _ = self._user_configs

    @cached_property
    def _user_configs(self) -> list[dict]:
        paths = (path for files in self._files.values() for path in files.values())
        return [_load(path) for path in paths if not path.is_relative_to(BUILT_IN)]

    def as_written(self, group: str, name: str) -> dict:
        """A file's values, all as text."""
        self.check_files()
        self.require(group, name)
        return yaml.load(_read(self._files[group][name]), yaml.BaseLoader) or {}

    def entries(self) -> list[Entry]:
        return [
            Entry(group, name, _description(path), str(path))
            for group, files in self._files.items()
            for name, path in sorted(files.items())
        ]

    def sets(self, setting: str, value: str) -> bool:
        """Whether a file in the user's folders gives a benchmark or an algorithm this value."""
        return any(
            isinstance(part, dict) and part.get(setting) == value
            for config in self._user_configs
            for part in (config, config.get("benchmark"), config.get("algorithm"))
        )


def _read(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UsageError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def _load(path: Path) -> dict:
    text = _read(path)
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise UsageError(f"{path} nests more than {MAX_NESTING} levels deep")
            # YAML would read `! a & b` as the text `a & b`, and so drop the negation.
            if getattr(event, "tag", None) and event.start_mark:
                line = event.start_mark.line + 1
                raise UsageError(f"{path}, line {line}: put a value that starts with ! in quotes")
        config = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        hint = "A value that starts with ! needs quotes." if ": !" in text else ""
        raise UsageError(f"{path} is not valid YAML: {error}\n{hint}".strip()) from None
    if not isinstance(config, dict):
        raise UsageError(f"{path} must hold `key: value` lines")
    return config


def _description(path: Path) -> str:
    lines = (line.strip() for line in _read(path).splitlines())
    first = next((line for line in lines if line and "@package" not in line), "")
    return first.lstrip("# ") if first.startswith("#") else ""
