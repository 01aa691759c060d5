import json
import random

import pytest

import neural
from corpora import Example
from neural.encoding.forms.sources import form_input
from neural.encoding.forms.spelling import GRAMMAR_WORDS, point, spell
from neural.recipe import shipped, training_data
from neural.recipe.alignment import aligned_sentences
from neural.recipe.training_data import Builder
from realizer import LogicalForm, Realizer, Table
from realizer.english.lexicon import Lexicon

LEXICON = Lexicon()
FORMS = {
    "irregular verb": {"verb": "send", "tense": "past", "agent": "I", "theme": {"noun": "invoice", "det": "a"}},
    "passive question": {
        "verb": "steal",
        "theme": {"noun": "card", "owner": "you"},
        "perfect": True,
        "mood": "question",
    },
    "verbatim name": {"verb": "sell", "agent": "eBay", "theme": {"noun": "mouse", "count": 3}},
    "owner": {"verb": "be", "agent": {"noun": "capital", "owner": "Peru"}, "attribute": {"name": "Lima"}},
    "final abbreviation": {"verb": "live", "agent": "she", "modifiers": [{"prep": "in", "object": "Washington, D.C."}]},
    "list": {"verb": "visit", "agent": "we", "theme": {"and": ["Oslo", {"name": "Alps", "det": "the"}, "Rome"]}},
    "leaves": {
        "verb": "pay",
        "agent": "he",
        "theme": {"money": 50},
        "modifiers": [{"prep": "on", "object": {"date": "2027-03-05"}}],
    },
    "comparative": {"verb": "be", "agent": "it", "attribute": {"adj": "good", "degree": "comparative", "than": "that"}},
}


@pytest.mark.parametrize("mapping", FORMS.values(), ids=FORMS)
def test_a_sentence_survives_the_trip_through_pointers(mapping):
    text, reading = Realizer().realize(mapping), form_input(LogicalForm.from_dict(mapping), LEXICON)
    steps = point(text, reading.parts, LEXICON, GRAMMAR_WORDS)
    assert reading.is_complete(steps)
    assert spell(steps, reading.parts, LEXICON) == text


def test_a_word_from_outside_cannot_be_spelled():
    reading = form_input(LogicalForm.from_dict({"verb": "sleep", "agent": "Ada"}), LEXICON)
    assert point("Ada sleeps.", reading.parts, LEXICON, GRAMMAR_WORDS) == (0, "<s>", 1, ".")
    assert point("Ada sleeps in Oslo.", reading.parts, LEXICON, GRAMMAR_WORDS) is None


def test_the_network_sees_no_name():
    first, second = (
        form_input(LogicalForm.from_dict({"verb": "sleep", "agent": name}), LEXICON) for name in ("Ada", "Omar")
    )
    assert first.source() == second.source()
    assert "Ada" not in repr(first.source())


TABLE = Table({"name": "Ada Lane", "place of birth": "Leeds", "educated at": "Eton", "date of death": "1852-11-27"})
REFERENCES = {
    "kept": ("Ada Lane attended Eton.", {"Ada Lane attended Eton."}),
    "surname and date made the plan's": ("Lane died on 27 November 1852.", {"Ada Lane died on November 27, 1852."}),
    "trimmed": ("Ada Lane attended Eton, where she won a prize in 1830.", {"Ada Lane attended Eton."}),
    "says more": ("Ada Lane reluctantly left Leeds for Paris.", set()),
    "says nothing": ("Ada Lane liked cats.", set()),
    "two sentences": (
        "She was born in Leeds. She attended Eton.",
        {"Ada Lane was born in Leeds.", "Ada Lane attended Eton."},
    ),
}


@pytest.mark.parametrize(("reference", "expected"), REFERENCES.values(), ids=REFERENCES)
def test_alignment_keeps_only_what_the_table_supports(reference, expected):
    assert {text for _, text in aligned_sentences(Example(TABLE, (reference,)))} == expected


def test_an_aligned_plan_holds_only_the_facts_that_its_sentence_says():
    [(sentence, _)] = aligned_sentences(Example(TABLE, ("Ada Lane attended Eton.",)))
    assert [phrase.text for phrase in sentence.phrases] == ["Eton"]


@pytest.mark.parametrize(("reference", "kept"), [("Ada Lane attended Eton.", 1), ("Ada Lane attended at Eton.", 0)])
def test_a_real_sentence_is_kept_only_if_it_is_grammatical(reference, kept):
    builder = Builder(random.Random(1))
    builder.add_examples("mine", [Example(TABLE, (reference,))])
    assert builder.data.counts["mine"] == kept


def test_the_recipe_writes_a_model_that_describes(shared, tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_DATA", str(shared / "data"))
    chosen = {
        name: corpus
        for name, corpus in training_data.catalogue().items()
        if name in ("wikiperson", "ewt", "webnlg2020")
    }
    monkeypatch.setattr(training_data, "catalogue", lambda: chosen)
    shipped.main(["--out", str(tmp_path / "model"), "--run", str(tmp_path / "run"), "--steps", "2", "--limit", "20"])
    about = json.loads((tmp_path / "model" / "model.json").read_text())["about"]
    assert about["training_data"]["frames of wikiperson"] > 0
    assert not any("webnlg" in name for name in about["training_data"])
    assert "Leeds" in neural.describe(TABLE, model=tmp_path / "model")
