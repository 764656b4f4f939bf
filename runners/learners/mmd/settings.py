"""The settings of mirror descent."""

from typing import ClassVar

from pydantic import Field

from ....envs.contract import Algorithm


class MirrorDescentSettings(Algorithm):
    """A step is one sweep over every position of the game. No episode is sampled.

    Where interests are mixed, no method of this kind is sure to converge. So training goes in
    rounds, each from a new random policy, and keeps the one with the lowest exact NashConv.
    """

    default_steps: ClassVar[int] = 5000

    round_steps: int = Field(500, ge=1)
    tolerance: float = Field(0.02, ge=0)
    """Training ends early after a round whose NashConv is at most this."""
    lr: float = Field(30.0, gt=0)
    temperature_start: float = Field(3e-3, gt=0)
    temperature_end: float = Field(1e-5, gt=0)
    """The pull towards the magnet, a random policy, falls geometrically over a round."""
    patience: float = Field(4.0, ge=1)
    """Episodes are valued as if they ended at random, after this many horizons on average.

    That needs no clock, and it makes putting a task off cost something.
    """
