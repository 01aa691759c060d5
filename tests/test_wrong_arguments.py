import re

import pandas as pd
import pytest

import corpora
import grammars
from realizer import Context, InputError, metrics
from realizer.serve import ConvLabNLG

CALLS = {
    "no path to load": (lambda: Context.load(None), "expected a path, got None"),
    "no path to save": (lambda: Context().save(""), "expected a path, got ''"),
    "no treebank": (lambda: list(corpora.read_treebank(None)), "expected a path, got None"),
    "a number for a corpus": (lambda: list(corpora.read_tables(3)), "expected a path, got 3"),
    "a list of corpora": (lambda: corpora.locate(["ewt"]), "unknown corpus ['ewt']"),
    "unparsed text": (lambda: grammars.extract_form("I run."), "expected a parsed sentence"),
    "a number of metrics": (lambda: metrics.score(["a"], ["a"], metrics=3), "metrics: expected a list"),
    "nested metrics": (lambda: metrics.score(["a"], ["a"], metrics=[["ssa"]]), "metrics: expected one of"),
    "a backend for a realizer": (lambda: ConvLabNLG(realizer="tag"), "realizer: expected a Realizer"),
}


@pytest.mark.parametrize(("call", "message"), CALLS.values(), ids=CALLS)
def test_an_argument_of_the_wrong_type_is_bad_input(call, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call()


def test_a_frame_is_scored_by_its_rows():
    rows = [{"name": "Ada", "city": "Cork"}, {"name": "Bob", "city": "Oslo"}]
    outputs = ["Ada lives in Cork", "Bob lives"]
    assert metrics.score(outputs, tables=pd.DataFrame(rows)) == metrics.score(outputs, tables=rows)
