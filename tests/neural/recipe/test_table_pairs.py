"""From texts to the table model's training pairs."""

import json
import random

import pytest

import neural
from corpora import Example
from neural.recipe import shipped, table_pairs
from neural.recipe.alignment import aligned_sentences
from neural.recipe.composition import Stock, pair
from neural.recipe.phrases import with_phrases
from neural.recipe.table_pairs import read_examples
from realizer import InputError, LogicalForm, Realizer, Table

GRAMMAR = Realizer("text")
IDA = Table(
    {"name": "Ida Brandt", "place of birth": "Bremen", "date of birth": "1990-03-05", "employer": ["Acme", "Orb"]}
)
ALIGNMENTS = {
    "another spelling of a date": ("Brandt was born on 5 March 1990.", ["Ida Brandt was born on March 5, 1990."]),
    "cut back to a clause": ("She was born in Bremen, where Tom kept a shop.", ["Ida Brandt was born in Bremen."]),
    "part of a list": ("Ida Brandt has worked for Orb.", ["Ida Brandt has worked for Orb."]),
    "an outside name": ("Ida Brandt of Kiel was born in Bremen.", []),
    "an outside word": ("Ida Brandt was sadly born in Bremen.", []),
    "another slot's verb": ("Ida Brandt died in Bremen.", []),
    "no fact": ("Ida Brandt is tall.", []),
}


@pytest.mark.parametrize(("reference", "expected"), ALIGNMENTS.values(), ids=ALIGNMENTS)
def test_alignment_keeps_only_what_the_table_supports(reference, expected):
    assert [text for _, text in aligned_sentences(Example(IDA, (reference,)), GRAMMAR)] == expected


def test_an_aligned_plan_holds_only_the_facts_that_its_sentence_says():
    [(sentence, _)] = aligned_sentences(Example(IDA, ("Ida Brandt has worked for Orb.",)), GRAMMAR)
    assert [fact.value for fact in sentence.facts] == ["Orb"]


def test_sentences_about_different_people_make_the_text_of_a_third():
    examples = [
        Example(Table({"name": "Ann Lee", "educated at": "Eton"}), ("Ann Lee studied at Eton.",)),
        Example(Table({"name": "Bo Dahl", "place of birth": "Moss"}), ("Bo Dahl was born in Moss.",)),
        Example(Table({"name": "Cy Roe", "educated at": "Yale", "place of birth": "Rye", "spouse": "Al Roe"}), ()),
    ]
    *others, third = read_examples(examples, "rel2text")
    stock = Stock(pattern for reading in others for pattern in reading.texts[0])
    source, steps = pair(third.topic, stock.cover(third.topic, True, {"rel2text": 1}, random.Random(0)), True, "x")
    assert steps == ("<subject>", "was", "<own>", 0, ".", "<subject>", "studied", "at", 1, ".")
    assert [record.flags[0] for record in source.records] == ["slot:place of birth", "slot:educated at"]


def test_a_rewording_is_taught_only_if_several_tables_have_it():
    def lessons(count):
        tables = (Table({"name": "Ann Lee", "educated at": school}) for school in ("Eton", "Yale", "Rugby")[:count])
        examples = [Example(table, (f"Ann Lee studied at {table.facts[-1].value}.",)) for table in tables]
        data = table_pairs.table_pairs({table_pairs.OWN: read_examples(examples, table_pairs.OWN)}, random.Random(0))
        return list(data.lessons.values()), any("studied" in str(steps) for _, steps in data.pairs)

    assert (lessons(2), lessons(3)) == (([], False), ([["studied at"]], True))


def test_the_commonest_words_become_phrases_but_never_across_a_pointer():
    targets = [("was", "born", "in", 0, "in", 1), ("was", "born", "on", 0), ("was", "born", "in", 0)]
    assert with_phrases(targets, 2) == [("was born in", 0, "in", 1), ("was born", "on", 0), ("was born in", 0)]


def test_the_recipe_writes_models_that_describe(shared, tmp_path, monkeypatch):
    monkeypatch.setattr(table_pairs, "SHARES", {"viggo": table_pairs.SHARES["viggo"]})
    monkeypatch.setattr(shipped, "form_pairs", lambda *_: {"made up": [(neural.source.Source((), ("x",)), (".",))]})
    options = ["--out", str(tmp_path), "--run", str(tmp_path / "run"), "--steps", "2", "--limit", "30"]
    assert shipped.main([*options, "--only", "tables", "--only", "forms"]) == 0
    about = json.loads((tmp_path / "model.json").read_text())["about"]
    assert about["command"] == "realizer train --shipped --seed 1 --steps 2 --limit 30"
    assert about["training_data"]["viggo"] > 0 < len(about["lessons"])
    assert "Bremen" in neural.describe(IDA, model=tmp_path)
    assert neural.describe(LogicalForm.from_dict({"verb": "sleep", "agent": "Ada"}), model=tmp_path) == "Ada sleeps."


def test_the_recipe_does_not_replace_a_users_model(trained, tmp_path):
    neural.network.storage.save_model(trained, tmp_path)
    with pytest.raises(InputError, match="holds a model, which this run would replace"):
        shipped.main(["--out", str(tmp_path)])
