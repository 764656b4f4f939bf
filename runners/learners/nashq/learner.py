"""Nash-Q's loop: play the stage equilibria, move the payoffs, solve the stages again."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ....envs.contract import Benchmark, Learner, Policy, State, Step
from ....envs.sampling import sample
from ....envs.seeds import Purpose, episode_seeds
from ..rollouts import require_finite
from .settings import NashQSettings
from .table import StageGames, nash_updates


class _View(NamedTuple):
    obs: list[np.ndarray]
    acting: np.ndarray
    legal: np.ndarray


class NashQLearner(Learner):
    def __init__(
        self, settings: NashQSettings, benchmark: Benchmark, budget: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._spec, self._budget, self._rng = settings, benchmark.spec, budget, rng
        self._games = StageGames(self._spec.action_count)
        relabellers = (settings.relabeller(self._spec, agent) for agent in range(2))
        self._relabellers = [relabeller for relabeller in relabellers if relabeller]
        self._episodes = settings.start_episodes(benchmark, rng)

    def update(self) -> dict[str, float]:
        settings, games = self._settings, self._games
        moves = list(self._collect(settings.epsilon(self.steps / self._budget)))
        self.steps += settings.rollout_size
        # Episodes run in step, so in time order the last moment would outweigh all the others.
        fields = [np.concatenate(field) for field in zip(*moves, strict=True)]
        order = self._rng.permutation(len(fields[0]))
        row, actions, reward, next_row, terminated = (field[order] for field in fields)
        target = reward + settings.gamma * np.where(terminated, 0, games.values(next_row))
        error = nash_updates(games.payoffs, games.visits, row, actions, target, settings.min_lr)
        games.solve(np.unique(row))
        return {"td_error": error, "table_rows": len(games)}

    def _collect(self, epsilon: float) -> Iterator[tuple[np.ndarray, ...]]:
        """Batches of moves: row, joint action, rewards, next row and terminations."""
        episodes, games, rng = self._episodes, self._games, self._rng
        view = self._look(episodes.acting)
        for _ in range(self._settings.rollout_length):
            row = games.rows_for(*view)
            uniform = view.legal / view.legal.sum(axis=2, keepdims=True)
            odds = (1 - epsilon) * games.strategies[row] + epsilon * uniform
            actions = sample(odds.reshape(2 * len(row), -1), rng).reshape(-1, 2)
            step = episodes.step(actions.astype(self._spec.action_space.dtype))
            # An agent stopped by a time limit is valued as if it could go on.
            after = self._look(episodes.acting | (step.truncated & view.acting))
            for agent, name in enumerate(self._spec.agents):
                require_finite(name, step.reward[:, agent], after.obs[agent])
            if self._relabellers:
                yield from self._counterfactuals(view, actions, step, after)
            else:
                yield row, actions, step.reward, games.rows_for(*after), step.terminated
            view = after
            if len(ended := np.flatnonzero(step.ended)):
                episodes.reset(ended, episode_seeds(rng, len(ended), Purpose.TRAINING))
                view = self._look(episodes.acting)

    def _look(self, acting: np.ndarray) -> _View:
        legal = np.stack([self._episodes.legal(agent) for agent in range(2)], axis=1)
        acting = acting & legal.any(axis=2)
        legal[~acting] = np.arange(legal.shape[2]) == 0
        return _View([self._episodes.observe(agent) for agent in range(2)], acting, legal)

    def _counterfactuals(
        self, view: _View, actions: np.ndarray, step: Step, after: _View
    ) -> Iterator[tuple[np.ndarray, ...]]:
        """The two automata move in step, so only their equal states can occur together."""
        relabellers = self._relabellers

        def rows_in(seen: _View, state: np.ndarray) -> np.ndarray:
            obs = [relabellers[agent].show(seen.obs[agent].copy(), state) for agent in range(2)]
            return self._games.rows_for(obs, seen.acting, seen.legal)

        effect = relabellers[0].effect(step.labels)
        for state in relabellers[0].states:
            reached = effect[:, state]
            paid = [relabellers[i].outcome(reached, step.terminated[:, i]) for i in range(2)]
            reward, terminated = (np.column_stack(field) for field in zip(*paid, strict=True))
            row = rows_in(view, np.full(len(reached), state))
            yield row, actions, reward, rows_in(after, reached), terminated

    def policies(self) -> Sequence[Policy]:
        return [self._games.policy(agent) for agent in range(2)]

    def state(self) -> State:
        return {
            "learned": self._games.state(),
            "steps": self.steps,
            "rng": self._rng.bit_generator.state,
            "episodes": self._episodes.state(),
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        self.steps = state["steps"]
        self._rng.bit_generator.state = state["rng"]
        self._episodes.restore(state["episodes"])

    def inherit(self, learned: Any) -> None:
        self._games = StageGames.restored(learned)
