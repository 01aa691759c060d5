"""Use each dependency once, as a user would: `python smoke.py [EXTRA...]`, in a folder that it may write to."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

FORM = {"verb": "find", "tense": "past", "agent": "I", "theme": {"noun": "flight", "count": 3}}
TABLE = {"name": "Ada Lovelace", "place of birth": "London", "date of birth": "1815-12-10"}
CSV = "name,place of birth\nAda Lovelace,London\n"


def expect(wanted: str, found: str, what: str) -> None:
    if wanted not in found:
        sys.exit(f"FAILED: {what}\nexpected {wanted!r} in:\n{found}")
    print(f"ok: {what}")


def realizer(command: str, wanted: str) -> None:
    run = subprocess.run(["realizer", *command.split()], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if run.returncode:
        sys.exit(f"FAILED: realizer {command}\n{run.stdout}")
    expect(wanted, run.stdout, f"realizer {command}")


def core() -> None:
    import openpyxl

    Path("form.json").write_text(json.dumps(FORM))
    Path("table.json").write_text(json.dumps(TABLE))
    Path("text.txt").write_text("Ada Lovelace was born in London.\n")
    Path("corpus.jsonl").write_text(
        (json.dumps({"table": TABLE, "text": "Ada Lovelace was born in London."}) + "\n") * 20
    )
    workbook = openpyxl.Workbook()
    for row in CSV.splitlines():
        workbook.active.append(row.split(","))
    workbook.save("table.xlsx")
    realizer("realize form.json", "I found three flights.")
    realizer("describe table.json --backend tag", "December 10, 1815")
    realizer("describe table.json --backend neural", "December 10, 1815")
    realizer("describe table.xlsx", "London")
    realizer("score text.txt --references text.txt --metrics bleu", "100")


def serve() -> None:
    requests = {
        "realize": ({"form": FORM}, "I found three flights."),
        "rank": ({"form": FORM, "explain": True}, "<svg"),
        "describe": ({"table": TABLE}, "London"),
        "describe/pasted": ({"content": CSV, "backend": "neural"}, "London"),
        "frames": ({"content": CSV}, "version: 2"),
        "respond": ({"response": "utter_flights_found", "slots": {"count": 3}, "sender": "ana"}, "three flights"),
        "acts": ({"acts": [["inform", "hotel", "area", "east"]]}, "east"),
        "nlg": ({"response": "utter_flights_found", "arguments": {"count": 3}}, "three flights"),
        "realize?bad": ({"form": FORM, "genre": "verse"}, '"path":"genre"'),
        "openapi.json": (None, "/describe"),
        "static/playground.js": (None, "showPage"),
    }
    with subprocess.Popen(["realizer", "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            line = server.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line) or sys.exit(line + server.stderr.read())
            for route, (body, wanted) in requests.items():
                request = Request(
                    address[0] + route, body and json.dumps(body).encode(), {"Content-Type": "application/json"}
                )
                try:
                    answer = build_opener(ProxyHandler({})).open(request, timeout=120)
                except HTTPError as refusal:
                    answer = refusal
                expect(wanted, answer.read().decode(), f"/{route}")
        finally:
            server.terminate()


def induce() -> None:
    gives = "( (S (NP-SBJ (PRP We)) (VP (VBD gave) {}) (. .)) )\n"
    orders = "(NP (PRP her)) (NP (DT a) (NN book))", "(NP (DT a) (NN book)) (PP-DTV (TO to) (NP (NNP Ann)))"
    Path("bank.mrg").write_text("".join(map(gives.format, orders)) * 5)
    realizer("induce bank.mrg -o grammar.json.gz", "initial trees")
    realizer("dative train --text bank.mrg --out choices.json", "dative: ")


def parquet() -> None:
    import pyarrow.parquet

    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([TABLE]), "table.parquet")
    realizer("describe table.parquet", "London")


def rdf() -> None:
    Path("table.ttl").write_text('@prefix s: <https://schema.org/> . [] s:name "Ada" ; s:birthPlace "London" .')
    realizer("describe table.ttl", "London")


def rouge() -> None:
    realizer("score text.txt --references text.txt --metrics rouge", "100")


def neural() -> None:
    realizer("train corpus.jsonl --out trained --steps 2", "trained")
    realizer("describe table.json --model trained", "London")


def hf() -> None:
    """A real model would have to be downloaded, so this only imports what would load and tune one."""
    import neural.recipe.fine_tuning
    import neural.writers.hf.writer  # noqa: F401

    print("ok: the hf backend imports")


if __name__ == "__main__":
    for name in ("core", *sys.argv[1:]):
        globals()[name]()
