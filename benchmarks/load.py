"""Load `realizer serve` on loopback, in three parts. The exit status is 1 if any of them fails.

contexts  Each client holds one conversation after another, under a new sender each time. All of them talk about the
          same few people with pronouns on, so a turn that reached another sender's context would change a name into
          "she" or back. Every answer is compared with what a `Realizer` here says for that conversation alone.
flood     One sender keeps more requests under way than the server has workers, while a quiet sender is timed.
words     Every request holds words that the server has never seen, and its memory is read as they go by.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from itertools import count, islice
from pathlib import Path
from string import ascii_lowercase
from threading import Event
from typing import Any, NamedTuple

import psutil

from realizer import Context, Realizer, Table
from realizer.responses import Responses

TURNS = 25
CONTEXTS = 64  # far fewer than the senders of a run, so that the server must forget some
MEMORY_GROWTH = 0.05
QUIET_MS = 100
_SENDER = "<sender>"
_RECEIPT = {"verb": "send", "tense": "past", "agent": "I", "recipient": "you", "theme": {"noun": "receipt", "det": "a"}}
_RESPONSES = {
    "version": 1,
    "responses": {
        "utter_sent": {
            "verb": "send",
            "tense": "past",
            "agent": {"name": "$who", "gender": "female"},
            "recipient": "you",
            "theme": {"noun": "ticket", "count": "$tickets"},
        }
    },
}


class Turn(NamedTuple):
    route: str
    body: str
    expected: str
    contextual: bool  # without its context, the answer would differ


@dataclass
class Outcome:
    seconds: float
    error: bool
    wrong: bool
    contextual: bool


def conversation(seed: int, realizer: Realizer, responses: Responses) -> list[Turn]:
    chance = random.Random(seed)
    context = Context(pronouns=True)
    turns = []
    for _ in range(TURNS):
        slots = {"who": chance.choice(["Ana", "Maria"]), "tickets": chance.randrange(1, 500)}
        form = responses.fill("utter_sent", slots).forms[0]
        table = {"name": slots["who"], "occupation": "pilot", "place of birth": chance.choice(["Oslo", "Lima"])}
        bodies: dict[str, dict[str, Any]] = {
            "/realize": {"form": form.to_dict(), "sender": _SENDER},
            "/nlg": {"response": "utter_sent", "tracker": {"sender_id": _SENDER, "slots": slots}},
            "/rank": {"form": form.to_dict(), "sender": _SENDER, "n": 3},
            "/describe": {"table": table},
        }
        route = chance.choices(list(bodies), weights=[4, 4, 1, 1])[0]
        if route == "/describe":
            expected = alone = realizer.realize(Table(table))
        else:
            expected = realizer.realize(form, context=context.copy() if route == "/rank" else context)
            alone = realizer.realize(form)
        turns.append(Turn(route, json.dumps(bodies[route]), expected, expected != alone))
    return turns


@contextmanager
def running_server(*options: str) -> Iterator[tuple[int, psutil.Process]]:
    """Start `realizer serve` on a free port of the loopback address, and yield the port and the process."""
    start = "import sys; from realizer.cli.serve import serve; serve(sys.argv[1:])"
    with subprocess.Popen([sys.executable, "-c", start, "--port", "0", *options], stderr=subprocess.PIPE) as server:
        assert server.stderr is not None
        try:
            line = server.stderr.readline()
            if not (address := re.search(rb"http://127\.0\.0\.1:(\d+)/", line)):
                raise RuntimeError(f"the server did not start: {(line + server.stderr.read()).decode()}")
            ThreadPoolExecutor(1).submit(sys.stderr.writelines, (line.decode() for line in server.stderr))
            yield int(address[1]), psutil.Process(server.pid)
        finally:
            server.terminate()
            server.wait()


def client(port: int, turns: Iterator[tuple[str, Turn]]) -> list[Outcome]:
    outcomes = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for sender, turn in turns:
            body = turn.body.replace(_SENDER, sender).encode()
            start = time.perf_counter()
            connection.request("POST", turn.route, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            answer = json.loads(response.read()) if response.status == 200 else {"error": response.read()}
            wrong = answer.get("realizations", [answer])[0].get("text", turn.expected) != turn.expected
            outcomes.append(Outcome(time.perf_counter() - start, "error" in answer, wrong, turn.contextual))
    return outcomes


def _endless(number: int, script: list[Turn]) -> Iterator[tuple[str, Turn]]:
    return ((f"client {number}, conversation {index}", turn) for index in count() for turn in script)


def measure(requests: int, clients: int, stages: int = 5) -> dict[str, Any]:
    """Send the requests in equal stages, and read the server's memory after each."""
    realizer, responses = Realizer(), Responses(_RESPONSES)
    streams = [_endless(number, conversation(number, realizer, responses)) for number in range(clients)]
    each = -(-requests // (clients * stages))
    outcomes: list[Outcome] = []
    memory = []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(clients) as pool:
        (path := Path(folder, "responses.json")).write_text(json.dumps(_RESPONSES), encoding="utf-8")
        options = ("--responses", str(path), "--pronouns", "--max-contexts", str(max(CONTEXTS, 4 * clients)))
        with running_server(*options) as (port, server):
            start, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
            for _ in range(stages):
                for result in pool.map(client, [port] * clients, [islice(stream, each) for stream in streams]):
                    outcomes += result
                memory.append(round(server.memory_info().rss / 1e6, 1))
            elapsed, cpu = time.perf_counter() - start, sum(server.cpu_times()[:2]) - cpu
    return {
        "requests": len(outcomes),
        "clients": clients,
        "errors": sum(outcome.error for outcome in outcomes),
        "wrong answers": sum(outcome.wrong for outcome in outcomes),
        "answers that depend on context": sum(outcome.contextual for outcome in outcomes),
        "server MB after each stage": memory,
        "server CPU ms a request": round(1000 * cpu / len(outcomes), 2),
        "requests a second": round(len(outcomes) / elapsed),
        "median ms": _percentile(outcomes, 50),
        "p95 ms": _percentile(outcomes, 95),
    }


def _post(connection: HTTPConnection, route: str, body: object) -> bool:
    connection.request("POST", route, json.dumps(body).encode(), {"Content-Type": "application/json"})
    response = connection.getresponse()
    response.read()
    return response.status == 200


def _flooding(port: int, form: object, stop: Event) -> list[bool]:
    answers = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        while not stop.is_set():
            answers.append(_post(connection, "/realize", {"form": form, "sender": "flood"}))
    return answers


def _quiet(port: int, requests: int) -> list[Outcome]:
    body = json.dumps({"form": _RECEIPT, "sender": _SENDER})
    turn = Turn("/realize", body, "I sent you a receipt.", contextual=False)

    def paced() -> Iterator[tuple[str, Turn]]:
        for index in range(requests):
            time.sleep(0.02)
            yield f"quiet {index}", turn

    return client(port, paced())


def flood(requests: int = 300, connections: int = 64, forms: int = 1) -> dict[str, Any]:
    """Time a quiet sender alone, and then beside one whose requests each hold this many `forms`."""
    stop = Event()
    with running_server() as (port, _), ThreadPoolExecutor(connections) as pool:
        alone = _quiet(port, requests)
        floods = [pool.submit(_flooding, port, [_RECEIPT] * forms, stop) for _ in range(connections)]
        try:
            time.sleep(0.5)
            beside = _quiet(port, requests)
        finally:
            stop.set()
        answers = [answer for each in floods for answer in each.result()]
    return {
        "flooding connections": connections,
        "flooding requests": len(answers),
        "errors": answers.count(False) + sum(outcome.error or outcome.wrong for outcome in alone + beside),
        "quiet p95 ms, alone": _percentile(alone, 95),
        "quiet p95 ms": _percentile(beside, 95),
    }


def _with_new_words(number: int, chance: random.Random) -> tuple[str, dict[str, Any]]:
    """Return a route and a body whose nouns, verbs, names and slots are made up."""
    verb, noun, adjective, name, slot = ("".join(chance.choices(ascii_lowercase, k=9)) for _ in range(5))
    name, sender = name.title(), f"sender {number // TURNS}"
    if number % 10 == 0:
        return "/describe", {"table": {"name": name, "occupation": noun, slot: adjective}}
    if number % 10 < 4:
        slots = {"seat_kinds": [noun, adjective]}
        return "/respond", {"response": "utter_ask_seat", "slots": slots, "sender": sender, "heard": f"{verb} {slot}"}
    theme = {"noun": noun, "count": number, "modifiers": [adjective]}
    return "/realize", {"form": {"verb": verb, "agent": name, "recipient": "you", "theme": theme}, "sender": sender}


def words(requests: int = 100_000, stages: int = 10) -> dict[str, Any]:
    """Send new words in equal stages, and read the server's memory after each."""
    chance, memory, errors = random.Random(0), [], 0
    with (
        running_server("--pronouns", "--max-contexts", str(CONTEXTS)) as (port, server),
        closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection,
    ):
        for number in range(1, requests + 1):
            errors += not _post(connection, *_with_new_words(number, chance))
            if number % (requests // stages) == 0:
                memory.append(round(server.memory_info().rss / 1e6, 1))
    return {"requests": requests, "errors": errors, "server MB after each stage": memory}


def _percentile(outcomes: list[Outcome], rank: int) -> float:
    return round(statistics.quantiles([1000 * outcome.seconds for outcome in outcomes], n=100)[rank - 1], 1)


def _passes(figures: dict[str, Any]) -> bool:
    memory = figures.get("server MB after each stage", [0])
    flat = memory[-1] <= memory[0] * (1 + MEMORY_GROWTH)
    quick = figures.get("quiet p95 ms", 0) < QUIET_MS
    return flat and quick and not figures["errors"] and not figures.get("wrong answers")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=("contexts", "flood", "words"))
    parser.add_argument("--requests", type=int, default=10_000, help="of the part 'contexts'")
    parser.add_argument("--clients", type=int, default=16, help="of the part 'contexts'")
    parser.add_argument("--flood-forms", type=int, default=1, help="the forms in each flooding request")
    parser.add_argument("--word-requests", type=int, default=100_000)
    args = parser.parse_args()
    parts = {
        "contexts": partial(measure, args.requests, args.clients),
        "flood": partial(flood, forms=args.flood_forms),
        "words": partial(words, args.word_requests),
    }
    passed = True
    for part in [args.only] if args.only else parts:
        figures = parts[part]()
        print(part, *(f"  {name}: {figure}" for name, figure in figures.items()), sep="\n", flush=True)
        passed &= _passes(figures)
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
