"""An HTTP server on a thread of its own, which leaves signals to the program around it."""

import contextlib
import errno
import ipaddress
import socket
import threading
import time
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import uvicorn
from starlette.types import ASGIApp

from ...errors import RlbenchError, UsageError
from .guards import guarded

LOOPBACK = "127.0.0.1"
_SECONDS_TO_FINISH_REQUESTS = 5

Resource = TypeVar("Resource")


@dataclass(frozen=True)
class Listening:
    url: str
    public: bool
    """Whether other machines may reach it."""
    thread: threading.Thread
    notes: tuple[str, ...] = ()
    """What the site has to say to whoever started it."""


def kept_by(owner: object, context: contextlib.AbstractContextManager[Resource]) -> Resource:
    """Enter `context`, and leave it once `owner`, to which it must not refer, is dropped."""
    stack = contextlib.ExitStack()
    resource = stack.enter_context(context)
    # On a new thread, since the collector may run on a server's own, which cannot join itself.
    closing = threading.Thread(target=stack.close, daemon=True)
    weakref.finalize(owner, closing.start).atexit = False
    return resource


@contextlib.contextmanager
def serving(site: ASGIApp, host: str = LOOPBACK, port: int = 0) -> Iterator[Listening]:
    """Answer requests while the block runs. Port 0 is any free one."""
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        names = {"localhost", host.lower()}
        if address.is_unspecified:
            names.add(socket.gethostname().lower())
            bound = "::1" if address.version == 6 else LOOPBACK
        config = uvicorn.Config(
            guarded(site, names),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            while not server.started:
                if not thread.is_alive():
                    raise RlbenchError("the server could not start")
                time.sleep(0.005)
            shown = f"[{bound}]" if address.version == 6 else bound
            yield Listening(f"http://{shown}:{port}/", not address.is_loopback, thread)
        finally:
            server.should_exit = True
            thread.join()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise UsageError(f"--port is a number from 0 to 65535, not {port}")
    if not host.strip():  # To a socket, no name means every interface.
        raise UsageError(f"--host is empty; give an address of this machine, such as {LOOPBACK}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be encoded.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UsageError(
                f"port {port} is in use. Choose another with --port, or any free one with --port 0."
            ) from None
        raise UsageError(f"cannot listen on {host}, port {port}: {error}") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
