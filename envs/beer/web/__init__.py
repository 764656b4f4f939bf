"""The beer game in a browser: plain forms, and charts drawn on the server."""

from typing import TYPE_CHECKING

from ...web import Host
from .. import Beer

if TYPE_CHECKING:
    from fastapi import FastAPI


def build_site(game: Beer, host: Host) -> "FastAPI":
    from .site import Site  # Opening a saved game imports `human`, and needs no extra.

    return Site(game, host).application()
