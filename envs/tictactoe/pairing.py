"""Which bot an agent meets, and in which seat."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from ...settings import Settings
from .bots import Bot
from .rules import ROLES


class Pairing(Settings):
    bot: Annotated[Bot, BeforeValidator(lambda name: str(name).lower().replace("_", "-"))] = (
        "random"
    )
    role: Annotated[Literal["X", "O"], BeforeValidator(lambda name: str(name).upper())] = "X"
    """The agent's. X moves first."""

    @property
    def seat(self) -> int:
        return ROLES.index(self.role)
