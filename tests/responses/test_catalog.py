import datetime
import json
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm
from realizer.responses import Responses


def one(response):
    return Responses({"version": 1, "responses": {"r": response}})


def see(theme):
    return {"verb": "see", "theme": theme}


NAMES = [{"name": "Ana"}, {"name": "Lee"}]
FILLED = {
    "a bare slot is a name": (see("$x"), "Oslo", see({"name": "Oslo"})),
    "a pronoun's spelling stays a name": (see("$x"), "I", see({"name": "I"})),
    "JSON stays text": (see("$x"), '{"verb": "go"}', see({"name": '{"verb": "go"}'})),
    "a format string stays text": (see({"text": "$x"}), "{0} %s $x $$", see({"text": "{0} %s $x $$"})),
    "digits stay as typed": (see("$x"), 1234.0, see({"name": "1234"})),
    "false is a value": (see("$x"), False, see({"name": "no"})),
    "a list": (see("$x"), ["Ana", None, "Lee"], see({"and": NAMES})),
    "a list of one": (see("$x"), ["Ana"], see(NAMES[0])),
    "a list under or": (see({"or": "$x"}), ["Ana", "Lee"], see({"or": NAMES})),
    "a list among members": (see({"and": ["$x", "I"]}), ["Ana", "Lee"], see({"and": [*NAMES, "I"]})),
    "no either for one": (see({"or": "$x", "paired": True}), "Ana", see(NAMES[0])),
    "each member keeps the keys": (
        see({"noun": "$x", "det": "a"}),
        ["pool", "gym"],
        see({"and": [{"noun": "pool", "det": "a"}, {"noun": "gym", "det": "a"}]}),
    ),
    "zero is a value": ({"noun": "seat", "count": "$x"}, 0, {"noun": "seat", "count": 0}),
    "a number in a string": ({"money": "$x"}, " 12.50", {"money": 12.5}),
    "an end of a range": ({"noun": "day", "count": [2, "$x"]}, "5", {"noun": "day", "count": [2, 5]}),
    "an alternative": ({"money": {"or": [2, "$x"]}}, 5, {"money": {"or": [2, 5]}}),
    "commas between thousands": ({"money": "$x"}, "1,250.00", {"money": 1250}),
    "a sign as a currency": ({"money": 5, "currency": "$x"}, "€", {"money": 5, "currency": "EUR"}),
    "a field of each record": (see("$x.name"), [{"name": "Ana"}, {"name": "Lee"}], see({"and": NAMES})),
    "the day of a timestamp": ({"date": "$x"}, "2027-03-05T23:30:00.000-08:00", {"date": "2027-03-05"}),
    "the time of a timestamp": ({"time": "$x"}, "2027-03-05T23:30:00.000-08:00", {"time": "23:30"}),
    "a datetime": ({"time": "$x"}, datetime.datetime(2027, 3, 5, 9), {"time": "09:00"}),
    "an hour of one digit": ({"time": "$x"}, "9:00", {"time": "09:00"}),
    "a flag in words": ({"verb": "go", "negated": "$x"}, "Yes", {"verb": "go", "negated": True}),
    "an optional role": (see({"name": "$x", "optional": True}), " ", {"verb": "see"}),
    "an optional modifier": (
        {"verb": "go", "modifiers": [{"prep": "to", "object": "$x", "optional": True}, "now"]},
        [],
        {"verb": "go", "modifiers": ["now"]},
    ),
    "dollars": (see({"text": "$5, $$x or {{x}"}), "unused", see({"text": "$5, $x or {x}"})),
}


@pytest.mark.parametrize(("template", "value", "form"), FILLED.values(), ids=FILLED)
def test_a_value_goes_in_as_data(template, value, form):
    assert one(template).fill("r", {"x": value}).forms == [LogicalForm.from_dict(form)]


