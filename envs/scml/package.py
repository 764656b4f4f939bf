"""An ANAC-style agent package: a folder and its zip file, which need only scml and NumPy."""

import keyword
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...errors import UsageError
from ..contract import Policy, portable
from . import agent
from .game import Market
from .settings import STOCK

_GENERALIST = "all"
_MAIN = '''"""An SCML agent, trained with rlbench. It needs only scml and numpy."""

from pathlib import Path

import numpy as np

from .contexts import most_similar
from .negotiator import Negotiator
from .portable import best_action

__all__ = ["{name}"]

NETWORKS = {{
    name: dict(np.load(Path(__file__).with_name(name + ".npz"))) for name in {contexts!r}
}}


class {name}(Negotiator):
    """`context` names the network that plays this world. There is no scripted fallback."""

    observation_manager = {observation!r}
    action_manager = {action!r}

    def init(self):
        if self.awi.is_perishable != {perishable!r}:
            raise ValueError("{name} was trained for the {game} game, and this is another")
        super().init()
        self.context = {choice}
        self.awi.loginfo(f"{{self.id}} at {{self.place}} plays the context {{self.context}}")

    @property
    def internal_state(self):
        return {{"context": getattr(self, "context", None)}}

    def choose(self, obs):
        return best_action(NETWORKS[self.context], obs)
'''


def write_package(game: Market, policies: Sequence[Policy], out: Path) -> Path:
    """The package `my_agent` holds the class `MyAgent`."""
    if len(policies) > 1:
        raise UsageError(f"a package holds one agent, and it has {len(policies)} seats")
    for manager in (game.observation_manager, game.action_manager):
        if manager not in (None, STOCK):
            raise UsageError(f"a package cannot hold {manager}; try --model-only")
    package = out.name.removesuffix(".zip")
    if not re.fullmatch(r"[A-Za-z]\w*", package, re.ASCII) or keyword.iskeyword(package):
        raise UsageError(f"Python could not import {package!r}; name another --out, as my_agent")
    specialists = policies[0].specialists()
    networks = {
        name: it.portable() for name, it in (specialists or {_GENERALIST: policies[0]}).items()
    }

    folder = out.with_name(package)
    folder.mkdir()
    for source in (*Path(agent.__file__).parent.glob("*.py"), Path(portable.__file__)):
        shutil.copyfile(source, folder / source.name)
    for name, network in networks.items():
        np.savez(folder / name, **network)  # type: ignore[arg-type]
    main = _MAIN.format(
        name="".join(word[:1].upper() + word[1:] for word in package.split("_")),
        contexts=list(networks),
        observation=game.observation_manager,
        action=game.action_manager,
        perishable=not game.standard,
        game="standard" if game.standard else "OneShot",
        choice="most_similar(self.place, list(NETWORKS))" if specialists else repr(_GENERALIST),
    )
    (folder / "__init__.py").write_text(main)
    shutil.make_archive(str(folder), "zip", folder.parent, package)
    return folder
