import gzip
import io
import json
import re

import pytest

from realizer.documents import jsonstream, text
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.inputs.files import load_tables, table_records

pytestmark = pytest.mark.filterwarnings("ignore::realizer.errors.InputWarning")

PEOPLE = [
    {"name": "Zoë O’Neil", "birth place": "Cork, Ireland", "zip": "02139", "joined": "03/04/2020"},
    {"name": "Bob", "birth place": "Oslo"},
]
TABLES = [Table(person) for person in PEOPLE]
CSV = 'name,birth place,zip,joined\nZoë O’Neil,"Cork, Ireland",02139,03/04/2020\nBob,Oslo,,\n'
SEMICOLONS = "name;birth place;zip;joined\nZoë O’Neil;Cork, Ireland;02139;03/04/2020\nBob;Oslo;;\n"
PAIRS = "".join(f"{slot}\t{value}\n" for person in PEOPLE for slot, value in person.items())


def read(data, **options):
    return list(load_tables(io.StringIO(data) if isinstance(data, str) else io.BytesIO(data), **options))


SAVED = {
    "commas": CSV,
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "spaces around separators": SEMICOLONS.replace(";", " ; "),
    "spaces after commas": CSV.replace(',"', ', "'),
    "a declared separator": "sep=;\n" + SEMICOLONS,
    "UTF-8 with a mark": CSV.encode("utf-8-sig"),
    "UTF-16": CSV.encode("utf-16"),
    "UTF-16 without a mark": CSV.encode("utf-16-be"),
    "Windows-1252": CSV.encode("cp1252"),
    "no-break spaces": CSV.replace(" ", "\xa0"),
    "pasted with its fence": f"```csv\n{CSV}```",
    "JSON under a comment": f"// exported today\n{json.dumps(PEOPLE)}",
    "gzip": gzip.compress(CSV.encode()),
    "CRLF": CSV.replace("\n", "\r\n"),
    "CR": CSV.replace("\n", "\r"),
    "blank rows": "\n" + CSV.replace("\n", "\n,,,\n\n"),
    "a title": "Our people\n\n" + SEMICOLONS,
    "a title with a comma": "Our people, 2020\nExported on Monday\n" + SEMICOLONS,
    "a padded title and a note": "Our people,,,\nExported:,Monday,,\n" + CSV,
    "upper-case headers": CSV.replace("name,birth place,zip,joined", "NAME,BIRTH_PLACE,ZIP,JOINED"),
    "empty columns": "".join(f",{line},\n" for line in CSV.splitlines()),
    "pandas row numbers": "".join(f"{n},{line}\n" for n, line in zip(["", 0, 1], CSV.splitlines(), strict=True)),
    "a repeated header": CSV.replace("Bob", "\ufeffname,birth place,zip,joined\nBob"),
    "short rows": CSV.replace(",,", ""),
    "marks for missing values": CSV.replace(",,", ",NaN,#N/A"),
    "guarded digits": CSV.replace("02139", '="02139"'),
    "a Markdown table": "".join(f"| {line} |\n" for line in SEMICOLONS.replace(";", " | ").splitlines()).replace(
        "\n", "\n|:---|---|---:|---|\n", 1
    ),
    "slot and value columns": "Slot\tValue\n" + PAIRS,
    "pairs without a header": PAIRS,
    "JSON": json.dumps(PEOPLE),
    "indented JSON in UTF-16": json.dumps(PEOPLE, indent=2, ensure_ascii=False).encode("utf-16"),
    "JSON documents in a row": "\n".join(json.dumps(person, indent=2) for person in PEOPLE),
    "JSON Lines": "\r\n\r\n".join(map(json.dumps, PEOPLE)),
    "JSON Lines of pairs": "\n".join(json.dumps(list(person.items())) for person in PEOPLE),
    "a training file": "\n".join(json.dumps({"table": person, "text": "Not a fact."}) for person in PEOPLE),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them_give_the_clean_result(data):
    assert read(data) == TABLES


AIRPORT = [("Aarhus Airport", "cityServed", "Aarhus"), ("Aarhus", "country", "Denmark")]
MEANT = {
    "JSON digits as typed": ('{"name": "A", "price": 4.50, "x": NaN}', [{"name": "A", "price": "4.50"}]),
    "one array of triples": (json.dumps(AIRPORT), [AIRPORT]),
    "objects as pairs": ('[{"slot": "name", "value": "A"}, {"value": 1, "slot": "x"}]', [{"name": "A", "x": 1}]),
    "booleans but for names": ("name,sold\nTrue,FALSE", [{"name": "True", "sold": False}]),
    "Namibia": ("name,code\nNamibia,NA", [{"name": "Namibia", "code": "NA"}]),
    "a repeated column": ("name,job,job\nA,x,y", [{"name": "A", "job": ["x", "y"]}]),
    "a newline in a cell": ('name,motto\r\nA,"x\r\ny"', [{"name": "A", "motto": "x\ny"}]),
    "quotes typed by hand": ('name,age\n"Weird Al" Yankovic,60', [{"name": '"Weird Al" Yankovic', "age": 60}]),
    "one column": ("name\nAda\nBob", [{"name": "Ada"}, {"name": "Bob"}]),
    "one column under Title": ("Title\nname\nAda", [{"name": "Ada"}]),
    "one column of titles": ("Title\nField\nAlien: Covenant", [{"title": "Field"}, {"title": "Alien: Covenant"}]),
    "a company called Total": ("name,city,staff\nTotal,Paris,9", [{"name": "Total", "city": "Paris", "staff": 9}]),
    "the query service's JSON": ('[{"item": "http://x/Q1", "itemLabel": "Ada"}]', [{"name": "Ada"}]),
    "a record and its label": (
        "name,record,recordLabel\nA,Help,EMI",
        [{"name": "A", "record": "Help", "record label": "EMI"}],
    ),
    "two columns": ("Name,Club\nAda,Ajax", [{"name": "Ada", "club": "Ajax"}]),
    "a title as wide as the table": ("Staff, 2020\nname,age\nAda,3", [{"name": "Ada", "age": 3}]),
    "an infobox": (
        "Name,Ada King\nKnown for,Notes\nSpouse,W",
        [{"name": "Ada King", "known for": "Notes", "spouse": "W"}],
    ),
    "numbered entities": ("id,slot,value\n1,name,A\n1,age,3\n2,name,B", [{"name": "A", "age": 3}, {"name": "B"}]),
    "a key and a value": ("name,key,tempo,value\nA,C,9,4", [{"name": "A", "key": "C", "tempo": 9, "value": 4}]),
    "a value that is also a slot": ("name,Ada\ntitle,Director", [{"name": "Ada", "title": "Director"}]),
    "years as slots": ("Country,2019\nPeru,32", [{"country": "Peru", "2019": 32}]),
    "qualifiers and merged cells": (
        "slot,value,start time\nname,A,\nemployer,X,1989\n,Y,",
        [{"name": "A", "employer": [{"value": "X", "start time": 1989}, "Y"]}],
    ),
    "triples end where nothing links them": (
        "subject,predicate,object\nAarhus Airport,cityServed,Aarhus\nAarhus,country,Denmark\nLima,country,Peru",
        [AIRPORT, [("Lima", "country", "Peru")]],
    ),
    "triples without a header": ("\n".join(map("\t".join, AIRPORT)), [AIRPORT]),
    "the Wikidata query service": (
        "item,itemLabel,job,jobLabel\nhttp://x/Q1,Ada,http://x/Q2,poet",
        [{"name": "Ada", "job": "poet"}],
    ),
}


@pytest.mark.parametrize(("data", "tables"), MEANT.values(), ids=MEANT)
def test_what_a_file_means(data, tables):
    assert read(data) == [Table(table) for table in tables]


def test_layout_settles_doubt():
    data = "name,Mars\ndunes,2\nrings,0\n"
    with pytest.raises(InputError, match="line 1: the layout is in doubt; give --layout"):
        read(data)
    assert read(data, layout="pairs") == [Table({"name": "Mars", "dunes": 2, "rings": 0})]
    assert [table.subject for table in read(data, layout="rows")] == ["dunes", "rings"]
    assert [table.subject for table in read(CSV, subject="Birth_Place")] == ["Cork, Ireland", "Oslo"]


REFUSED = {
    "an unquoted comma": ("name,age\nBob,3\nLovelace, Ada,36", "line 3: '36' stands in column 3, which has no header"),
    "an open quote": ('name,age\nA,1\n"B,2\nC,3\n', "line 3: a quote is not closed"),
    "no name": ("name,age\n,3", "line 2: name: expected the name of the subject"),
    "an entity in each column": ("name,Ada,Bob\nage,3,4\ncity,X,Y", "transpose the sheet"),
    "no slot": ("slot,value\n,3", "line 2: the subject or the slot is empty"),
    "no header": ("Ada,1815,London,poet\nBob,1900,Oslo,cook", "line 1: expected a header"),
    "a formula's error": ("name,age\nA,#REF!", "line 2: age: expected a value, got the spreadsheet's error #REF!"),
    "Cyrillic code page": ("name,city\nA,Москва".encode("cp1251"), "line 2: expected UTF-8, UTF-16 or Windows-1252"),
    "binary": (b"\x89PNG\0\0\0\0\0\1", "got binary data"),
    "cut gzip": (gzip.compress(CSV.encode())[:-12], "truncated or damaged"),
    "totals": ("name,age\nA,1\nB,2\nTOTAL,3", "line 4: name: expected an entity, got a row of totals"),
    "YAML": ("name: Ada\nage: 3\n", "line 1: expected commas, semicolons or tabs in 'name: Ada'"),
    "aligned text": ("name  age\nAda   3\n", "line 1: expected commas, semicolons or tabs"),
    "PDF": ("%PDF-1.4\n1 0 obj\n", "is a PDF file"),
    "E2E": ('mr,ref\n"name[Mill]",Mill is.', "got E2E's columns; read a corpus with --corpus"),
    "Wikidata's REST API": ('{"id": "Q1", "labels": {"en": "A"}, "statements": {"P1": []}}', "Special:EntityData"),
    "no such Wikidata entity": ('{"entities": {"Q1": {"id": "Q1", "missing": ""}}}', "Q1: Wikidata has no entity"),
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as xlsx or CSV"),
    "cut xlsx": (b"PK\x03\x04abc", "cannot be read as an xlsx workbook"),
    "XML": ("<?xml version='1.0'?>\n<benchmark/>", "--corpus"),
    "a repeated key": ('{"name": "A", "name": "B"}', "line 1: the key 'name' appears twice"),
    "cut JSON": ('[\n{"name": "A"},\n{"name": ', "line 3: not valid JSON"),
    "a missing comma": ('[\n{"name": "A"}\n{"name": "B"}]', "line 3: not valid JSON: expected ',' or ']'"),
    "deep JSON": ("[" * 100_000, "nested too deeply"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_other_files_get_a_message_that_names_the_cause(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(data)


def test_a_row_called_total_can_be_confirmed():
    assert read("name,staff\nTotal,9", layout="rows") == [Table({"name": "Total", "staff": 9})]


def test_wrong_arguments_are_named():
    with pytest.raises(InputError, match="subject: expected the name of a slot, got 3"):
        read(CSV, subject=3)
    with pytest.raises(InputError, match="give its path, or open it with 'rb'"):
        list(load_tables(io.TextIOWrapper(io.BytesIO(CSV.encode("cp1252")), encoding="utf-8")))


def test_reading_goes_on_after_a_bad_line_even_the_first():
    records = list(table_records(io.StringIO('{"name": "A"\n{"name": "B"}\n\n{}\n{"name": "C"}')))
    assert [(record.place, isinstance(record.item, Table)) for record in records] == [
        ("input, line 1", False),
        ("input, line 2", True),
        ("input, line 4", False),
        ("input, line 5", True),
    ]


@pytest.mark.parametrize("size", range(1, 12))
def test_json_may_be_cut_into_pieces_anywhere(size, monkeypatch):
    monkeypatch.setattr(jsonstream, "PIECE", size)
    values = [{"a": [1.25e10, None, True, 'é"\\']}, -12.5e3, "x" * 30, [], 1234567]
    data = json.dumps(values)
    pieces = (data[start : start + size] for start in range(0, len(data), size))
    assert [record.value for record in jsonstream.json_records(pieces, "f")] == values


def test_a_long_line_is_joined_again():
    table = {f"slot {n}": "é" * 5000 for n in range(2 * text.PIECE // 5000)}
    assert read('{"name": "A"}\n' + json.dumps(table, ensure_ascii=False))[1] == Table(table)