BAD_VALUES = {
    "unset": (see("$x"), None, "r: needs a value for $x"),
    "a mapping is not a form": (see("$x"), {"noun": "seat"}, "r: $x: expected a string, a number or a list of them"),
    "a nested list": (see("$x"), [["a"]], "r: $x: expected a string"),
    "no number": ({"money": "$x"}, "1,25", "r: $x: expected a number, got '1,25'"),
    "not finite": ({"money": "$x"}, float("nan"), "r: $x: expected a finite number"),
    "two counts": ({"noun": "seat", "count": "$x"}, [1, 2], "r: $x: expected one value for 'count', got 2"),
    "no date": ({"date": "$x"}, "tomorrow", "r: $x: expected an ISO date"),
    "too long": (see("$x"), "x" * 10_001, "expected at most 10,000 characters"),
    "too many": (see("$x"), ["x"] * 20_001, "expected at most 20,000 values"),
}


@pytest.mark.parametrize(("template", "value", "message"), BAD_VALUES.values(), ids=BAD_VALUES)
def test_a_bad_value_names_its_place(template, value, message):
    with pytest.raises(InputError, match=re.escape(message)):
        one(template).fill("r", {"x": value})


VARIANTS = {
    "variants": [
        {"when": {"n": 0}, "say": {"text": "none"}, "id": "none"},
        {"when": {"kind": ["Bus", "tram"], "late": True}, "say": {"text": "late"}},
        {"when": {"kind": None}, "say": {"text": "$n"}},
    ]
}
CHOSEN = {
    "a number": ({"n": 0}, None, "none"),
    "a number in a string": ({"n": "0"}, None, "none"),
    "any listed value in any case": ({"kind": "bus", "late": "yes"}, None, "late"),
    "an unset slot": ({"n": 2}, None, "2"),
    "an id overrules conditions": ({"n": 2}, "none", "none"),
    "an unknown id": ({"n": 2}, "other", "2"),
}


@pytest.mark.parametrize(("slots", "variant", "word"), CHOSEN.values(), ids=CHOSEN)
def test_the_first_variant_that_applies_is_said(slots, variant, word):
    assert [form.word for form in one(VARIANTS).fill("r", slots, variant).forms] == [word]


def test_when_no_variant_applies_each_says_why():
    with pytest.raises(InputError, match=re.escape("r: needs $n to be 0, or needs $late to be True, or needs $kind")):
        one(VARIANTS).fill("r", {"kind": "bus"})


def test_a_reply_lists_only_the_slots_that_it_says():
    responses = one([see("$a"), {"verb": "meet", "agent": "$b", "theme": "$c", "optional": True}])
    reply = responses.fill("r", {"a": "x", "b": "y", "d": "z"})
    assert (len(reply.forms), reply.slots) == (1, {"a"})


def test_an_unknown_response_gets_a_suggestion():
    with pytest.raises(InputError, match="unknown response 'utter_gret'; did you mean 'utter_greet'"):
        Responses.travel().fill("utter_gret")


def test_responses_pickle():
    responses = pickle.loads(pickle.dumps(one(see("$x"))))
    assert responses.fill("r", {"x": "Ana"}).forms[0].theme.word == "Ana"


