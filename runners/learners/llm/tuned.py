"""`algorithm=llm_grpo`: a LoRA adapter (Hu et al., 2021) trained by GRPO (Shao et al., 2024)."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import safetensors.numpy

from ....envs.contract import Benchmark, Learner, Policy, State
from ...store.files import write_atomically
from . import sources
from .recipe import Recipe


class Tuned(Recipe):
    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        from .learner import AdapterLearner

        return AdapterLearner(self, benchmark, steps, rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        from .local import AdaptedPolicy
        from .model import Model

        model = Model(self)
        model.add_adapter(self.adapter_config(), seed=0)
        model.set_adapter_weights(state["adapter"])
        return AdaptedPolicy(self, model, benchmark, agent)

    def files(self, states: Sequence[State]) -> dict[str, bytes]:
        return {f"adapter/{name}": data for name, data in self._peft_files(states).items()}

    def export(self, benchmark: Benchmark, states: Sequence[State], out: Path) -> Path:
        for name, data in self._peft_files(states).items():
            write_atomically(out / name, data)
        return out

    def _peft_files(self, states: Sequence[State]) -> dict[str, bytes]:
        revision = None if sources.is_folder(self.model_revision) else self.model_revision
        base = {"base_model_name_or_path": self.model, "revision": revision}
        return {
            sources.ADAPTER_CONFIG: json.dumps(self.adapter_config() | base, indent=2).encode(),
            sources.ADAPTER_WEIGHTS: safetensors.numpy.save(states[0]["adapter"], {"format": "pt"}),
        }
