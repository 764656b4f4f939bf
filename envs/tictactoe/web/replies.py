"""The API's JSON-LD. Links and forms offer exactly what may be done next."""

from typing import Any, NamedTuple, get_args

from ...web.rdf import SCHEMA
from ..bots import Bot
from ..pairing import Pairing
from ..rules import ROLES
from .game import Game
from .vocabulary import DRAW, HTTP, HYPERMEDIA, ROLE_CLASSES, SQUARES

Node = dict[str, Any]


class Routes(NamedTuple):
    """Only the entry point has to be known, so any of these may change."""

    entry: str = "/"
    register: str = "/register"
    board: str = "/Board"
    result: str = "/result"
    bots: str = "/apibot"
    ontology: str = "/tic-tac-toe"
    fipa: str = "/fipa"
    transfer: str = "/transfer"
    squares: tuple[str, ...] = tuple(map("/{}".format, SQUARES))


class Replies:
    def __init__(self, origin: str, routes: Routes, usual: Pairing) -> None:
        self._origin, self._routes, self._usual = origin, routes, usual
        self.context = {
            "@vocab": HYPERMEDIA,
            "htv": HTTP,
            "wot": "https://w3c.github.io/wot-thing-description/#",
            "sch": SCHEMA,
            "ttt": f"{origin}{routes.ontology}#",
            "links": "Link",
            "forms": "Form",
            "href": {"@id": "hasTarget", "@type": "@id"},
            "rel": {"@id": "hasRelationType", "@type": "@id"},
            "ttt:moveTakenBy": {"@type": "@id"},
            "ttt:performedBy": {"@type": "@id"},
        }

    def entry(self) -> Node:
        routes = self._routes
        pages = [routes.ontology, routes.fipa, routes.transfer, routes.bots]
        return {
            "@context": self.context,
            "@id": self._origin + routes.entry,
            "@type": "ttt:Game",
            "ttt:Agent": {"@id": self.bot(self._usual.bot)},
            "links": [_link(self._origin + page, "sch:subjectOf") for page in pages],
            "forms": [self._register_form()],
        }

    def registered(self, game: Game) -> Node:
        about = {"@id": f"urn:uuid:{game.id}#game", "@type": "ttt:Game", "ttt:hasID": game.id}
        return about | {"ttt:hasBoard": self._board(game)} | self.next_steps(game)

    def moved(self, game: Game, square: int) -> Node:
        """It includes the board and any result, which saves a request for each."""
        about = self._square(game, square) | {"ttt:moveTakenBy": game.agent}
        if game.over:
            about["sch:result"] = self._result(game)
        return about | {"sch:isPartOf": self._board(game)} | self.next_steps(game)

    def board(self, game: Game) -> Node:
        return self._board(game) | self.next_steps(game)

    def result(self, game: Game) -> Node:
        return self._result(game) | self.next_steps(game)

    def _result(self, game: Game) -> Node:
        winner = DRAW if game.winner is None else game.players(self.bot(game.bot))[game.winner]
        about = {"@id": self._url(self._routes.result, game), "@type": "ttt:Result"}
        return about | {"ttt:TicTacToeResult": winner}

    def next_steps(self, game: Game | None) -> Node:
        links, forms = [_link(self._origin + self._routes.entry, "ttt:Game")], []
        if game:
            links.append(_link(self._url(self._routes.board, game), "ttt:Board"))
            if game.over:
                links.append(_link(self._url(self._routes.result, game), "ttt:Result"))
                forms = [self._register_form()]
            else:
                forms = [self._move_form(game, free) for free in range(9) if free not in game.moves]
        return {"@context": self.context, "links": links, "forms": forms}

    def bot(self, name: str) -> str:
        return f"{self._origin}{self._routes.bots}#{name}"

    def _url(self, route: str, game: Game) -> str:
        return f"{self._origin}{route}?id={game.id}"

    def _square(self, game: Game, square: int) -> Node:
        url = self._url(self._routes.squares[square], game)
        return {"@id": url, "@type": f"ttt:{SQUARES[square]}"}

    def _board(self, game: Game) -> Node:
        players = game.players(self.bot(game.bot))
        return {
            "@id": self._url(self._routes.board, game),
            "@type": "ttt:Board",
            "ttt:providesAgentRole": [
                {"@type": f"ttt:{role}", "ttt:performedBy": player}
                for role, player in zip(ROLE_CLASSES, players, strict=True)
            ],
            "ttt:hasSquare": [
                self._square(game, square) | {"ttt:moveTakenBy": players[number % 2]}
                for number, square in enumerate(game.moves)
            ],
        }

    def _move_form(self, game: Game, square: int) -> Node:
        target = self._square(game, square)
        return _form(target["@id"], "PUT", "writeproperty") | {"ttt:inSquare": target}

    def _register_form(self) -> Node:
        def field(name: str, **more: Any) -> Node:
            return {"name": name, "readOnly": False, "required": name == "@id", **more}

        def choice(name: str, options: tuple[str, ...]) -> Node:
            usual = getattr(self._usual, name)
            return field(name, **{"sch:defaultValue": usual, "sch:option": options})

        fields = [field("@id"), choice("bot", get_args(Bot)), choice("role", ROLES), field("seed")]
        form = _form(self._origin + self._routes.register, "POST", "invokeaction")
        return form | {"rel": "ttt:register", "properties": fields}


def _link(url: str, relation: str) -> Node:
    return {"href": url, "rel": relation, "htv:methodName": "GET"}


def _form(url: str, method: str, operation: str) -> Node:
    kind = "application/json"
    return {"href": url, "htv:methodName": method, "contentType": kind, "wot:op": operation}
