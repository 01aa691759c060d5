import io
import json
import pickle
import sys
import tracemalloc
from pathlib import Path

import pytest

from realizer import InputError, Realizer, Table
from realizer.cli import main, stream
from realizer.inputs.files import load_tables
from realizer.io.records import Record

ROW = {"name": "Ada", "motto": "x" * 2000}
FILES = {
    "JSON Lines": lambda count: f"{json.dumps(ROW)}\n" * count,
    "an array on one line": lambda count: json.dumps([ROW] * count),
    "an indented array": lambda count: json.dumps([ROW] * count, indent=1),
    "rows": lambda count: "name,motto\n" + f"Ada,{ROW['motto']}\n" * count,
    "pairs": lambda count: f"name,Ada\nmotto,{ROW['motto']}\n" * count,
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_reading_holds_only_a_small_part_of_a_file(text):
    list(load_tables(io.StringIO(text(2))))  # the shipped word lists load once, whatever the file
    file = io.BytesIO(text(1000).encode())
    tracemalloc.start()
    try:
        count = sum(1 for _ in load_tables(file))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 1000
    assert peak < len(file.getvalue()) / 3


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
@pytest.mark.parametrize("name", ["a 500 MB value", "15 MB of empty cells", "15 MB of values in one table"])
def test_oversized_files_are_refused_under_a_memory_cap(tmp_path, name):
    from benchmarks.streaming import run, write_oversized

    result = run(write_oversized(name, tmp_path / "f"), tmp_path / "f")
    assert (result.status, result.message.count("\n")) == (2, 1)
    assert "expected a record of at most" in result.message


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 2, "threads_per_worker": 1}
    http = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(processes=True, **local, **http) as cluster, distributed.Client(cluster) as client:
        yield client


@pytest.mark.parametrize("backend", ["tag", "neural"])
def test_a_cluster_prints_what_one_process_does(client, backend, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)  # the workers stand elsewhere, and cannot find the lexicon
    Path("words.yaml").write_text("nouns: {zork: {plural: zorkim}}")
    days = ["25/04/1950", *["03/04/1950"] * 8]  # only the first row shows that the day comes first
    rows = [f"Ada {n},{day},{'#REF!' if n == 5 else n}\n" for n, day in enumerate(days)]
    Path("people.csv").write_text("".join(["name,born,zork\n", *rows]))
    command = ["describe", "people.csv", "--backend", backend, "--lexicon", "words.yaml", "--skip-bad", "--batch", "2"]
    assert main(command) == 0
    alone = capsys.readouterr()
    assert main([*command, "--cluster", client.scheduler.address]) == 0
    assert capsys.readouterr() == alone
    assert alone.out.count("April 3, 1950") == 7


def test_a_cluster_prints_the_forms_before_a_bad_one(client, tmp_path, capsys):
    forms = [json.dumps({"verb": "want", "agent": "I", "theme": {"noun": "seat", "count": n}}) for n in (2, 3, 4)]
    (tmp_path / "forms.jsonl").write_text("\n".join([*forms, "{]", *forms]))
    assert main(["realize", str(tmp_path / "forms.jsonl"), "--batch", "1", "--cluster", client.scheduler.address]) == 2
    out, error = capsys.readouterr()
    assert out == "I want two seats.\nI want three seats.\nI want four seats.\n"
    assert "line 4" in error


def test_a_malformed_cluster_address_is_bad_input(tmp_path, capsys):
    pytest.importorskip("distributed")
    (tmp_path / "t.csv").write_text("name,age\nAda,3\n")
    assert main(["describe", str(tmp_path / "t.csv"), "--backend", "tag", "--cluster", "nonsense://"]) == 2
    assert "--cluster: expected the address of a running Dask scheduler" in capsys.readouterr().err


def test_a_realizer_pickles_and_maps_on_a_dask_cluster(client):
    realizer = Realizer(contractions=True, lexicon={"nouns": {"seat": {"plural": "seatz"}}})
    items = [{"verb": "want", "agent": "I", "negated": True, "theme": {"noun": "seat", "count": n}} for n in range(5)]
    items.append(Table({"name": "Ada", "birth place": "London"}))
    expected = [realizer.realize(item) for item in items]
    assert expected[2] == "I don't want two seatz."
    assert [pickle.loads(pickle.dumps(realizer)).realize(item) for item in items] == expected
    assert client.gather(client.map(realizer.realize, items)) == expected
    assert client.submit(realizer.rank, items[0], 2).result() == realizer.rank(items[0], 2)


def test_a_bad_record_is_reported_before_more_is_read():
    records = iter([Record("line 1", InputError("bad")), Record("line 2", "unread")])
    assert next(stream.process(records, lambda batch: batch, 64)).place == "line 1"
    assert next(records).item == "unread"
