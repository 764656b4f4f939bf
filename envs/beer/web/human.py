"""A person's game, as the algorithm of a run."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from ....errors import UsageError
from ..baselines import FixedOrders

MAX_NAME = 40
NAMELESS = "anonymous"


def player_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split())
    if len(name) > MAX_NAME:
        raise UsageError(f"a name has at most {MAX_NAME} characters, not {len(name)}")
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise UsageError("a name cannot hold control characters")
    return name or NAMELESS


class Human(FixedOrders):
    player: Annotated[str, AfterValidator(player_name)] = NAMELESS
