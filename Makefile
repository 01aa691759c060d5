PYTHON ?= python3
BIN := .venv/bin
export REALIZER_DATA ?= $(wildcard $(CURDIR)/../shared/data)

.PHONY: demo test lint grammars
demo: .venv/library
	$(BIN)/python examples/demo.py

test: .venv/installed
	$(BIN)/python -m pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds the word tables, the grammar, the index of kinds and the check's ties (see docs/corpora.md).
# Each step reads what those before it wrote.
CORPORA := wordnet verbnet cmudict ewt gum-text gum-spoken masc-written masc-spoken \
	e2e-cleaned viggo synthbio wikiperson wikidata2text rel2text pararel wikidata-properties
grammars: .venv/installed
	$(BIN)/realizer corpora download --missing $(CORPORA)
	$(BIN)/python -m grammars.lexicon
	$(BIN)/realizer induce --overwrite -o realizer/data/grammar.json.gz
	$(BIN)/python -m grammars.kinds
	$(BIN)/python -m grammars.ties

# The library alone, which is all that the demo needs.
.venv/library: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -e .
	touch $@

# The library with its extras, and the development tools.
.venv/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@ .venv/library
