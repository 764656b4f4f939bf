import json
import signal
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from pathlib import Path

import numpy as np
import pytest
from chat_server import ChatServer, completion, order_incoming, report_in
from helpers import benchmark, command, manifest, snapshot, start, train_one, wait_for

import rlbench
from rlbench.envs.agents.play import play
from rlbench.envs.beer.baselines import Rule
from rlbench.envs.beer.observation import column
from rlbench.envs.seeds import Purpose
from rlbench.runners.evaluation import held_out
from rlbench.runners.store.claim import claim
from rlbench.runners.store.manifest import Manifest
from rlbench.runners.store.writer import write_manifest

KEY = "sk-made-up-for-this-test"
CALLS = 5 * (1 + 4)


@pytest.fixture
def server(monkeypatch):
    with ChatServer() as server:
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/")
        yield server
        server.shutdown()


def hosted(server, *more):
    model = "algorithm=llm", "algorithm.model=made-up", f"algorithm.endpoint={server.url}"
    return "benchmark=beer", "benchmark.horizon=5", "evaluation.test_episodes=4", *model, *more


def transcript(run, occasion="test"):
    text = Path(run, f"transcripts/{occasion}.wholesaler.jsonl").read_text()
    return [json.loads(line) for line in text.splitlines()]


def first_answers(server, *answers):
    waiting = list(answers)
    server.answer = lambda body: waiting.pop(0) if waiting else order_incoming(body)


def score_of_ordering_incoming():
    rule = Rule(lambda obs, _: column(obs, "incoming"), {})
    seeds = held_out(0, Purpose.TEST, 4)
    return play(benchmark("beer", horizon=5), [rule], seeds, np.random.default_rng(0)).mean()


def test_a_hosted_model_scores_as_the_rule_that_it_follows(server):
    def slow_and_fenced(body):
        time.sleep(0.03)
        return completion(f'```json\n{{"quantity": {report_in(body)["incoming"]}}}\n```\n')

    server.answer = slow_and_fenced
    run = train_one(*hosted(server, "algorithm.concurrency=2"))
    assert manifest(run)["result"]["score"] == score_of_ordering_incoming()
    assert manifest(run)["resume"] == "continues"
    assert (len(server.bodies), server.most_busy) == (CALLS, 2)
    body = server.bodies[0]
    assert (body["model"], body["temperature"], body["top_p"]) == ("made-up", 0.7, 0.95)
    assert [message["role"] for message in body["messages"]] == ["system", "user"]
    assert {headers["Authorization"] for headers in server.headers} == {f"Bearer {KEY}"}
    places = sorted((line["episode"], line["step"]) for line in transcript(run))
    assert places == [(episode, step) for episode in range(4) for step in range(5)]
    assert transcript(run, "validation_0")[0]["prompt"] == body["messages"]


def test_an_invalid_reply_ends_its_episode_and_the_run_is_not_ranked(server):
    first_answers(server, *map(completion, [None, '{"quantity": 500}']))
    run = train_one(*hosted(server, "algorithm.concurrency=1"))
    assert len(server.bodies) == 1 + 1 + 3 * 5
    assert [line["step"] for line in transcript(run) if line["invalid"]] == [0]
    (status,) = rlbench.status(run)
    assert (status.status, status.forfeited) == ("complete", 1)
    assert status.score < 0
    train_one("benchmark=beer", "algorithm=constant_order")
    (left_out,) = rlbench.compare("exports", dry_run=True).left_out
    assert left_out.reason == "not ranked: invalid replies ended 1 of 4 test episodes"


def test_a_model_that_never_gives_a_valid_reply_has_no_score(server):
    server.answer = lambda body: completion("Eight, please.")
    done = command("train", *hosted(server))
    assert "test score none, with 4 forfeited" in done.stderr
    assert "forfeited" in done.stdout
    assert rlbench.status()[0].score is None


def test_a_forfeit_in_validation_alone_leaves_the_run_ranked(server):
    first_answers(server, completion("No."))
    train_one(*hosted(server))
    assert len(rlbench.compare("exports", dry_run=True).tables[0].rows) == 1


def test_busy_and_failing_servers_are_waited_for(server):
    first_answers(server, (429, {"Retry-After": 1}, "slow down"), (503, {}, "later"))
    run = train_one(*hosted(server))
    assert manifest(run)["result"]["score"] == score_of_ordering_incoming()
    assert len(server.bodies) == CALLS + 2
    assert (np.diff(server.times[:3]) >= [1, 0.5]).all()


