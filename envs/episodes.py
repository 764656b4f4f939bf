"""The environment contract, met by playing a `Game`."""

import numpy as np

from ..kernels import kernel
from .chance import flip, pick, streams
from .contract import Episodes, Step
from .game import Game, all_done
from .rules import ACTING, DONE


class GameEpisodes(Episodes):
    def __init__(self, game: Game, seeds: np.ndarray, *, cut_short: bool) -> None:
        self.spec = game.spec
        self._game = game
        self._cutting = game.paid_objectives if cut_short else None
        self._chance = streams(seeds)
        self._states, self._automata = game.start(self._chance)
        self._clock = np.zeros(len(seeds), np.int32)
        self._find_acting()

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        chance = streams(seeds)
        self._states[rows], self._automata[rows] = self._game.start(chance)
        self._chance["stream"][rows] = chance["stream"]
        self._clock[rows] = 0
        self._find_acting()

    def step(self, actions: np.ndarray) -> Step:
        game, states, automata = self._game, self._states, self._automata
        if game.rules.slip:
            options = game.rules.slip_actions(states)
            actions = _slip(actions, self.acting, options, game.rules.slip, self._chance)
        reward, labels = game.advance(states, automata, actions, self._chance)
        status = game.status(states)
        if self._cutting:
            status[self._cutting.decided(automata)] = DONE
        self.acting, terminated, truncated, ended, finished = _tick(
            status, self._clock, game.horizon, game.horizon_ends_task
        )
        if len(finished):
            reward[finished] += game.final_reward(states[finished], automata[finished])
        return Step(reward, terminated, truncated, ended, labels)

    def observe(self, agent: int) -> np.ndarray:
        return self._game.observe(self._states, self._automata, self._clock, agent)

    def legal(self, agent: int) -> np.ndarray:
        return self._game.rules.legal(self._states, agent)

    def render(self, row: int) -> np.ndarray:
        return self._game.rules.render(self._states[row])

    def state(self) -> dict[str, np.ndarray]:
        return {
            "states": self._states.copy(),
            "automata": self._automata.copy(),
            "clock": self._clock.copy(),
            "stream": self._chance["stream"].copy(),
        }

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self._states = state["states"].copy()
        self._automata = state["automata"].copy()
        self._clock = state["clock"].copy()
        self._chance = streams(state["stream"])
        self._find_acting()

    def _find_acting(self) -> None:
        self.acting = self._game.status(self._states) == ACTING


@kernel
def _slip(
    actions: np.ndarray, acting: np.ndarray, options: np.ndarray, slip: float, chance: np.ndarray
) -> np.ndarray:
    played = actions.copy()
    for row in range(len(actions)):
        for agent in range(actions.shape[1]):
            if acting[row, agent] and flip(chance[row], slip):
                remaining = pick(chance[row], options[row, agent].sum())
                for action in range(options.shape[2]):
                    remaining -= options[row, agent, action]
                    if remaining < 0:
                        played[row, agent] = action
                        break
    return played


@kernel
def _tick(
    status: np.ndarray, clock: np.ndarray, horizon: int, horizon_ends_task: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Advance the clock: acting, terminated, truncated, ended, and the rows whose task ended."""
    acting = np.zeros(status.shape, np.bool_)
    terminated = np.zeros(status.shape, np.bool_)
    truncated = np.zeros(status.shape, np.bool_)
    ended = np.zeros(len(status), np.bool_)
    finished = np.empty(len(status), np.int64)
    count = 0
    for row in range(len(status)):
        clock[row] += 1
        out_of_time = clock[row] >= horizon
        task_over = all_done(status, row) or (out_of_time and horizon_ends_task)
        ended[row] = task_over or out_of_time
        finished[count] = row
        count += task_over
        for agent in range(status.shape[1]):
            acting[row, agent] = status[row, agent] == ACTING and not ended[row]
            terminated[row, agent] = status[row, agent] == DONE or task_over
            truncated[row, agent] = out_of_time and not terminated[row, agent]
    return acting, terminated, truncated, ended, finished[:count]
