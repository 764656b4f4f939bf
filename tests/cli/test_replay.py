from pathlib import Path

import numpy as np
import pytest
from helpers import FEW_EPISODES, SMALL, TOYS, benchmark, command, runs_of, train_one, train_partly
from PIL import Image

import rlbench
from rlbench.envs.drawing import GREEN, RED
from rlbench.runners import replay
from rlbench.runners.frames import Framer


def random_run(name, *overrides, **options):
    return train_one(f"benchmark={name}", "algorithm=random", *FEW_EPISODES, *overrides, **options)


def shows(gif, frame, colour):
    """Whether the panel at the right of a frame has text in `colour`."""
    with Image.open(gif) as image:
        image.seek(frame)
        panel = np.array(image.convert("RGB"), int)[:, -340:]
    return (abs(panel - colour).max(axis=2) < 24).any()


def test_the_command_plays_a_decided_episode_to_its_end():
    run = random_run(
        "stag_hunt",
        "benchmark.formulas.player_0='F both_hare'",
        "benchmark.formulas.player_1='F both_stag'",
    )
    (result,) = runs_of("replay", "exports")
    assert (result["steps"], result["payoffs"]) == (20, {"player_0": 1, "player_1": 1})
    assert Path(result["picture"]) == run / "reports/replay_0.gif"
    with Image.open(result["picture"]) as gif:
        assert gif.n_frames == 21
    assert [shows(result["picture"], frame, GREEN) for frame in (0, 20)] == [False, True]
    assert "my films/a.gif" in command("replay", run, "--best", "--out", "my films/a.gif").stdout
    command("verify", "integrity", run)


def test_replays_repeat_and_episodes_differ():
    run = random_run("tictactoe")
    first, again, other = (
        Path(rlbench.replay(run, episode=episode).picture).read_bytes() for episode in (0, 0, 1)
    )
    assert first == again != other


def test_the_last_frame_agrees_with_the_payoffs():
    run = random_run(
        "stag_hunt",
        "benchmark.horizon=2",
        *(f"benchmark.formulas.player_{agent}='X unmirrored'" for agent in range(2)),
    )
    played = [rlbench.replay(run, episode=episode) for episode in range(8)]
    paid = [one.payoffs["player_0"] == 1 for one in played]
    assert [shows(one.picture, 2, GREEN) for one in played] == paid
    assert set(paid) == {True, False}


def test_standings():
    framer = Framer(benchmark("classic_2").spec, np.zeros((1, 1, 3), np.uint8))
    assert framer.standing(0, 0, 0) == ("automaton state 0: accepting", GREEN)
    assert framer.standing(0, 1, 0) == ("automaton state 1: not accepting for good", RED)


def test_mistakes_are_named_and_write_nothing(monkeypatch):
    run = random_run("stag_hunt")
    Path("file").touch()
    for options, cause in [
        ({"episode": 64}, "numbered 0 to 63"),
        ({"episode": -1}, "numbered 0 to 63"),
        ({"out": run / "manifest.json"}, "ends in .gif"),
        ({"out": "file/a.gif"}, "cannot be written"),
    ]:
        with pytest.raises(rlbench.UsageError, match=cause):
            rlbench.replay(run, **options)
    with pytest.raises(rlbench.UsageError, match="not finished"):
        rlbench.replay(train_partly(*SMALL))
    with pytest.raises(rlbench.UsageError, match="no renderer"):
        rlbench.replay(random_run("leavers", config_dir=TOYS), config_dir=TOYS)
    with pytest.raises(rlbench.UsageError, match="holds 3 runs"):
        rlbench.replay("exports")
    monkeypatch.setattr(replay, "MAX_STEPS", 19)
    with pytest.raises(rlbench.UsageError, match="over 19 steps"):
        rlbench.replay(run)
    assert not list(Path().rglob("*.gif"))
