"""The settings of `llm_grpo`."""

from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ....envs.agents.baseline import Baseline
from ....envs.contract import Algorithm, Benchmark
from ....errors import UsageError
from ....settings import Settings
from ...config.named import built_in_algorithm
from . import sources
from .settings import PROTOCOL, LanguageAlgorithm

_PROJECTIONS = tuple(f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down"))


class Lora(Settings):
    rank: int = Field(16, ge=1, le=1024)
    alpha: int = Field(16, ge=1)
    modules: tuple[str, ...] = Field(_PROJECTIONS, min_length=1)
    last_layers: int | None = Field(None, ge=1)
    """Adapt only so many, which ends the backward pass early. By default, all."""


class WarmStart(Settings):
    """Supervised imitation of a baseline on training episodes, before GRPO."""

    teacher: str | None = None
    steps: int = Field(0, ge=0)
    """Taken from the start of the run's budget."""
    episodes: int = Field(8, ge=1, le=10_000)
    """For each update."""
    lr: float = Field(1e-3, gt=0)
    noise: float = Field(0.0, ge=0)
    """The spread of an error added to what is played, so that the lessons include recoveries."""

    def baseline(self) -> Algorithm:
        found = built_in_algorithm(str(self.teacher))
        if not isinstance(found, Baseline):
            raise UsageError(f"the teacher must be a baseline, and {self.teacher} needs training")
        return found

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if bool(self.teacher) != bool(self.steps):
            raise UsageError("give both teacher and steps")
        if self.teacher:
            self.baseline()
        return self


class Recipe(LanguageAlgorithm):
    """The defaults are SupplyChainBench's recipe."""

    default_steps: ClassVar[int] = 27_648
    structural: ClassVar[tuple[str, ...]] = ("model_revision", "lora")

    lora: Lora = Lora()
    warm_start: WarmStart = WarmStart()
    grouping: Literal["episode", "decision"] = "episode"
    """A group is whole episodes on one scenario, or replies to one prompt."""
    groups: int = Field(8, ge=1, le=10_000)
    """Scenarios in each update."""
    group_size: int = Field(6, ge=2, le=1000)
    scenarios: tuple[str, ...] = ()
    """Named ones to take in rotation. By default every update draws new ones."""
    window: int = Field(6, ge=1)
    """An action is credited with the rewards of so many steps, from its own on."""
    rollout_tokens: int = Field(32, ge=1, le=4096)
    rollout_temperature: float = Field(PROTOCOL.temperature, gt=0, le=100)
    rollout_top_p: float = Field(PROTOCOL.top_p, gt=0, le=1)
    lr: float = Field(1e-5, gt=0)
    anneal: bool = False
    """Whether the rate falls in a line to 0, over the warm start and again over GRPO."""
    minibatch_size: int = Field(4, ge=1)
    """In decisions."""
    clip: float = Field(0.2, gt=0)
    entropy_weight: float = Field(0.0, ge=0)

    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        if len(benchmark.spec.agents) > 1:
            raise UsageError("it trains one agent")
        for name in self.scenarios:
            benchmark.named_episode(name)
        if self.warm_start.teacher:
            self.warm_start.baseline().check(benchmark)
        if self.warm_start.noise and not benchmark.spec.ordered_actions:
            raise UsageError("warm_start.noise needs actions that are amounts")

    def departures(self) -> list[str]:
        found = {
            "groups of replies to one prompt": self.grouping == "decision",
            f"supervised warm start from {self.warm_start.teacher}": self.warm_start.teacher,
        }
        return super().departures() + [text for text, applies in found.items() if applies]

    def adapter_config(self) -> dict[str, Any]:
        """The fields of PEFT's `LoraConfig` that differ from its defaults."""
        lora, revision = self.lora, str(self.model_revision)
        config = {
            "peft_type": "LORA",
            "task_type": "CAUSAL_LM",
            "r": lora.rank,
            "lora_alpha": lora.alpha,
            "target_modules": list(lora.modules),
        }
        if lora.last_layers:
            layers = range(sources.model_config(str(self.model), revision)["num_hidden_layers"])
            config["layers_to_transform"] = list(layers[-lora.last_layers :])
        return config

    @model_validator(mode="after")
    def _check_grouping(self) -> Self:
        if self.grouping == "decision" and not self.constrained:
            raise UsageError("grouping=decision plays on after every reply: set constrained=true")
        return self
