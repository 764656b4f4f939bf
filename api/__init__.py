"""The Python interface, which the commands also use. Each function imports only what it needs."""

from .arguments import EXPORTS
from .benchmarks import catalogue, make, serve
from .checks import evaluate, verify
from .results import compare, export, load_policy, replay
from .training import resume, status, submit, train
from .tuning import tune

__all__ = [
    "EXPORTS",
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
