"""The environment contract, met by one copy of the user's environment for each episode."""

import weakref
from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...errors import UsageError
from ..contract import Episodes, Reward, Spec, Step
from ..game import show_task, wait_for_the_verdict
from ..rules import ACTING, DONE
from .episode import NOT_DETERMINISTIC, Episode
from .rehearsal import blaming
from .source import Source

_BYTES: dict[type, int] = {np.float32: 4, np.int8: 1, np.bool_: 1}


class ForeignEpisodes(Episodes):
    def __init__(
        self,
        source: Source,
        spec: Spec,
        seeds: np.ndarray,
        *,
        reward: Reward,
        cut_short: bool,
        clock: bool,
    ) -> None:
        self.spec, self._source, self._shows_clock = spec, source, clock
        self._obs_sizes, self._action_count = spec.obs_sizes, spec.action_count
        self._paid = spec.objectives if reward == "objective" else None
        self._cutting = self._paid if cut_short else None
        self._episodes = [source.start(source.borrow(), seed) for seed in seeds.tolist()]
        weakref.finalize(self, _release, source, self._episodes)
        self._automata = np.zeros((len(seeds), len(spec.agents)), np.int32)
        self._drawn: Episode | None = None
        self._settle()

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        for row, seed in zip(rows.tolist(), seeds.tolist(), strict=True):
            self._episodes[row] = self._source.start(self._episodes[row].env, seed)
        self._automata[rows] = 0
        self._settle()

    def step(self, actions: np.ndarray) -> Step:
        size, agents = self.acting.shape
        values: list[float] = []
        for episode, joint in zip(self._episodes, actions.tolist(), strict=True):
            values += episode.step(joint)
        outcomes = np.ndarray((size, len(values) // size), np.float64, array("d", values))
        if not self.spec.propositions and self._all_still_act():
            return _uneventful(outcomes)
        reward, labels = outcomes[:, :agents].copy(), outcomes[:, agents:].astype(np.bool_)
        if objectives := self.spec.objectives:
            objectives.advance(self._automata, labels)
        done = self._settle() == DONE
        ended = done.all(axis=1)
        if self._paid:
            reward = (self._paid.satisfied(self._automata) & ended[:, None]).astype(np.float64)
        truncated = _stack([episode.truncated for episode in self._episodes], np.bool_, agents)
        if objectives:  # A formula is judged on the finite trace, so time limits end its task.
            truncated[:] = False
        return Step(reward, done & ~truncated, truncated, ended, labels)

    def observe(self, agent: int) -> np.ndarray:
        rows = [episode.obs[agent] for episode in self._episodes]
        obs = _stack(rows, np.float32, self._obs_sizes[agent])
        if self._shows_clock or self.spec.objectives:
            clock = self._lengths() if self._shows_clock else None
            show_task(obs, self.spec, agent, self._automata, clock)
        return obs

    def legal(self, agent: int) -> np.ndarray:
        rows = [episode.masks[agent] for episode in self._episodes]
        return _stack(rows, np.bool_, self._action_count)

    def state(self) -> dict[str, np.ndarray]:
        """Neither library has a way to set a state, so this is what a replay needs."""
        lengths, blank = self._lengths(), self.spec.blank_actions(len(self._episodes))
        actions = np.repeat(blank[:, None], lengths.max(), axis=1)
        for row in np.flatnonzero(lengths):
            actions[row, : lengths[row]] = self._episodes[row].history
        return {
            "seeds": np.array([episode.seed for episode in self._episodes], np.uint64),
            "lengths": lengths,
            "actions": actions,
            "digests": np.array([episode.digest for episode in self._episodes], np.uint32),
            "automata": self._automata.copy(),
        }

    def restore(self, state: dict[str, np.ndarray]) -> None:
        _release(self._source, self._episodes)
        for row, seed in enumerate(state["seeds"].tolist()):
            episode = self._source.start(self._source.borrow(), seed)
            self._episodes.append(episode)
            history = state["actions"][row, : state["lengths"][row]].tolist()
            _replay(episode, history, int(state["digests"][row]))
        self._automata = state["automata"].copy()
        self._settle()

    def keep(self, rows: np.ndarray) -> None:
        kept = [self._episodes[row] for row in rows.tolist()]
        dropped = set(self._episodes).difference(kept)
        if len(kept) + len(dropped) > len(self._episodes):  # Only a replay can copy an episode.
            return super().keep(rows)
        _release(self._source, [episode for episode in self._episodes if episode in dropped])
        self._episodes[:] = kept
        self._automata, self.acting = self._automata[rows], self.acting[rows]

    def render(self, row: int) -> np.ndarray:
        """Drawn by a copy that follows the episode, so that the others need no render mode."""
        episode, drawn = self._episodes[row], self._drawn
        with blaming("cannot render with render_mode='rgb_array'"):
            if not (
                drawn
                and drawn.seed == episode.seed
                and drawn.history == episode.history[: len(drawn.history)]
            ):
                env = drawn.env if drawn else self._artist()
                drawn = self._drawn = self._source.start(env, episode.seed)
            _replay(drawn, episode.history[len(drawn.history) :], episode.digest)
            picture = np.array(drawn.env.render())
            if picture.shape[2:] != (3,) or picture.dtype != np.uint8:
                raise UsageError("render() gave no (height, width, 3) array of uint8")
        return picture

    def _artist(self) -> Any:
        env = self._source.make(render_mode="rgb_array")
        weakref.finalize(self, env.close)
        return env

    def _lengths(self) -> np.ndarray:
        return np.array([len(episode.history) for episode in self._episodes], np.int32)

    def _all_still_act(self) -> bool:
        status = b"".join([episode.status for episode in self._episodes])
        return status.count(ACTING) == len(status) and False not in self.acting.tobytes()

    def _settle(self) -> np.ndarray:
        """Find who acts next. Returns every agent's status."""
        status = _stack(
            [episode.status for episode in self._episodes], np.int8, len(self.spec.agents)
        )
        if self.spec.objectives:
            wait_for_the_verdict(status)
        if self._cutting:
            status[self._cutting.decided(self._automata) & (self._lengths() > 0)] = DONE
        self.acting = status == ACTING
        return status


def _uneventful(reward: np.ndarray) -> Step:
    """Most steps are, and each call to NumPy that they are spared shows in a small batch."""
    shape, size = reward.shape, len(reward)
    terminated, truncated = np.zeros(shape, np.bool_), np.zeros(shape, np.bool_)
    return Step(
        reward, terminated, truncated, np.zeros(size, np.bool_), np.zeros((size, 0), np.bool_)
    )


def _stack(rows: Sequence[bytes | bytearray], dtype: type, width: int) -> np.ndarray:
    """(rows, width), filled up with zeros."""
    joined = bytearray().join(rows)
    own = len(rows[0]) // _BYTES[dtype] if rows else width
    values: np.ndarray = np.ndarray((len(rows), own), dtype, joined)
    if own == width:
        return values
    padded: np.ndarray = np.zeros((len(rows), width), dtype)
    padded[:, :own] = values
    return padded


def _replay(episode: Episode, history: list[list], digest: int) -> None:
    for joint in history:
        if episode.over:
            raise UsageError(NOT_DETERMINISTIC)
        try:
            episode.step(joint)
        except Exception as error:  # These very actions were played without a fault before.
            raise UsageError(f"{NOT_DETERMINISTIC} The replay raised {error!r}.") from error
    if episode.digest != digest:
        raise UsageError(NOT_DETERMINISTIC)


def _release(source: Source, episodes: list[Episode]) -> None:
    source.spare += [episode.env for episode in episodes]
    episodes.clear()
