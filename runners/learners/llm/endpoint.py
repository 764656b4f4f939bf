"""Calls to an OpenAI-compatible chat API."""

import collections
import contextlib
import json
import os
import random
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import httpx

from ....errors import RlbenchError, UsageError
from .endpoint_settings import EndpointSettings, base_url
from .transcript import Line

KEY, KEY_IS_FOR = "OPENAI_API_KEY", "OPENAI_BASE_URL"
_MAX_TOKENS = 1024
"""Room for the longest valid reply, which for a hosted model is counted in words."""
_MAX_BYTES = 2**22
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_RETRY_AFTER = 0.5, 60.0, 900.0
_GRACE_SECONDS = 20.0
"""How long a stop waits for calls under way, which are paid for. Slurm allows 30 by default."""


class Completion(NamedTuple):
    reply: str
    details: dict[str, Any]


class _PassingError(Exception):
    """A failure that another try may get past."""

    def __init__(self, cause: str, retry_after: float = 0.0) -> None:
        self.cause, self.retry_after = cause, retry_after


class Endpoint:
    def __init__(self, settings: EndpointSettings) -> None:
        self._settings, self._url = settings, str(settings.endpoint)
        self._key = _key_for(self._url)
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=settings.timeout,
            limits=httpx.Limits(max_connections=None),
        )
        weakref.finalize(self, self._client.close)
        fields = {"model": settings.model, "max_tokens": _MAX_TOKENS} | settings.sampling._asdict()
        self._fields = {k: v for k, v in (fields | settings.request).items() if v is not None}

    def ask_all(
        self,
        calls: Sequence[Line],
        keep: Callable[[Line, Completion], None],
        heed_stop: Callable[[], None],
    ) -> None:
        """Send each call's `prompt`, and hand its completion to `keep` as soon as it arrives."""
        waiting, halt = collections.deque(calls), threading.Event()
        failures: list[Exception] = []

        def work() -> None:
            try:
                while (call := _take(waiting)) and (answer := self._ask(call["prompt"], halt)):
                    keep(call, answer)
            except Exception as error:
                failures.append(error)
                halt.set()

        heed_stop()
        # Daemons, unlike an executor's threads, let the process end while a server hangs.
        count = min(self._settings.concurrency, len(calls))
        threads = [threading.Thread(target=work, daemon=True) for _ in range(count)]
        try:
            for thread in threads:
                thread.start()
            while busy := [thread for thread in threads if thread.is_alive()]:
                busy[0].join(0.05)
                heed_stop()
        finally:
            halt.set()
            deadline = time.monotonic() + _GRACE_SECONDS
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(deadline - time.monotonic())
        if failures:
            raise failures[0]

    def _ask(self, messages: Any, halt: threading.Event) -> Completion | None:
        """None if halted first."""
        pause = 0.0
        for tries in range(1, self._settings.retries + 2):
            if halt.wait(pause):
                return None
            try:
                return self._call(messages)
            except _PassingError as error:
                cause, asked = error.cause, error.retry_after
            if asked > _LONGEST_RETRY_AFTER:
                raise self._error(f"{cause}, and asks for a wait of {asked:,.0f} s")
            backoff = min(_FIRST_PAUSE * 2 ** (tries - 1), _LONGEST_PAUSE)
            pause = max(asked, backoff * random.uniform(0.5, 1))
        raise self._error(f"{cause}, on try {tries}. Repeat the command to go on from here")

    def _call(self, messages: Any) -> Completion:
        response, text = self._post(self._fields | {"messages": messages})
        status = response.status_code
        answered = f"answered {status} ({' '.join(text.split())[:300]})"
        if status in (408, 429) or status >= 500:
            raise _PassingError(answered, _retry_after(response))
        if status != 200:
            raise self._error(answered + self._advice(status))
        with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):
            body = json.loads(text)
            choice = body["choices"][0]
            details = {name: body.get(name) for name in ("model", "usage")}
            if isinstance(reply := choice["message"].get("content") or "", str):
                return Completion(reply, details | {"finish_reason": choice.get("finish_reason")})
        raise self._error(f"{answered}, which is not a chat completion")

    def _post(self, body: dict[str, Any]) -> tuple[httpx.Response, str]:
        timeout, data = self._settings.timeout, bytearray()
        deadline = time.monotonic() + timeout
        try:
            with self._client.stream("POST", f"{self._url}/chat/completions", json=body) as got:
                for chunk in got.iter_bytes():
                    data += chunk
                    if len(data) > _MAX_BYTES:
                        raise self._error(f"answered with over {_MAX_BYTES:,} bytes")
                    if time.monotonic() > deadline:  # httpx only times each read.
                        raise httpx.ReadTimeout("")
        except httpx.TimeoutException:
            raise _PassingError(f"did not answer within algorithm.timeout={timeout:g} s") from None
        except httpx.RequestError as error:
            raise _PassingError(f"cannot be reached ({error})") from None
        return got, self._redacted(data.decode(errors="replace"))

    def _advice(self, status: int) -> str:
        if status == 404:
            return ". Check algorithm.model, and algorithm.endpoint, which often ends in /v1"
        if status not in (401, 403):
            return ""
        if self._key:
            return f". It refused the key in {KEY}"
        return f". No key was sent. To send it one, set {KEY}, and {KEY_IS_FOR}={self._url}"

    def _error(self, text: str) -> RlbenchError:
        return RlbenchError(self._redacted(f"{self._url} {text}"))

    def _redacted(self, text: str) -> str:
        """Servers repeat a key in their errors. A short placeholder could be part of any reply."""
        if len(self._key) >= 8:
            for form in (self._key, self._key.replace("/", "\\/")):
                text = text.replace(form, "[key]")
        return text


def _key_for(url: str) -> str:
    """The environment says where its key may go, so no stored run or config can redirect it."""
    if base_url(os.environ.get(KEY_IS_FOR, "")) != url:
        return ""
    key = os.environ.get(KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{KEY} holds a line break or another character that no key has")
    return key


def _take(waiting: collections.deque[Line]) -> Line | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def _retry_after(response: httpx.Response) -> float:
    """The header is a number of seconds or a date (RFC 9110, section 10.2.3)."""
    given = response.headers.get("Retry-After", "0")
    with contextlib.suppress(ValueError):
        return max(0.0, float(given))
    with contextlib.suppress(ValueError):
        return parsedate_to_datetime(given).timestamp() - time.time()
    return 0.0
