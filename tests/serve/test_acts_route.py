import pytest
from fastapi.testclient import TestClient

from realizer.serve.app import create_app

ACTS = [["request", "hotel", "area", ""], ["inform", "hotel", "choice", "3"]]


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as client:
        yield client


def test_a_turn(client):
    answer = client.post("/acts", json={"acts": ACTS, "sender": "ana"}).json()
    assert answer == {"text": "I found 3 hotels for you. What area would you like?", "writer": "planner"}


def test_a_schema_comes_as_a_list_and_never_as_a_path(client):
    schema = [{"service_name": "Boats", "slots": [{"name": "span", "description": "Length in hours"}]}]
    request = {"acts": [["inform", "Boats", "span", "3"]], "schema": schema}
    assert client.post("/acts", json=request).json()["text"] == "The span is 3 hours."
    assert client.post("/acts", json=request | {"schema": "schema.json"}).status_code == 422


def test_a_bad_act_names_its_place(client):
    answer = client.post("/acts", json={"acts": [["inform"]]})
    assert (answer.status_code, answer.json()["path"]) == (422, "action[0]")
