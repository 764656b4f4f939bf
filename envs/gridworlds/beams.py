"""Zaps and other beams.

A trail is the part of a state that lists the cells lit on this step: their number, then the cells.
"""

import numpy as np

from ...kernels import kernel
from .walkers import COOLDOWN

END = -1


def straight_rays(neighbours: np.ndarray, walls: np.ndarray, length: int) -> np.ndarray:
    """(cells, facings, length): the cells ahead, and END from the first wall on."""
    rays = np.empty((*neighbours.shape, length), np.int16)
    reached, stopped = neighbours, walls[neighbours]
    for place in range(length):
        rays[..., place] = np.where(stopped, END, reached)
        reached = neighbours[reached, np.arange(4)]
        stopped = stopped | walls[reached]
    return rays


def zap_rays(neighbours: np.ndarray, walls: np.ndarray, length: int) -> np.ndarray:
    """(cells, facings, 5, length): straight ahead, then each side's lane and single cell."""
    ahead = straight_rays(neighbours, walls, length)
    rays = np.full((*neighbours.shape, 5, length), END, np.int16)
    rays[:, :, 0] = ahead
    facings = np.arange(4)
    for ray, side in ((1, (facings - 1) % 4), (3, (facings + 1) % 4)):
        rays[:, :, ray, :-1] = ahead[neighbours[:, side], facings, :-1]
        rays[:, :, ray + 1, 0] = ahead[:, side, 0]
    return rays


def trail_size(agents: int, length: int) -> int:
    """Room for the zaps of all agents."""
    return 1 + agents * 3 * length


@kernel
def fires(state: np.ndarray, agent: int, tries: bool, cooldown: int) -> bool:
    """Run the agent's cooldown for one step. Returns whether it gets to zap."""
    if state[COOLDOWN + agent]:
        state[COOLDOWN + agent] -= 1
        return False
    if tries:
        state[COOLDOWN + agent] = cooldown
    return tries


@kernel
def zap(rays: np.ndarray, cells: np.ndarray, health: np.ndarray, trail: np.ndarray) -> int:
    """Send out one zap's rays. Returns the agents hit, as bits.

    `health` is that of the block on each cell, and empty in a game without blocks. A ray takes 1
    from a block, and passes only if that destroys it.
    """
    hit = 0
    for ray in range(len(rays)):
        for place in range(rays.shape[1]):
            cell = rays[ray, place]
            if cell == END:
                break
            light(trail, cell)
            struck = 0
            for agent in range(len(cells)):
                struck |= (cells[agent] == cell) << agent
            hit |= struck
            blocked = False
            if len(health) and health[cell]:
                health[cell] -= 1
                blocked = health[cell] > 0
            if struck or blocked:
                break
    return hit


@kernel
def light(trail: np.ndarray, cell: int) -> None:
    trail[0] += 1
    trail[trail[0]] = cell


@kernel
def lit(trail: np.ndarray) -> np.ndarray:
    return trail[1 : 1 + trail[0]]
