"""Four players share an orchard whose apples regrow only near other apples. Two start outside."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..benchmark import GameBenchmark, Horizon
from ..chance import flip, pick
from ..drawing import GREEN, INK, YELLOW, Board, pale
from ..rules import Rules, players
from .beams import fires, lit, trail_size, zap, zap_rays
from .movement import move, neighbours
from .walkers import (
    CELL,
    COOLDOWN,
    FACING,
    FLOOR,
    OFF_MAP,
    SITE,
    WALKERS_END,
    WALL,
    ZAP,
    aim,
    mark_walkers,
    turned,
)

# Apples are a, inner spawns i and outer spawns o.
_LEFT_HALF = (
    "############",
    "#aaa....a...",
    "#aa....aaa..",
    "#a....aaaaa.",
    "#......aaa..",
    "#.......a...",
    "#..a........",
    "#.aaa..i...#",
    "#aaaaa......",
    "#.aaa..#####",
    "#..a.......#",
    "##########.#",
    "#..........#",
    "#..#########",
    "#..ooooooooo",
    "#.oooooooooo",
    "#ooooooooooo",
    "############",
)
_MAP = np.array([tile for half in _LEFT_HALF for tile in half + half[::-1]])
HEIGHT, WIDTH = 18, 24
CELLS = HEIGHT * WIDTH
WALLS = _MAP == "#"
SITES, INNER_SPAWNS, OUTER_SPAWNS = (np.flatnonzero(tile == _MAP) for tile in "aio")
SITE_AT = np.where(_MAP == "a", np.cumsum(_MAP == "a") - 1, -1)
NEIGHBOURS = neighbours(HEIGHT, WIDTH)

_Y, _X = np.divmod(SITES, WIDTH)
_GAP = np.hypot(_Y[:, None] - _Y, _X[:, None] - _X)
NEAR = ((_GAP > 0) & (_GAP <= 2)).astype(np.int32)
REGROWTH = (0.0, 0.001, 0.005, 0.025)
"""By the number of apples near."""

AGENTS = 4
ZAP_LENGTH, ZAP_COOLDOWN, STEPS_AWAY = 3, 2, 4
RAYS = zap_rays(NEIGHBOURS, WALLS, ZAP_LENGTH)

BARREN = 4
SCENERY = (np.select([WALLS, SITE_AT >= 0], [WALL, SITE], FLOOR) / BARREN).astype(np.float32)
APPLE_PLANE, BEAM_PLANE, SELF_PLANE, PLANES = 3, 4, 5, 6

AWAY = WALKERS_END
HAS_EATEN = AWAY + AGENTS
WAS_ZAPPED = HAS_EATEN + AGENTS
APPLE = WAS_ZAPPED + AGENTS
APPLES_NEAR = APPLE + len(SITES)
"""By site, like APPLE. It is kept up to date because every observation needs it."""
TRAIL = APPLES_NEAR + len(SITES)
ATE, ZAPPED = 0, AGENTS


@kernel
def _reset(states: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        state, luck = states[row], chance[row]
        for site in range(len(SITES)):
            _add_apples(state, site, 1)
        first = pick(luck, 2)
        for agent in range(2):
            state[CELL + agent] = INNER_SPAWNS[agent ^ first]
            state[FACING + agent] = pick(luck, 4)
        for agent in range(2, AGENTS):
            _spawn_outside(state, agent, luck)


@kernel
def _spawn_outside(state: np.ndarray, agent: int, chance: Any) -> None:
    free = [cell for cell in OUTER_SPAWNS if cell not in state[CELL : CELL + AGENTS]]
    state[CELL + agent] = free[pick(chance, len(free))]
    state[FACING + agent] = pick(chance, 4)


@kernel
def _add_apples(state: np.ndarray, site: int, change: int) -> None:
    state[APPLE + site] += change
    for other in range(len(SITES)):
        state[APPLES_NEAR + other] += change * NEAR[site, other]


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    targets, growing = np.empty(AGENTS, np.int32), np.empty(len(SITES), np.bool_)
    for row in range(len(states)):
        state, luck = states[row], chance[row]
        for agent in range(AGENTS):
            if state[AWAY + agent]:
                state[AWAY + agent] -= 1
                if not state[AWAY + agent]:
                    _spawn_outside(state, agent, luck)
            state[FACING + agent] = turned(state[FACING + agent], actions[row, agent])
        _zap_in_turn(state, actions[row], labels[row])
        for agent in range(AGENTS):
            cell = state[CELL + agent]
            target = aim(cell, state[FACING + agent], actions[row, agent], NEIGHBOURS)
            targets[agent] = cell if WALLS[target] else target
        move(state[CELL : CELL + AGENTS], targets)
        for agent in range(AGENTS):
            site = -1 if state[AWAY + agent] else SITE_AT[state[CELL + agent]]
            if site >= 0 and state[APPLE + site]:
                _add_apples(state, site, -1)
                labels[row, ATE + agent] = True
                reward[row, agent] = not (state[HAS_EATEN + agent] or state[WAS_ZAPPED + agent])
                state[HAS_EATEN + agent] = 1
            if labels[row, ZAPPED + agent] and not state[WAS_ZAPPED + agent]:
                state[WAS_ZAPPED + agent] = 1
                reward[row, agent] = -1.0
        for site in range(len(SITES)):
            odds = REGROWTH[min(state[APPLES_NEAR + site], len(REGROWTH) - 1)]
            growing[site] = not state[APPLE + site] and flip(luck, odds)
        for site in range(len(SITES)):
            if growing[site]:
                _add_apples(state, site, 1)


@kernel
def _zap_in_turn(state: np.ndarray, actions: np.ndarray, labels: np.ndarray) -> None:
    state[TRAIL:] = 0
    for agent in range(AGENTS):
        if fires(state, agent, actions[agent] == ZAP and not state[AWAY + agent], ZAP_COOLDOWN):
            rays = RAYS[state[CELL + agent], state[FACING + agent]]
            hit = zap(rays, state[CELL : CELL + AGENTS], state[:0], state[TRAIL:])
            for victim in range(AGENTS):
                if hit >> victim & 1:
                    labels[ZAPPED + victim] = True
                    state[CELL + victim] = OFF_MAP
                    state[AWAY + victim] = STEPS_AWAY


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        state, view = states[row], obs[row]
        if state[AWAY + agent]:
            continue
        for cell in range(CELLS):
            view[cell] = SCENERY[cell]
        for site in range(len(SITES)):
            if state[APPLE + site]:
                view[APPLE_PLANE * CELLS + SITES[site]] = 1.0
            elif not state[APPLES_NEAR + site]:
                view[SITES[site]] = 1.0
        mark_walkers(state, AGENTS, view, CELLS)
        for cell in lit(state[TRAIL:]):
            view[BEAM_PLANE * CELLS + cell] = 1.0
        view[SELF_PLANE * CELLS + state[CELL + agent]] = 1.0
        view[PLANES * CELLS] = 1 - state[COOLDOWN + agent] / ZAP_COOLDOWN


class HarvestRules(Rules):
    agents = players(AGENTS)
    state_size = TRAIL + trail_size(AGENTS, ZAP_LENGTH)
    obs_size = PLANES * CELLS + 1
    action_space = spaces.Discrete(8)
    propositions = tuple(f"{name}_{i}" for name in ("apple", "zapped") for i in range(AGENTS))
    enumerable = False

    reset = staticmethod(_reset)
    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def render(self, state: np.ndarray) -> np.ndarray:
        board = Board(HEIGHT, WIDTH)
        board.fill(np.flatnonzero(WALLS), INK)
        board.fill(SITES, pale(GREEN))
        board.fill(lit(state[TRAIL:]), YELLOW)
        board.dots(SITES[state[APPLE:APPLES_NEAR] > 0], GREEN)
        board.agents(state[CELL : CELL + AGENTS], state[FACING : FACING + AGENTS])
        return board.pixels()


class Harvest(GameBenchmark):
    horizon: Horizon = 1000

    def rules(self) -> HarvestRules:
        return HarvestRules()
