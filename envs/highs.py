"""SciPy's HiGHS, on one thread and silent."""

import ctypes
import os
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np

Row = tuple[dict[int, float], float, float]
"""A weight for some of the variables, and the least and most that their sum may be."""


def minimise(
    objective: dict[int, float],
    variables: list[tuple[float, float, bool]],
    rows: list[Row],
    nodes: int,
) -> tuple[float, np.ndarray] | None:
    """The dual bound and the best values found, if HiGHS found any within `nodes` of branching.

    A variable is its least, its most and whether it is whole. With no `nodes`, none need be whole.
    """
    from scipy import optimize, sparse  # Slow to import, and quick bounds do without.

    weights = np.zeros(len(variables))
    weights[list(objective)] = list(objective.values())
    low, high, whole = np.array(variables, float).T
    terms, row_low, row_high = zip(*rows, strict=True)
    entries = [(w, row, key) for row, each in enumerate(terms) for key, w in each.items()]
    values, *places = zip(*entries, strict=True)
    matrix = sparse.coo_array((values, np.array(places, np.int32)), (len(rows), len(variables)))
    # HiGHS fixes its thread count at a thread's first call, and refuses another count after it.
    with _silence(), ThreadPoolExecutor(1) as fresh_thread:
        result = fresh_thread.submit(
            optimize.milp,
            weights,
            integrality=whole * (nodes > 0),
            bounds=optimize.Bounds(low, high),
            constraints=optimize.LinearConstraint(matrix, row_low, row_high),
            options={"node_limit": nodes, "threads": 1},
        ).result()
    if result.x is None:
        return None
    return result.mip_dual_bound if nodes and whole.any() else result.fun, result.x


@contextmanager
def _silence() -> Iterator[None]:
    """Some releases print from C whatever their options say, which would spoil `--json`."""
    flush = ctypes.CDLL(None).fflush
    with warnings.catch_warnings(), Path(os.devnull).open("wb") as nowhere:
        warnings.filterwarnings("ignore", "Unrecognized options")  # SciPy hands `threads` on.
        flush(None)
        output = os.dup(1)
        try:
            os.dup2(nowhere.fileno(), 1)
            yield
        finally:
            flush(None)
            os.dup2(output, 1)
            os.close(output)
