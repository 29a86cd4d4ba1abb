PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test quick test-postgres chaos lint compat format bench

run: $(VENV)/.run
	$(BIN)/volant $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

quick: $(VENV)/.dev
	$(BIN)/pytest -n 2 tests/rules tests/games tests/formats tests/chargen tests/cards tests/test_docs.py $(ARGS)

test-postgres: $(VENV)/.dev
	$(BIN)/python -m tests.on_postgres -n 2 $(ARGS)

chaos: $(VENV)/.dev
	$(BIN)/python -m tests.hosting.chaos $(ARGS)

lint: $(VENV)/.dev compat
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djangofmt --check templates
	$(BIN)/lint-imports
	VOLANT_DATA_DIR=$(VENV)/data $(BIN)/mypy
	VOLANT_DATA_DIR=$(VENV)/data $(BIN)/python manage.py makemigrations --check --dry-run

compat: tests/compat/node_modules
	node tests/compat/check.js static templates

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/djangofmt templates

bench: $(VENV)/.dev tests/bench/node_modules
	@$(BIN)/python -m tests.bench $(ARGS)

tests/%/node_modules: tests/%/package.json
	cd $(@D) && npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Volant needs Python 3.11 or later, and $(PYTHON) is older or missing. Name another with PYTHON=, or see docs/laptop.md, which needs none." >&2; \
	  exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml requirements.lock | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable .
	touch $@

$(VENV)/.dev: pyproject.toml requirements.lock | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[dev]'
	touch $@ $(VENV)/.run
