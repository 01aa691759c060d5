import json
import runpy
import socket
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from benchmarks import load
from realizer import InputError
from realizer.cli.serve import serve
from realizer.responses import Responses
from realizer.serve.app import create_app

JSON = {"Content-Type": "application/json"}
MARKUP = "<img src=x onerror=alert(1)> & </text><script>"
RECEIPT = {"verb": "send", "tense": "past", "agent": "I", "recipient": "you", "theme": {"noun": "receipt", "det": "a"}}
LEFT = {"verb": "leave", "tense": "past", "agent": {"name": "Ana", "gender": "female"}}
ADA = {"name": "Ada Lovelace", "place of birth": "London", "occupation": ["mathematician", "writer"]}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(pronouns=True, max_contexts=3)) as client:
        yield client


def ask(client, route, **body):
    response = client.post(route, content=json.dumps(body), headers=JSON)
    assert response.status_code == 200, response.text
    return response.json()


SAID = {
    "a form": ({"form": RECEIPT}, "I sent you a receipt."),
    "a paragraph": ({"form": [LEFT, LEFT]}, "Ana left. She left."),
    "a setting": ({"form": LEFT | {"negated": True}, "contractions": True}, "Ana didn't leave."),
    "half a surrogate pair": ({"form": {"text": "a\ud83d"}}, "a\ud83d"),
}


@pytest.mark.parametrize(("body", "text"), SAID.values(), ids=SAID)
def test_realize(client, body, text):
    assert ask(client, "/realize", **body) == {"text": text}


def test_rank_explains_each_sentence(client):
    first, second, *_ = ask(client, "/rank", form=RECEIPT, explain=True)["realizations"]
    assert (first["text"], second["text"]) == ("I sent you a receipt.", "I sent a receipt to you.")
    assert first["logprob"] > second["logprob"]
    (choice,), (other,) = first["explanation"]["choices"], second["explanation"]["choices"]
    assert (choice["point"], choice["taken"], other["taken"]) == ("dative", "np", "pp")
    assert choice["reasons"]


@pytest.mark.parametrize("value", [MARKUP, "a\x01b\ud83d"], ids=["markup", "not XML"])
def test_a_value_stays_text_in_the_svg(client, value):
    (ranked,) = ask(client, "/rank", form=RECEIPT | {"theme": {"text": value}}, n=1, explain=True)["realizations"]
    svg = ElementTree.fromstring(ranked["explanation"]["svg"])
    assert not [node for node in svg.iter() if node.tag.endswith(("img", "script"))]
    assert value in ranked["text"]
    assert value != MARKUP or MARKUP in "".join(svg.itertext())


@pytest.mark.parametrize("backend", ["tag", "neural"])
def test_describe_ties_values_to_facts(client, backend):
    answer = ask(client, "/describe", table=ADA, backend=backend)
    spans = [(span, sentence["facts"]) for sentence in answer["sentences"] for span in sentence["spans"]]
    said = {answer["text"][span["start"] : span["end"]]: facts[span["fact"]]["slot"] for span, facts in spans}
    assert said.items() >= {("London", "place of birth"), ("writer", "occupation"), ("mathematician", "occupation")}


PASTED = {
    "spreadsheet cells": ("name\tplace of birth\nAda\tLondon\nAlan\tParis\n", 2),
    "slots and values": ("slot;value\r\nname;Ada\r\nplace of birth;London", 1),
    "JSON": (json.dumps(ADA, indent=1), 1),
}


@pytest.mark.parametrize(("content", "count"), PASTED.values(), ids=PASTED)
def test_describe_pasted(client, content, count):
    descriptions = ask(client, "/describe/pasted", content=content)["descriptions"]
    assert len(descriptions) == count
    assert "born in London" in descriptions[0]["text"]


def test_each_sender_has_a_context_and_the_oldest_is_forgotten(client):
    def say(sender):
        return ask(client, "/realize", form=LEFT, sender=sender)["text"].split()[0]

    assert [say(sender) for sender in ["a", "b/c", "a", None, None]] == ["Ana", "Ana", "She", "Ana", "Ana"]
    assert client.delete("/contexts/b/c").status_code == 204
    assert ask(client, "/rank", form=LEFT, sender="a")["realizations"][0]["text"] == "She left."
    assert ask(client, "/rank", form=LEFT, sender="b/c")["realizations"][0]["text"] == "Ana left."
    assert [say(sender) for sender in ["b/c", "d", "a", "e", "a", "b/c"]] == ["Ana", "Ana", "She", "Ana", "She", "Ana"]
    assert client.get("/health").json()["contexts"] == 3


