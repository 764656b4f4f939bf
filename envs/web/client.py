"""An HTTP client that goes only where it was told it may: no redirect, proxy or cookie."""

import contextlib
import json
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

import urllib3

from ...errors import RlbenchError, UsageError
from .guards import MAX_BODY_BYTES
from .rdf import JSON_LD, SCHEMA, Document, MalformedError

_PORTS = {"http": 80, "https": 443}


class OffLimitsError(RlbenchError):
    """A URL outside the places that were configured."""


class RequestError(RlbenchError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """None if there was no reply."""


class Origin(NamedTuple):
    host: str
    port: int
    scheme: str


class Client:
    """Each of `places` is a URL, which allows its origin, or a host, which allows all its ports."""

    def __init__(self, places: Iterable[str], seconds: float) -> None:
        self._places, self._seconds = list(places), seconds
        try:
            self._origins = {_split(place)[0] for place in self._places if "//" in place}
        except ValueError as error:
            raise UsageError(f"{', '.join(self._places)}: {error}") from None
        self._hosts = {place.lower() for place in self._places if "//" not in place}
        self._pools = urllib3.PoolManager(64, timeout=seconds, retries=False, maxsize=8)

    def close(self) -> None:
        self._pools.clear()

    def admit(self, url: str) -> tuple[Origin, str]:
        """The connection is made to what was checked here, so no second parser can disagree."""
        with contextlib.suppress(ValueError):
            origin, path = _split(url)
            if origin in self._origins or origin.host.strip("[]") in self._hosts:
                return origin, path
        raise OffLimitsError(f"{url:.200} is outside {', '.join(self._places)}, so is not followed")

    def read(self, method: str, url: str, body: Any = None, kind: str = JSON_LD) -> Document:
        return Document(self.send(method, url, body, kind), url)

    def send(self, method: str, url: str, body: Any = None, kind: str = JSON_LD) -> bytes:
        origin, path = self.admit(url)
        deadline, received = time.monotonic() + self._seconds, b""
        try:
            with self._pools.connection_from_host(*origin).urlopen(
                method,
                path,
                None if body is None else json.dumps(body).encode(),
                {"accept": JSON_LD} | ({} if body is None else {"content-type": kind}),
                redirect=False,
                preload_content=False,
                decode_content=False,
            ) as response:
                while chunk := response.read1(MAX_BODY_BYTES, decode_content=False):
                    received += chunk
                    if len(received) > MAX_BODY_BYTES:
                        raise MalformedError(f"{url}: the reply is over {MAX_BODY_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise RequestError(f"{method} {url} took over {self._seconds:g} seconds")
        except (urllib3.exceptions.HTTPError, ValueError) as error:
            raise RequestError(
                f"{method} {url} got no reply ({error.__cause__ or error})"
            ) from None
        if not 200 <= (status := response.status) < 300:
            cause = response.reason
            with contextlib.suppress(MalformedError):
                cause = Document(received, url).only(f"{SCHEMA}error")
            raise RequestError(f"{method} {url} got {status} {cause!r:.300}", status)
        return received


def _split(url: str) -> tuple[Origin, str]:
    parts = urllib3.util.parse_url(url)
    if parts.scheme not in _PORTS or not parts.host:
        raise ValueError("not an HTTP URL")
    return Origin(parts.host, parts.port or _PORTS[parts.scheme], parts.scheme), parts.request_uri
