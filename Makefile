PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready

# The tests start hundreds of processes, each of which would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: quickstart test test-slow lint perf

quickstart: $(READY)
	$(BIN)/rlbench train experiment=quickstart
	$(BIN)/rlbench verify nashconv --tag quickstart
	$(BIN)/rlbench compare --tag quickstart

test: $(READY)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "not slow"

test-slow: $(READY)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m slow

# mypy takes a package's name from its folder, so it checks a copy that has the right one.
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed/rlbench && mkdir -p build/typed/rlbench
	cp -R *.py api cli envs runners build/typed/rlbench
	cd build/typed && "$(abspath $(BIN))/mypy" --config-file ../../pyproject.toml rlbench

perf: $(READY) .venv-peers/.ready
	$(BIN)/python perf/run.py --peers .venv-peers/bin/python

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

.venv-peers/.ready: perf/peers.txt constraints.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet --constraint constraints.txt -r perf/peers.txt --editable .
	touch $@
