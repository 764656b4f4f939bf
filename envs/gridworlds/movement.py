"""Where a step leads, and who gets to take it. Cells are numbered in row order."""

import numpy as np

from ...kernels import kernel

NORTH, EAST, SOUTH, WEST = range(4)
ROW_STEP = np.array([-1, 0, 1, 0])
COLUMN_STEP = np.array([0, 1, 0, -1])


def neighbours(height: int, width: int, *, torus: bool = False) -> np.ndarray:
    """(cells, 4): the next cell in each direction. Off the edge, that is the cell itself."""
    rows, columns = np.divmod(np.arange(height * width)[:, None], width)
    return np.ravel_multi_index(
        (rows + ROW_STEP, columns + COLUMN_STEP), (height, width), mode="wrap" if torus else "clip"
    )


def open_floor(side: int, actions: int) -> np.ndarray:
    """(cells, actions): where left, right, up and down lead. Later actions stay put."""
    targets = np.repeat(np.arange(side * side)[:, None], actions, axis=1)
    targets[:, :4] = neighbours(side, side)[:, [WEST, EAST, NORTH, SOUTH]]
    return targets


@kernel
def distance(cell: int, other: int, width: int) -> int:
    """Manhattan distance."""
    return abs(cell // width - other // width) + abs(cell % width - other % width)


@kernel
def move(cells: np.ndarray, targets: np.ndarray) -> None:
    """Move all agents at once, but none to a cell that another one holds or wants."""
    blocked = 0
    for agent in range(len(cells)):
        for other in range(len(cells)):
            wanted = targets[agent]
            if other != agent and (cells[other] == wanted or targets[other] == wanted):
                blocked |= 1 << agent
    for agent in range(len(cells)):
        if not blocked >> agent & 1:
            cells[agent] = targets[agent]
