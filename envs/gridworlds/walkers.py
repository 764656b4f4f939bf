"""Agents who face a way, as in coins, harvest and territory.

Their states all begin with each agent's cell, facing and zap cooldown. Their observations all
begin with planes for terrain, identity and facing.
"""

import numpy as np

from ...kernels import kernel

NOOP, FORWARD, BACKWARD, STEP_LEFT, STEP_RIGHT, TURN_LEFT, TURN_RIGHT, ZAP = range(8)
QUARTER_TURNS = (0, 0, 2, 3, 1)
"""By action: clockwise from the facing to the way that the agent steps."""

MAX_AGENTS = 4
CELL, FACING, COOLDOWN, WALKERS_END = range(0, 4 * MAX_AGENTS, MAX_AGENTS)
OFF_MAP = -1

TERRAIN_PLANE, IDENTITY_PLANE, FACING_PLANE = range(3)
FLOOR, WALL, SITE = 1, 2, 3


@kernel
def turned(facing: int, action: int) -> int:
    return (facing + (action == TURN_RIGHT) - (action == TURN_LEFT)) % 4


@kernel
def aim(cell: int, facing: int, action: int, neighbours: np.ndarray) -> int:
    """The cell that an agent wants to be on after `action`."""
    if cell == OFF_MAP or not FORWARD <= action <= STEP_RIGHT:
        return cell
    return neighbours[cell, (facing + QUARTER_TURNS[action]) % 4]


@kernel
def mark_walkers(state: np.ndarray, count: int, obs: np.ndarray, cells: int) -> None:
    """Fill the identity and facing planes of a view of the whole map."""
    for agent in range(count):
        cell = state[CELL + agent]
        if cell != OFF_MAP:
            obs[IDENTITY_PLANE * cells + cell] = (agent + 1) / count
            obs[FACING_PLANE * cells + cell] = (state[FACING + agent] + 1) / 4
