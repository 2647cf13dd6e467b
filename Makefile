# Each target sets up what it needs in .venv. Choose the interpreter with: make PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: maps test quick pins lint benchmark clean

maps: .venv/.runtime
	$(BIN)/python -m generator build

test: .venv/.dev
	$(BIN)/python -m pytest -n 2 --dist loadfile $(PYTEST_ARGS)

quick: .venv/.dev
	$(BIN)/python -m pytest -n 2 --dist loadfile -q -m "not engine and not slow" $(PYTEST_ARGS)

pins: .venv/.dev
	RENEW_PINS=1 $(BIN)/python -m pytest tests/pinned

lint: .venv/.dev node_modules/.installed
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/lint-imports
	npm run --silent lint

benchmark: .venv/.dev
	for script in benchmarks/*.py; do $(BIN)/python $$script || exit; done

clean:
	rm -rf .venv node_modules output/*

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	touch $@

.venv/pyvenv.cfg:
	$(PYTHON) -c "import sys; sys.exit(0 if sys.version_info >= (3, 11) else 'Python 3.11 or later is needed')"
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(BIN)/python -m compileall -q generator
	touch $@ .venv/.runtime
