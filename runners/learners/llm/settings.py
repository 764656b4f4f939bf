"""What `llm` and `llm_grpo` share: which model, how it is asked, and how replies are drawn."""

from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, FieldSerializationInfo, field_serializer, model_validator

from ....envs.contract import Benchmark
from ....errors import UsageError, require_extra
from ..device import DeviceAlgorithm
from . import sources


class Sampling(NamedTuple):
    temperature: float
    top_p: float


PROTOCOL = Sampling(temperature=0.7, top_p=0.95)
_LONGEST_PROMPT = 4096


class LanguageAlgorithm(DeviceAlgorithm):
    libraries: ClassVar[tuple[str, ...]] = ("transformers", "peft")
    evaluation_defaults: ClassVar[dict[str, int]] = {
        "points": 4,
        "validation_episodes": 1,
        "test_episodes": 16,
    }

    model: str | None = Field(None, min_length=1)
    """A name on the Hugging Face Hub, or a folder."""
    model_revision: str | None = None
    """A branch, tag or commit. It is replaced by the commit, or by the hash of the folder."""
    dtype: Literal["bfloat16", "float32"] = "bfloat16"
    prompt: Literal["full", "compact"] = "full"
    constrained: bool = False
    """Whether decoding is held to valid replies."""
    temperature: float = Field(PROTOCOL.temperature, ge=0, le=100)
    top_p: float = Field(PROTOCOL.top_p, gt=0, le=1)
    batch_size: int = Field(16, ge=1, le=4096)
    """The most prompts in one pass while playing."""

    @property
    def sampling(self) -> Sampling:
        return Sampling(self.temperature, self.top_p)

    def check(self, benchmark: Benchmark) -> None:
        benchmark.dialogue(0)
        if not self.model:
            raise UsageError(
                "it has no model yet. Name one, as in "
                "algorithm.model=HuggingFaceTB/SmolLM2-135M-Instruct"
            )

    def departures(self) -> list[str]:
        found = {
            "compact prompt": self.prompt == "compact",
            "decoding held to valid replies": self.constrained,
            f"temperature {self.temperature:g}, top-p {self.top_p:g}": self.sampling != PROTOCOL,
        }
        return [text for text, applies in found.items() if applies]

    @model_validator(mode="before")
    @classmethod
    def _refuse_interpolations(cls, values: Any) -> Any:
        # The user's own are resolved by now. A stored run's would be, under `init_from`.
        if "${" in str(values):
            raise UsageError("a setting holds '${', which could read the environment")
        return values

    @model_validator(mode="after")
    def _settle(self) -> Self:
        if self.prompt == "compact" and not self.constrained:
            raise UsageError("prompt=compact states no reply format, so it needs constrained=true")
        if self.model:
            require_extra("llm", "transformers", "peft", "httpx")
            self._pin_sources()
        return self

    def _pin_sources(self) -> None:
        name, revision = self._pin("model", sources.MODEL_CONFIG)
        if self.constrained:
            config = sources.model_config(name, revision)
            windowed = (config.get("sliding_window") or _LONGEST_PROMPT) < _LONGEST_PROMPT
            if windowed or set(config.get("layer_types") or ()) - {"full_attention"}:
                raise UsageError(f"constrained=true needs full attention in every layer of {name}")

    def _pin(self, setting: str, config: str) -> tuple[str, str]:
        keys = setting, f"{setting}_revision"
        pinned = sources.pin(getattr(self, keys[0]), getattr(self, keys[1]), config)
        vars(self).update(zip(keys, pinned, strict=True))  # Frozen, but still being made.
        return pinned

    @field_serializer("model", "adapter", check_fields=False)
    def _without_paths(self, name: str | None, info: FieldSerializationInfo) -> str | None:
        """In the fingerprint a folder counts by its hash alone. The stored config has its path."""
        in_a_folder = sources.is_folder(getattr(self, f"{info.field_name}_revision"))
        return None if in_a_folder and info.mode == "python" else name
