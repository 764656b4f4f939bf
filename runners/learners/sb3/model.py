"""From settings to an SB3 model."""

import inspect
from typing import Any

import numpy as np
import stable_baselines3
import torch
from stable_baselines3.common import noise
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from .policy import CLIP_OBS, EPSILON
from .settings import OffPolicy, SB3Settings
from .vec_env import EpisodesVecEnv

_ACTIVATIONS = {"tanh": torch.nn.Tanh, "relu": torch.nn.ReLU}
_NOISES: dict[str, Any] = {
    "normal": noise.NormalActionNoise,
    "ornstein_uhlenbeck": noise.OrnsteinUhlenbeckActionNoise,
}
_SCHEDULES = {"learning_rate": "lr_schedule", "clip_range": "clip_schedule"}


def build_model(settings: SB3Settings, played: EpisodesVecEnv, steps: int) -> Any:
    """A model for a budget of `steps`. Its first weights come from PyTorch's global generator."""
    kind = getattr(stable_baselines3, settings.model_name)
    values = dict(settings)
    arguments = {name: values[name] for name in inspect.signature(kind).parameters & values.keys()}
    for name, schedule in _SCHEDULES.items():
        if values.get(schedule) == "linear":
            arguments[name] = LinearSchedule(values[name], 0.0, 1.0)
    if values.get("action_noise"):
        zeros = np.zeros(played.action_space.shape or ())
        arguments["action_noise"] = _NOISES[values["action_noise"]](
            zeros, zeros + values["noise_std"]
        )
    if isinstance(settings, OffPolicy):  # Room that the budget cannot fill changes nothing.
        ample = steps + (settings.train_freq + settings.n_steps + 1) * settings.n_envs
        arguments["buffer_size"] = min(settings.buffer_size, ample)
    network = {
        "net_arch": list(settings.net_arch),
        "activation_fn": _ACTIVATIONS[settings.activation],
    }
    env = _normalized(settings, played)
    model = kind("MlpPolicy", env, policy_kwargs=network, **arguments)
    if isinstance(settings, OffPolicy):
        model.buffer_size = settings.buffer_size  # What a model that is loaded will allocate.
    model.set_logger(Logger(None, []))  # The default one makes a temporary folder.
    return model


def _normalized(settings: SB3Settings, env: EpisodesVecEnv) -> VecEnv:
    obs, reward = settings.normalizes(env.episodes.spec)
    if not (obs or reward):
        return env
    return VecNormalize(
        env,
        norm_obs=obs,
        norm_reward=reward,
        clip_obs=CLIP_OBS,
        gamma=settings.gamma,
        epsilon=EPSILON,
    )
