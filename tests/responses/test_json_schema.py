import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from realizer.documents.document import read_document
from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm
from realizer.forms.schema import CHOICES, COORDINATORS, HEADS, KEYS
from realizer.responses import Responses
from realizer.responses.json_schema import SCHEMAS, form_schema, responses_schema

ROOT = Path(__file__).parents[2]
FORMS = Draft202012Validator(form_schema())
FILES = Draft202012Validator(responses_schema())
SMALLEST = {head: {head: "x"} for head in HEADS} | {
    **{head: {head: [{"verb": "go"}]} for head in COORDINATORS},
    **{head: {head: 2} for head in ("money", "value", "ordinal", "duration")},
    "proportion": {"proportion": "sooner", "result": "better"},
    "noun": {"noun": "seat", "count": 2},
    "prep": {"prep": "to", "object": "x"},
    "conj": {"conj": "if", "clause": {"verb": "go"}},
    "date": {"date": "2027-03-05"},
    "time": {"time": "14:30"},
    "wh": {"wh": "who"},
}
del SMALLEST["gap"]
SOUND = {key: options[0] for key, options in CHOICES.items()} | {"currency": "EUR"}


def accepts(parse, data):
    try:
        parse(data)
    except InputError:
        return False
    return True


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_current(name):
    Draft202012Validator.check_schema(SCHEMAS[name]())
    published = json.loads((ROOT / "docs" / "schemas" / name).read_text())
    assert published == SCHEMAS[name](), "run: python -m realizer.responses.json_schema docs/schemas"


@pytest.mark.parametrize("head", [head for head in SMALLEST if head not in COORDINATORS[1:]])
def test_schema_and_parser_agree_on_every_key_and_type(head):
    for key in sorted({head, "unknown", "adj"}.union(*KEYS.values())):
        word = (SOUND | {"format": "HH" if head == "time" else "y", "unit": "day"}).get(
            key, SMALLEST[head].get(key, "x")
        )
        known = key == head or key in KEYS[head]
        for value in (
            [word, True, 3, None, [{"verb": "go"}], [], [word, word], {"or": [word, word]}, {"verb": "go"}, {}, " "]
            if known
            else [word]
        ):
            form = SMALLEST[head] | {key: value}
            assert FORMS.is_valid(form) == accepts(LogicalForm.from_dict, form), form


def test_the_worked_cases_fit_the_schema(shared):
    for line in (shared / "cases" / "forms.jsonl").read_text().splitlines():
        if isinstance(form := json.loads(line)["form"], dict):
            FORMS.validate(form)


def test_the_shipped_responses_fit_the_schema():
    FILES.validate(read_document(ROOT / "realizer" / "responses" / "travel.yaml"))


RESPONSES = {
    "a slot as a count": ({"noun": "seat", "count": "$n"}, True),
    "a slot as members": ({"or": "$n"}, True),
    "a slot as a choice": ({"verb": "go", "tense": "$t"}, True),
    "a word as a count": ({"noun": "seat", "count": "n"}, False),
    "a slot as a mood": ({"verb": "go", "mood": "$m"}, False),
    "optional as a word": ({"verb": "go", "optional": "yes"}, False),
    "no variants": ({"variants": []}, False),
    "a variant with no form": ({"variants": [{"id": "x"}]}, False),
    "an unknown key": ({"say": {"verb": "go"}, "if": {}}, False),
    "a nested condition": ({"say": {"verb": "go"}, "when": {"x": {}}}, False),
    "an unknown extra": ({"say": {"verb": "go"}, "extras": {"text": "x"}}, False),
}


@pytest.mark.parametrize(("response", "valid"), RESPONSES.values(), ids=RESPONSES)
def test_schema_and_loader_agree(response, valid):
    document = {"version": 1, "responses": {"r": response}}
    assert (FILES.is_valid(document), accepts(Responses, document)) == (valid, valid)


NEWER = {
    "a line": ("{n} <seat>", True),
    "lines that take turns": (["Hi.", {"text": "Hello."}], True),
    "a line and a form": ({"say": ["Hi.", {"verb": "go"}], "when": {"n": "< 1"}}, True),
    "buttons beside the line": ({"say": "Hi.", "buttons": [{"title": "Yes"}]}, True),
    "only a payload": ({"custom": {"a": 1}}, True),
    "nothing to say": ({"id": "x"}, False),
    "forms in a row": ([{"verb": "go"}], False),
    "a number": (5, False),
}


@pytest.mark.parametrize(("response", "valid"), NEWER.values(), ids=NEWER)
def test_schema_and_loader_agree_on_version_2(response, valid):
    document = {"version": 2, "responses": {"r": response}}
    assert (FILES.is_valid(document), accepts(Responses, document)) == (valid, valid)
