"""An SB3 model's state as arrays and JSON, where SB3 itself would pickle it."""

from collections.abc import Iterable
from copy import deepcopy
from operator import attrgetter
from typing import Any

import numpy as np
import torch

from ....envs.contract import State
from ....errors import UsageError

_COUNTERS = (
    "num_timesteps",
    "_current_progress_remaining",
    "_episode_num",
    "_n_updates",
    "_n_calls",
    "exploration_rate",
    "_last_obs",
    "_last_original_obs",
    "_last_episode_starts",
)
_COLUMNS = ("observations", "next_observations", "actions", "rewards", "dones", "timeouts")


def policy_state(model: Any) -> State:
    """All networks, the normaliser's moments and SAC's temperature."""
    state: State = {
        "weights": _arrays(model.policy.state_dict()),
        "moments": {name: deepcopy(vars(part)) for name, part in _moments(model).items()},
    }
    if getattr(model, "log_ent_coef", None) is not None:
        state |= _arrays({"log_ent_coef": model.log_ent_coef})
    return state


def restore_policy(model: Any, state: State) -> None:
    moments = _moments(model)
    if moments.keys() != state["moments"].keys():
        raise UsageError(
            "the policy was trained with other normalisation than this benchmark's default; "
            "train it with normalize_obs and normalize_reward set"
        )
    model.policy.load_state_dict(_tensors(state["weights"]))
    for name, part in moments.items():
        _assign(part, state["moments"][name])
    if "log_ent_coef" in state and model.log_ent_coef is not None:
        model.log_ent_coef.data.copy_(torch.tensor(state["log_ent_coef"]))


def optimiser_states(model: Any) -> State:
    return {
        name: {str(key): _arrays(part) for key, part in optimiser.state_dict()["state"].items()}
        for name, optimiser in _optimisers(model).items()
    }


def restore_optimisers(model: Any, state: State) -> None:
    """Their settings stay the model's own, which in a child run may be new."""
    for name, optimiser in _optimisers(model).items():
        moments = {int(key): _tensors(part) for key, part in state.get(name, {}).items()}
        optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})


def progress_state(model: Any) -> State:
    """The rest, between two rollouts. State-dependent noise is drawn afresh for each."""
    state = {
        "counters": _pick(model, _COUNTERS),
        "action_space": model.action_space.np_random.bit_generator.state,
        "normaliser": _pick(model.get_vec_normalize_env(), ("returns", "old_obs")),
        "noise": [_pick(noise, ("noise_prev",)) for noise in _noises(model)],
    }
    if replay := getattr(model, "replay_buffer", None):
        columns = {name: getattr(replay, name)[: replay.size()].copy() for name in _COLUMNS}
        state["replay"] = {"columns": columns, "cursor": _pick(replay, ("pos", "full"))}
    return state


def restore_progress(model: Any, state: State) -> None:
    _assign(model, state["counters"])
    model.action_space.np_random.bit_generator.state = state["action_space"]
    _assign(model.get_vec_normalize_env(), state["normaliser"])
    for noise, values in zip(_noises(model), state["noise"], strict=True):
        _assign(noise, values)
    if "replay" in state:
        _assign(model.replay_buffer, state["replay"]["cursor"])
        for name, filled in state["replay"]["columns"].items():
            getattr(model.replay_buffer, name)[: len(filled)] = filled


def _moments(model: Any) -> dict[str, Any]:
    if not (normaliser := model.get_vec_normalize_env()):
        return {}
    used = {"obs_rms": normaliser.norm_obs, "ret_rms": normaliser.norm_reward}
    return {name: getattr(normaliser, name) for name in used if used[name]}


def _optimisers(model: Any) -> dict[str, torch.optim.Optimizer]:
    names, _ = model._get_torch_save_params()
    return {name: attrgetter(name)(model) for name in names if name.endswith("optimizer")}


def _noises(model: Any) -> list[Any]:
    return getattr(model.action_noise, "noises", [model.action_noise])


def _pick(owner: Any, names: Iterable[str]) -> State:
    return {name: deepcopy(getattr(owner, name)) for name in names if hasattr(owner, name)}


def _assign(owner: Any, values: State) -> None:
    for name, value in values.items():
        setattr(owner, name, deepcopy(value))


def _arrays(tensors: dict[str, torch.Tensor]) -> dict[str, np.ndarray]:
    return {name: tensor.detach().cpu().numpy().copy() for name, tensor in tensors.items()}


def _tensors(arrays: dict[str, np.ndarray]) -> dict[str, torch.Tensor]:
    return {name: torch.tensor(array) for name, array in arrays.items()}
