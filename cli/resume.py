"""`rlbench resume`."""

import functools

from .. import api
from .launching import carry_out
from .options import ConfigDirs, DryRun, Exports, Jobs, Json, Paths, Requeue, Shard, Tag


def resume(
    paths: Paths = None,
    tag: Tag = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
    jobs: Jobs = None,
    shard: Shard = None,
    requeue: Requeue = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Finish partial, failed and never started runs from their stored settings.

    \b
    Example:
      rlbench resume exports/classic_2
    """
    launch = functools.partial(
        api.resume,
        *paths or [exports],
        tag=tag,
        config_dir=config_dir or (),
        jobs=jobs,
        shard=shard,
    )
    carry_out(launch, dry_run=dry_run, as_json=as_json, requeue=requeue)
