"""Seeded, resumable and verifiable reinforcement-learning experiments."""

from .api import catalogue, compare, load_policy, make, replay, resume, status, train, verify
from .errors import DamagedRunError, RlbenchError, UsageError

__all__ = [
    "DamagedRunError",
    "RlbenchError",
    "UsageError",
    "catalogue",
    "compare",
    "load_policy",
    "make",
    "replay",
    "resume",
    "status",
    "train",
    "verify",
]
