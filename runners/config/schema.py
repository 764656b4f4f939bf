"""The settings of a run that belong to neither its benchmark nor its algorithm."""

from pydantic import Field

from ...settings import Settings


class EvaluationSettings(Settings):
    points: int = Field(20, ge=1, le=1000)
    """Validation rounds over the budget, besides the one at step 0."""
    validation_episodes: int = Field(512, ge=1, le=1_000_000)
    test_episodes: int = Field(4096, ge=1, le=10_000_000)


class CheckpointSettings(Settings):
    every_seconds: float = Field(30.0, ge=0)


class RunSettings(Settings):
    steps: int = Field(1_000_000, ge=0, le=10**14)
    """Joint environment steps, rounded up to whole rollouts."""
    eval_seed: int = Field(0, ge=0, lt=2**63)
    evaluation: EvaluationSettings = EvaluationSettings()
    checkpoint: CheckpointSettings = CheckpointSettings()


class Placement(Settings):
    """What tells apart runs of one configuration."""

    seed: int = Field(0, ge=0, lt=2**63)
    tag: str | None = Field(None, max_length=200, coerce_numbers_to_str=True)
