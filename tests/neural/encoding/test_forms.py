import pytest

from neural.encoding.forms.sources import form_input
from neural.encoding.forms.spelling import GRAMMAR_WORDS, point, spell
from realizer import LogicalForm, Realizer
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
