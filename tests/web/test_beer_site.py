"""The beer game over HTTP, with the server in this process."""

import contextlib
import html
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from helpers import SMALL, benchmark, manifest, train_one

import rlbench
from rlbench.envs.beer.web import games
from rlbench.envs.web.server import serving
from rlbench.runners.config.catalogue import Catalogue
from rlbench.runners.serve.host import ResultsHost

FIRST = "4bcc33b98dd6ffda"
"""SupplyChainBench's first evaluation seed, on which its adaptive baseline costs 553.5."""
ORDERS = [18 + 7 * week % 13 for week in range(36)]


@contextlib.contextmanager
def site(exports="exports", name="beer", against=(), **settings):
    game = benchmark(name, **settings)
    host = ResultsHost(name, game, Catalogue(), Path(exports), against, None)
    with (
        serving(game.site(host)) as server,
        httpx.Client(
            base_url=server.url, follow_redirects=True, trust_env=False, timeout=120
        ) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@pytest.fixture(scope="module")
def client(exports):
    with site(exports) as client:
        yield client


def begin(client, **form):
    return client.post("/", data=form).raise_for_status().url.path


def order(client, game, week, amount):
    return client.post(game, data={"week": week, "order": amount})


def play(client, orders, **form):
    game = begin(client, **form)
    for week, amount in enumerate(orders, 1):
        page = order(client, game, week, amount).raise_for_status()
    return page


def shown(page, name):
    return html.unescape(re.search(rf'id="{name}"[^>]*>([^<]*)', page.text)[1])


def week_of(page):
    return int(re.search(r"<h1>Week (\d+)", page.text)[1])


def totals(page):
    cells = re.search(r'id="totals"><th>Total<td>(.*)</tr>', page.text)[1]
    return [float(cell.replace(",", "")) for cell in cells.split("<td>")]


def rivals(page):
    options = re.findall(r'<option value="([^"]*)"[^>]*>([^<]*)', page.text)
    return {html.unescape(label): key for key, label in options}


def cost_in_gymnasium(orders, name="beer", **settings):
    env = rlbench.make(name, **settings)
    env.reset(options={"scenario": FIRST})
    return -sum(env.step(amount)[1] for amount in orders)


def test_a_finished_game_is_a_run_like_any_other(client, exports):
    page = play(client, ORDERS, published="1", player="Ada")
    cost, run = cost_in_gymnasium(ORDERS), Path(shown(page, "run"))
    assert (shown(page, "scenario"), totals(page)) == (FIRST, [cost, 553.5])

    (status,) = rlbench.status(run)
    assert (status.status, status.algorithm, status.score) == ("complete", "human", -cost)
    assert [report.problems for report in rlbench.verify("integrity", run)] == [[]]
    assert rlbench.replay(run).payoffs == {"wholesaler": -cost}
    pinned = "benchmark=beer", f"benchmark.scenario={FIRST}"
    baseline = train_one(*pinned, "algorithm=adaptive_base_stock", exports=exports)
    (table,) = rlbench.compare(run, baseline, dry_run=True).tables
    scores = {row.label: row.score.mean.value for row in table.rows}
    assert scores == {"adaptive_base_stock": -553.5, "human": -cost}


def test_every_rival_on_offer_plays_the_same_scenario(client, exports):
    train_one("benchmark=beer_v1", "algorithm=constant_order", "algorithm.order=7", exports=exports)
    train_one(*SMALL, exports=exports)
    play(client, [20] * 36, scenario=f" {FIRST.upper()} ", player="Same scenario")
    play(client, [20] * 36, published="2", player="Other scenario")
    page = play(client, ORDERS, published="1", player="Myself")

    offered = rivals(page)
    baselines = [label for label, key in offered.items() if key == label]
    rules = ["adaptive_base_stock", "constant_order", "forecast_rule", "random", "tuned_base_stock"]
    assert baselines == rules
    assert not re.search("Other scenario|Myself|stag_hunt", " ".join(offered))
    costs = {
        label.split(",")[0]: totals(client.get(page.url, params={"against": key}))[1]
        for label, key in offered.items()
    }
    assert costs["constant_order"] == cost_in_gymnasium([30] * 36)
    assert costs["constant_order (beer_v1"] == cost_in_gymnasium([7] * 36)
    assert costs["Same scenario (beer"] == cost_in_gymnasium([20] * 36)
    assert "not on offer" in shown(client.get(page.url, params={"against": "nobody"}), "message")


@pytest.mark.parametrize(
    "typed", ["", " ", "1.5", "1,5", "-1", "129", "ten", "1e1", "1_0", "²", "<b>", "9" * 5000]
)
def test_a_bad_order_gets_a_message_and_loses_nothing(client, typed):
    game = play(client, [128, " 0 "]).url.path
    before = client.get(game).text
    page = order(client, game, 3, typed)
    assert (page.status_code, week_of(page)) == (422, 3)
    assert "from 0 to 128" in shown(page, "message")
    assert typed.strip()[:20] in shown(page, "message")
    assert client.get(game).text == before


def test_no_order_is_placed_twice(client):
    game = begin(client)
    assert [week_of(order(client, game, 1, 9).raise_for_status()) for _ in range(2)] == [2, 2]
    stale = order(client, game, 1, 11)
    assert (stale.status_code, week_of(stale)) == (409, 2)
    assert "already ordered 9 in week 1" in shown(stale, "message")
    assert {order(client, game, week, 5).status_code for week in ("", 0, 3)} == {409}
    with ThreadPoolExecutor(8) as tabs:
        pages = list(tabs.map(lambda amount: order(client, game, 2, amount), range(8)))
    assert sorted(page.status_code for page in pages) == [200] + [409] * 7
    assert week_of(client.get(game)) == 3


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"scenario": "4bcc"}, "16 hexadecimal digits"),
        ({"scenario": FIRST, "published": "2"}, "not both"),
        ({"published": "17"}, "no published scenario 17"),
        ({"player": "x" * 41}, "at most 40"),
        ({"player": "\x1b[2J"}, "control characters"),
    ],
)
def test_a_bad_start_gets_a_message(client, form, cause):
    page = client.post("/", data=form)
    assert page.status_code == 422
    assert cause in shown(page, "message")


