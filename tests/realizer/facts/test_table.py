import copy
import dataclasses
import datetime
import itertools
import pickle
import re
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from realizer.errors import InputError
from realizer.facts.table import Fact, Table, slot_key
from realizer.inputs.files import load_tables
from realizer.limits import MAX_FACTS, MAX_VALUE_LENGTH


def pairs(table):
    return [(fact.key, fact.value) for fact in table]


SAME = {
    "mapping": {"name": "Ada", "jobTitle": ["writer", "analyst"]},
    "pairs": [("Name", "Ada"), ("job_title", "writer"), ("Job Title", "analyst")],
    "generator": (pair for pair in [("name", "Ada"), ("job-title", ("writer", "analyst"))]),
    "empty values": {"name": " Ada ", "x": None, "y": float("nan"), "job title": ["writer", " ", "analyst"], "z": []},
    "value mappings": {"name": {"value": "Ada"}, "job title": {"value": ["writer", "analyst"], "since": None}},
    "pandas row": pd.Series({"name": "Ada", "age": pd.NA, "on": pd.NaT, "job title": np.array(["writer", "analyst"])}),
    "pandas row named by its index": pd.Series({"job title": ["writer", "analyst"]}, name="Ada"),
    "frame of one row": pd.DataFrame([{"name": "Ada", "job title": ["writer", "analyst"]}]),
    "frame without a header": pd.DataFrame([("name", "Ada"), ("job title", "writer"), ("job title", "analyst")]),
    "frame of pairs": pd.DataFrame({"slot": ["name", *["job title"] * 2], "value": ["Ada", "writer", "analyst"]}),
}


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_every_shape_gives_the_same_table(data):
    table = Table(data)
    assert table.facts == (
        Fact("Ada", "name", "Ada", naming=True),
        Fact("Ada", "job title", "writer"),
        Fact("Ada", "job title", "analyst"),
    )
    assert (table.subject, table.triples) == ("Ada", False)


def test_triples_keep_their_own_subjects():
    triples = [("Aarhus Airport", "cityServed", "Aarhus"), ("Aarhus", "country", "Denmark")]
    table = Table(triples)
    assert table.triples
    assert [(fact.subject, fact.slot, fact.value) for fact in table] == triples
    assert (table.subject, Table(triples, subject="Aarhus").subject) == ("Aarhus Airport", "Aarhus")


SUBJECTS = {
    "name first": ({"title": "T", "label": "L", "Name_ID": "I", "name": "N"}, None, "N"),
    "then Name_ID": ({"title": "T", "label": "L", "Name_ID": "I"}, None, "I"),
    "then label": ({"title": "T", "label": "L"}, None, "L"),
    "an empty name": ({"x": "X", "name": "", "title": "T"}, None, "T"),
    "else the first slot": ({"city": "Oslo", "country": "Norway"}, None, "Oslo"),
    "as asked": ({"name": "N", "stageName": "S"}, "stage name", "S"),
}


@pytest.mark.parametrize(("data", "slot", "subject"), SUBJECTS.values(), ids=SUBJECTS)
def test_subject(data, slot, subject):
    table = Table(data, subject=slot)
    assert {table.subject} == {fact.subject for fact in table} == {subject}
    assert [fact.value for fact in table if fact.naming] == [subject]


VALUES = {
    "zero": (0, "0"),
    "false": (False, "no"),
    "numpy true": (np.True_, "yes"),
    "leading zero": ("02139", "02139"),
    "year as a float": (1989.0, "1989"),
    "rating": (4.0, "4.0"),
    "tiny": (1e-7, "0.0000001"),
    "decimal": (Decimal("4.50"), "4.50"),
    "float32": (np.float32(0.1), "0.1"),
    "date": (datetime.date(1815, 12, 10), "1815-12-10"),
    "timestamp at midnight": (pd.Timestamp("2020-03-04"), "2020-03-04"),
    "moment": (np.datetime64("2020-03-04T14:30", "ns"), "2020-03-04 14:30"),
    "ambiguous date": ("03/04/2020", "03/04/2020"),
}


@pytest.mark.parametrize(("value", "text"), VALUES.values(), ids=VALUES)
def test_values(value, text):
    fact = Table({"name": "A", "x": value})[1]
    assert (fact.value, fact.boolean) == (text, text in ("yes", "no"))


