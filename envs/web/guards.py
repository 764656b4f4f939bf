"""Checks on every request, so that other sites' pages cannot use a visitor's browser."""

import contextlib
import ipaddress
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_BODY_BYTES = 65_536


def guarded(site: ASGIApp, names: Collection[str]) -> ASGIApp:
    """`site`, for requests addressed to an IP address or to one of the host `names`."""
    limited = RequestBodyLimitMiddleware(site, MAX_BODY_BYTES)

    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(Headers(scope=scope), names)
        with contextlib.suppress(ClientDisconnect):  # It gave up waiting, which is no fault here.
            await (refusal or limited)(scope, receive, send)

    return checked


def _refusal(headers: Headers, names: Collection[str]) -> PlainTextResponse | None:
    host = headers.get("host", "").lower()
    if not _is_ours(host, names):
        known = ", ".join(sorted(names))
        return PlainTextResponse(f"This server answers only to its address, or to: {known}.", 400)
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        return PlainTextResponse("This server takes no requests from other sites' pages.", 403)
    return None


def _is_ours(host: str, names: Collection[str]) -> bool:
    """A stranger can point a name of theirs at this machine, but cannot own its address."""
    if not re.fullmatch(r"(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?", host, re.ASCII):
        return False  # Sites build their links from it.
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name not in names:
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
