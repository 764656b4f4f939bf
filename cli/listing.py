"""`rlbench list`."""

from itertools import groupby

from .. import api
from .options import ConfigDirs, Json
from .output import print_json, print_table


def listing(config_dir: ConfigDirs = None, as_json: Json = False) -> None:
    """List the benchmarks, algorithms, experiments and launchers.

    \b
    Example:
      rlbench list --config-dir my_configs

    \b
    To see their settings:
      rlbench train benchmark=classic_2 algorithm=ippo --dry-run
    """
    entries = api.catalogue(config_dir or ())
    groups = {
        group: list(members) for group, members in groupby(entries, lambda entry: entry.group)
    }
    if as_json:
        print_json({f"{group}s": members for group, members in groups.items()})
        return
    for group, members in groups.items():
        print_table([group, ""], ([entry.name, entry.description] for entry in members))
        print()
