"""The routes. Handlers are coroutines that never wait between reading and changing a game."""

import contextlib
import functools
import json
from typing import Any
from urllib.parse import quote

from pydantic import Field
from pyoxigraph import NamedNode
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ....errors import RlbenchError, UsageError
from ...web.ontologies import FIPA, TRANSFER
from ...web.rdf import JsonLd, refusal
from ..pairing import Pairing
from .games import Games
from .history import BOT
from .replies import Replies, Routes
from .vocabulary import GAME

MAX_IRI = 500
_BOTS = {
    "random": "Takes any free square, with equal odds.",
    "first-free": "Takes the first free square in row order.",
    "minimax": "Takes any square that is best under perfect play, with equal odds.",
}


class _Registration(Pairing):
    seed: int | None = Field(None, ge=0, lt=2**64)


class Site:
    def __init__(self, games: Games, usual: Pairing, routes: Routes | None = None) -> None:
        self._games, self._usual, self._routes = games, usual, routes or Routes()

    def application(self) -> Starlette:
        routes = self._routes
        moves = (
            Route(path, functools.partial(self._move, square), methods=["PUT"])
            for square, path in enumerate(routes.squares)
        )
        application = Starlette(
            routes=[
                *moves,
                Route(routes.register, self._register, methods=["POST"]),
                Route(routes.result, self._result),
                Route(routes.board, self._board),
                Route(routes.entry, self._entry),
                Route(routes.bots, self._bots),
                Route(routes.ontology, GAME.page),
                Route(routes.fipa, FIPA.page),
                Route(routes.transfer, TRANSFER.page),
            ],
            exception_handlers={HTTPException: self._refusal, RlbenchError: self._refusal},
        )
        application.router.redirect_slashes = False
        return application

    async def _entry(self, request: Request) -> Response:
        return JsonLd(self._replies(request).entry())

    async def _bots(self, request: Request) -> Response:
        replies = self._replies(request)
        bots = [
            {"@id": replies.bot(name), "@type": "ttt:Agent", "sch:description": description}
            for name, description in _BOTS.items()
        ]
        page = {"@id": replies.bot("")[:-1], "@type": "sch:WebPage", "sch:about": bots}
        return JsonLd(page | replies.next_steps(None))

    async def _register(self, request: Request) -> Response:
        replies = self._replies(request)
        try:
            fields = json.loads(await request.body())
        except (ValueError, RecursionError) as error:
            raise UsageError(f"the body is not JSON: {error}") from None
        if not isinstance(fields, dict):
            raise UsageError('the body must be an object, such as {"@id": "urn:example:me"}')
        agent = _agent(fields.pop("@id", None), replies)
        given = {key: value for key, value in fields.items() if key not in ("@context", "@type")}
        if isinstance(given.get("seed"), bool):
            raise UsageError("seed: expected a whole number")
        asked = _Registration.parse({"bot": self._usual.bot, "role": self._usual.role} | given)
        return JsonLd(replies.registered(self._games.start(agent, asked, asked.seed)))

    async def _move(self, square: int, request: Request) -> Response:
        return JsonLd(self._replies(request).moved(self._games.move(_id(request), square), square))

    async def _board(self, request: Request) -> Response:
        return JsonLd(self._replies(request).board(self._games.find(_id(request))))

    async def _result(self, request: Request) -> Response:
        if not (game := self._games.find(_id(request))).over:
            raise HTTPException(409, "No result: the game is not over")
        return JsonLd(self._replies(request).result(game))

    async def _refusal(self, request: Request, error: Exception) -> Response:
        status, cause, game = 400 if isinstance(error, UsageError) else 500, str(error), None
        if isinstance(error, HTTPException):
            status, cause = error.status_code, error.detail
        if status == 409:
            game = self._games.find(_id(request))
        url = f"http://{request.headers['host']}{quote(request.scope['path'], errors='replace')}"
        response = refusal(url, status, cause[:1000], **self._replies(request).next_steps(game))
        response.headers.update(getattr(error, "headers", None) or {})
        return response

    def _replies(self, request: Request) -> Replies:
        return Replies(f"http://{request.headers['host']}", self._routes, self._usual)


def _id(request: Request) -> str:
    given = request.query_params.getlist("id")
    if len(given) != 1 or not given[0]:
        raise UsageError("name one game, with ?id=")
    return given[0].lower()


def _agent(iri: Any, replies: Replies) -> str:
    if isinstance(iri, str) and len(iri) <= MAX_IRI:
        if iri.startswith((BOT, replies.bot(""))):
            raise UsageError("@id: that is a bot's IRI")
        if iri.partition(":")[0] in replies.context:  # It would be read as a compact IRI.
            raise UsageError("@id: its scheme is a prefix in this API's context")
        with contextlib.suppress(ValueError):
            return NamedNode(iri).value
    raise UsageError(
        f"@id: expected the agent's absolute IRI, of at most {MAX_IRI} characters, not {iri!r:.60}"
    )