def test_what_the_sender_said_moves_the_dative(client):
    def odds(sender, heard):
        ask(client, "/realize", form={"text": "Well."}, sender=sender, heard=heard)
        best = ask(client, "/rank", form=RECEIPT, sender=sender, n=1, explain=True)["realizations"][0]
        return best["explanation"]["choices"][0]["options"]["pp"]

    assert odds("x", "Where is my receipt?") > odds("y", "Where is my bag?")


def rasa_body(response, slots=(), started=1.0, **rest):
    events = [{"event": "session_started", "timestamp": started}, {"event": "user", "text": "hi", "timestamp": 3.0}]
    slots = {"session_started_metadata": {"a": 1}, "origin": None, **dict(slots)}
    tracker = {"sender_id": "rasa", "slots": slots, "events": events, "latest_message": {}, "paused": False}
    return {"response": response, "arguments": {}, "tracker": tracker, "channel": {"name": "rest"}} | rest


RASA = {
    "slots": (rasa_body("utter_flights_found", {"count": 3.0}), "I found three flights."),
    "arguments win": (rasa_body("utter_flights_found", {"count": 3}, arguments={"count": "1"}), "I found one flight."),
    "a null id": (rasa_body("utter_flights_found", {"count": 3}, id=None), "I found three flights."),
    "an id": (rasa_body("utter_flights_found", {"count": 0}, id="some"), "I found no flights."),
    "Rasa's own rephrasing": (rasa_body("utter_ask_rephrase"), ""),
    "Rasa's own restart": (rasa_body("utter_restart"), ""),
}


@pytest.mark.parametrize(("body", "text"), RASA.values(), ids=RASA)
def test_rasa_callback(client, body, text):
    assert ask(client, "/nlg", **body) == {"text": text}


def test_rasa_gets_buttons(client):
    message = ask(client, "/nlg", **rasa_body("utter_confirm", {"passengers": 2, "price": 9, "currency": "USD"}))
    assert message["buttons"][0] == {"title": "Yes", "payload": "/affirm"}


def test_a_new_rasa_session_starts_a_new_context():
    client = TestClient(create_app(Responses({"version": 1, "responses": {"r": LEFT}}), pronouns=True))
    texts = [ask(client, "/nlg", **rasa_body("r", started=started))["text"] for started in (1.0, 1.0, 2.0)]
    assert texts == ["Ana left.", "She left.", "Ana left."]


def test_references_are_kept_for_each_sender():
    client = TestClient(create_app(references=True))
    form = {"verb": "leave", "agent": {"noun": "train", "id": 1, "modifiers": ["red"]}}
    texts = [ask(client, "/realize", form=form, sender=sender)["text"] for sender in "aab"]
    assert texts == ["A red train leaves.", "The train leaves.", "A red train leaves."]


def nested(depth):
    return '{"verb": "say", "complement": ' * depth + '"it"' + "}" * depth


