"""An HTTP client that goes only where it was told it may: no redirect, proxy or cookie."""

import contextlib
import json
import time
from collections.abc import Iterable
from typing import Any

import httpx

from ...errors import RlbenchError, UsageError
from .guards import MAX_BODY_BYTES
from .rdf import JSON_LD, SCHEMA, Document, MalformedError


class OffLimitsError(RlbenchError):
    """A URL outside the places that were configured."""


class RequestError(RlbenchError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """None if there was no reply."""


class Client:
    """Each of `places` is a URL, which allows its origin, or a host, which allows all its ports."""

    def __init__(self, places: Iterable[str], seconds: float) -> None:
        self._places = list(places)
        try:
            self._origins = {_origin(httpx.URL(place)) for place in self._places if "//" in place}
        except (httpx.InvalidURL, ValueError) as error:
            raise UsageError(f"{', '.join(self._places)}: {error}") from None
        self._hosts = {place.lower() for place in self._places if "//" not in place}
        self._seconds, self._extensions = seconds, {"timeout": httpx.Timeout(seconds).as_dict()}
        self._transport = httpx.HTTPTransport()

    def close(self) -> None:
        self._transport.close()

    def admit(self, url: str) -> httpx.URL:
        with contextlib.suppress(httpx.InvalidURL, ValueError):
            target = httpx.URL(url)
            if target.scheme in ("http", "https") and (
                _origin(target) in self._origins
                or (target.host in self._hosts and 0 <= (target.port or 0) < 1 << 16)
            ):
                return target
        raise OffLimitsError(f"{url:.200} is outside {', '.join(self._places)}, so is not followed")

    def read(self, method: str, url: str, body: Any = None, kind: str = JSON_LD) -> Document:
        return Document(self.send(method, url, body, kind), url)

    def send(self, method: str, url: str, body: Any = None, kind: str = JSON_LD) -> bytes:
        headers = {"accept": JSON_LD} | ({} if body is None else {"content-type": kind})
        content = None if body is None else json.dumps(body).encode()
        request = httpx.Request(
            method, self.admit(url), headers=headers, content=content, extensions=self._extensions
        )
        deadline, received = time.monotonic() + self._seconds, b""
        try:
            with contextlib.closing(self._transport.handle_request(request)) as response:
                for chunk in response.iter_raw():
                    received += chunk
                    if len(received) > MAX_BODY_BYTES:
                        raise MalformedError(f"{url}: the reply is over {MAX_BODY_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("timed out")
        except httpx.TransportError as error:
            raise RequestError(f"{method} {url} got no reply ({error})") from None
        if not response.is_success:
            status, cause = response.status_code, response.reason_phrase
            with contextlib.suppress(MalformedError):
                cause = Document(received, url).only(f"{SCHEMA}error")
            raise RequestError(f"{method} {url} got {status} {cause!r:.300}", status)
        return received


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
