import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL, command, flip_a_bit, manifest, metrics, train_one, train_partly
from matplotlib.figure import Figure
from scipy import stats

import rlbench
from rlbench.runners.compare import curves
from rlbench.runners.compare.estimates import estimate

NOISY = (*SMALL, "benchmark=classic_2")


def test_an_interval_by_hand():
    # The 97.5% point of t with 2 degrees of freedom is 4.303.
    assert estimate([1, 2, 3]).interval == pytest.approx((-0.484, 4.484), abs=1e-3)
    assert estimate([1, 2, 3], (0, None)).interval[0] == 0
    assert estimate([1]).interval is None


def test_the_table_and_both_reports_agree_with_the_runs():
    runs = rlbench.train(*NOISY, seed=range(4), jobs=1)
    rlbench.train(*NOISY, algorithm="random")
    gains = [report.nashconv for report in rlbench.verify("nashconv")]
    output = command("compare", "exports", "--out", "paper").stdout
    (table,) = json.loads(Path("paper/report.json").read_text())["tables"]
    learned, baseline = table["rows"]
    expected = stats.ttest_1samp([run.score for run in runs], 0).confidence_interval()
    assert learned["score"]["interval"] == pytest.approx([expected.low, expected.high])
    assert learned["nashconv"]["mean"] == pytest.approx(sum(gains[:4]) / 4)
    assert len(learned["curves"]["score"]) == len(learned["curve_steps"]) == 6
    assert baseline["score"]["interval"] is None

    page = Path("paper/report.html").read_text()
    for text in (output, page):
        assert f"[{expected.low:.3f}, {expected.high:.3f}]" in text
        assert "random: one seed is too few for an interval" in text
    assert str(Path("paper/report.html").absolute()) in output
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="([^"]*)', page))


def test_a_sampling_baseline_gets_an_interval_that_covers_its_true_value():
    rlbench.train("benchmark=stag_hunt", "algorithm=random", seed=range(5), jobs=1)
    low, high = rlbench.compare(dry_run=True).tables[0].rows[0].score.interval
    assert low < 1 / 11 < high


def test_unlike_runs_are_kept_apart_and_labelled_by_what_differs():
    rlbench.train(*SMALL, "algorithm.lr=0.1,0.2", "benchmark.horizon=5,6", jobs=1)
    train_one(*SMALL, "benchmark.horizon=5", "eval_seed=1")
    labels = {
        table.label: sorted(row.label for row in table.rows) for table in rlbench.compare().tables
    }
    assert labels == {
        "stag_hunt eval_seed=0 horizon=5": ["q_learning lr=0.1", "q_learning lr=0.2"],
        "stag_hunt eval_seed=0 horizon=6": ["q_learning lr=0.1", "q_learning lr=0.2"],
        "stag_hunt eval_seed=1 horizon=5": ["q_learning"],
    }


def test_partial_damaged_and_copied_runs_are_left_out_by_name():
    shutil.copytree(train_one(*SMALL), "exports/z copy")
    train_partly(*SMALL, "seed=1")
    flip_a_bit(train_one(*SMALL, "seed=2") / "metrics.jsonl")
    done = command("compare", "--json", code=3)
    report = json.loads(done.stdout)
    assert [run["seed"] for run in report["runs"]] == [0]
    for reason in ("same configuration and seed", "not finished", "damaged: metrics.jsonl"):
        assert reason in done.stderr
        assert reason in Path(report["report"]).read_text()


def test_nashconv_is_shown_only_when_it_covers_every_seeds_own_policy():
    verified, other = train_one(*NOISY), train_one(*NOISY, "seed=1")
    assert manifest(verified)["artifacts"] != manifest(other)["artifacts"]
    rlbench.verify("nashconv", verified)
    shutil.copytree(verified / "reports", other / "reports")
    (table,) = rlbench.compare().tables
    assert table.rows[0].nashconv is None
    assert table.notes == ["q_learning: NashConv needs all 2 seeds verified, not 1."]


def test_curves_by_agent_and_a_shaped_run_as_an_endpoint():
    rlbench.train(*NOISY, "algorithm.reward=objective,shaped", seed=[0, 1], jobs=1)
    (table,) = rlbench.compare(dry_run=True).tables
    plain, shaped = sorted(table.rows, key=lambda row: row.shaped)
    last = [
        list(metrics(run.path)[-1]["payoffs"].values())
        for run in rlbench.train(*NOISY, seed=[0, 1])
    ]
    assert plain.curves["agents.player_1"][-1].mean == pytest.approx(np.mean(last, axis=0)[1])
    assert plain.curves["average"][-1].mean == pytest.approx(np.mean(last))
    assert plain.curves["best"][-1].mean == pytest.approx(np.max(last, axis=1).mean())
    assert len(curves.figures(table)) == 4
    lines = [curves.Line("", row, "best") for row in (plain, shaped)]
    drawn = curves._draw(Figure().subplots(), lines, 20_480)
    assert [len(line.get_xdata()) for line in drawn] == [6, 1]


def test_a_users_text_stays_text():
    train_one(*SMALL)
    train_partly(*SMALL, "seed=1", exports="exports/<b>[red]$x_$")
    page = Path(rlbench.compare().report).read_text()
    assert "&lt;b&gt;[red]$x_$" in page
    assert "<b>[red]$x_$" in command("status").stdout


@pytest.mark.slow
def test_the_page_draws_its_curves_in_chromium(tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    rlbench.train(*SMALL, seed=[0, 1], jobs=1)
    page = Path(rlbench.compare().report)
    probe = "<script>onload = () => document.title = document.images[0].naturalWidth</script>"
    page.write_text(page.read_text() + probe)
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    flags += [f"--user-data-dir={tmp_path / 'profile'}", *["--no-sandbox"] * (os.geteuid() == 0)]
    shown = subprocess.run(
        [chromium, *flags, "--dump-dom", page.as_uri()], capture_output=True, text=True, timeout=120
    )
    assert int(re.search(r"<title>(\d+)</title>", shown.stdout)[1]) > 500
