"""What the editor sees of a text, what it learns, and what the shipped one prefers."""

import json

import pytest

from neural.recipe import shipped
from neural.recipe.editor import fit
from neural.writers.editor import shipped_editor
from neural.writers.editor.traits import traits
from realizer.tables import plan

IDA = {
    "name": "Ida Brandt",
    "occupation": "poet",
    "date of birth": "1890-03-05",
    "place of birth": "Bremen",
    "educated at": ["Eton", "Yale University"],
    "place of death": "Kiel",
}


def subject_of(table):
    plans = plan(table)
    return [each for sentence in plans for each in sentence.outline.statements()], plans[0].entity


def test_texts_that_differ_only_in_their_values_have_the_same_traits():
    other = IDA | {"name": "Al Roe", "place of birth": "Moss", "educated at": ["Rugby", "Brown University"]}
    ida = traits(["Born in Bremen, Brandt studied at Eton and Yale University."], -1, *subject_of(IDA))
    al = traits(["Born in Moss, Roe studied at Rugby and Brown University."], -1, *subject_of(other))
    assert ida == al
    assert ida["participle birth education"] == ida["studied at [educated at]"] == 1


def test_fitting_favours_what_the_better_texts_have_and_ignores_what_is_rare():
    weights = fit([[{"good": 1, "both": 1}, {"bad": 1, "both": 1}]] * 5 + [[{"rare": 1}, {}]])
    assert weights.keys() == {"good", "bad"}
    assert weights["good"] == -weights["bad"] > 0


LEAD, END = "Ida Brandt (born March 5, 1890) was a poet.", "Brandt died in Kiel."
STUDIES = "studied at Eton and Yale University"
WORSE = {
    "choppy": [LEAD, "Brandt was born in Bremen.", f"Brandt {STUDIES}.", END],
    "out of order": [LEAD, END, f"Born in Bremen, Brandt {STUDIES}."],
    "a birth that leads to a death": [LEAD, f"Brandt {STUDIES}.", "Born in Bremen, Brandt died in Kiel."],
}


@pytest.mark.parametrize("worse", WORSE.values(), ids=WORSE)
def test_the_shipped_editor_prefers_a_life_in_order(worse):
    better = [LEAD, f"Born in Bremen, Brandt {STUDIES}.", END]
    assert shipped_editor().score(better, -1, *subject_of(IDA)) > shipped_editor().score(worse, -1, *subject_of(IDA))


def test_the_recipe_rebuilds_the_editor_from_the_committed_rankings(tmp_path):
    assert shipped.main(["--out", str(tmp_path), "--only", "editor", "--limit", "20"]) == 0
    stored = json.loads((tmp_path / "editor.json").read_text())
    assert (stored["version"], stored["tables"]) == (1, 60)
    assert stored["weights"]["doubt"] < 0