def test_a_name_stays_text(client):
    name = '<i>"Zoë" ${oc.env:HOME} {{7}} \'; $x^$'
    page = play(client, ORDERS, published="3", player=name)
    other = play(client, ORDERS, published="3")
    (key,) = (key for label, key in rivals(other).items() if label.startswith(name))
    for each in (page, client.get(other.url, params={"against": key}), client.get("/")):
        assert "<i>" not in each.text
        assert name in html.unescape(each.text)
    runs = [shown(each, "run") for each in (page, other)]
    assert [manifest(run)["config"]["algorithm"]["player"] for run in runs] == [name, "anonymous"]
    (table,) = rlbench.compare(*runs, dry_run=True).tables
    assert f"human player={name}" in [row.label for row in table.rows]


def test_a_page_tells_no_more_than_the_observation():
    # The delays are 1 and 2 weeks in one scenario, and 2 and 1 in the other.
    scenarios = "0100000000000000", "1000000000000000"
    prices = {"holding_cost": 0.37, "backlog_cost": 1.91}
    with site(name="beer_unknown_lead_time", **prices) as client:
        front = client.get("/").text
        paths = [begin(client, scenario=scenario) for scenario in scenarios]
        first, second = (client.get(path).text.replace(path, "") for path in paths)
    assert first == second
    assert not re.search(r"0\.37|1\.91|Due in|after <b>\d", front + first)


def test_a_restart_keeps_open_games_and_their_number_is_limited(monkeypatch):
    monkeypatch.setattr(games, "MAX_OPEN", 2)
    with site() as client:
        oldest, page = begin(client), play(client, ORDERS[:5])
        assert page.url.path in client.get("/").text
    with site() as client:
        assert client.get(page.url.path).text == page.text
        assert page.url.path not in client.get("/").text  # This is another browser.
        assert "2 games are open" in shown(client.post("/"), "message")
        client.post(f"{page.url.path}/discard")
        assert client.get(page.url.path).status_code == 404
        newer = begin(client)
        monkeypatch.setattr(games, "IDLE_DAYS", 0)
        begin(client)
        assert [client.get(game).status_code for game in (oldest, newer)] == [404, 200]


def test_another_seat_against_a_named_run_and_a_save_that_fails_at_first():
    settings = {"seats": "factory", "horizon": 3}
    overrides = [f"benchmark.{key}={value}" for key, value in settings.items()]
    named = train_one("benchmark=beer_serial", "algorithm=constant_order", *overrides, exports="x")
    Path("exports").mkdir()
    Path("exports/beer_serial").touch()
    with site(name="beer_serial", against=[named], scenario=FIRST, **settings) as client:
        assert "arrives after <b>2 weeks" in client.get("/").text
        game = play(client, [1, 2]).url.path
        assert "your orders are kept" in order(client, game, 3, 3).text
        Path("exports/beer_serial").unlink()
        page = client.get(game)
        assert order(client, game, 4, 3).status_code == 409
    plays = [1, 2, 3], [30] * 3
    assert totals(page) == [cost_in_gymnasium(each, "beer_serial", **settings) for each in plays]
    assert [run.algorithm for run in rlbench.status()] == ["human"]


def test_mistakes_are_refused_before_anything_is_served():
    other_game = train_one(*SMALL, exports="x")
    beer = "benchmark=beer", "algorithm=constant_order"
    other_seat = train_one(*beer, "benchmark.seats=factory", exports="x")
    other_orders = train_one(*beer, "benchmark.max_order=40", exports="x")
    for arguments, against, cause in [
        (["bear"], (), "Did you mean 'beer'"),
        (["stag_hunt"], (), "nothing to serve"),
        (["beer_serial"], (), "Add benchmark.seats=NAME"),
        (["beer", "algorithm=ippo"], (), "takes only benchmark"),
        (["beer", "benchmark.horizon=5,6"], (), "not a sweep"),
        (["beer"], "missing", "not a folder"),
        (["beer"], other_game, "another game"),
        (["beer"], other_seat, "plays factory, not wholesaler"),
        (["beer"], other_orders, "other observations or actions"),
    ]:
        with pytest.raises(rlbench.UsageError, match=cause):
            rlbench.serve(*arguments, against=against, port=0, ready=pytest.fail)
    assert not Path("exports").exists()


@pytest.mark.slow
def test_a_saved_game_opens_without_the_extra(client):
    run = shutil.copytree(shown(play(client, ORDERS), "run"), "seed_0")
    program = (
        "import sys, rlbench; sys.modules.update(fastapi=None, starlette=None, uvicorn=None);"
        f"print(*rlbench.load_policy({run!r}))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "wholesaler\n"
