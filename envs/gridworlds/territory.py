"""Two players, each walled into a room by blocks, claim blocks and can zap their way out."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ...kernels import kernel
from ..benchmark import GameBenchmark, Horizon
from ..chance import flip, pick
from ..drawing import GREY, INK, SKY, WHITE, YELLOW, Board, agent_colour, pale
from ..rules import Rules, players
from .beams import END, fires, light, lit, straight_rays, trail_size, zap, zap_rays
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

_ROOM = ("#bbbbb#", "b.....b", "b.....b", "b..s..b", "b.....b", "b.....b", "#bbbbb#")
_MAP = np.tile([list(line) for line in _ROOM], (3, 3)).ravel()
SIDE = 21
CELLS = SIDE * SIDE
WALLS = _MAP == "#"
BLOCKS, SPAWNS = (np.flatnonzero(tile == _MAP) for tile in "bs")
NEIGHBOURS = neighbours(SIDE, SIDE, torus=True)

CLAIM = 8
ZAP_LENGTH, ZAP_COOLDOWN, CLAIM_LENGTH = 2, 4, 2
ZAP_RAYS = zap_rays(NEIGHBOURS, WALLS, ZAP_LENGTH)
CLAIM_RAYS = straight_rays(NEIGHBOURS, WALLS, CLAIM_LENGTH)
DAMAGED, INTACT = 1, 2
HEALING_DELAY, HEALING_CHANCE, OLD_CLAIM = 15, 0.1, 25
STEPS_FROZEN, STEPS_AT_RISK = 25, 50

SCENERY = (np.where(WALLS, WALL, FLOOR) / SITE).astype(np.float32)
HEALTH_PLANE, OWNER_PLANE, AGE_PLANE, RISK_PLANE, BEAM_PLANE, SELF_PLANE, PLANES = range(3, 10)

SINCE_HIT = WALKERS_END
"""Steps since the agent was last zapped, up to SAFE."""
SAFE = STEPS_AT_RISK + 1
RACE_OVER = SINCE_HIT + 2
CLAIM_TRAIL = RACE_OVER + 1
ZAP_TRAIL = CLAIM_TRAIL + 1 + 2 * CLAIM_LENGTH
HEALTH = ZAP_TRAIL + trail_size(2, ZAP_LENGTH)
"""By cell, like the three after it. An owner is 1 plus the player, or 0."""
OWNER, CLAIM_AGE, DAMAGE_AGE, STATE_SIZE = range(HEALTH + CELLS, HEALTH + 5 * CELLS, CELLS)


@kernel
def _reset(states: np.ndarray, chance: np.ndarray) -> None:
    for row in range(len(states)):
        state, luck = states[row], chance[row]
        for cell in BLOCKS:
            state[HEALTH + cell] = INTACT
        room = pick(luck, len(SPAWNS))
        state[CELL] = SPAWNS[room]
        state[CELL + 1] = SPAWNS[(room + 1 + pick(luck, len(SPAWNS) - 1)) % len(SPAWNS)]
        for agent in range(2):
            state[FACING + agent] = pick(luck, 4)
            state[SINCE_HIT + agent] = SAFE


@kernel
def _step(
    states: np.ndarray,
    actions: np.ndarray,
    chance: np.ndarray,
    reward: np.ndarray,
    labels: np.ndarray,
) -> None:
    targets = np.empty(2, np.int32)
    for row in range(len(states)):
        state = states[row]
        state[CLAIM_TRAIL:HEALTH] = 0
        for agent in range(2):
            state[SINCE_HIT + agent] = min(state[SINCE_HIT + agent] + 1, SAFE)
            if _is_free(state, agent):
                state[FACING + agent] = turned(state[FACING + agent], actions[row, agent])
        _zap_in_turn(state, actions[row])
        for agent in range(2):
            targets[agent] = cell = state[CELL + agent]
            target = aim(cell, state[FACING + agent], actions[row, agent], NEIGHBOURS)
            if _is_free(state, agent) and not (WALLS[target] or state[HEALTH + target]):
                targets[agent] = target
        move(state[CELL : CELL + 2], targets)
        _claim_in_turn(state, actions[row], labels[row])
        _age_blocks(state, chance[row])
        if not state[RACE_OVER] and (labels[row, 0] or labels[row, 1]):
            state[RACE_OVER] = 1
            for agent in range(2):
                reward[row, agent] = 1.0 * labels[row, agent] - 1.0 * labels[row, 1 - agent]


@kernel
def _is_free(state: np.ndarray, agent: int) -> bool:
    return state[CELL + agent] != OFF_MAP and state[SINCE_HIT + agent] > STEPS_FROZEN


@kernel
def _zap_in_turn(state: np.ndarray, actions: np.ndarray) -> None:
    for agent in range(2):
        if not fires(state, agent, actions[agent] == ZAP and _is_free(state, agent), ZAP_COOLDOWN):
            continue
        rays, rival = ZAP_RAYS[state[CELL + agent], state[FACING + agent]], 1 - agent
        if zap(rays, state[CELL : CELL + 2], state[HEALTH:OWNER], state[ZAP_TRAIL:]):
            if state[SINCE_HIT + rival] < SAFE:
                state[CELL + rival] = OFF_MAP
                for cell in BLOCKS:
                    if state[OWNER + cell] == 1 + rival:
                        state[OWNER + cell] = 0
            state[SINCE_HIT + rival] = 0


@kernel
def _claim_in_turn(state: np.ndarray, actions: np.ndarray, labels: np.ndarray) -> None:
    for agent in range(2):
        if state[CELL + agent] != OFF_MAP:
            touched = NEIGHBOURS[state[CELL + agent], state[FACING + agent]]
            labels[agent] = _claim(state, agent, touched)
    for agent in range(2):
        if state[CELL + agent] != OFF_MAP and actions[agent] == CLAIM:
            for cell in CLAIM_RAYS[state[CELL + agent], state[FACING + agent]]:
                if cell != END:
                    light(state[CLAIM_TRAIL:], cell)
                    labels[agent] |= _claim(state, agent, cell)


@kernel
def _claim(state: np.ndarray, agent: int, cell: int) -> bool:
    changes_hands = state[HEALTH + cell] > 0 and state[OWNER + cell] != 1 + agent
    if changes_hands:
        state[OWNER + cell] = 1 + agent
        state[CLAIM_AGE + cell] = 0
    return changes_hands


@kernel
def _age_blocks(state: np.ndarray, chance: Any) -> None:
    """Ages count the step of the claim or the damage as 1."""
    for cell in BLOCKS:
        state[CLAIM_AGE + cell] += 1
        if not state[HEALTH + cell]:
            state[OWNER + cell] = 0
        elif state[HEALTH + cell] == DAMAGED:
            state[DAMAGE_AGE + cell] += 1
            if state[DAMAGE_AGE + cell] > HEALING_DELAY and flip(chance, HEALING_CHANCE):
                state[HEALTH + cell] = INTACT
                state[DAMAGE_AGE + cell] = 0


@kernel
def _observe(states: np.ndarray, agent: int, obs: np.ndarray) -> None:
    for row in range(len(states)):
        state, view = states[row], obs[row]
        if state[CELL + agent] == OFF_MAP:
            continue
        for index in range(CELLS):
            view[index] = SCENERY[index]
        for cell in BLOCKS:
            if state[HEALTH + cell]:
                view[cell] = 1.0
                view[HEALTH_PLANE * CELLS + cell] = state[HEALTH + cell] / INTACT
            if state[OWNER + cell]:
                view[OWNER_PLANE * CELLS + cell] = state[OWNER + cell] / 2
                view[AGE_PLANE * CELLS + cell] = 1.0 if state[CLAIM_AGE + cell] > OLD_CLAIM else 0.5
        mark_walkers(state, 2, view, CELLS)
        for player in range(2):
            if state[CELL + player] != OFF_MAP and state[SINCE_HIT + player] < STEPS_AT_RISK:
                view[RISK_PLANE * CELLS + state[CELL + player]] = 1.0
        for cell in lit(state[CLAIM_TRAIL:]):
            view[BEAM_PLANE * CELLS + cell] = 0.5
        for cell in lit(state[ZAP_TRAIL:]):
            view[BEAM_PLANE * CELLS + cell] = 1.0
        view[SELF_PLANE * CELLS + state[CELL + agent]] = 1.0
        if state[SINCE_HIT + agent] >= STEPS_FROZEN:
            view[PLANES * CELLS] = 1 - state[COOLDOWN + agent] / ZAP_COOLDOWN


class TerritoryRules(Rules):
    agents = players(2)
    state_size = STATE_SIZE
    obs_size = PLANES * CELLS + 1
    action_space = spaces.Discrete(9)
    propositions = ("claim_0", "claim_1")
    enumerable = False

    reset = staticmethod(_reset)
    step = staticmethod(_step)
    observe = staticmethod(_observe)

    def render(self, state: np.ndarray) -> np.ndarray:
        health, owner = state[HEALTH:OWNER], state[OWNER:CLAIM_AGE]
        board = Board(SIDE, SIDE)
        board.fill(lit(state[CLAIM_TRAIL:]), pale(SKY))
        board.fill(lit(state[ZAP_TRAIL:]), YELLOW)
        board.fill(np.flatnonzero(WALLS), INK)
        board.fill(np.flatnonzero(health), GREY)
        for agent in range(2):
            board.fill(np.flatnonzero(owner == 1 + agent), agent_colour(agent))
        board.dots(np.flatnonzero(health == DAMAGED), WHITE)
        board.agents(state[CELL : CELL + 2], state[FACING : FACING + 2])
        return board.pixels()


class Territory(GameBenchmark):
    horizon: Horizon = 256

    def rules(self) -> TerritoryRules:
        return TerritoryRules()
