FITS := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))
PYTHON ?= $(firstword $(foreach each,python3 python3.14 python3.13 python3.12 python3.11,\
	$(shell $(each) -c '$(FITS)' 2>/dev/null && echo $(each))) python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --dist worksteal
POSTGRES_IF_INSTALLED = $(shell bash tests/with-postgres true 2>/dev/null && echo bash tests/with-postgres)

.PHONY: run test lint test-quick test-slow test-postgres test-oldest test-kill test-soak bench screenshots compiled

run: .venv/installed
	@$(BIN)/sevenhaven

test: .venv/installed-dev
	@$(MAKE) --no-print-directory --jobs 2 lint test-quick

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-quick: compiled
	$(PYTEST) -m "not slow" --numprocesses auto --maxprocesses 4

# These mostly wait, so they get their workers however few the cores are.
test-slow: compiled
	$(PYTEST) -m slow --numprocesses 4

test-postgres: compiled
	bash tests/with-postgres $(PYTEST) -m database --numprocesses 3

# These three have faults in earlier versions. The bounds are read from pyproject.toml.
OLDEST = $(shell sed -nE 's/^ *"((asyncpg|openskill|sqlalchemy)[^>]*)>=([0-9.]+).*/"\1==\3"/p' pyproject.toml)

test-oldest: compiled
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --upgrade --no-deps --target .venv/oldest $(OLDEST)
	PYTHONPATH=$(CURDIR)/.venv/oldest bash tests/with-postgres $(PYTEST) --numprocesses 2 \
		tests/db/test_hosted_postgres.py tests/process/test_postgres_trouble.py tests/db/test_database.py \
		tests/engine/sevens/test_ratings.py

test-kill: .venv/installed-dev
	KILLS=$${KILLS:-100} $(BIN)/pytest --capture no tests/process/test_kill.py

test-soak: .venv/installed-dev
	STORMS=$${STORMS:-10} $(BIN)/pytest --capture no tests/process/test_soak.py
	$(if $(POSTGRES_IF_INSTALLED),STORMS=$${STORMS:-10} bash tests/with-postgres $(BIN)/pytest --capture no tests/process/test_soak.py)

bench: .venv/installed-dev
	$(POSTGRES_IF_INSTALLED) $(BIN)/python -m benchmarks

screenshots: .venv/installed-dev
	$(BIN)/python -m tests.playground.screenshots

# Fills Numba's cache, or each of pytest's workers would compile for itself.
compiled: .venv/installed-dev
	$(BIN)/python -c 'from engine.seahaven import solver; from engine.sevens import ai; solver.warm_up(); ai.warm_up()'

$(BIN)/python:
	@$(PYTHON) -c '$(FITS)' || { echo "Sevenhaven needs Python 3.11 to 3.14. Install one, or name it: make PYTHON=/path/to/python" >&2; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. This takes a minute, once."
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
