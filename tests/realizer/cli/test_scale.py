import io
import json
import pickle
import sys
import tracemalloc

import pytest

from realizer import Realizer, Table
from realizer.inputs.files import load_tables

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


def test_a_realizer_pickles_and_maps_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    realizer = Realizer(contractions=True, lexicon={"nouns": {"seat": {"plural": "seatz"}}})
    items = [{"verb": "want", "agent": "I", "negated": True, "theme": {"noun": "seat", "count": n}} for n in range(5)]
    items.append(Table({"name": "Ada", "birth place": "London"}))
    expected = [realizer.realize(item) for item in items]
    assert expected[2] == "I don't want two seatz."
    assert [pickle.loads(pickle.dumps(realizer)).realize(item) for item in items] == expected
    local = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 1, "threads_per_worker": 2}
    http = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(processes=True, **local, **http) as cluster, distributed.Client(cluster) as client:
        assert client.gather(client.map(realizer.realize, items)) == expected
        assert client.submit(realizer.rank, items[0], 2).result() == realizer.rank(items[0], 2)
