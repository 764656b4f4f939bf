"""A Hugging Face model in this process, with or without an adapter."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers

from ....errors import UsageError
from . import sources
from .settings import LanguageAlgorithm


class Model:
    def __init__(self, settings: LanguageAlgorithm) -> None:
        settings.check_machine()  # Playing needs the device too.
        self.name, self.device = str(settings.model), torch.device(settings.device)
        with _loading(self.name):
            folder = sources.fetch(self.name, str(settings.model_revision), sources.MODEL_CONFIG)
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                folder, trust_remote_code=False
            )
            if settings.prompt == "full" and not self.tokenizer.chat_template:
                raise ValueError("it has no chat template, which prompt=full needs")
            self.network: Any = transformers.AutoModelForCausalLM.from_pretrained(
                folder,
                dtype=getattr(torch, settings.dtype),
                trust_remote_code=False,
                use_safetensors=True,
                attn_implementation="sdpa",  # A config could name a kernel to download and run.
            )
        self.network.to(self.device).eval()
        named = self.network.generation_config.eos_token_id
        ends = [self.tokenizer.eos_token_id, *(named if isinstance(named, list) else [named])]
        self.ends: list[int] = [token for token in ends if token is not None]

    def open_adapter(self, folder: Path) -> None:
        with _loading(str(folder)):
            self.network = peft.PeftModel.from_pretrained(self.network, folder).eval()

    def add_adapter(self, config: dict[str, Any], seed: int) -> None:
        """A new one, which changes nothing until it is trained."""
        with _loading(f"an adapter for {self.name}"), torch.random.fork_rng([]):
            torch.manual_seed(seed)
            self.network = peft.get_peft_model(self.network, peft.LoraConfig(**config)).eval()

    def adapter_weights(self) -> dict[str, np.ndarray]:
        """Under PEFT's names."""
        weights = peft.get_peft_model_state_dict(self.network, save_embedding_layers=False)
        return {name: weight.cpu().numpy().copy() for name, weight in weights.items()}

    def set_adapter_weights(self, weights: dict[str, np.ndarray]) -> None:
        tensors = {name: torch.tensor(weight) for name, weight in weights.items()}
        peft.set_peft_model_state_dict(self.network, tensors)

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False))

    def tensor(self, values: Any) -> torch.Tensor:
        return torch.as_tensor(values, device=self.device)


@contextlib.contextmanager
def _loading(what: str) -> Iterator[None]:
    hide_bars = transformers.logging.is_progress_bar_enabled() and not sys.stderr.isatty()
    if hide_bars:
        transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        raise UsageError(f"cannot load {what}: {str(error)[:500]}") from None
    finally:
        if hide_bars:
            transformers.logging.enable_progress_bar()
