"""Seeded, resumable and verifiable reinforcement-learning experiments."""

from .api import (
    catalogue,
    compare,
    evaluate,
    export,
    load_policy,
    make,
    replay,
    resume,
    serve,
    status,
    submit,
    train,
    tune,
    verify,
)
from .errors import DamagedRunError, RlbenchError, UsageError

__all__ = [
    "DamagedRunError",
    "RlbenchError",
    "UsageError",
    "catalogue",
    "compare",
    "evaluate",
    "export",
    "load_policy",
    "make",
    "replay",
    "resume",
    "serve",
    "status",
    "submit",
    "train",
    "tune",
    "verify",
]