HEAD = "version: 1\nresponses:\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(12))
BAD_FILES = {
    "empty": ("", "not a response file"),
    "no version": ("responses: {a: Hello}", "begins with 'version: 2'"),
    "newer": ("version: 3\nresponses: {}", "reads versions up to 2, got 3; upgrade realizer"),
    "truncated": (HEAD + "  a: {verb: go, agent: {no", "line 3, column 27: invalid YAML"),
    "no responses": ("version: 1", "expected the key 'responses'"),
    "misspelled key": ("version: 1\nresponse: {}", "did you mean 'responses'"),
    "repeated key": (HEAD + "  a: {verb: go}\n  a: {verb: be}", "line 4, column 3: the key 'a' is given twice"),
    "alias bomb": (BOMB, "values once aliases are written out"),
    "alias loop": (HEAD + "  a: &a {verb: say, complement: *a}", "an alias refers to a value that contains it"),
    "deep": ("- " * 2000 + "x", "nested too deeply"),
    "python tag": (HEAD + "  a: !!python/name:os.getcwd", "is not supported"),
    "mistagged": (HEAD + "  a: !!int x", "is not supported"),
    "control character": ("a: \x01", "invalid YAML"),
    "yes for true": (HEAD + "  a: {verb: go, negated: yes}", "responses.a.negated: expected true or false, got 'yes'"),
    "bad form": (HEAD + "  a: [{verb: go}, {verb: be, theme: {ajd: $x}}]", "responses.a[1].theme"),
    "plain words": (HEAD + "  a: Hello", "fixed words go in as {text: ...}"),
    "no forms": (HEAD + "  a: []", "responses.a: expected a logical form"),
    "slot in a pattern": (HEAD + "  a: {date: $x, format: $y}", "responses.a.format: a slot cannot fill 'format'"),
    "slot inside text": (HEAD + "  a: {text: Hi $x}", "a slot is a whole value"),
    "Rasa's braces": (HEAD + "  a: {text: 'Hi {user}!'}", "a slot is a whole value"),
    "needed but optional": (HEAD + "  a: {prep: to, object: {name: $x, optional: true}}", "optional parts are left"),
    "bad example": (HEAD + "  a: {say: {text: $x}, example: {y: 1}}", "a.example: the variant needs a value for $x"),
    "repeated id": (HEAD + "  a: {variants: [&v {id: v, say: {text: x}}, *v]}", "variants[1].id: 'v' is given twice"),
    "dollar in a condition": (HEAD + "  a: {when: {$x: 1}, say: {text: x}}", "with no $: x"),
    "bad buttons": (HEAD + "  a: {say: {text: x}, extras: {buttons: [Yes]}}", "expected a list of mappings"),
    "number as a name": (HEAD + "  404: {text: x}", "put it in quotes"),
}


@pytest.mark.parametrize(("content", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_names_place_and_cause(tmp_path, content, message):
    path = tmp_path / "bot.yaml"
    path.write_text(content)
    with pytest.raises(InputError, match=f"^{re.escape(str(path))}.*{re.escape(message)}"):
        Responses(path)


@pytest.mark.parametrize("word", ["no", "on", "Off", "y", "14:30", "02139", "2027-03-05", "1e3", "0x1F", "1_000", "="])
def test_yaml_leaves_words_alone(tmp_path, word):
    (tmp_path / "bot.yml").write_text(f"{HEAD}  a: {{text: {word}}}")
    assert Responses(tmp_path / "bot.yml").fill("a").forms[0].word == word


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("suffix", [".json", ".yaml"])
def test_files_as_editors_save_them(tmp_path, encoding, suffix):
    content = json.dumps({"version": 1, "responses": {"a": {"name": "Zoë"}}}, ensure_ascii=False, indent=2)
    (path := tmp_path / f"bot{suffix}").write_text(content, encoding=encoding, newline="\r\n")
    assert Responses(path).fill("a").forms[0].word == "Zoë"


def test_json_refuses_a_repeated_key(tmp_path):
    (tmp_path / "bot.json").write_text('{"version": 1, "responses": {"a": {"text": "x"}, "a": {"text": "y"}}}')
    with pytest.raises(InputError, match="the key 'a' appears twice"):
        Responses(tmp_path / "bot.json")


KEYS = st.sampled_from("verb noun or and theme modifiers count date optional say when variants example prep".split())
LEAVES = st.sampled_from(["$x", "$y", "go", "", 1, True, None])
DATA = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(DATA, DATA)
def test_any_response_gives_forms_or_an_input_error(response, value):
    try:
        forms = one(response).fill("r", {"x": value}).forms
    except InputError as error:
        assert error.reason
    else:
        assert forms
