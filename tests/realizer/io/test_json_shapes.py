import json

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from realizer import InputError, Realizer, Table
from realizer.documents import jsonstream
from realizer.inputs.files import load_tables

ROWS = [{"name": "Ann", "city": "Oslo"}, {"name": "Bob", "city": "Rome"}]
TABLES = [Table(row) for row in ROWS]
ORIENTS = ("records", "columns", "index", "split")
SHAPES = {
    "arrays of rows": [["name", "city"], ["Ann", "Oslo"], ["Bob", "Rome"]],
    "arrays of columns": {"name": ["Ann", "Bob"], "city": ["Oslo", "Rome"]},
    "records by name": {"Ann": {"city": "Oslo"}, "Bob": {"city": "Rome"}},
    "a wrapper": {"results": ROWS},
    "wrappers in wrappers": {"data": {"people": {"edges": [{"node": row} for row in ROWS]}}},
    "rows in a wrapper": {"values": [["name", "city"], ["Ann", "Oslo"], ["Bob", "Rome"]]},
    "a wrapper called table": {"table": ROWS},
    "envelopes": [{"fields": row} for row in ROWS],
    "features": {
        "type": "FeatureCollection",
        "features": [{"type": "Feature", "geometry": None, "properties": row} for row in ROWS],
    },
    "pages one after another": "\n".join(json.dumps({"results": [row]}) for row in ROWS),
    "pandas' table": pd.DataFrame(ROWS).to_json(orient="table"),
    **{f"pandas' {orient}": pd.DataFrame(ROWS).to_json(orient=orient) for orient in ORIENTS},
}


@pytest.mark.parametrize("data", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_tables(read, data):
    reading = read(data)
    assert (reading.tables, reading.warnings) == (TABLES, "")


@pytest.mark.parametrize("orient", ORIENTS[1:])
def test_pandas_index_of_names_names_the_rows(read, orient):
    rows = [row | {"age": 3} for row in ROWS]
    assert read(pd.DataFrame(rows).set_index("name").to_json(orient=orient)).tables == [Table(row) for row in rows]


ONE = {
    "a key named table": {"product": "Dining set", "table": {"material": "oak"}, "price": 500},
    "an order with items": {"customer": "Ann", "items": [{"name": "Cup"}, {"name": "Pot"}]},
    "a race with results": {"name": "Oslo 10K", "results": ROWS},
    "a match": {"home": {"name": "Ajax", "score": 1}, "away": {"name": "PSV", "score": 2}},
    "objects that share no keys": {"address": {"city": "Oslo"}, "size": {"width": 3}, "tax": {"rate": 1}},
    "several values": {"name": "Ann", "job": ["cook", "poet"], "city": ["Oslo", "Rome"]},
    "qualified values": {"name": {"value": "Ann"}, "age": {"value": 3}, "job": {"value": "cook"}},
    "pairs": [["name", "Ann"], ["shoeSize", 38]],
    "triples": [["Ann", "knows", "Bob"], ["Bob", "livesIn", "Rome"]],
}


@pytest.mark.parametrize("data", ONE.values(), ids=ONE)
def test_one_record_is_not_taken_apart(read, data):
    reading = read(data)
    assert (reading.tables, reading.warnings) == ([Table(data)], "")


def test_what_stands_beside_a_wrapper_is_reported_and_its_key_names_the_sample(read):
    reading = read({"count": 2, "cooks": ROWS})
    assert (reading.tables, reading.tables[0].sample.name) == (TABLES, "cooks")
    assert "left out: ['count']" in reading.warnings


def test_a_bad_record_under_a_wrapper_is_named(read):
    with pytest.raises(InputError, match=r"line 1: results\[1\]: table: expected at least one fact"):
        read({"results": [ROWS[0], {"name": None}]})


def test_arrays_in_doubt_are_reported_and_a_layout_settles_them(read):
    data = [["Comet", "Finder"], ["Encke", "Pons"]]
    assert "give --layout rows" in read(data).warnings
    assert read(data, layout="rows").facts == [[("Comet", "Encke"), ("Finder", "Pons")]]


def test_a_wrapper_too_large_for_one_record_is_streamed(read, monkeypatch):
    monkeypatch.setattr(jsonstream, "MAX_RECORD_BYTES", 200)
    reading = read(json.dumps({"count": 40, "data": {"results": ROWS * 20}, "next": None}, indent=1))
    assert reading.tables == TABLES * 20
    with pytest.raises(InputError, match="expected a record of at most"):
        read(json.dumps({"friends": ROWS * 20}, indent=1))


TYPED = {"name": ["Ann", "Bob"], "share": [0.1, None], "home": [{"city": "Oslo"}, None], "tags": [["a", "b"], []]}
TYPED_TABLES = [Table({"name": "Ann", "share": "0.1", "home.city": "Oslo", "tags": ["a", "b"]}), Table({"name": "Bob"})]
ARROW = pa.table(TYPED | {"share": pa.array(TYPED["share"], pa.float32())})
POLARS = pl.DataFrame(TYPED, schema_overrides={"share": pl.Float32})


@pytest.mark.parametrize("data", [ARROW, POLARS, POLARS.lazy()], ids=["Arrow", "Polars", "lazy Polars"])
def test_other_libraries_data_frames(data):
    assert list(load_tables(data)) == TYPED_TABLES


def test_a_polars_row_is_a_table_in_calls():
    assert Table(POLARS[0]) == TYPED_TABLES[0]
    assert Realizer().realize(POLARS[0]) == Realizer().realize(TYPED_TABLES[0])


def test_parquet(tmp_path, read):
    pq.write_table(ARROW.append_column("photo", [[b"\0", b"\1"]]), tmp_path / "a.parquet")
    data = (tmp_path / "a.parquet").read_bytes()
    reading = read(data, "cooks.parquet")
    assert (reading.tables, reading.tables[0].sample.name) == (TYPED_TABLES, "cooks")
    assert "binary data are left out: photo" in reading.warnings
    with pytest.raises(InputError, match="cannot be read as a Parquet file"):
        read(data[:-20])
