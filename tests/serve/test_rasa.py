"""A Rasa domain behind the callback.

bakery-exchanges.jsonl holds what Rasa 3.6.21's client posted, and the messages that its own generator could give.
`benchmarks/rasa_client/compare.py tests/serve/bakery --record FILE` writes it.
"""

import json
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from realizer import InputError
from realizer.responses import Responses
from realizer.serve.app import create_app

BAKERY = Path(__file__).with_name("bakery")
EXCHANGES = [json.loads(line) for line in BAKERY.with_name("bakery-exchanges.jsonl").read_text().splitlines()]
EMPTY = {"text": None, "buttons": [], "elements": [], "custom": {}, "image": None, "attachment": None}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(Responses(BAKERY))) as client:
        yield client


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange["request"]["response"])
def test_the_answers_are_rasas_own_and_each_has_its_turn(client, exchange):
    answers = [client.post("/nlg", json=exchange["request"]).json() for _ in exchange["answers"]]
    assert all(message in answers for message in exchange["answers"]), answers


def ask(client, name, slots=(), **rest):
    answer = client.post("/nlg", json={"response": name, "tracker": {"sender_id": "a", "slots": dict(slots)}, **rest})
    assert answer.status_code == 200, answer.text
    return answer.json()


@pytest.mark.parametrize("name", ["utter_ask_rephrase", "utter_restart", "utter_unknown"])
def test_a_response_that_the_domain_lacks_says_nothing(client, name):
    assert ask(client, name) == {}


def test_an_id_that_is_not_the_first_is_always_said(client):
    assert [ask(client, "utter_greet", id="plain")["id"] for _ in range(3)] == ["plain"] * 3


def test_conditions_read_the_tracker_and_not_the_arguments(client):
    assert ask(client, "utter_price", arguments={"member": True, "total": 5})["text"] == "That is 5 for 2 loaves."


FILES = {
    "a domain": {"responses": {"r": [{"text": "{text} {image} {template}"}]}},
    "version 1": {"version": 1, "responses": {"r": [{"text": "$text"}, {"text": "$image"}, {"text": "$template"}]}},
    "version 2": {"version": 2, "responses": {"r": "{text} {image} {template}"}},
}


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_the_empty_arguments_of_the_sdk_erase_no_slot(file):
    client, slots = TestClient(create_app(Responses(file))), {"text": "a", "image": "b", "template": "c"}
    assert ask(client, "r", slots, arguments=EMPTY | {"template": "r"}) == {"text": "a b c"}
    assert ask(client, "r", slots, arguments=EMPTY | {"template": "r", "image": "z"}) == {"text": "a z c"}


def test_a_variation_is_upgraded_in_place():
    upgrade = [{"when": {"channel": "sms"}, "say": "{n} left"}, "{n} <loaf> <is> left."]
    variation = {"text": "Loaves: {n}", "image": "{n}.png", "metadata": {"realizer": upgrade}}
    client = TestClient(create_app(Responses({"version": "3.1", "responses": {"r": [variation]}})))
    assert ask(client, "r", {"n": 1}) == {"text": "One loaf is left.", "image": "1.png"}
    assert ask(client, "r", {"n": 1}, channel={"name": "sms"})["text"] == "1 left"
    assert ask(client, "r", {"n": None})["text"] == "Loaves: None"


def test_the_environment_fills_a_domains_variables(monkeypatch):
    monkeypatch.setenv("SHOP", "https://example.org")
    responses = Responses({"responses": {"r": [{"text": "${SHOP}/{page} ${price}"}]}})
    assert responses.say("r", {"page": "a", "price": 2}).text == "https://example.org/a $2"


BAD_DOMAINS = {
    "a number as text": ("responses: {r: [{text: 5}]}", "responses.r[0].text: expected a string"),
    "a condition with no value": ("responses: {r: [{text: x, condition: [{name: a}]}]}", "expected the key 'value'"),
    "a bad upgrade": ("responses: {r: [{text: x, metadata: {realizer: '{n'}}]}", "r[0].metadata.realizer: expected"),
    "only training data": ("nlu: []", "expected a folder that holds a Rasa domain"),
}


@pytest.mark.parametrize(("content", "message"), BAD_DOMAINS.values(), ids=BAD_DOMAINS)
def test_a_bad_folder_names_place_and_cause(tmp_path, content, message):
    (tmp_path / "domain.yml").write_text(content)
    with pytest.raises(InputError, match=f"^{re.escape(str(tmp_path))}.*{re.escape(message)}"):
        Responses(tmp_path)
