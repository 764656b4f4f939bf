"""Asking advisors over HTTP. Answers come back as requests to the advisee's own inbox."""

import contextlib
import functools
import json
import math
import queue
import time
import uuid
from collections.abc import Callable
from typing import NamedTuple, cast
from urllib.parse import urlsplit

import numpy as np
from pyoxigraph import NamedNode, Quad, RdfFormat, Store
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ...envs.contract import Benchmark, State
from ...envs.web.client import Client
from ...envs.web.linked import Linked, Place
from ...envs.web.rdf import Document, MalformedError, refusal
from ...envs.web.server import kept_by, serving
from ...errors import RlbenchError, UsageError
from .advisors import Advisor, Credentials, Question
from .confidence import Advice
from .messages import Message
from .settings import AdviceSettings

MAX_REST = 256
_SECONDS_TO_INTRODUCE = 10.0


class Answer(NamedTuple):
    document: Document
    action: str | None = None
    confidence: float = math.nan


def credentials_at(url: str) -> Credentials:
    try:
        with contextlib.closing(Client([url], _SECONDS_TO_INTRODUCE)) as client:
            about = client.read("GET", url)
        transfer = about.namespace_of("Advisor")
        learning = about.only(f"{transfer}isLearning") == "true"
        return Credentials(policy_sha256=about.only(f"{transfer}hasPolicy"), learning=learning)
    except RlbenchError as error:
        raise UsageError(f"advisor_urls: the advisor must first say what it is: {error}") from None


class Inbox:
    """Takes the first sound answer to the one open question. All else is dropped."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[Callable[[Message, Document], Answer], queue.Queue]] = {}

    def expect(self, key: str, read: Callable[[Message, Document], Answer]) -> queue.Queue[Answer]:
        answers: queue.Queue[Answer] = queue.Queue()
        self._open = {key: (read, answers)}
        return answers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, response = Request(scope, receive), Response(status_code=202)
        url, expected = f"http://{request.headers['host']}/", self._open
        try:
            document = Document(await request.body(), url)
            message = Message.read(document)
            if message.conversation in expected:
                read, answers = expected[message.conversation]
                answers.put(read(message, document))
                del expected[message.conversation]
        except MalformedError as error:
            response = refusal(url, 400, str(error))
        await response(scope, receive, send)


class Post:
    """An advisee's dealings with its served advisors. Each message is a graph in its store."""

    def __init__(self, settings: AdviceSettings, benchmark: Benchmark) -> None:
        self.unanswered = 0
        self._settings, self._benchmark = settings, cast(Linked, benchmark)
        self._inbox, self._store, place = Inbox(), Store(), urlsplit(settings.inbox)
        self._url = kept_by(self, serving(self._inbox, place.hostname or "", place.port or 0)).url
        self._client = kept_by(self, contextlib.closing(Client(settings.urls, settings.timeout)))

    def advisors(self) -> list[Advisor]:
        known = self._settings.credentials[len(self._settings.advisors) :]
        return [
            ServedAdvisor(self, self._benchmark, url, credentials.policy_sha256)
            for url, credentials in zip(self._settings.urls, known, strict=True)
        ]

    def ask(self, advisor: str, policy: str, place: Place) -> Answer | None:
        """None if no sound answer came in time. A repeat keeps the conversation's id."""
        fipa, transfer = (f"{advisor.rstrip('/')}/{name}#" for name in ("fipa", "transfer"))
        key = str(uuid.uuid4())
        request = Message(fipa, transfer, "request", self._url, advisor, self._url, key)
        body = request.written({advisor: {"tf:Query": "tf:Action", "tf:hasState": place.url}})
        self._keep(Document(json.dumps(body).encode(), self._url))
        answers = self._inbox.expect(key, functools.partial(_answer_in, policy, place))
        for _ in range(1 + self._settings.retries):
            deadline = time.monotonic() + self._settings.timeout
            try:
                self._client.send("POST", advisor, body)
            except RlbenchError:
                deadline = 0.0
            with contextlib.suppress(queue.Empty):
                answer = answers.get(timeout=max(0.0, deadline - time.monotonic()))
                self._keep(answer.document)
                return answer
        self.unanswered += 1
        return None

    def messages(self) -> bytes:
        return self._store.dump(format=RdfFormat.TRIG) or b""

    def state(self) -> State:
        return {"messages": np.frombuffer(self.messages(), np.uint8), "unanswered": self.unanswered}

    def restore(self, state: State) -> None:
        self._store, self.unanswered = Store(), state["unanswered"]
        self._store.load(state["messages"].tobytes(), RdfFormat.TRIG)

    def _keep(self, document: Document) -> None:
        graph = NamedNode(uuid.uuid4().urn)
        self._store.extend(Quad(q.subject, q.predicate, q.object, graph) for q in document.store)


class ServedAdvisor(Advisor):
    """After a silence it is left alone for 1, 2, 4... steps, so an outage costs few questions."""

    def __init__(self, post: Post, benchmark: Linked, url: str, policy: str) -> None:
        self._post, self._benchmark, self._url, self._policy = post, benchmark, url, policy
        self._rest = self._resting = 0

    def answer(self, question: Question, most: int) -> Advice:
        actions, confidences = [], []
        resting, self._resting = self._resting, max(0, self._resting - 1)
        for row in () if resting else question.rows[:most]:
            place = self._benchmark.place_of(question.episodes, row)
            answer = self._post.ask(self._url, self._policy, place)
            action = place.actions.get(answer.action or "") if answer else None
            actions.append(action or 0)
            confidences.append(answer.confidence if answer and action is not None else math.nan)
            self._rest = self._resting = 0 if answer else min(MAX_REST, 2 * self._rest or 1)
            if not answer:
                break
        return Advice(np.array(actions, np.int64), np.array(confidences))


def _answer_in(policy: str, place: Place, message: Message, document: Document) -> Answer:
    def said(term: str) -> str:
        return document.only(message.transfer + term)

    if message.performative == "request":
        raise MalformedError("this agent gives no advice")
    if set(document.values(f"{message.transfer}hasPolicy").values()) - {policy}:
        raise MalformedError("this is not the policy that the advisor had when the run began")
    if message.performative == "failure":
        said("reason")
        return Answer(document)
    if said("hasState") != place.url:
        raise MalformedError("the advice is about another state")
    with contextlib.suppress(ValueError):
        if 0 <= (confidence := float(said("hasScore"))) <= 1:
            return Answer(document, said("Action"), confidence)
    raise MalformedError("tf:hasScore is a number from 0 to 1")
