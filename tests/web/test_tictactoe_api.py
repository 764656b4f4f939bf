"""The server, seen through httpx and rdflib, which it does not use itself."""

import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import pytest
import rdflib
from helpers import benchmark
from rdflib import OWL, RDF
from rdflib.compare import isomorphic
from sites import game_site, served

import rlbench
from rlbench.envs.tictactoe.web.history import NAMESPACE, History, load_games
from rlbench.envs.web.server import serving

ME = "https://example.org/agents/me"
HCTL = rdflib.Namespace("https://www.w3.org/2019/wot/hypermedia#")
LINES = [{*line.split()} for line in ("11 22 33", "13 22 31")]
LINES += [{a + b for b in "123"} for a in "123"] + [{b + a for b in "123"} for a in "123"]


def client_of(url):
    return httpx.Client(base_url=url, trust_env=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("games")


@pytest.fixture(scope="module")
def api(folder):
    with serving(game_site(History(folder))) as server, client_of(server.url) as client:
        yield client


def register(api, **fields):
    return api.post("/register", json={"@id": ME, "bot": "first-free"} | fields)


def new_game(api, *squares, **fields):
    game = {"id": register(api, **fields).json()["ttt:hasID"]}
    for square in squares:
        assert api.put(f"/Square{square}", params=game).status_code == 200
    return game


def offered(reply, kind):
    assert reply.headers["content-type"] == "application/ld+json"
    graph = rdflib.Graph().parse(data=reply.text, format="json-ld")
    targets = (graph.value(node, HCTL.hasTarget) for node in graph.objects(None, HCTL[kind]))
    return sorted(httpx.URL(str(target)).path for target in targets)


@pytest.mark.parametrize("role", "XO")
@pytest.mark.parametrize("bot", ["random", "first-free", "minimax"])
def test_forms_are_exactly_the_legal_moves_of_the_same_game_in_process(api, bot, role):
    assert offered(api.get("/"), "Form") == ["/register"]
    for seed in (5, 2**64 - 1):
        rng, reply = np.random.default_rng(seed), register(api, bot=bot, role=role, seed=seed)
        game, step = {"id": reply.json()["ttt:hasID"]}, None
        twin = benchmark("tictactoe_bot", bot=bot, role=role).episodes(np.array([seed], np.uint64))
        while not (step and step.ended[0]):
            free = {f"/Square{s // 3 + 1}{s % 3 + 1}": s for s in twin.legal(0)[0].nonzero()[0]}
            assert offered(reply, "Form") == sorted(free)
            assert offered(reply, "Link") == ["/", "/Board"]
            path = rng.choice(list(free))
            reply, step = api.put(path, params=game), twin.step(np.array([[free[path]]]))
        for last in (reply, api.get("/Board", params=game)):
            assert offered(last, "Form") == ["/register"]
            assert offered(last, "Link") == ["/", "/Board", "/result"]
        expected = {1: ME, 0: "None", -1: f"{api.base_url}apibot#{bot}"}[step.reward[0, 0]]
        assert api.get("/result", params=game).json()["ttt:TicTacToeResult"] == expected


@pytest.mark.parametrize(
    ("path", "term"), [("tic-tac-toe", "nextMove"), ("fipa", "reply-to"), ("transfer", "hasState")]
)
def test_an_ontology_is_the_same_graph_in_both_forms(api, path, term):
    assert f"/{path}" in offered(api.get("/"), "Link")
    graphs = []
    for kind, accept in [
        ("text/turtle", "*/*"),
        ("application/ld+json", "text/turtle;q=0.5, application/ld+json"),
    ]:
        reply = api.get(path, headers={"accept": accept})
        assert reply.headers["content-type"].startswith(kind)
        graphs.append(rdflib.Graph().parse(data=reply.text, format=kind))
    assert isomorphic(*graphs)
    assert (rdflib.URIRef(f"{api.base_url}{path}#{term}"), RDF.type, OWL.ObjectProperty) in graphs[
        0
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 50_000, "not JSON"),
        (b"[]", "an object"),
        (b"{}", "absolute IRI"),
        (b'{"@id": "a> . <b"}', "absolute IRI"),
        (b'{"@id": "urn:\\ud800"}', "absolute IRI"),
        (b'{"@id": "ttt:Board"}', "prefix"),
        (b'{"@id": "http://localhost:8000/apibot#random"}', "a bot's"),
        (b'{"@id": "urn:a:b", "bot": "clever"}', "minimax"),
        (b'{"@id": "urn:a:b", "seed": -1}', "seed"),
        (b'{"@id": "urn:a:b", "seed": true}', "seed"),
        (b'{"@id": "urn:a:b", "rolle": "O"}', "Did you mean 'role'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_registration_gets_400_and_the_cause(api, body, cause):
    reply = api.post("/register", content=body)
    assert reply.status_code == 400 and cause in reply.json()["sch:error"]


def test_unknown_and_illegal_requests(api):
    going, over = new_game(api, 22), new_game(api, 31, 32, 33)
    for method, path, game, status, cause in [
        ("GET", "/Board", {}, 400, "?id="),
        ("GET", "/Board", {"id": "../x"}, 404, "Not registered"),
        ("PUT", "/Square44", going, 404, "Not Found"),
        ("GET", "/Square33", going, 405, "Not Allowed"),
        ("PUT", "/Square11", going, 409, "Square11 is taken"),
        ("GET", "/result", going, 409, "not over"),
        ("PUT", "/Square23", over, 409, "game is over"),
    ]:
        reply = api.request(method, path, params=game)
        assert reply.status_code == status and cause in reply.json()["sch:error"]
        assert "/" in offered(reply, "Link")
    assert len(offered(api.get("/Board", params=going), "Form")) == 7
    assert api.post("/register", content=b" " * 70_000).status_code == 413


def test_open_games_are_limited_and_idle_ones_expire(monkeypatch):
    from rlbench.envs.tictactoe.web import games

    class Clock:
        now = 0.0
        monotonic = classmethod(lambda clock: clock.now)

    monkeypatch.setattr(games, "time", Clock)
    with serving(game_site(max_open=2)) as server, client_of(server.url) as api:
        used, idle = new_game(api), new_game(api)
        assert "2 games are open" in register(api).json()["sch:error"]
        Clock.now = games.IDLE_SECONDS - 1
        api.get("/Board", params=used)
        Clock.now += 2
        assert [api.get("/Board", params=g).status_code for g in (used, idle)] == [200, 404]
        assert register(api).status_code == 200


def test_moves_at_once_leave_a_legal_game(api):
    def statuses(game, squares):
        replies = pool.map(lambda square: api.put(f"/Square{square}", params=game), squares)
        return [reply.status_code for reply in replies]

    with ThreadPoolExecutor(9) as pool:
        assert sorted(statuses(new_game(api), [22] * 9)) == [200] + [409] * 8
        for _ in range(5):
            game = new_game(api, bot="random")
            made = statuses(game, [row + column for row in "123" for column in "123"])
            squares = api.get("/Board", params=game).json()["ttt:hasSquare"]
            mine = [square["ttt:moveTakenBy"] == ME for square in squares]
            assert len({square["@id"] for square in squares}) == len(squares)
            assert mine == [turn % 2 == 0 for turn in range(len(mine))]
            assert made.count(200) == sum(mine) == 9 - made.count(409)


def test_replaying_each_saved_chain_gives_its_result(api, folder):
    new_game(api, 31, 32, 33), new_game(api, 22, 33, role="O")
    ttt, paths = rdflib.Namespace(NAMESPACE), list(folder.glob("*.ttl"))
    assert len(paths) >= 2
    for path in paths:
        graph = rdflib.Graph().parse(path)
        (game,) = graph.subjects(RDF.type, ttt.Game)
        assert len(set(graph.objects(graph.value(game, ttt.hasBoard), ttt.hasSquare))) == 9
        move, held, winner = graph.value(game, ttt.hasFirstMove), {}, "None"
        while move:
            assert winner == "None"
            player = str(graph.value(graph.value(move, ttt.moveTakenBy), ttt.performedBy))
            square = graph.value(graph.value(move, ttt.inSquare), RDF.type)[-2:]
            held.setdefault(player, set()).add(square)
            winner = player if any(line <= held[player] for line in LINES) else "None"
            move = graph.value(move, ttt.nextMove)
        assert str(graph.value(graph.value(game, ttt.hasResult), ttt.TicTacToeResult)) == winner


def test_a_move_that_cannot_be_saved_is_not_made():
    with serving(game_site(History(Path("games")))) as server, client_of(server.url) as api:
        game = new_game(api, 31, 32)
        Path("games").rmdir()
        assert "cannot be saved" in api.put("/Square33", params=game).json()["sch:error"]
        Path("games").mkdir()
        assert api.put("/Square33", params=game).status_code == 200


@pytest.mark.slow
def test_the_command_saves_games_that_outlive_it_and_that_sparql_can_query():
    with served("tictactoe") as (process, url), client_of(url) as api:
        won, _, lost = new_game(api, 31, 32, 33), new_game(api, 31), new_game(api, 22, 33, role="O")
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 0 and "saved in" in process.stderr.read()
    (folder,) = Path("exports/.serve/tictactoe").glob("*/games")
    with serving(game_site(History(folder))) as server, client_of(server.url) as api:
        winners = [api.get("/result", params=g).json()["ttt:TicTacToeResult"] for g in (won, lost)]
        assert winners == [ME, f"{server.url}apibot#first-free"]
    query = "SELECT ?first { [] ttt:hasFirstMove/ttt:inSquare/a ?first } ORDER BY ?first"
    rows = load_games("exports").query(query, prefixes={"ttt": NAMESPACE})
    assert [row["first"].value[-8:] for row in rows] == ["Square11", "Square31"]


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (["tictactoe", "benchmark.horizon=3"], {}, "whole, plain games"),
        (["tictactoe"], {"budget": 3}, "only to `serve advisor`"),
        (["advisor"], {}, "name one finished run"),
        (["advisor", "."], {}, "no runs in"),
        (["advisor", "."], {"host": "0.0.0.0"}, "--peer"),
        (["advisor", "."], {"peers": "node7:80"}, "--peer is a host"),
    ],
)
def test_bad_usage_is_refused_before_listening(arguments, options, cause):
    with pytest.raises(rlbench.UsageError, match=cause):
        rlbench.serve(*arguments, port=0, **options)
