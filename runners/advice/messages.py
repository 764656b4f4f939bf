"""FIPA messages about advice, as JSON-LD."""

import uuid
from typing import Any, Literal, NamedTuple, Self, get_args

from ...envs.web.rdf import Document, MalformedError

Performative = Literal["request", "inform", "failure"]
Reason = Literal["unknown-state", "game-over", "budget-exhausted", "malformed", "unreachable"]

_LONGEST_ID = 200


class Message(NamedTuple):
    fipa: str
    """That ontology's namespace."""
    transfer: str
    """The namespace of the content's terms."""
    performative: Performative
    sender: str
    receiver: str
    reply_to: str
    conversation: str

    @classmethod
    def read(cls, document: Document) -> Self:
        """All but the content, which may be at fault in a message that can still be answered."""
        predicates = {quad.predicate.value.rpartition("#") for quad in document.store}
        acts = [(base, name) for base, _, name in predicates if name in get_args(Performative)]
        if len(acts) != 1:
            raise MalformedError("expected one fipa:request, fipa:inform or fipa:failure")
        fipa, performative = f"{acts[0][0]}#", acts[0][1]
        transfer, sender, receiver, reply_to, conversation = (
            document.only(fipa + name)
            for name in ("ontology", "sender", "receiver", "reply-to", "conversation-id")
        )
        if len(conversation) > _LONGEST_ID:
            raise MalformedError(f"a conversation-id has at most {_LONGEST_ID} characters")
        document.require_iris(transfer, sender, receiver, reply_to)
        return cls(fipa, transfer, performative, sender, receiver, reply_to, conversation)

    def answer(self, performative: Performative, sender: str) -> Self:
        return self._replace(
            performative=performative, sender=sender, receiver=self.sender, reply_to=sender
        )

    def written(self, content: dict[str, Any]) -> dict[str, Any]:
        links = ["fipa:sender", "fipa:receiver", "fipa:reply-to", "fipa:ontology"]
        links += ["tf:Query", "tf:Action", "tf:hasState"]
        context = {"fipa": self.fipa, "tf": self.transfer}
        return {
            "@context": context | {term: {"@type": "@id"} for term in links},
            "@id": uuid.uuid4().urn,
            "@type": "fipa:Message",
            f"fipa:{self.performative}": {
                "fipa:sender": self.sender,
                "fipa:receiver": self.receiver,
                "fipa:reply-to": self.reply_to,
                "fipa:conversation-id": self.conversation,
                "fipa:ontology": self.transfer,
                "fipa:content": content,
            },
        }
