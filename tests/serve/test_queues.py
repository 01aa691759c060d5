import asyncio
import threading

import httpx
import pytest

from realizer import Realizer
from realizer.serve import queues
from realizer.serve.app import create_app


def beside_a_flood(monkeypatch, route, body, count):
    """Hold the flood's first requests in their threads. Return a quiet sender's answer, and then the flood's."""
    app, entered, release = create_app(), threading.Event(), threading.Event()
    rank = Realizer._rank

    def held(self, item, *rest):
        if "Flood" in repr(item):
            entered.set()
            release.wait(60)
        return rank(self, item, *rest)

    monkeypatch.setattr(Realizer, "_rank", held)

    async def run():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            flood = asyncio.gather(*(client.post(route, json=body) for _ in range(count)))
            try:
                await asyncio.to_thread(entered.wait, 60)
                quiet = client.post("/realize", json={"form": {"text": "Hi."}, "sender": "quiet"})
                answer = await asyncio.wait_for(quiet, 20)
            finally:
                release.set()
            return answer, await flood

    return asyncio.run(run())


FORM = {"form": {"text": "Flood."}}
FLOODS = {
    "one sender": ("/realize", FORM | {"sender": "flood"}),
    "one sender who ranks": ("/rank", FORM | {"sender": "flood"}),
    "no sender": ("/realize", FORM),
    "Rasa": ("/nlg", {"response": "utter_send_documents", "tracker": {"sender_id": "flood"},
                      "arguments": {"travelers": "Flood", "documents": "ticket"}}),
}  # fmt: skip


@pytest.mark.parametrize(("route", "body"), FLOODS.values(), ids=FLOODS)
def test_waiting_requests_leave_workers_for_another_sender(monkeypatch, route, body):
    quiet, flood = beside_a_flood(monkeypatch, route, body, 46)
    assert quiet.json() == {"text": "Hi."}
    assert {answer.status_code for answer in flood} == {200}


def test_a_sender_cannot_queue_without_end(monkeypatch):
    monkeypatch.setattr(queues, "MOST_WAITING", 3)
    _, flood = beside_a_flood(monkeypatch, *FLOODS["one sender"], 5)
    assert sorted(answer.status_code for answer in flood) == [200, 200, 200, 429, 429]
