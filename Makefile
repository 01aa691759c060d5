PYTHON ?= python3
BIN := .venv/bin
export REALIZER_DATA ?= $(wildcard $(CURDIR)/../shared/data)

.PHONY: demo test lint grammars
demo: .venv/installed
	$(BIN)/python examples/demo.py

test: .venv/installed
	$(BIN)/python -m pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds the word tables and the grammar from the corpora (see docs/corpora.md).
grammars: .venv/installed
	$(BIN)/python -m grammars.lexicon
	$(BIN)/realizer induce --overwrite -o realizer/data/grammar.json.gz

.venv/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
