import pickle
from xml.etree import ElementTree

import pytest

from realizer import Realizer

FORM = {
    "verb": "send",
    "agent": "I",
    "theme": {"noun": "receipt", "det": "a", "modifiers": ["new"]},
    "recipient": "you",
    "tense": "past",
}


@pytest.fixture(scope="module")
def best():
    return Realizer().rank(FORM, 1)[0]


def test_steps_add_up_to_the_log_probability():
    for realization in Realizer().rank(FORM):
        assert sum(step.logprob for step in realization.derivation.steps) == pytest.approx(realization.logprob)


def test_text_names_trees_operations_and_reasons(best):
    text = str(best.derivation)
    assert "start: (S subj=NP↓ head=sent iobj=NP↓ obj=NP↓)" in text
    assert "adjoin adj to NP* after det: (AP head=new)" in text
    assert "by the classifier" in text
    assert "derived" not in text


def test_unattested_tree_says_which_metarules_made_it():
    form = {**FORM, "recipient": {"wh": "who"}, "voice": "passive", "perfect": True, "negated": True}
    best = Realizer().rank(form, 1)[0]
    assert best.text == "Who had a new receipt not been sent to by me?"
    assert best.derivation.steps[0].origin.startswith("derived from (S ")
    assert best.derivation.steps[0].logprob < 0


def test_nltk_tree_and_graph(best):
    assert best.derivation.to_nltk().leaves() == ["I", "sent", "you", "a", "new", "receipt"]
    operations = [operation for _, _, operation in best.derivation.to_networkx().edges(data="operation")]
    assert sorted(operations) == ["adjoin", "choose", "substitute", "substitute", "substitute"]


def test_markup_stays_text_in_the_svg():
    markup = '</text><script>alert("x")</script> & \x00'
    picture = Realizer().rank({"verb": "find", "agent": "I", "theme": {"text": markup}}, 1)[0].derivation._repr_svg_()
    elements = list(ElementTree.fromstring(picture).iter())
    assert {element.tag.split("}")[1] for element in elements} == {"svg", "text", "line"}
    assert markup.replace("\x00", "\ufffd") in [element.text for element in elements]


def test_realization_pickles_with_its_derivation(best):
    copy = pickle.loads(pickle.dumps(best))
    assert copy == best
    assert str(copy.derivation) == str(best.derivation)
    assert repr(copy.derivation) == "<Derivation of 'I sent you a new receipt.'>"
