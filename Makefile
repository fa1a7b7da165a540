PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/suchas demo
	@echo "To have the command on your path: source $(BIN)/activate"

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

# mypy takes a package's name from its folder, so it gets a link named suchas.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p .venv/src && ln -sfn "$(CURDIR)" .venv/src/suchas
	cd .venv/src && ../bin/lint-imports --no-cache suchas/pyproject.toml
	cd .venv/src && ../bin/mypy --config-file suchas/pyproject.toml \
		suchas/*.py suchas/etl suchas/schema suchas/sql
	ln -sfn suchas/benchmarks suchas/training .venv/src
	cd .venv/src && ../bin/mypy --config-file suchas/pyproject.toml -p benchmarks -p training
	$(BIN)/sqlfluff lint --processes 0 sql training benchmarks

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
