"""What a benchmark offers if its states and actions have URLs, so that agents can discuss them."""

from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol, runtime_checkable
from urllib.parse import urlsplit

import numpy as np
from pydantic import AfterValidator

from ...errors import UsageError, require_extra
from ..contract import Episodes

if TYPE_CHECKING:
    from .client import Client


def require_web() -> None:
    require_extra("web", "starlette", "uvicorn", "urllib3", "pyoxigraph")


def address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or any(mark in text.strip() for mark in ', <>"'):
        raise UsageError(f"expected a URL such as http://127.0.0.1:8000/, not {text!r:.80}")
    if "@" in parts.netloc:
        raise UsageError("a URL is stored with the run, so it takes no login")
    return parts._replace(path=parts.path or "/", fragment="").geturl()


Address = Annotated[str, AfterValidator(address)]


class Place(NamedTuple):
    url: str
    """Of a state."""
    actions: dict[str, int]
    """The legal ones, by their URLs."""


class Situation(NamedTuple):
    agent: int
    """Whose decision it is."""
    obs: np.ndarray
    mask: np.ndarray
    actions: dict[int, str]
    """The legal ones' URLs."""


@runtime_checkable
class Linked(Protocol):
    """A benchmark whose episodes others can look at."""

    def place_of(self, episodes: Episodes, row: int) -> Place: ...


@runtime_checkable
class Legible(Protocol):
    """A benchmark that can read a state of its game from the web."""

    def situation_at(self, url: str, client: "Client") -> Situation | None:
        """None if the episode is over."""
