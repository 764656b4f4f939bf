"""Home energy: the heat pump, water heater and vehicle of the GNOMES competition's homes."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np

from ..contract import Policy
from ..contract.suites import Suite
from .game import HomeGame


class HomeEnergy(HomeGame):
    exportable: ClassVar[bool] = True

    def suites(self, seeds: np.ndarray) -> dict[str, Suite]:
        from .suites import suites_of  # Only `evaluate` needs the planner.

        return suites_of(self.scored_on, seeds)

    def export(self, policies: Sequence[Policy], out: Path) -> Path:
        from .gnomes.export import write_submissions

        return write_submissions(self, policies, out)
