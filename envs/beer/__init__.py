"""The beer distribution game: SupplyChainBench's Y-shaped chain, and the classic serial one."""

from typing import Any

import numpy as np

from ..contract.dialogue import Dialogue
from ..contract.host import Host
from ..contract.suites import Suite
from .game import BeerGame


class Beer(BeerGame):
    def suites(self, seeds: np.ndarray) -> dict[str, Suite]:
        from .suites import suites_of  # Only `evaluate` needs the solver.

        return suites_of(self, seeds)

    def dialogue(self, agent: int) -> Dialogue:
        from .prompts import BeerDialogue

        return BeerDialogue(self, agent)

    def site(self, host: Host) -> Any:
        from .web.site import Site

        return Site(self, host).application()
