PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PRINT_VERSION := -c 'import sysconfig; print(sysconfig.get_python_version())'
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

# Check the venv's own Python, as a venv that already exists keeps the one that made it.
# Then add pip if it is missing, and install.
$(INSTALLED): pyproject.toml | $(BIN)
	@$(BIN)/python $(IS_NEW_ENOUGH) || { \
		echo "error: Python 3.11 or later is needed, and $(VENV) does not have one."; \
		echo "Name a new folder, as in: make $(MAKECMDGOALS) PYTHON=python3.13 VENV=$(VENV)-3.13"; \
		exit 1; } >&2
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || \
		$(BIN)/python -m ensurepip --default-pip || { \
		version=$$($(BIN)/python $(PRINT_VERSION)); \
		echo "error: pip could not be added to $(VENV)."; \
		echo "On Debian or Ubuntu, install the package python$$version-venv and try again."; \
		echo "Or delete $(VENV) and choose another Python, as in: make $(MAKECMDGOALS) PYTHON=python3.13"; \
		exit 1; } >&2
	$(BIN)/python -m pip install --quiet --editable ".[plot,cluster,dev]"
	touch $@

# This runs only if the folder is missing, so no venv is ever made over another.
# pip is left for later, as a failure to add it here would leave a venv with no `activate`.
$(BIN):
	@$(PYTHON) $(IS_NEW_ENOUGH) || { \
		echo "error: Python 3.11 or later is needed, and $(PYTHON) is not one."; \
		echo "Choose another, as in: make $(MAKECMDGOALS) PYTHON=python3.13"; \
		exit 1; } >&2
	$(PYTHON) -m venv --without-pip $(VENV)
