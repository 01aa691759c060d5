"""Version 2 files: conditions, rotation, extras and layers."""

import json
import pickle
import re

import pytest

from realizer import Context, InputError
from realizer.responses import Conversation, Responses


def file(**responses):
    return {"version": 2, "responses": responses}


WHEN = [
    ("<0", -5, True),
    ("< 0", "1,250.00", False),
    ("<0", "-$3.50", True),
    ("<0", None, False),
    (">= 2", ["a", "b"], True),
    ("> 0", [], False),
    (0, [], True),
    (1, ["a"], True),
    ("> {limit}", 101, True),
    ("> {unset}", 101, False),
    ("< 2027-03-05", "2027-03-04T23:00:00", True),
    ("!= gold", "Gold", False),
    ("!= null", "x", True),
    (["< 1", "> 9"], 10, True),
]


@pytest.mark.parametrize(("expected", "value", "holds"), WHEN)
def test_comparisons(expected, value, holds):
    responses = Responses(file(r=["no", {"when": {"x.y": expected}, "say": "yes"}]))
    assert responses.say("r", {"x": {"y": value}, "limit": "100"}).text == ("yes" if holds else "no")


def test_a_value_that_cannot_be_compared_is_an_error():
    with pytest.raises(InputError, match="r: x: expected a number, got 'lots'"):
        Responses(file(r=[{"when": {"x": "> 1"}, "say": "yes"}, "no"])).say("r", {"x": "lots"})


ROTATING = Responses(file(r=["A", "B {x}", "C", {"when": {"x": 0}, "say": "Y"}, {"when": {"x": 0}, "say": "Z"}]))


def turns(context, values):
    return " ".join(ROTATING.say("r", {"x": value}, context=context).text[0] for value in values)


def test_the_variant_said_least_recently_is_next():
    assert turns(Conversation(), [1, 1, 1, 1, 0, 0, 0, 1]) == "A B C A Y Z Y B"
    assert turns(Conversation(), [None, None, None, 1]) == "A C A B"
    assert turns(None, [1, 1]) == "A A"


def test_a_seed_moves_the_start_reproducibly():
    runs = {seed: turns(Conversation(seed), [1] * 4) for seed in "abcdefgh"}
    assert set(runs.values()) == {"A B C A", "B C A B", "C A B C"}
    assert runs == {seed: turns(Conversation(seed), [1] * 4) for seed in runs}


RESTORED = {
    "JSON": lambda context: Conversation.from_json(context.to_json()),
    "pickle": lambda context: pickle.loads(pickle.dumps(context)),
    "copy": Conversation.copy,
}


@pytest.mark.parametrize("restore", RESTORED.values(), ids=RESTORED)
def test_a_stored_conversation_goes_on(restore):
    context = Conversation()
    turns(context, [1])
    assert turns(restore(context), [1, 1]) == turns(context, [1, 1]) == "B C"


def test_a_stored_context_opens_as_a_conversation():
    assert turns(Conversation.from_json(Context().to_json()), [1, 1]) == "A B"


def test_extras_take_slots_as_data():
    buttons = [{"each": "cards", "title": "Pay {name}", "payload": '/pay{"card": "{name}", "n": {n}}'}]
    buttons.append({"title": "All {n} <card>", "payload": '/pay{{"card": "all"}}'})
    response = {"say": "Which?", "buttons": buttons, "image": "https://example.org/{q}.png", "custom": {"n": "{n}"}}
    slots = {"cards": [{"name": 'My "gold"'}], "n": 2, "q": "a/b c"}
    extras = Responses(file(r=response)).say("r", slots).extras
    assert [button["title"] for button in extras["buttons"]] == ['Pay My "gold"', "All two cards"]
    payloads = [json.loads(button["payload"].removeprefix("/pay")) for button in extras["buttons"]]
    assert payloads == [{"card": 'My "gold"', "n": 2}, {"card": "all"}]
    assert (extras["image"], extras["custom"]) == ("https://example.org/a%2Fb%20c.png", {"n": 2})


YES = [{"title": "Yes", "payload": "/affirm"}]
DOMAIN = {
    "version": "3.1",
    "slots": {"currency": {"type": "any", "initial_value": "€"}},
    "responses": {"pay": [{"text": "Pay {currency}{sum}?", "buttons": YES}], "bye": [{"text": "Bye"}]},
}


def test_a_file_laid_over_a_domain_keeps_its_buttons_and_its_other_responses():
    responses = Responses(DOMAIN, file(pay="Pay {sum:money}?"))
    assert responses.say("pay", {"sum": "1250.5"}) == ("Pay €1,250.50?", {"buttons": YES})
    assert responses.say("bye").text == "Bye"


def test_the_lower_response_answers_when_the_upper_cannot(caplog):
    responses = Responses(DOMAIN, file(pay="Pay {sum:money}?"))
    assert responses.say("pay", {"sum": "all"}).text == "Pay €all?"
    assert "pay: {sum}: expected a number" in caplog.text


def test_responses_with_lines_pickle():
    responses = pickle.loads(pickle.dumps(Responses(DOMAIN, file(pay="[Hi {x}.] {n} <fee>."))))
    assert responses.say("pay", {"n": 2}).text == "Two fees."


def test_a_question_needs_no_quotes_inside_braces(tmp_path):
    (path := tmp_path / "bot.yaml").write_text(HEAD + "  a: {say: Ready? Sure?, id: b}")
    assert Responses(path).say("a").text == "Ready? Sure?"


HEAD = "version: 2\nresponses:\n"
BAD_FILES = {
    "a slot first": ("  a: {n} <seat> left", "needs quotes"),
    "a slot alone": ("  a: {n}", "needs quotes"),
    "an optional part first": ("  a: [{n}] left", "needs quotes"),
    "a colon": ("  a: Total: {n}.", "needs quotes"),
    "a colon in a list": ("  a:\n    - Your total: 5", "needs quotes"),
    "a comma in a flow mapping": ("  a: {say: Yes, it is., id: b}", "needs quotes"),
    "a comparison without quotes": ("  a:\n    say: x\n    when:\n      n: > 5", "quotes"),
    "forms in a row": ("  a: [{verb: go}, {verb: be}]", "a list holds variants"),
    "a word to compare with": ("  a: {say: x, when: {n: '< few'}}", "a.when.n: expected a number, an ISO day"),
    "a bad title": ("  a: {say: x, buttons: [{title: '{n:mony}'}]}", "title: unknown format"),
    "a bad example": ("  a: {say: '{n:date}', example: {n: soon}}", "a.example.{n}: expected an ISO date"),
    "a number": ("  a: 5", "expected a line of text or a logical form, got 5"),
}


@pytest.mark.parametrize(("content", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_names_place_and_cause(tmp_path, content, message):
    (path := tmp_path / "bot.yaml").write_text(HEAD + content)
    with pytest.raises(InputError, match=f"^{re.escape(str(path))}.*{re.escape(message)}"):
        Responses(path)
