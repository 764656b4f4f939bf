"""An advisor's site. It accepts a request at once, reads the state, and posts its answer."""

import contextlib
import math
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import numpy as np
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...envs.contract import Policy
from ...envs.web.client import Client, OffLimitsError, RequestError
from ...envs.web.linked import Legible
from ...envs.web.ontologies import FIPA, TRANSFER
from ...envs.web.rdf import Document, JsonLd, MalformedError, refusal
from ...errors import RlbenchError
from .advisors import Credentials
from .confidence import advice_of
from .messages import Message, Reason

MAX_PENDING = 1000
_REMEMBERED = 10_000
"""Conversations whose repeats are known as such, and not charged again."""


class AdvisorSite:
    def __init__(
        self,
        reader: Legible,
        policies: Sequence[Policy],
        credentials: Credentials,
        client: Client,
        budget: int | None = None,
    ) -> None:
        self.policies = policies
        """May be replaced at any time, by others that nothing goes on changing."""
        self._reader, self._credentials, self._client = reader, credentials, client
        self._left = math.inf if budget is None else budget
        self._charged: OrderedDict[str, None] = OrderedDict()
        self._pending = 0

    def application(self) -> Starlette:
        routes = [
            Route("/", self._receive, methods=["GET", "POST"]),
            Route("/fipa", FIPA.page),
            Route("/transfer", TRANSFER.page),
        ]
        handlers: Any = dict.fromkeys((HTTPException, RlbenchError), _refusal)
        return Starlette(routes=routes, exception_handlers=handlers)

    async def _receive(self, request: Request) -> Response:
        me = _own_url(request)
        if request.method != "POST":
            return JsonLd(self._description(me))
        document = Document(await request.body(), me)
        message = Message.read(document)
        if message.performative != "request":
            raise MalformedError("an advisor takes only a fipa:request")
        self._client.admit(message.reply_to)
        if self._pending >= MAX_PENDING:
            raise HTTPException(503, f"{MAX_PENDING:,} requests are waiting, which is the limit")
        paid = self._charge(message.conversation)

        async def answer() -> None:
            self._pending += 1
            try:
                await run_in_threadpool(self._answer, message, document, me, paid)
            finally:
                self._pending -= 1

        return Response(status_code=202, background=BackgroundTask(answer))

    def _description(self, me: str) -> dict[str, Any]:
        return {
            "@context": {"fipa": f"{me}fipa#", "tf": f"{me}transfer#"},
            "@id": me,
            "@type": "tf:Advisor",
            "tf:hasPolicy": self._credentials.policy_sha256,
            "tf:isLearning": self._credentials.learning,
        }

    def _charge(self, conversation: str) -> bool:
        if conversation not in self._charged:
            if self._left < 1:
                return False
            self._left -= 1
            self._charged[conversation] = None
            if len(self._charged) > _REMEMBERED:
                self._charged.popitem(last=False)
        return True

    def _answer(self, request: Message, document: Document, me: str, paid: bool) -> None:
        found = self._advice(document, request.transfer) if paid else "budget-exhausted"
        reply = request.answer("failure" if isinstance(found, str) else "inform", me)
        content = {"tf:reason": found} if isinstance(found, str) else found
        body = reply.written(content | {"tf:hasPolicy": self._credentials.policy_sha256})
        with contextlib.suppress(RlbenchError):  # An advisee that still cares will ask again.
            self._client.send("POST", request.reply_to, body)

    def _advice(self, request: Document, transfer: str) -> dict[str, Any] | Reason:
        try:
            # Without a context that says it is an IRI, the name arrives as plain text.
            if request.only(f"{transfer}Query") not in (f"{transfer}Action", "tf:Action"):
                return "malformed"
            state = request.only(f"{transfer}hasState")
            situation = self._reader.situation_at(state, self._client)
        except MalformedError:
            return "malformed"
        except (OffLimitsError, RequestError):
            return "unreachable"
        if situation is None:
            return "game-over"
        policy = self.policies[situation.agent]
        (action,), (confidence,) = advice_of(policy, situation.obs[None], situation.mask[None])
        if np.isnan(confidence):
            return "unknown-state"
        chosen = situation.actions[int(action)]
        return {"tf:hasState": state, "tf:Action": chosen, "tf:hasScore": float(confidence)}


def _own_url(request: Request) -> str:
    return f"http://{request.headers['host']}/"


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(_own_url(request), error.status_code, error.detail)
    return refusal(_own_url(request), 403 if isinstance(error, OffLimitsError) else 400, str(error))
