"""Events are read back with TensorBoard's own reader."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import SMALL, metrics, outcome, train_one, train_partly
from interrupting import reached, start_and_advance
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import rlbench

LOGGED = (*SMALL, "tensorboard=true")


def reader(folder, **options):
    return EventAccumulator(str(folder / "tensorboard"), {"scalars": 0}, **options).Reload()


def assert_tells_the_metrics(events, folder):
    rows = metrics(folder)
    for tag, values in {
        "score": [row["score"] for row in rows],
        "payoffs/player_1": [row["payoffs"]["player_1"] for row in rows],
    }.items():
        assert [event.step for event in events.Scalars(tag)] == [row["step"] for row in rows]
        assert [event.value for event in events.Scalars(tag)] == pytest.approx(values)


def assert_stores_each_row_once(folder):
    assert_tells_the_metrics(reader(folder, purge_orphaned_data=False), folder)


def test_logging_changes_neither_the_folder_nor_the_result_and_can_come_afterwards():
    logged, plain = train_one(*LOGGED, exports="logged"), train_one(*SMALL)
    assert outcome(logged) == outcome(plain)
    assert not (plain / "tensorboard").exists()
    assert train_one(*LOGGED) == plain
    assert_stores_each_row_once(logged)
    assert_stores_each_row_once(plain)


@pytest.mark.parametrize("first", [SMALL, LOGGED])
def test_a_resumed_run_logs_each_step_once(first):
    folder = train_partly(*first)
    train_one(*LOGGED)
    assert_stores_each_row_once(folder)


def test_a_log_that_was_not_kept_up_is_not_left_to_mislead():
    folder = train_partly(*LOGGED)
    train_one(*SMALL)
    assert not list(folder.glob("tensorboard/*"))


@pytest.mark.slow
def test_steps_that_a_kill_lost_are_not_repeated_even_in_a_reader_that_stayed_open():
    task = (*LOGGED, "steps=2_000_000", "evaluation.points=100")
    folder = train_partly(*task, updates=12)
    process = start_and_advance(["train", *task, "checkpoint.every_seconds=3600"], folder)
    before = reached(folder)
    while reached(folder) == before:
        assert process.poll() is None
    process.kill()
    process.communicate()
    watching = reader(folder)
    (result,) = rlbench.train(*task)
    assert 0 < result.resumed_from_step < watching.Scalars("score")[-1].step
    assert_stores_each_row_once(folder)
    assert_tells_the_metrics(watching.Reload(), folder)


def test_a_missing_extra_is_refused_before_any_work(monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name, *more: name != "tensorboard" and find(name, *more)
    )
    with pytest.raises(rlbench.UsageError, match=r"pip install '\.\[tensorboard\]'"):
        rlbench.train(*LOGGED)
    assert not Path("exports").exists()


@pytest.mark.slow
def test_logging_does_not_import_torch():
    code = f"import sys, rlbench; rlbench.train(*{LOGGED}); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert list(Path("exports").rglob("events.out.tfevents.*"))