REFUSED = {
    "bad form": ("/realize", {"form": {"verb": "go", "tense": "then"}}, 422, "tense: expected one of"),
    "no form": ("/realize", {}, 422, "form: field required"),
    "not an object": ("/realize", [], 422, "body: "),
    "bad S-expression": ("/realize", {"form": "(("}, 422, "column"),
    "cut short": ("/realize", '{"form": ', 400, "line 1, column 10: invalid JSON"),
    "repeated key": ("/realize", '{"form": {"verb": "go", "verb": "be"}}', 400, "'verb' appears twice"),
    "not Unicode": ("/realize", b'{"form": "\xff"}', 400, "invalid JSON"),
    "NaN": ("/realize", '{"form": {"money": NaN}}', 422, "finite"),
    "deep form": ("/realize", f'{{"form": {nested(100)}}}', 422, "nested at most"),
    "deep JSON": ("/realize", "[" * 400_000, 400, "nested too deeply"),
    "bad second form": ("/realize", {"form": [LEFT, {"verb": 1}]}, 422, "[1].verb: expected a string"),
    "many nodes": ("/realize", {"form": {"and": ["x"] * 30_000}}, 422, "20,000"),
    "many forms": ("/realize", {"form": [{"and": ["x"] * 100}] * 1_500}, 422, "20,000"),
    "long value": ("/realize", {"form": {"name": "x" * 10_001}}, 422, "at most 10,000 characters"),
    "long sender": ("/realize", {"form": LEFT, "sender": "x" * 257}, 422, "sender: "),
    "large body": ("/realize", " " * 1_000_001, 413, "at most 1,000,000 bytes"),
    "many sentences": ("/rank", {"form": LEFT, "n": 1_001}, 422, "n: "),
    "many large sentences": ("/rank", {"form": {"and": ["x"] * 200}, "n": 1_000}, 422, "n: expected n times"),
    "a long subject, often": ("/describe", {"table": {"name": "x" * 9_999, "a": [*range(500)]}}, 422, "characters"),
    "many facts": ("/describe", {"table": {"a": list(range(20_001))}}, 422, "20,000"),
    "many rows": ("/describe/pasted", {"content": "name,age\n" + "a,1\n" * 100_000}, 422, "at most"),
    "nothing pasted": ("/describe/pasted", {"content": " "}, 422, "table"),
    "a file as the table": ("/describe", {"table": "pyproject.toml"}, 422, "expected a mapping"),
    "a model": ("/describe", {"table": ADA, "model": "runs/model"}, 422, "model: extra inputs"),
    "a grammar": ("/realize", {"form": LEFT, "grammar": "grammar.json"}, 422, "grammar: extra inputs"),
    "another backend": ("/describe", {"table": ADA, "backend": "hf"}, 422, "backend: "),
    "unknown response": ("/nlg", rasa_body("utter_gret"), 422, "did you mean 'utter_greet'"),
    "unset slot": ("/respond", {"response": "utter_airlines"}, 422, "needs a value for {airlines}"),
}


@pytest.mark.parametrize(("route", "body", "status", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(client, route, body, status, message):
    response = client.post(route, content=body if isinstance(body, str | bytes) else json.dumps(body), headers=JSON)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_a_body_of_unstated_length_is_bounded_too(client):
    assert client.post("/realize", content=iter([b" " * 600_000] * 2), headers=JSON).status_code == 413


def test_a_body_must_say_that_it_is_json(client):
    response = client.post("/realize", data={"form": "x"})
    assert (response.status_code, "Content-Type" in response.json()["error"]) == (415, True)


def test_the_examples_in_openapi_work(client):
    api = client.get("/openapi.json").json()
    posts = {path: methods["post"] for path, methods in api["paths"].items() if "post" in methods}
    assert posts.keys() >= {"/realize", "/rank", "/describe", "/nlg"}
    for path, route in posts.items():
        name = route["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        fields = api["components"]["schemas"][name]["properties"]
        assert ask(client, path, **{key: field["examples"][0] for key, field in fields.items() if "examples" in field})


def test_schemas_are_served(client):
    assert client.get("/schemas/form.schema.json").json()["title"] == "Logical form"
    assert client.get("/schemas/other").status_code == 404


def test_a_bad_model_stops_the_server_at_its_start(tmp_path):
    with pytest.raises(InputError, match="model"):
        create_app(model=str(tmp_path))


def test_a_busy_port_names_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(InputError, match="give another --host"):
        serve(["--port", str(busy.getsockname()[1])])


def test_without_fastapi_convlab_works_and_serve_names_the_extra():
    script = """
import sys
sys.modules["fastapi"] = sys.modules["pydantic"] = None
from realizer.cli import serve as command
from realizer.serve import ConvLabNLG
print(ConvLabNLG().generate([["bye", "general", "", ""]]))
command.serve([])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert result.stdout == "Have a great day.\n"
    assert "pip install 'realizer[serve]'" in result.stderr


def test_the_neural_backend_needs_no_torch():
    script = """
import sys
sys.modules["torch"] = None
from fastapi.testclient import TestClient
from realizer.serve.app import create_app
response = TestClient(create_app()).post("/describe", json={"table": {"name": "Ada", "age": 36}, "backend": "neural"})
print(response.status_code, response.text)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.startswith("200")
    assert "Ada" in result.stdout


def test_concurrent_senders_do_not_mix():
    figures = load.measure(requests=320, clients=8, stages=1)
    assert (figures["errors"], figures["wrong answers"]) == (0, 0)
    assert figures["answers that depend on context"] > 50


def test_importing_the_service_without_its_extra_names_the_fix(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    with pytest.raises(ImportError, match=r"pip install 'realizer\[serve\]'"):
        runpy.run_path(sys.modules["realizer.serve.app"].__file__)
