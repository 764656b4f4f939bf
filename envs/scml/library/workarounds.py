"""Everything that is done to the library to make it repeatable, quiet and fast.

`environment` is for starting its process. The rest runs inside that process.
"""

import copy
import functools
import gc
import hashlib
import inspect
import math
import os
import random
import uuid
from pathlib import Path
from typing import Any

import numpy as np

_MUTABLE = (list, set, dict)
_OPTIONAL_CALLS = (
    *("on_round_start", "on_round_end", "on_partner_proposal", "on_partner_response"),
    *("on_negotiator_entered", "on_negotiator_didnot_enter", "generate_negotiator"),
)
"""An agent with none of these has no use for the calls around each round."""


def environment(cache: Path) -> dict[str, str]:
    """Agents iterate over sets of names, and importing scml makes Matplotlib write a font list."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("NEGMAS_")}
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    own = {"PYTHONHASHSEED": "0", "MPLCONFIGDIR": str(cache / "matplotlib")}
    return kept | threads | own | {"NEGMAS_DEFAULT_PATH": str(cache / "no_negmas_config.json")}


class Chance:
    """One world's hold on the global generators, which the library and its agents draw from."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def start(self, stage: int) -> None:
        """Each day has its own stream, so that one changed draw does not move all later ones."""
        key = hashlib.sha256(f"{self._seed} {stage}".encode()).digest()
        random.seed(key)
        np.random.seed(np.frombuffer(key, np.uint32))  # noqa: NPY002
        _names.seed(key[::-1])

    def put_aside(self) -> None:
        self._states = random.getstate(), np.random.get_state(), _names.getstate()  # noqa: NPY002

    def take_up(self) -> None:
        random.setstate(self._states[0])
        np.random.set_state(self._states[1])  # noqa: NPY002
        _names.setstate(self._states[2])


_names = random.Random(0)


def seed_names() -> None:
    """Contracts are kept in sets by random id, and their order decides how prices are rounded."""
    uuid.uuid4 = lambda: uuid.UUID(int=_names.getrandbits(128))


def stop_the_clock() -> None:
    """A negotiation takes an extra random draw whenever it enters a new second."""
    from negmas.mechanisms import Mechanism

    Mechanism.time = property(lambda _: 0.0)


def copy_states_directly() -> None:
    """A negotiation's state is copied ten times a round, by way of pickling's protocol."""
    from negmas.mechanisms import Mechanism
    from negmas.sao import SAOState

    names = [field.name for field in SAOState.__attrs_attrs__]
    lines = "".join(f" new.{name} = old.{name}\n" for name in names)
    scope: dict[str, Any] = {"blank": object.__new__}
    exec(f"def duplicate(old):\n new = blank(type(old))\n{lines} return new", scope)
    SAOState.__copy__ = scope["duplicate"]
    containers = [name for name in names if isinstance(getattr(SAOState(), name), _MUTABLE)]

    def snapshot(mechanism: Any) -> Any:
        state = copy.copy(mechanism.state)
        for name in containers:
            setattr(state, name, getattr(state, name).copy())
        return state

    Mechanism.state4history = property(snapshot)


def forward_only_methods() -> None:
    """A negotiator hands its methods on to its agent with a hook that slows every attribute."""
    from negmas.negotiators import controlled
    from negmas.sao import ControlledSAONegotiator as kind

    def forwarded(name: str, own: Any) -> property:
        def find(negotiator: Any) -> Any:
            theirs = getattr(negotiator.__dict__.get("_Negotiator__parent"), name, None)
            if callable(theirs):
                return functools.partial(theirs, negotiator_id=negotiator._NamedObject__uuid)
            return own.__get__(negotiator)

        return property(find)

    for name, method in inspect.getmembers_static(kind, inspect.isfunction):
        if not name.startswith("_") and name not in controlled._NOT_DELEGATED:
            setattr(kind, name, forwarded(name, method))
    kind.__getattribute__ = object.__getattribute__


def write_no_tables() -> None:
    """The list of agents is written to disk again as each one joins, whatever the settings."""
    from negmas.situated import world

    world.save_table = lambda *_, **__: None


def collect_seldom() -> None:
    gc.freeze()
    gc.set_threshold(100_000, 20, 100)


FOR_REPEATS = (seed_names, stop_the_clock)
FOR_SPEED = (copy_states_directly, forward_only_methods, write_no_tables, collect_seldom)
"""None of these changes an outcome."""


def build(kind: type, config: dict[str, Any], scratch: str) -> Any:
    """A world with no limit in seconds, that keeps no records."""
    limits = ("time_limit", "neg_hidden_time_limit", "neg_step_time_limit")
    classes = {params["controller_type"] for params in config["agent_params"]}
    listening = any(hasattr(agent, name) for agent in classes for name in _OPTIONAL_CALLS)
    world = kind(
        **config,
        **dict.fromkeys(limits, math.inf),
        mechanisms={"negmas.sao.SAOMechanism": {"extra_callbacks": listening}},
        sync_calls=True,
        saved_details_level=0,
        log_folder=scratch,
    )
    world.save_negotiations = False  # The constructor turns it on whatever it is told.
    return world
