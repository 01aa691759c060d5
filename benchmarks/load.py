"""Load `realizer serve` on loopback, and check for errors, mixed contexts and growing memory.

Each client holds one conversation after another, under a new sender each time. All of them talk about the same few
people with pronouns on, so a turn that reached another sender's context would change a name into "she" or back.
Every answer is compared with what a `Realizer` in this process says for that conversation alone.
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
from http.client import HTTPConnection
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from realizer import Context, Realizer, Table
from realizer.responses import Responses

TURNS = 25
CONTEXTS = 64  # far fewer than the senders of a run, so that the server must forget some
MEMORY_GROWTH = 0.05
_SENDER = "<sender>"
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
    start = "import sys; from realizer.serve.command import main; main(sys.argv[1:])"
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
    percentiles = statistics.quantiles([1000 * outcome.seconds for outcome in outcomes], n=100)
    return {
        "requests": len(outcomes),
        "clients": clients,
        "errors": sum(outcome.error for outcome in outcomes),
        "wrong answers": sum(outcome.wrong for outcome in outcomes),
        "answers that depend on context": sum(outcome.contextual for outcome in outcomes),
        "server MB after each stage": memory,
        "server CPU ms a request": round(1000 * cpu / len(outcomes), 2),
        "requests a second": round(len(outcomes) / elapsed),
        "median ms": round(percentiles[49], 1),
        "p95 ms": round(percentiles[94], 1),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=10_000)
    parser.add_argument("--clients", type=int, default=16)
    figures = measure(**vars(parser.parse_args()))
    for name, figure in figures.items():
        print(f"{name}: {figure}")
    memory = figures["server MB after each stage"]
    return 1 if figures["errors"] or figures["wrong answers"] or memory[-1] > memory[0] * (1 + MEMORY_GROWTH) else 0


if __name__ == "__main__":
    sys.exit(main())
