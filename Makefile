PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run test test-slow fixtures balance bench load lint

run: .venv/.run
	$(BIN)/starshell serve --open $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n auto $(ARGS)

test-slow: .venv/.test
	$(BIN)/pytest -n auto -m slow $(ARGS)

# Adds the stored games of a new format to tests/formats. It never changes those that are there.
fixtures: .venv/.test
	$(BIN)/python -m tests.formats.fixtures

# The hundreds of games behind the figures in docs/bots.md.
balance: .venv/.test
	$(BIN)/pytest -m balance -s

# The figures in docs/speed.md. For some only: make bench ARGS="play odds --rules coastal"
bench: .venv/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

# The figures in docs/hosting.md. For some only: make load ARGS="crowd --seconds 10"
load: .venv/.run
	$(BIN)/python -m benchmarks.load $(ARGS)

# Needs Node.js as well, for the client's checks.
lint: .venv/.lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) .
	touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) ".[$*]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
