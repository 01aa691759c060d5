import gzip
import json
import random
import re

import pytest
import sacrebleu

from realizer import metrics
from realizer.errors import InputError
from realizer.metrics.tokens import common_length, edit_distance, position_masks


def test_parent_and_melamed_agree_with_the_official_scorers(shared):
    with gzip.open(shared / "data" / "metrics" / "golden.jsonl.gz") as lines:
        cases = [json.loads(line) for line in lines]
    assert len(cases) == 403
    for case in cases:
        output, references = case["prediction"], case["references"]
        table = [[" ".join(cell) for cell in row] for row in case["table"]]
        assert metrics.parent(output, references, table) == pytest.approx(case["parent_lambda_0.5"], abs=1e-4)
        assert metrics.parent(output, references, case["table"], None) == pytest.approx(
            case["parent_lambda_auto"], abs=1e-4
        )
        for exponent in (1, 2):
            for name, some in (("first_ref", references[:1]), ("all_refs", references)):
                assert metrics.melamed_f(output, some, exponent) == pytest.approx(
                    case[f"gtm_e{exponent}_{name}"], abs=1e-4
                )


def by_table(first, second, substitution):
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        above, row = row, [i]
        for j, b in enumerate(second, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + substitution * (a != b)))
    return row[-1]


def test_bit_parallel_distances_agree_with_the_textbook_table():
    rng = random.Random(0)
    for _ in range(500):
        first, second = (rng.choices("abc", k=rng.randrange(12)) for _ in range(2))
        assert edit_distance(first, second) == by_table(first, second, 1)
        shared = common_length(first, position_masks(second), len(second))
        assert len(first) + len(second) - 2 * shared == by_table(first, second, 2)


ORDER = {  # output, then SSA and Melamed's F with exponents 1 and 2, against "a b c d"
    "equal": ("a b c d", 1, 1, 1),
    "halves swapped": ("c d a b", 0, 1, 8**0.5 / 4),
    "one missing": ("a b d", 0.75, 6 / 7, 2 * 5**0.5 / 7),
    "long and wrong": ("x x x x x x", -0.5, 0, 0),
    "empty": ("", 0, 0, 0),
}


@pytest.mark.parametrize(("text", "ssa", "first", "second"), ORDER.values(), ids=ORDER)
def test_word_order_metrics(text, ssa, first, second):
    output, reference = text.split(), list("abcd")
    found = metrics.ssa(output, reference), *(metrics.melamed_f(output, [reference], e) for e in (1, 2))
    assert found == pytest.approx((ssa, first, second))


def test_parent_t_follows_its_definition():
    table = {"name": "Ada Lovelace", "job": {"value": "writer", "since": 1840}}
    precision, recall = (2 / 4 * 1 / 3 * 1 / 3 * 2 / 4) ** 0.25, (1 / 2 + 1 + 0) / 3
    expected = precision, recall, 2 * precision * recall / (precision + recall)
    assert metrics.parent_t("Ada was a writer".split(), table) == pytest.approx(expected)
    assert metrics.parent_t("Ada Lovelace writer 1840".split(), table) == (1, 1, 1)
    assert metrics.parent_t([], table) == (0, 0, 0)
    assert metrics.parent_t(["Oslo"], [("Oslo", "country", "Norway")]).recall == 0.5


OUTPUTS = ["Zoë was born in Cork, Ireland.", "Bob cooks fish in Oslo"]
REFERENCES = [["zoë was born in cork , ireland .", "Zoë is from Cork."], "Bob cooks in Oslo."]
TABLES = [{"name": "ZOË", "birth place": "Cork,Ireland"}, {"name": "Bob", "city": "Oslo"}]


def test_a_corpus_is_tokenised_alike_throughout():
    scores = metrics.score(OUTPUTS, REFERENCES, TABLES)
    assert list(scores) == ["bleu", "chrf", "ssa", "melamed", "melamed2", "parent", "parent-t"]
    assert scores["ssa"].per_output == pytest.approx((100, 60))
    assert scores["ssa"].value == pytest.approx(80)
    assert scores["parent"].per_output[0] == pytest.approx(100)
    assert scores["parent-t"].recall == 100
    streams = [[REFERENCES[0][0], REFERENCES[1]], [REFERENCES[0][1], None]]
    assert scores["bleu"].value == sacrebleu.corpus_bleu(OUTPUTS, streams, lowercase=True).score


def test_signatures_carry_the_settings():
    folded, cased = (metrics.score(OUTPUTS, REFERENCES, TABLES, lowercase=flag) for flag in (True, False))
    assert len({score.signature for score in (*folded.values(), *cased.values())}) == 14
    assert folded["parent"].signature.startswith("parent|entail:overlap|lambda:0.5|nrefs:var|case:lc|")
    assert cased["ssa"].value < folded["ssa"].value


def test_rouge_keeps_letters_outside_ascii():
    assert metrics.score(["Émile né à Douala."], ["Émile né ô Douala"], metrics=["rouge"])["rouge"].value == 75


def test_meteor_knows_synonyms(shared, monkeypatch):
    monkeypatch.setenv("REALIZER_DATA", str(shared / "data"))
    synonym, other = metrics.score(["a big dog", "a red dog"], ["a great dog"] * 2, metrics=["meteor"])[
        "meteor"
    ].per_output
    assert (synonym, other) == pytest.approx((100 * (1 - 0.5 / 27), 100 / 3))


def test_meteor_without_wordnet_names_the_fix(tmp_path, monkeypatch):
    monkeypatch.setattr("realizer.metrics.wordnet.data_roots", lambda: [tmp_path])
    monkeypatch.setattr("nltk.data.path", [])
    with pytest.raises(InputError, match="needs WordNet; run: realizer corpora download wordnet"):
        metrics.score(["a"], ["a"], metrics=["meteor"])


BAD = {
    "a string for tokens": (lambda: metrics.ssa("a b", ["a"]), "output: expected a list of tokens"),
    "one bare reference": (lambda: metrics.melamed_f(["a"], ["a"]), "references[0]: expected a list of tokens"),
    "an empty reference": (lambda: metrics.ssa(["a"], []), "reference: expected at least one token"),
    "a low exponent": (lambda: metrics.melamed_f(["a"], [["a"]], 0), "exponent: expected a number from 1"),
    "a high weight": (lambda: metrics.parent(["a"], [["a"]], {"x": "a"}, 2), "weight: expected a number from 0 to 1"),
    "no outputs": (lambda: metrics.score([], []), "outputs: expected at least one"),
    "unequal lengths": (lambda: metrics.score(["a"], ["a", "b"]), "references: expected one for each of the 1"),
    "a bad table": (lambda: metrics.score(["a"], tables=[{}]), "tables[0]: table: expected at least one fact"),
    "no tables": (lambda: metrics.score(["a"], ["a"], metrics=["parent"]), "parent needs tables"),
    "a misspelt name": (lambda: metrics.score(["a"], ["a"], metrics=["blue"]), "did you mean 'bleu'"),
}


@pytest.mark.parametrize(("call", "message"), BAD.values(), ids=BAD)
def test_bad_arguments(call, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call()
