"""What every site shares, on a real socket."""

import socket
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.requests import Request
from starlette.responses import PlainTextResponse

import rlbench
from rlbench.envs.web.guards import MAX_BODY_BYTES
from rlbench.envs.web.server import serving


async def measure_body(scope, receive, send):
    body = await Request(scope, receive).body()
    await PlainTextResponse(str(len(body)))(scope, receive, send)


@pytest.fixture(scope="module")
def client():
    with (
        serving(measure_body) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        yield client


def test_it_listens_on_loopback_and_frees_its_port():
    with serving(measure_body) as server:
        place = urlsplit(server.url)
        assert (place.hostname, server.public) == ("127.0.0.1", False)
        with pytest.raises(rlbench.UsageError, match=f"port {place.port} is in use"):
            serving(measure_body, port=place.port).__enter__()
    assert not server.thread.is_alive()
    socket.create_server((place.hostname, place.port)).close()


@pytest.mark.parametrize(("place", "cause"), [({"port": 70_000}, "65535"), ({"host": ""}, "empty")])
def test_a_bad_place_is_refused(place, cause):
    with pytest.raises(rlbench.UsageError, match=cause):
        serving(measure_body, **place).__enter__()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "LOCALHOST:9", "origin": "http://localhost:9"}, 200),  # Through a tunnel.
        ({"host": "[::1]:9"}, 200),
        ({"host": "elsewhere.invalid"}, 400),
        ({"host": "[broken"}, 400),
        ({"origin": "http://elsewhere.invalid"}, 403),
        ({"origin": "http://127.0.0.1:9"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_host_and_origin(client, headers, status):
    assert client.post("/", headers=headers).status_code == status


def test_the_limit_on_a_body_holds_with_and_without_a_stated_length(client):
    most = b"x" * MAX_BODY_BYTES
    assert client.post("/", content=most).text == str(MAX_BODY_BYTES)
    assert client.post("/", content=most + b"x").status_code == 413
    assert client.post("/", content=iter([most, b"x"])).status_code == 413
