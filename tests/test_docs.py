"""The commands and programs in the manual run as written, at a small budget."""

import re
import shlex
from pathlib import Path

import pytest
from helpers import ROOT, command

import rlbench

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("rlbench ")]


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda p: p.name)
def test_commands(page):
    for arguments in commands(page):
        if arguments[0] == "train" and not any(word.startswith("steps=") for word in arguments):
            arguments.append("steps=5000")
        assert command(*arguments).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_programs_and_links(page):
    for program in blocks(page, "python"):
        exec(program, {})
    for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
        assert (page.parent / link).exists()


def test_the_example_experiment():
    Path("conf/experiment").mkdir(parents=True)
    Path("conf/experiment/icy.yaml").write_text(blocks(ROOT / "docs/configuration.md", "yaml")[0])
    runs = rlbench.train("experiment=icy", config_dir="conf", dry_run=True)
    assert [run.config["benchmark"]["slip"] for run in runs] == [0.3] * 10
