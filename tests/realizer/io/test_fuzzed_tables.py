"""Any data and any file gives tables or an InputError, never another exception."""

import contextlib
import io
import json
import pickle

from hypothesis import given, settings
from hypothesis import strategies as st

from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.inputs.files import LAYOUTS, table_records

fuzz = settings(max_examples=60, deadline=None, derandomize=True, database=None)
WORDS = st.sampled_from(["name", "value", "slot", "subject", "table", "id", "Q1", "claims", "entities", "Ada", "1", ""])
JSON_SCALARS = WORDS | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
SCALARS = JSON_SCALARS | st.decimals() | st.datetimes() | st.binary(max_size=2) | st.fractions()


def nested(scalars, keys):
    return st.recursive(scalars, lambda x: st.lists(x, max_size=3) | st.dictionaries(keys, x, max_size=3), max_leaves=8)


def check(table):
    assert all(fact.subject and fact.key and fact.value.strip() for fact in table)
    assert pickle.loads(pickle.dumps(table)) == table


def check_file(data, layout=None):
    with contextlib.suppress(InputError):
        for record in table_records(io.BytesIO(data), layout=layout):
            assert record.place.startswith("input")
            if not isinstance(record.item, InputError):
                check(record.item)


@fuzz
@given(nested(SCALARS, WORDS | st.integers() | st.none()), st.none() | WORDS)
def test_python_data(data, subject):
    with contextlib.suppress(InputError):
        check(Table(data, subject))


@fuzz
@given(st.lists(nested(JSON_SCALARS, WORDS), max_size=3))
def test_json_files(values):
    check_file(json.dumps(values).encode())
    check_file("\n".join(map(json.dumps, values)).encode())


@fuzz
@given(
    st.lists(st.lists(WORDS | st.text('",;\t\n a', max_size=2), max_size=4), max_size=5),
    st.sampled_from([None, *LAYOUTS]),
)
def test_sheets(rows, layout):
    check_file("\n".join(map(",".join, rows)).encode(), layout)


@fuzz
@given(st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b", b"PK\x03\x04", b"[", b"name,"]), st.binary(max_size=30))
def test_bytes(start, rest):
    check_file(start + rest)
