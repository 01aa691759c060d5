import gzip
import json

import pytest

from realizer import InputError, Realizer
from realizer.tag.grammar import SHIPPED, Grammar, shipped_grammar

EMPTY = {"format": "realizer-grammar", "version": 1, "metadata": {}}
EMPTY |= {section: {} for section in ("trees", "precedence", "choices", "sites", "weights")}


def packed(**changes):
    return gzip.compress(json.dumps(EMPTY | changes).encode())


BAD_FILES = {
    "truncated": (SHIPPED.read_bytes()[:5000], "cut short or damaged; copy it again"),
    "empty": (b"", "expected a grammar file.*realizer induce"),
    "not gzip": (b"hello", "expected a grammar file.*realizer induce"),
    "foreign": (packed(format="other"), "expected a grammar file.*realizer induce"),
    "newer": (packed(version=2), "expected grammar format 1, got 2; run: pip install --upgrade realizer"),
    "bad weight": (packed(weights={"S": {"pp": '{"": {"subj": "high"}}'}}), "'weights' is damaged.*realizer induce"),
    "tree outside its family": (packed(trees={"S": {"head subj": {"obj head": 1}}}), "'trees' is damaged"),
}


@pytest.mark.parametrize(("content", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_bad_grammar_file_names_the_fix(tmp_path, content, message):
    path = tmp_path / "grammar.json.gz"
    path.write_bytes(content)
    with pytest.raises(InputError, match=message) as caught:
        Realizer(grammar=path)
    assert caught.value.path == str(path)


def test_missing_grammar_file_is_named(tmp_path):
    with pytest.raises(InputError, match="cannot read the grammar"):
        Realizer(grammar=tmp_path / "none")


def test_shipped_grammar_passes_the_check_and_says_where_it_came_from():
    grammar = Grammar.load(SHIPPED)
    assert grammar.weights == shipped_grammar().weights
    assert grammar.metadata["licence"] == "CC BY-SA 4.0"
    assert grammar.metadata["command"].startswith("realizer induce")
    assert sum(path.stat().st_size for path in SHIPPED.parent.rglob("*") if path.is_file()) < 10_000_000
