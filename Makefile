PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: demo test test-large test-spark lint benchmark

demo: .venv/.with-postgres
	$(BIN)/miner ingest weather examples/weather.csv --layout table --replace --db demo.db
	$(BIN)/miner mine weather --min-count 2 --min-confidence 1 --db demo.db

test: .venv/.with-dev
	$(PYTEST) --part quick

test-large: .venv/.with-dev
	$(PYTEST) --part rest -m 'not spark'
	$(PYTEST) --packed -m 'not spark' tests/safety tests/backends tests/api/test_attach.py tests/api/test_ingest.py tests/api/test_updates.py

test-spark: .venv/.with-dev .venv/.with-spark
	$(BIN)/pytest -m spark tests/spark

lint: .venv/.with-dev .venv/.with-spark
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/.with-benchmark
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
