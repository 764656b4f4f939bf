"""`serve`: a benchmark's site, or an advisor, until a signal arrives."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...envs.web.linked import require_web
from ...errors import RlbenchError, UsageError, require_extra
from ..config.catalogue import Catalogue
from ..config.named import load_benchmark
from ..config.overrides import parse_overrides
from ..config.schema import Placement
from ..launch.signals import Stop
from ..store.run import require_runs
from .host import ResultsHost

if TYPE_CHECKING:
    from ...envs.web.server import Listening

ADVISOR = "advisor"


def serve(
    name: str,
    arguments: Sequence[str],
    catalogue: Catalogue,
    exports: Path,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    against: str | Path | Sequence[str | Path] = (),
    budget: int | None = None,
    learn: int = 0,
    peers: str | Sequence[str] = (),
    ready: Callable[["Listening"], None] = lambda server: print(server.url, flush=True),
    stop: Stop | None = None,
) -> None:
    """`ready` is called once requests are answered. A given `stop` stands in for signals.

    `budget`, `learn` and `peers` are an advisor's.
    """
    require_extra("web", "fastapi", "uvicorn")
    from ...envs.web.server import serving

    # Called while requests are answered, again and again for as long as it returns true.
    chore: Callable[[], bool | None]
    if name == ADVISOR:
        require_web()
        from .advisor import AdvisorOptions, AdvisorService

        if against:
            raise UsageError("--against does not apply to an advisor")
        listed = [peers] if isinstance(peers, str) else peers
        options = AdvisorOptions.parse({"budget": budget, "learn": learn, "peers": listed})
        service = AdvisorService(arguments, catalogue, host, options)
        site, chore, notes = service.application, service.learn_a_little, []
    else:
        if budget is not None or learn or peers:
            raise UsageError(f"--budget, --learn and --peer apply only to `serve {ADVISOR}`")
        settings, tag = _settings(arguments)
        benchmark = load_benchmark(name, settings, catalogue)
        paths = [against] if isinstance(against, str | Path) else against
        named = [run for path in paths for run in require_runs([Path(path).expanduser()])]
        results = ResultsHost(name, benchmark, catalogue, exports, named, tag)
        site, chore, notes = benchmark.site(results), results.prepare, results.notes

    with contextlib.ExitStack() as stack:
        if stop is None:
            stop = Stop()
            stack.enter_context(stop.catching_signals())
        server = stack.enter_context(serving(site, host, port))
        ready(replace(server, notes=tuple(notes)))
        while not stop.requested and chore():
            pass
        while not stop.requested:
            if not server.thread.is_alive():
                raise RlbenchError("the server stopped by itself")
            server.thread.join(0.1)


def _settings(arguments: Sequence[str]) -> tuple[dict[str, Any], str | None]:
    """The benchmark's, and the tag for saved runs."""
    given = {}
    for key, values in parse_overrides(arguments).items():
        if key != "tag" and not key.startswith("benchmark."):
            raise UsageError(f"serve takes only benchmark.KEY=VALUE and tag=TAG, not {key}")
        if len(values) > 1:
            raise UsageError(f"{key}: serve takes one value, not a sweep")
        given[key] = values[0]
    tag = Placement.parse({"tag": given.pop("tag", None)}).tag
    return {key.removeprefix("benchmark."): value for key, value in given.items()}, tag
