"""Small OWL ontologies as web pages, and the two in which agents exchange advice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize
from starlette.requests import Request
from starlette.responses import Response

from .rdf import TYPE

_OWL = "http://www.w3.org/2002/07/owl#"
_RDFS = "http://www.w3.org/2000/01/rdf-schema#"


class Entry(NamedTuple):
    kind: str
    """One of OWL's."""
    comment: str
    domain: str | None = None
    range: str | None = None
    parent: str | None = None


def owl_class(comment: str, parent: str | None = None) -> Entry:
    return Entry("Class", comment, parent=parent)


def relation(comment: str, domain: str | None = None, to: str | None = None) -> Entry:
    return Entry("ObjectProperty", comment, domain, to)


def attribute(comment: str, domain: str | None = None) -> Entry:
    return Entry("DatatypeProperty", comment, domain)


class Ontology(NamedTuple):
    prefix: str
    title: str
    entries: dict[str, Entry]

    async def page(self, request: Request) -> Response:
        """Turtle or JSON-LD, as the client prefers. Its namespace is the page's address and #."""
        accept = request.headers.get("accept", "")
        form = max(RdfFormat.TURTLE, RdfFormat.JSON_LD, key=lambda f: _liking(accept, f.media_type))
        url = str(request.url.replace(query=""))
        prefixes = {self.prefix: f"{url}#", "owl": _OWL, "rdfs": _RDFS}
        body = serialize(self._triples(url), format=form, prefixes=prefixes)
        return Response(body, media_type=form.media_type, headers={"vary": "accept"})

    def _triples(self, url: str) -> Iterator[Triple]:
        yield Triple(NamedNode(url), NamedNode(TYPE), NamedNode(f"{_OWL}Ontology"))
        yield Triple(NamedNode(url), NamedNode(f"{_RDFS}label"), Literal(self.title))
        for name, entry in self.entries.items():
            term = NamedNode(f"{url}#{name}")
            yield Triple(term, NamedNode(TYPE), NamedNode(_OWL + entry.kind))
            yield Triple(term, NamedNode(f"{_RDFS}comment"), Literal(entry.comment))
            others = {"domain": entry.domain, "range": entry.range, "subClassOf": entry.parent}
            for predicate, other in others.items():
                if other:
                    yield Triple(term, NamedNode(_RDFS + predicate), NamedNode(f"{url}#{other}"))


def _liking(accept: str, media_type: str) -> float:
    found = re.search(rf"{re.escape(media_type)}(?:[^,]*?;\s*q=(\d(?:\.\d+)?))?", accept.lower())
    return float(found[1] or 1) if found else 0.0


FIPA = Ontology(
    "fipa",
    "Messages between agents, after FIPA's agent communication language",
    {
        "Message": owl_class("What one agent sends to another."),
        "Act": owl_class("What a message does."),
        "request": relation("Asks the receiver to do something.", "Message", "Act"),
        "inform": relation("Answers a request.", "Message", "Act"),
        "failure": relation("Says that a request could not be met.", "Message", "Act"),
        "sender": relation("The agent that speaks.", "Act"),
        "receiver": relation("The agent that is addressed.", "Act"),
        "reply-to": relation("Where to post the answer.", "Act"),
        "conversation-id": attribute("Shared by a request, its repeats and its answer.", "Act"),
        "ontology": relation("The namespace of the content's terms.", "Act"),
        "content": relation("What is asked or told.", "Act"),
    },
)

TRANSFER = Ontology(
    "tf",
    "Transfer learning by action advice",
    {
        "Advisor": owl_class("An agent that answers requests for advice."),
        "Query": relation("The kind of thing that is asked for."),
        "Action": relation("The action that is advised: the target of a form."),
        "hasState": relation("The state that the advice is about."),
        "hasScore": attribute("The advisor's confidence, from 0 to 1."),
        "reason": attribute("Why there is no advice."),
        "hasPolicy": attribute("The SHA-256 of the policy that the advisor started with."),
        "isLearning": attribute("Whether that policy goes on changing.", "Advisor"),
    },
)
