import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from realizer.serve.app import create_app

ROBOTS = "name,wobble,notes\nArlo,3,N/A\nBix,4,N/A\n"
HEADLESS = "Ada\tLondon\nBob\tParis\n"
WORDING = "version: 2\nframes:\n  wobble: wobbles by {number}\n"


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as client:
        yield client


def texts(client, **fields):
    answer = client.post("/describe/pasted", json={"content": ROBOTS, **fields}).json()
    return [each["text"] for each in answer["descriptions"]]


def test_a_reading_names_the_header_the_subject_and_each_column(client):
    reading = client.post("/frames", json={"content": ROBOTS}).json()
    assert (reading["tables"], reading["header"], reading["subject"]) == (2, ["name", "wobble", "notes"], "{@name}")
    columns = {each["slot"]: (each["type"], each["use"], each["guessed"]) for each in reading["columns"]}
    assert columns["wobble"] == ("number", "said", True)
    assert columns["notes"][1] == "omitted"
    assert texts(client, frames=reading["draft"]) == texts(client)


@pytest.mark.parametrize("frames", [WORDING, {"wobble": "wobbles by {number}"}], ids=["text", "data"])
def test_frames_hold_for_one_request(client, frames):
    assert texts(client, frames=frames, first=1) == ["Arlo wobbles by 3."]
    assert "wobbles" not in texts(client)[0]
    reading = client.post("/frames", json={"content": ROBOTS, "frames": frames}).json()
    assert [each["sample"] for each in reading["columns"] if each["use"] == "said"] == ["Arlo wobbles by 3."]


@pytest.mark.parametrize("route", ["/frames", "/describe/pasted"])
def test_frames_are_never_read_as_a_path(client, tmp_path, route):
    (tmp_path / "frames.yaml").write_text(WORDING)
    answer = client.post(route, json={"content": ROBOTS, "frames": str(tmp_path / "frames.yaml")})
    assert (answer.status_code, answer.json()["path"]) == (422, "frames")


def test_a_slip_in_the_frames_names_its_line(client):
    answer = client.post("/describe", json={"table": {"name": "Arlo"}, "frames": "a: b\n c: [d"})
    assert answer.json()["path"].startswith("frames, line 2")


def test_each_request_gets_its_own_warnings(client):
    def count(content):
        return len(client.post("/describe/pasted", json={"content": content}).json()["warnings"])

    with warnings.catch_warnings(record=True) as issued, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count, [HEADLESS, ROBOTS] * 8)) == [1, 0] * 8
    assert issued == []
