"""Record random play of JaxMARL's coin game as coin_game.npz. Needs `pip install jaxmarl==0.2.0`.

Arrays are indexed by episode, then step, then agent.
"""

from pathlib import Path

import jax
import numpy as np
from jaxmarl.environments.coin_game.coin_game import CoinGame

EPISODES, STEPS = 64, 32
env = CoinGame(num_inner_steps=STEPS, num_outer_steps=1)


def by_agent(values):
    return jax.numpy.stack([values[agent] for agent in env.agents])


def advance(carry, key):
    obs, state = carry
    choosing, playing = jax.random.split(key)
    actions = jax.random.randint(choosing, (2,), 0, 5)
    joint = dict(zip(env.agents, actions, strict=True))
    next_obs, next_state, reward, done, _ = env.step(playing, state, joint)
    things = state.red_pos, state.blue_pos, state.red_coin_pos, state.blue_coin_pos
    return (next_obs, next_state), {
        "cells": jax.numpy.stack([3 * row + column for row, column in things]),
        "obs": by_agent(obs),
        "actions": actions,
        "reward": by_agent(reward),
        "done": done["__all__"],
    }


def episode(key):
    starting, playing = jax.random.split(key)
    return jax.lax.scan(advance, env.reset(starting), jax.random.split(playing, STEPS))[1]


if __name__ == "__main__":
    record = jax.vmap(episode)(jax.random.split(jax.random.PRNGKey(0), EPISODES))
    arrays = {name: np.asarray(array).astype(np.int8) for name, array in record.items()}
    np.savez_compressed(Path(__file__).with_name("coin_game.npz"), **arrays)