KEYS = {
    "birthDate": "birth date",
    "BIRTH_DATE": "birth date",
    "Name_ID": "name id",
    "1stRunwayLength": "1st runway length",
    "ISBNNumber": "isbn number",
    "pH": "ph",
    "annéeÉlue": "année élue",
    "growth (%)": "growth (%)",
}


@pytest.mark.parametrize(("slot", "key"), KEYS.items())
def test_slot_key(slot, key):
    assert slot_key(slot) == key


def test_a_table_is_a_frozen_value_and_leaves_its_input_alone():
    data = {"name": "Ada", "alive": False, "employer": {"value": "Acme", "start time": 1989, "role": {"b", "a"}}}
    before = copy.deepcopy(data)
    table = Table(data)
    assert data == before
    assert table[2].qualifiers == (("start time", "1989"), ("role", "a"), ("role", "b"))
    assert len({table, pickle.loads(pickle.dumps(table)), Table(table), Table(list(table))}) == 1
    assert (table.subset(table[1:2]).subject, len(table.subset(table[1:2]))) == ("Ada", 1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        table.subject = "Bob"


def cycle(container):
    container.append(container) if isinstance(container, list) else container.update(value=container)
    return container


BAD = {
    "a string": ("Ada", "table: expected a mapping"),
    "nothing to say": ({"name": None}, "table: expected at least one fact"),
    "one bare pair": (("name", "Ada"), "table[0]: expected (slot, value)"),
    "mixed rows": ([("a", "b"), ("a", "b", "c")], "table[1]: expected a pair like the first row"),
    "blank slot": ({" ": "x"}, "expected the name of a slot"),
    "blank subject": ([("", "b", "c")], "table[0]: expected the name of a subject"),
    "bytes": ({"name": ["A", b"B"]}, "name[1]: expected text, a number"),
    "infinity": ({"size": float("inf")}, "size: expected a finite number"),
    "half a surrogate pair": ({"name": "\ud83d"}, "name: expected valid Unicode"),
    "cyclic list": ({"name": cycle([])}, "name[0]: expected text"),
    "cyclic mapping": ({"name": cycle({})}, "nested too deeply, or contains itself"),
    "long value": ({"name": "x" * (MAX_VALUE_LENGTH + 1)}, "expected at most 10,000 characters"),
    "huge number": ({"name": 10**5000}, "name: expected a number of at most"),
    "huge exponent": ({"name": Decimal("1e999999999")}, "expected at most 10,000 characters"),
    "many facts": ({"name": ["x"] * (MAX_FACTS + 1)}, "expected at most 20,000 facts"),
    "endless empty facts": (itertools.repeat(("a", [None] * 999)), "expected at most 20,000 facts"),
    "a frame of several": (pd.DataFrame({"name": ["A", "B"]}), "load_tables(frame)"),
}


@pytest.mark.parametrize(("data", "message"), BAD.values(), ids=BAD)
def test_bad_tables_name_the_place_and_the_cause(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Table(data)


def test_a_misspelt_subject_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'city'"):
        Table({"city": "Oslo"}, subject="cty")


FRAME = pd.DataFrame({"name": ["Ada", "Bob"], "children": [3, None]})
FRAMES = {
    "plain": FRAME,
    "named index": FRAME.set_index("name"),
    "index of names": FRAME.set_index("name").rename_axis(None),
    "nullable": FRAME.convert_dtypes(),
}


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_frame_gives_a_table_a_row_and_whole_numbers_stay_whole(frame):
    assert list(map(pairs, load_tables(frame))) == [[("name", "Ada"), ("children", "3")], [("name", "Bob")]]


def test_numpy_dates_keep_their_precision_and_durations_are_not_bare_numbers():
    dates = [np.datetime64(text) for text in ("2020", "2020-03", "2020-03-01")] + [np.datetime64("NaT", "M")]
    assert [fact.value for fact in Table({"on": dates})] == ["2020", "2020-03", "2020-03-01"]
    with pytest.raises(InputError, match="length: expected text"):
        Table({"length": np.timedelta64(90_000_000_000, "ns")})
