import io
import json
import os
import pickle
import sys
from types import SimpleNamespace

import pandas as pd
import pytest

from realizer import InputError, Table
from realizer.facts.sample import Sample
from realizer.inputs.files import load_tables

COLUMNS = (("name", ("Ada", "Bob")), ("age", ("", "3")), ("city", ("Oslo", "")))
ROWS = [{"name": "Ada", "age": None, "city": "Oslo"}, {"name": "Bob", "age": 3}]
FILES = {
    "staff.csv": "name,age,city\nAda,N/A,Oslo\nBob,3,\n",
    "staff.json": json.dumps(ROWS),
    "staff.jsonl": "\n".join(map(json.dumps, ROWS)),
}


@pytest.mark.parametrize(("name", "text"), FILES.items(), ids=FILES)
def test_the_tables_of_a_file_share_one_sample(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    first, second = load_tables(tmp_path / name)
    assert first.sample is second.sample
    assert first.sample == Sample("staff", COLUMNS)
    assert first.empty == ("age",)


def test_a_data_frame_has_a_sample():
    assert next(load_tables(pd.DataFrame(ROWS))).sample == Sample("", COLUMNS)


def test_a_sample_is_cut_to_100_rows_of_200_characters():
    tables = list(load_tables(io.StringIO("name\n" + f"{'x' * 300}\n" * 150)))
    assert len(tables) == 150
    assert tables[-1].sample.columns == (("name", ("x" * 200,) * 100),)


def test_tables_before_a_broken_part_still_come_first():
    tables = load_tables(io.StringIO('[{"name": "Ada"},\n{"name": '))
    assert next(tables).subject == "Ada"
    with pytest.raises(InputError, match="line 2"):
        next(tables)


def test_a_pipe_is_answered_line_by_line(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb", buffering=0) as sink:
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=source))
        tables = load_tables("-")
        for name in ("Ada", "Bob"):
            sink.write(b'{"name": "%s"}\n' % name.encode())
            assert next(tables).subject == name


def test_how_a_table_was_given_survives_copies_and_is_not_compared():
    [table] = load_tables(io.StringIO(",name,age,city\n0,Ada,N/A,Oslo\n"), subject="City")
    assert table == Table({"name": "Ada", "city": "Oslo"}, "city")
    for copy in (table, Table(table), table.subset(table[:1]), pickle.loads(pickle.dumps(table))):
        assert (copy.subject_slot, copy.empty, hash(copy.sample)) == ("City", ("age",), hash(table.sample))
        assert [(fact.subject, fact.value, reason) for fact, reason in copy.omitted] == [
            ("Oslo", "0", "a row number"),
            ("Oslo", "N/A", "a mark for a missing value"),
        ]
    assert Table({"name": "Ada"}).subject_slot is None
