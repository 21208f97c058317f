PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed
# With worksteal, a core that runs out of tests takes some from a busier one.
PYTEST := $(BIN)/python -m pytest --numprocesses auto --dist worksteal

.PHONY: run test test-slow check story stress bench

run:
	@$(PYTHON) -m snap_threads $(ARGS)

test: $(INSTALLED)
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: $(INSTALLED)
	$(PYTEST) -m slow $(ARGS)

check: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

story:
	@$(PYTHON) -m tests.interleavings.story

stress: $(INSTALLED)
	$(BIN)/python -m tests.interleavings.explorer
	$(BIN)/python -m tests.threads.stress $(ARGS)

bench: $(INSTALLED)
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable ".[plot,cluster,dev]"
	touch $@
