"""Benchmarks outside a run."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from .arguments import (
    EXPORTS,
    Place,
    Places,
    catalogue_of,
)

if TYPE_CHECKING:
    from ..envs.contract import Reward
    from ..runners.config.catalogue import Entry


def make(
    name: str,
    *,
    seat: str | None = None,
    reward: Reward = "objective",
    render_mode: Literal["rgb_array"] | None = None,
    config_dir: Places = (),
    **settings: Any,
) -> Any:
    """A benchmark as an environment, with any of its settings changed.

    It is a PettingZoo environment for several agents: parallel, or AEC if they take turns.
    For one agent, or with `seat` against random play, it is a Gymnasium one.
    """
    from ..envs.views.match import Match
    from ..runners.config.named import load_benchmark

    benchmark = load_benchmark(name, settings, catalogue_of(config_dir))
    match, spec = Match(benchmark, reward, render_mode), benchmark.spec
    if seat is not None or len(spec.agents) == 1:
        from ..envs.views.gymnasium import SeatView

        return SeatView(match, spec.agents[0] if seat is None else seat)
    from ..envs.views.pettingzoo import ParallelView, TurnView

    return TurnView(name, match) if spec.turn_based else ParallelView(name, match)


def serve(
    name: str, *arguments: str, exports: Place = EXPORTS, config_dir: Places = (), **options: Any
) -> None:
    """Serve a benchmark over HTTP until a signal arrives. `options` are those of the command."""
    from ..runners.serve import serve

    serve(name, arguments, catalogue_of(config_dir), Path(exports).expanduser(), **options)


def catalogue(config_dir: Places = ()) -> list[Entry]:
    """The benchmarks, algorithms and experiments on offer."""
    return catalogue_of(config_dir).entries()
