"""The Supply Chain Management League: its OneShot and standard games."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np

from ..contract import Policy
from ..contract.suites import Suite
from .game import Market
from .settings import VARIANTS, Names


class OneShot(Market):
    exportable: ClassVar[bool] = True

    def suites(self, seeds: np.ndarray) -> dict[str, Suite]:
        from .suites import League

        return {"league": League(self.scored_on, seeds)}

    def export(self, policies: Sequence[Policy], out: Path) -> Path:
        from .package import write_package

        return write_package(self, policies, out)


class Standard(OneShot):
    """Goods keep, deliveries can be up to ten days ahead, and there may be a middle level."""

    standard: ClassVar[bool] = True
    builtin: ClassVar[tuple[str, ...]] = ("greedy_std", "random_std", "sync_random_std")

    contexts: Names = (*VARIANTS, "middle")
