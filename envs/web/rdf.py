"""JSON-LD, read as RDF, so that it does not matter how a document was compacted."""

import itertools
import json
import re
from typing import Any

from pyoxigraph import NamedNode, RdfFormat, Store
from starlette.responses import JSONResponse

from ...errors import RlbenchError

JSON_LD = "application/ld+json"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
SCHEMA = "https://schema.org/"
MAX_NESTING = 32
MAX_KEYS = 2000

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH = {ord("{"): 1, ord("["): 1, ord("}"): -1, ord("]"): -1}
_OTHERS = bytes(set(range(256)) - set(_DEPTH))

Term = Any
"""An IRI, a blank node or a literal. Each has a `value`."""


class MalformedError(RlbenchError):
    """A document that does not say what it must."""


class JsonLd(JSONResponse):
    media_type = JSON_LD

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


def refusal(url: str, status: int, cause: str, **more: Any) -> JsonLd:
    body = {"@context": {"sch": SCHEMA}, "@id": url, "@type": "sch:Action", "sch:error": cause}
    return JsonLd(body | more, status)


class Document:
    """One body in a store of its own. The parser has no loader, so remote contexts are refused."""

    def __init__(self, body: bytes, url: str) -> None:
        self.url, self.store = url, Store()
        body = body.removeprefix(b"\xef\xbb\xbf")
        # The parser recurses over nesting and over terms that are defined by other terms.
        bare = _STRING.sub(b"", body)
        depths = itertools.accumulate(map(_DEPTH.__getitem__, bare.translate(None, _OTHERS)))
        if max(depths, default=0) > MAX_NESTING or bare.count(b":") > MAX_KEYS:
            raise MalformedError(f"{url}: over {MAX_NESTING} levels deep or {MAX_KEYS:,} keys")
        try:
            self.store.load(body, RdfFormat.JSON_LD, base_iri=url)
        except (SyntaxError, ValueError) as error:
            raise MalformedError(f"{url}: not self-contained JSON-LD ({error!s:.200})") from None

    def pairs(self, predicate: str) -> list[tuple[Term, Term]]:
        quads = self.store.quads_for_pattern(None, NamedNode(predicate), None)
        return [(quad.subject, quad.object) for quad in quads]

    def values(self, predicate: str) -> dict[Term, str]:
        """By subject, where each has one."""
        return {subject: term.value for subject, term in self.pairs(predicate)}

    def only(self, predicate: str) -> str:
        """The one value that the property has anywhere in the document."""
        found = {term.value for _, term in self.pairs(predicate)}
        if len(found) != 1:
            raise MalformedError(f"{self.url}: expected one {predicate}, not {len(found)}")
        return found.pop()

    def require_iris(self, *texts: str) -> None:
        for text in texts:
            try:
                NamedNode(text)
            except ValueError:
                raise MalformedError(f"{self.url}: {text!r:.60} is not an absolute IRI") from None

    def namespace_of(self, kind: str) -> str:
        """Of the class with this name. A vocabulary's address depends on who serves it."""
        for _, term in self.pairs(TYPE):
            if isinstance(term, NamedNode) and term.value.endswith(f"#{kind}"):
                return term.value.removesuffix(kind)
        raise MalformedError(f"{self.url} describes no {kind}")
