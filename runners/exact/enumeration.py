"""Every reachable position of a game and every move from it, found by playing its own kernel."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...envs.benchmark import GameBenchmark
from ...envs.chance import MAX_SCRIPTED_DRAWS, next_branch, scripts
from ...envs.contract import Benchmark
from ...envs.game import Game
from ...envs.rules import ACTING, DONE
from ...errors import UsageError
from ..rows import RowIndex

MAX_MOVES = 30_000_000
MAX_POSITIONS = 2_000_000
_CHUNK = 1 << 16
"""Joint actions tried in one call to the kernel."""


class Moves(NamedTuple):
    """M entries, each one joint action, as played after any slip, with one turn of chance."""

    origin: np.ndarray
    actions: np.ndarray
    """(M, N). An agent that is not acting plays 0."""
    probability: np.ndarray
    outcome: np.ndarray


class Options(NamedTuple):
    """What each agent can do in P positions. The arrays of actions are (P, N, A)."""

    acting: np.ndarray
    legal: np.ndarray
    slips: np.ndarray
    """The chance of playing each action by a slip."""


@dataclass(frozen=True)
class GameTable:
    """Positions and moves are in breadth-first order."""

    game: Game
    states: np.ndarray
    automata: np.ndarray
    over: np.ndarray
    options: Options
    start: np.ndarray
    """The chance of starting in each of the first positions."""
    moves: Moves
    outcome_position: np.ndarray
    outcome_reward: np.ndarray
    within: list[tuple[int, int]]
    """By number of steps taken: how many positions can have been met, and their moves."""


def solvable_game(benchmark: Benchmark) -> Game:
    """Raises `UsageError` for what is known to be out of reach without enumerating anything."""
    if not isinstance(benchmark, GameBenchmark):
        raise UsageError("exact solving needs a benchmark that is written as Rules")
    if not benchmark.spec.action_count:
        raise UsageError("exact solving needs Discrete actions")
    if not benchmark.game.rules.enumerable:
        raise UsageError("the game is too large to solve exactly")
    return benchmark.game


def table_of(benchmark: Benchmark) -> GameTable:
    return enumerate_game(solvable_game(benchmark.scored_on))


def enumerate_game(game: Game) -> GameTable:
    agents, action_count = len(game.spec.agents), game.spec.action_count
    if action_count**agents > _CHUNK:
        raise _too_large(_CHUNK, "joint actions")
    joint = np.array(list(itertools.product(range(action_count), repeat=agents)))

    starts, odds = [], []
    for _, chance in _branches(1):
        starts.append(np.hstack(game.start(chance)))
        odds.append(chance["probability"][0])
        if len(starts) > _CHUNK:
            raise _too_large(_CHUNK, "ways to start")
    width = starts[0].shape[1]
    positions = RowIndex(width, np.int32)
    start = np.bincount(positions.add(np.vstack(starts)), weights=odds)
    # An outcome is a position and the bits of the rewards paid on the way to it.
    outcomes = RowIndex(width + 2 * agents, np.int32)

    moves: list[Moves] = []
    within: list[tuple[int, int]] = []
    expanded = move_count = 0
    while expanded < len(positions) and len(within) < game.horizon:
        layer_end = len(positions)
        for first in range(expanded, layer_end, _CHUNK // len(joint)):
            chunk = positions.rows[first : min(first + _CHUNK // len(joint), layer_end)]
            for batch in _moves_from(game, chunk, first, joint, outcomes, positions):
                moves.append(batch)
                move_count += len(batch.origin)
                if move_count > MAX_MOVES:
                    raise _too_large(MAX_MOVES, "moves")
                if len(positions) > MAX_POSITIONS:
                    raise _too_large(MAX_POSITIONS, "positions")
        expanded = layer_end
        within.append((expanded, move_count))

    states, automata = _split(game, positions.rows)
    return GameTable(
        game=game,
        states=states,
        automata=automata,
        over=(game.status(states) == DONE).all(axis=1),
        options=_options(game, states),
        start=start,
        moves=Moves(*(np.concatenate(column) for column in zip(*moves, strict=True))),
        outcome_position=positions.find(outcomes.rows[:, :width]),
        outcome_reward=outcomes.rows[:, width:].copy().view(np.float64),
        within=within,
    )


def _moves_from(
    game: Game,
    chunk: np.ndarray,
    first: int,
    joint: np.ndarray,
    outcomes: RowIndex,
    positions: RowIndex,
) -> Iterator[Moves]:
    """The moves from positions number `first` onwards, adding what they lead to to the indexes."""
    states, automata = _split(game, chunk)
    _, legal, slips = _options(game, states)
    possible = legal | (slips > 0)
    playable = np.repeat((game.status(states) != DONE).any(axis=1)[:, None], len(joint), axis=1)
    for agent in range(joint.shape[1]):
        playable &= possible[:, agent, joint[:, agent]]
    origin, chosen = np.nonzero(playable)
    for rows, chance in _branches(len(origin)):
        sources, actions = origin[rows], joint.take(chosen[rows], axis=0)
        after = states.take(sources, axis=0), automata.take(sources, axis=0)
        reward, _ = game.advance(*after, actions, chance)
        known = len(outcomes)
        outcome = outcomes.add(np.hstack([*after, reward.view(np.int32)]))
        positions.add(outcomes.rows[known:, : chunk.shape[1]])
        yield Moves(
            (first + sources).astype(np.int32),
            actions.astype(np.uint16),
            chance["probability"].copy(),
            outcome,
        )


def _branches(size: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Rows and their chance scripts, until every row has been down every branch."""
    rows, chance = np.arange(size), scripts(size)
    while len(rows):
        yield rows, chance
        if chance["draws"].max() > MAX_SCRIPTED_DRAWS:
            raise _too_large(MAX_SCRIPTED_DRAWS, "chance draws in one step")
        more = np.flatnonzero(next_branch(chance))
        rows, chance = rows[more], chance[more]


def _options(game: Game, states: np.ndarray) -> Options:
    rules = game.rules
    acting = game.status(states) == ACTING
    legal = np.stack([rules.legal(states, agent) for agent in range(acting.shape[1])], axis=1)
    legal[~acting] = np.arange(legal.shape[2]) == 0
    slips = np.zeros(legal.shape)
    if rules.slip:
        targets = np.where(acting[..., None], rules.slip_actions(states), legal)
        slips = rules.slip * targets / targets.sum(axis=2, keepdims=True)
    return Options(acting, legal, slips)


def _split(game: Game, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    size = game.rules.state_size
    return positions[:, :size].copy(), positions[:, size:].copy()


def _too_large(limit: int, things: str) -> UsageError:
    return UsageError(f"the game is too large to solve exactly: it has over {limit:,} {things}")
