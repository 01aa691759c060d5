import copy
import dataclasses
import datetime
import decimal
import pickle
import re

import pytest

from realizer import InputError, LogicalForm, Realizer
from realizer.limits import MAX_DEPTH, MAX_NODES, MAX_VALUE_LENGTH

RELATIVE = {"verb": "leave", "agent": {"gap": True}}

BAD = {
    "misspelled head": (
        {"verb": "buy", "theme": {"noun": "bag", "modifiers": ["big", {"ajd": "red"}]}},
        "theme.modifiers[1]: unknown key 'ajd'; did you mean 'adj'?",
    ),
    "misspelled key": ({"verb": "go", "tenes": "past"}, "unknown key 'tenes'; did you mean 'tense'?"),
    "key of another kind": ({"noun": "bag", "tense": "past"}, "'noun' takes no key 'tense'"),
    "two heads": ({"noun": "bag", "verb": "go"}, "expected one head key, got 'noun' and 'verb'"),
    "no head": ({"verb": "go", "agent": {"det": "a"}}, "agent: expected a head key"),
    "unknown option": ({"verb": "go", "tense": "pst"}, "tense: expected one of present, past, future, got 'pst'"),
    "flag as text": ({"verb": "go", "negated": "yes"}, "negated: expected true or false, got 'yes'"),
    "number in a role": ({"verb": "pay", "theme": 5}, "theme: expected a string or a mapping"),
    "list in a role": ({"verb": "see", "theme": ["Ann", "Bo"]}, "a list goes under 'and' or 'or'"),
    "modifiers as text": ({"noun": "bag", "modifiers": "red"}, "modifiers: expected a list, got 'red'"),
    "blank word": ({"noun": " "}, "noun: expected a word"),
    "prep alone": ({"prep": "in"}, "'prep' needs its 'object'"),
    "conj alone": ({"conj": "if"}, "'conj' needs its 'clause'"),
    "empty coordination": ({"and": []}, "and: expected a list of at least one node"),
    "tense on nouns": ({"and": ["Ann", "Bo"], "tense": "past"}, "and[0]: expected a clause to share 'tense'"),
    "gap as root": ({"gap": True}, "a gap stands only inside a relative clause"),
    "free gap": ({"verb": "see", "agent": "I", "theme": {"gap": True}}, "theme: a gap stands only inside"),
    "two gaps": (
        {"noun": "bus", "modifiers": [{**RELATIVE, "theme": {"gap": True}}]},
        "modifiers[0]: expected one gap",
    ),
    "bound without count": ({"noun": "bag", "bound": "at least"}, "bound: expected a 'count'"),
    "count as flag": ({"noun": "bag", "count": True}, "count: expected a number"),
    "endless number": ({"value": float("inf")}, "value: expected a finite number"),
    "huge number": ({"value": 10**5000}, "value: expected a finite number"),
    "broken ordinal": ({"ordinal": 1.5}, "ordinal: expected a whole number"),
    "no such day": ({"prep": "on", "object": {"date": "2027-02-30"}}, "object.date: "),
    "no such currency": ({"money": 5, "currency": "dollars"}, "currency: "),
    "long word": ({"name": "x" * (MAX_VALUE_LENGTH + 1)}, "name: expected at most 10,000 characters"),
    "too many nodes": ({"and": ["Ann"] * MAX_NODES}, "expected a form of at most 20,000 nodes"),
    "not a mapping": (7, "expected a logical form"),
}


@pytest.mark.parametrize(("form", "message"), BAD.values(), ids=BAD)
def test_bad_form_names_place_and_cause(form, message):
    with pytest.raises(InputError, match=re.escape(message)):
        LogicalForm.from_dict(form)


def test_error_is_a_value_error_with_a_path_that_survives_pickling():
    with pytest.raises(ValueError, match="unknown key") as caught:
        Realizer().realize([{"noun": "bag"}, {"verb": "go", "agent": {"nuon": "bus"}}])
    assert pickle.loads(pickle.dumps(caught.value)).path == "[1].agent"


def test_cyclic_form_is_refused():
    form = {"verb": "say", "agent": "I"}
    form["complement"] = form
    with pytest.raises(InputError, match="does it contain itself"):
        LogicalForm.from_dict(form)


def test_form_that_doubles_at_each_level_is_refused():
    form = {"noun": "bag"}
    for _ in range(40):
        form = {"and": [form, form]}
    with pytest.raises(InputError, match="at most 20,000 nodes"):
        LogicalForm.from_dict(form)


def test_deepest_form_is_realized_and_explained():
    form = {"verb": "leave", "agent": "she", "tense": "past"}
    for _ in range(MAX_DEPTH):
        form = {"verb": "say", "agent": "he", "complement": form, "tense": "past"}
    best = Realizer().rank(form, 2)[0]
    assert best.text.count("said") == MAX_DEPTH
    assert best.derivation.to_svg().count(">said<") == MAX_DEPTH


def test_nodes_round_trip_are_frozen_and_ignore_modifier_order():
    given = {"noun": "bus", "det": "the", "modifiers": ["red", RELATIVE, {"money": 3.5, "currency": "EUR"}]}
    before = copy.deepcopy(given)
    form = LogicalForm.from_dict(given)
    turned = LogicalForm.from_dict({**given, "modifiers": given["modifiers"][::-1]})
    assert given == before
    assert form == turned == LogicalForm.from_dict(form.to_dict())
    assert hash(form) == hash(turned)
    with pytest.raises(dataclasses.FrozenInstanceError):
        form.word = "car"


PYTHON_VALUES = {
    "date": ({"date": datetime.date(2027, 3, 5)}, "March 5, 2027"),
    "time": ({"time": datetime.time(14, 30)}, "2:30 PM"),
    "year": ({"date": 1815}, "1815"),
    "decimal": ({"money": decimal.Decimal("3.20")}, "$3.20"),
    "none is absent": ({"noun": "bag", "det": None}, "bag"),
    "typed node inside": ({"prep": "in", "object": LogicalForm.from_dict({"name": "Oslo"})}, "in Oslo"),
}


@pytest.mark.parametrize(("form", "text"), PYTHON_VALUES.values(), ids=PYTHON_VALUES)
def test_python_values_are_read(form, text):
    assert Realizer().realize(form) == text