@pytest.mark.parametrize(
    ("answer", "calls", "cause"),
    [
        ((401, {}, {"error": f"Incorrect key {KEY}"}), 1, "refused the key in OPENAI_API_KEY"),
        ((404, {}, "no such model"), 1, "Check algorithm.model"),
        ((307, {"Location": "/v2"}, ""), 1, "answered 307"),
        ((200, {}, {"choices": []}), 1, "not a chat completion"),
        ((500, {}, KEY), 2, "on try 2"),
        ((429, {"Retry-After": formatdate(2**32, usegmt=True)}, ""), 1, "asks for a wait"),
        (None, 2, "did not answer within"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(server, answer, calls, cause):
    server.answer = lambda body: answer or time.sleep(2)
    timeout = f"algorithm.timeout={60 if answer else 0.3}"
    (run,) = rlbench.train(*hosted(server, "algorithm.retries=1", timeout))
    assert (run.status, len(server.bodies)) == ("failed", calls)
    assert cause in run.error
    assert not any(KEY.encode() in data for data in snapshot(run.path).values())
    server.answer = order_incoming
    assert train_one(*hosted(server)) == Path(run.path)


def test_a_stored_run_gets_no_key_for_a_host_that_the_environment_does_not_name(
    server, monkeypatch
):
    server.answer = lambda body: (401, {}, "who are you?")
    rlbench.train(*hosted(server))
    for named in (server.url + "0", ""):
        monkeypatch.setenv("OPENAI_BASE_URL", named)
        (run,) = rlbench.resume("exports")
        assert "No key was sent" in run.error
        assert KEY not in str(server.headers[-1])


def test_a_stored_run_cannot_read_the_environment_through_a_child(server):
    run = train_one(*hosted(server))
    stored = Manifest.read(run)
    stored.config["algorithm"]["request"] = {"user": "${oc.env:OPENAI_API_KEY}"}
    with claim(run) as held:
        write_manifest(held, stored)
    with pytest.raises(rlbench.UsageError, match="could read the environment"):
        rlbench.train(f"init_from={run}")
    assert len(server.bodies) == CALLS


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (f"algorithm.endpoint='http://me:{KEY}@127.0.0.1/v1'", "no login or query"),
        ("algorithm.endpoint=127.0.0.1/v1", "expected a base URL"),
        ("algorithm.constrained=true", "no effect with endpoint"),
        ("algorithm.request.n=5", "cannot change n"),
        ("algorithm.model=null", "it has no model yet"),
        ("benchmark=coin_game", "no protocol for language models"),
    ],
)
def test_bad_settings_are_refused_before_any_call(server, setting, cause):
    with pytest.raises(rlbench.UsageError, match=cause) as caught:
        rlbench.train(*hosted(server, setting))
    assert KEY not in str(caught.value)
    assert not server.bodies


def test_no_call_is_paid_for_twice_after_a_signal_or_a_kill(server):
    arguments = "train", *hosted(server, "algorithm.concurrency=1")
    run, go_on = Path(rlbench.train(*arguments[1:], dry_run=True)[0].path), threading.Event()

    def held_up(body):
        if len(server.bodies) in (8, 14):
            go_on.wait()
        if len(server.bodies) == 18:
            return 429, {"Retry-After": 600}, "slow down"
        return order_incoming(body)

    def interrupted_at(call, number):
        process = start(*arguments)
        wait_for(lambda: len(server.bodies) == call, process)
        process.send_signal(number)
        time.sleep(0.3)
        go_on.set()
        process.communicate(timeout=15)
        go_on.clear()
        return process.returncode

    server.answer = held_up
    assert interrupted_at(8, signal.SIGTERM) == 75
    assert len(transcript(run)) == 8 - 5  # The call under way was waited for, and no more made.
    assert interrupted_at(14, signal.SIGKILL) == -signal.SIGKILL
    with (run / "transcripts/test.wholesaler.jsonl").open("a") as file:
        file.write('{"episode": 0, "st')
    assert interrupted_at(18, signal.SIGINT) == 75
    train_one(*arguments[1:])
    assert len(server.bodies) == CALLS + 2  # The one that the kill cut off, and the refused one.
    assert len(transcript(run)) == 4 * 5
    assert manifest(run)["result"]["score"] == score_of_ordering_incoming()


def test_evaluating_again_costs_nothing_and_a_verifier_cannot_run_up_a_bill(server):
    run = train_one(*hosted(server))
    first = rlbench.evaluate(run, suite="published").runs[0]
    assert len(server.bodies) == CALLS + 16 * 5
    assert rlbench.evaluate(run, suite="published").runs[0].metrics == first.metrics
    with pytest.raises(rlbench.UsageError, match="without a transcript"):
        rlbench.verify("nashconv", run, jobs=1)
    assert len(server.bodies) == CALLS + 16 * 5


def test_a_hosted_run_imports_no_model_library(server):
    script = f"""
import sys, rlbench, rlbench.runners.learners.llm.tuned
print(rlbench.train(*{hosted(server)})[0].status, *sys.modules.keys() & {{"torch", "transformers"}})
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "complete\n"
