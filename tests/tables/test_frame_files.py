"""Frames files of version 2: a user's own, the drafted ones, and the shipped kinds of record."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from realizer import InputError, Realizer, Table
from realizer.cli import main
from realizer.documents.document import read_document
from realizer.english.word_table import WordTable
from realizer.tables import load_frames
from realizer.tables.frames.frame_files import FILE_KEYS, read_frames
from realizer.tables.frames.json_schema import frames_schema
from realizer.tables.frames.kinds import FOLDER, INDEX, all_kinds, index_rows
from realizer.tables.frames.words import shipped_words

HIVE = {"ref": "H7", "frames_used": 9, "frames_total": 10, "temper": "C", "honey": 12, "seen": "2025-05-04"}
OWN = {
    "a noun and a subject": (
        {"noun": "hive", "subject": "hive {@ref}"},
        ["frames_total"],
        "Hive H7 has 10 frames in total.",
    ),
    "a column as the subject": ({"subject": "temper"}, ["frames_total"], "C has 10 frames in total."),
    "words for codes": (
        {"frames": {"temper": {"say": "is {adjective}", "values": {"C": "calm"}}}},
        ["temper"],
        "H7 is calm.",
    ),
    "a unit": (
        {"frames": {"honey": {"say": "gave {measure} of honey", "unit": "kg"}}},
        ["honey"],
        "H7 gave 12 kg of honey.",
    ),
    "a currency": ({"frames": {"honey": {"say": "earned {amount}", "unit": "EUR"}}}, ["honey"], "H7 earned €12."),
    "a type": ({"frames": {"honey": {"say": "is {amount} full", "type": "percent"}}}, ["honey"], "H7 is 12% full."),
    "a format of dates": (
        {"frames": {"seen": {"say": "was seen on {date}", "format": "EEEE, MMMM d"}}},
        ["seen"],
        "H7 was seen on Sunday, May 4.",
    ),
    "a format of numbers": (
        {"frames": {"honey": {"say": "scores {amount}", "format": "0.00"}}},
        ["honey"],
        "H7 scores 12.00.",
    ),
    "two columns": (
        {"frames": {"frames_used": "fills {code} of {@frames_total} frames[ in {@box}]"}},
        ["frames_used", "frames_total"],
        "H7 fills 9 of 10 frames.",
    ),
    "an empty column falls back": (
        {"frames": {"frames_used": "fills {code} frames in {@box} | fills {number} frames"}},
        ["frames_used"],
        "H7 fills nine frames.",
    ),
    "a condition": (
        {
            "frames": {
                "honey": [{"when": "honey > 20", "say": "is rich"}, {"when": "honey > 5", "say": "gave {number} jars"}]
            }
        },
        ["honey"],
        "H7 gave 12 jars.",
    ),
    "a headline": ({"headline": "{@ref} gave {@honey:number} jars[ on {@seen:date}]"}, ["honey"], "H7 gave 12 jars."),
}
BAD = {
    "an unknown key": ({"nuon": "hive"}, "unknown key 'nuon'; did you mean 'noun'?"),
    "an unknown class": ({"class": "plaec"}, "frames.class: expected one of"),
    "an unknown kind": ({"like": "hotl"}, "did you mean 'hotel'?"),
    "a placeholder in the subject": ({"subject": "hive {ref}"}, "frames.subject: expected a column's name"),
    "a bad condition": ({"frames": {"a": {"when": "big", "say": "is big"}}}, "expected a comparison"),
    "a bad type": ({"frames": {"a": {"type": "monye"}}}, "frames.a.type: expected one of"),
    "a bad placeholder of a partner": ({"frames": {"a": "is {name} in {@b:valeu}"}}, "did you mean 'value'?"),
    "codes in a list": ({"frames": {"a": {"values": ["x"]}}}, "frames.a.values: expected a mapping"),
}


@pytest.mark.parametrize(("document", "slots", "text"), OWN.values(), ids=OWN)
def test_own_file(document, slots, text):
    document = {"version": 2, "subject": "ref", **document}
    jsonschema.validate(document, frames_schema())
    assert Realizer(frames=document, today="2026-01-01").realize(Table(HIVE), slots=slots) == text


def test_skipped_columns_and_missing_markers_are_on_record():
    frames = {"version": 2, "skip": ["temper"], "missing": [-999]}
    description = Realizer(frames=frames).rank(Table({"name": "H7", "temper": "C", "mass": -999, "bees": 9}), 1)[0]
    assert description.text == "H7 has nine bees."
    assert [fact.slot for fact, _ in description.derivation.omitted] == ["temper", "mass"]


@pytest.mark.parametrize(("document", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_names_the_place(document, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_frames({"version": 2, **document})


def test_version_1_keeps_its_bars_and_brackets():
    frames = {"mark": "is marked [{name}] | twice"}
    assert Realizer(frames=frames).realize(Table({"name": "Lumo", "mark": "A"})) == "Lumo is marked [A] | twice."


def test_a_draft_says_the_same_and_satisfies_strict(tmp_path, capsys):
    sheet, drafted = tmp_path / "kilns.csv", tmp_path / "kilns.yaml"
    rows = (f'{n},Kiln {"ABCD"[n - 1]},{n * 300},{n % 2},"Ann: #{n}",199{n}' for n in range(1, 5))
    sheet.write_text("\n".join(['id,maker_mark,max_temp_c,has_timer,"odd: ""key""",founded', *rows]))
    assert main(["describe", str(sheet), "--backend", "tag"]) == 0
    before = capsys.readouterr()
    assert "guessed (has no frame, so its own words are used): max_temp_c, has_timer" in before.err
    assert "left out (a row number): id" in before.err
    assert main(["describe", str(sheet), "--backend", "tag", "--strict"]) == 2
    assert main(["frames", str(sheet)]) == 0
    drafted.write_text(capsys.readouterr().out, encoding="utf-8")
    assert '  # Kiln A has a timer.\n  has_timer: "has a timer"  # GUESS (flag)' in drafted.read_text("utf-8")
    jsonschema.validate(read_document(drafted), frames_schema())
    assert main(["describe", str(sheet), "--backend", "tag", "--strict", "--frames", str(drafted)]) == 0
    assert capsys.readouterr().out == before.out


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "schemas" / "frames.schema.json"
    assert json.loads(published.read_text(encoding="utf-8")) == frames_schema()
    assert set(frames_schema()["properties"]) == set(FILE_KEYS)


def test_every_shipped_kind_is_a_valid_frames_file():
    paths = sorted(FOLDER.glob("*/*.yaml"))
    assert len({path.stem for path in paths}) == len(paths) > 150
    for path in paths:
        kind = read_frames(read_document(path), shipped_words())
        assert kind.noun and kind.kind and kind.signs, path


def test_the_index_of_kinds_is_current():
    index, rows = WordTable(INDEX), index_rows(all_kinds(shipped_words()))
    assert [key for key, row in rows.items() if index.get(key) != row] == [], "run: python -m grammars.kinds"
    assert len(INDEX.read_bytes().splitlines()) == len(rows) + 2


def test_a_draft_does_not_skip_a_column_that_starts_with_missing_values(tmp_path, capsys):
    (tmp_path / "kilns.csv").write_text("name,glaze\nAsh,N/A\nElm,N/A\n")
    assert main(["frames", str(tmp_path / "kilns.csv")]) == 0
    assert "glaze" not in capsys.readouterr().out
