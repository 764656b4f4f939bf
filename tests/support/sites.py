"""Tic-tac-toe servers and runs for the tests of the API, its client and advice."""

import contextlib
import json
from urllib.parse import urlsplit

import numpy as np
from helpers import start
from starlette.requests import Request
from starlette.responses import Response

from rlbench.envs.seeds import Purpose, stream
from rlbench.envs.tictactoe.pairing import Pairing
from rlbench.envs.tictactoe.web.games import Games
from rlbench.envs.tictactoe.web.site import Site

QUICK = (
    *("algorithm.envs=2", "algorithm.rollout_length=4", "evaluation.points=2"),
    *("evaluation.validation_episodes=4", "evaluation.test_episodes=4"),
)


def game_site(history=None, routes=None, **limits):
    return Site(Games(history, **limits), Pairing(), routes).application()


def rewriting(site, change):
    """`site`, with `change(request, document)` in place of each reply: a document or a response."""

    async def changed(scope, receive, send):
        sent = []

        async def keep(message):
            sent.append(message)

        await site(scope, receive, keep)
        reply = change(Request(scope), json.loads(sent[1]["body"]))
        if not isinstance(reply, Response):
            reply = Response(json.dumps(reply), sent[0]["status"])
        await reply(scope, receive, send)

    return changed


class Bystander:
    """A site that nobody should visit."""

    def __init__(self):
        self.visits = []

    async def __call__(self, scope, receive, send):
        self.visits.append(await Request(scope, receive).body())
        await Response('{"@context": {}}')(scope, receive, send)


@contextlib.contextmanager
def served(*arguments, port=0):
    """`rlbench serve` in a process of its own, and its URL."""
    with start("serve", *arguments, "--port", port) as process:
        try:
            url = process.stdout.readline().strip()
            assert url, process.communicate()
            yield process, url
        finally:
            process.kill()


def port_of(url):
    return urlsplit(url).port


def learner_of(algorithm, benchmark, updates=0, seed=100):
    learner = algorithm.learner(benchmark, 10_000, stream(seed, Purpose.TRAINING))
    return advanced(learner, updates)


def advanced(learner, updates):
    for _ in range(updates):
        learner.update()
    return learner


def assert_same_table(one, other):
    ours, theirs = (learner.policies()[0].state() for learner in (one, other))
    assert ours["values"].any()
    np.testing.assert_equal(ours, theirs)
