import gzip
import json
import re

import pytest

import corpora
from realizer.errors import InputError
from realizer.facts.table import Table

WEBNLG = """<?xml version='1.0' encoding='utf-8'?>
<benchmark><entries><entry category="City">
<originaltripleset><otriple>x | y | z</otriple></originaltripleset>
<modifiedtripleset><mtriple>São_Tomé | area | "17.0"(km)</mtriple>
<mtriple>São_Tomé | twin | A_&amp;_B</mtriple></modifiedtripleset>
<lex>One.</lex><lex lang="ru">Один.</lex><lex>Two.</lex></entry></entries></benchmark>"""
WIKIDATA2TEXT = (
    "type#subject#raw_sentence#subject_matching#predicate_matching#object_matching#qualifier_matching\n"
    """S1#Q1#She joined  in 1990.#'Q1', "Ann O'Hara", 'she'#'P108', 'employer'#'Q2', 'Acme'#"""
    "'Q1', 'P108', 'Q2', 'P580', '1990-01-01T00:00:00Z'|'Q1', 'P108', 'Q2', 'P582', '1991-05-06T00:00:00Z'\n"
)
BOX = "image:<none>\tbirth_place_1:cork\tbirth_place_2:-lrb-\tbirth_place_3:ie\tarticle_title_1:ann\n"
BIO = Table({"birth place": "cork ( ie", "article title": "ann"}, "article title")
PERSON = {
    "Name_ID": "Ann",
    "team": [{"mainsnak": "Ajax", "qualifiers": {"goals": ["3"]}}],
    "TEXT": [["Ann", "."], ["Go"]],
}
FORMATS = {
    "WebNLG": ({"a": WEBNLG}, [("São Tomé", "area", "17.0 (km)"), ("São Tomé", "twin", "A & B")], ("One.", "Two.")),
    "E2E": (
        {"a": 'mr,ref\n"name[Nook], near[A, B]",One.\nname[Other],Else.\n"name[Nook], near[A, B]",Two.\n'},
        {"name": "Nook", "near": "A, B"},
        ("One.", "Two."),
    ),
    "ViGGO, of which only inform describes": (
        {"a.csv": 'mr,ref\nrequest(developer[]),Who?\n"inform(name[Orb (II)], genres[puzzle, arcade])",A game.\n'},
        {"name": "Orb (II)", "genres": ["puzzle", "arcade"]},
        ("A game.",),
    ),
    "E2E without references": ({"a": 'Test set\nMR\n"name[Nook], food[Thai]"\n'}, {"name": "Nook", "food": "Thai"}, ()),
    "WikiPerson": ({"a": json.dumps(PERSON)}, {"Name_ID": "Ann", "team": {"value": "Ajax", "goals": 3}}, ("Ann . Go",)),
    "WikiBio sample": ({"a.box": BOX, "a.summary": "ann -lrb- 1 -rrb- .\n"}, BIO, ("ann ( 1 ) .",)),
    "WikiBio release": ({"a.box": BOX * 2, "a.sent": "one .\ntwo .\nthree .\n", "a.nb": "2\n1\n"}, BIO, ("one .",)),
    "SynthBio": (
        {"a": '[{"attrs": {"name": "Ann"}, "biographies": ["One.", "Two."]}]'},
        {"name": "Ann"},
        ("One.", "Two."),
    ),
    "Rel2Text": (
        {"a": '{\n"data": [{"in": "<head> A <rel> b c <tail> D", "out": "One."}]}'},
        [("A", "b c", "D")],
        ("One.",),
    ),
    "WITA": (
        {"a.src": "A B  RELATION_made_in 2005-00-00 KBSEP RELATION_by C\n", "a.tgt": "One.\n"},
        [("A B", "made in", "2005"), ("A B", "by", "C")],
        ("One.",),
    ),
    "Wikidata2Text": (
        {"a": WIKIDATA2TEXT},
        {"name": "Ann O'Hara", "employer": {"value": "Acme", "start time": 1990, "end time": "1991-05-06"}},
        ("She joined in 1990.",),
    ),
    "a user's own": (
        {"a": '{"table": {"name": "A", "price": 4.50}, "text": "One."}'},
        {"name": "A", "price": "4.50"},
        ("One.",),
    ),
}


@pytest.mark.parametrize(("files", "table", "references"), FORMATS.values(), ids=FORMATS)
def test_each_format_is_known_by_its_content(tmp_path, files, table, references):
    for name, text in files.items():
        (tmp_path / f"{name}.gz").write_bytes(gzip.compress(text.replace("\n", "\r\n").encode("utf-16")))
    examples = list(corpora.read_tables(tmp_path / f"{next(iter(files))}.gz"))
    assert (examples[0].table, examples[0].references) == (Table(table), references)
    assert list(corpora.read_tables(tmp_path)) == examples


BAD = {
    "prose": ({"a": "Hello."}, "a: expected WikiPerson, WikiBio"),
    "cut XML": ({"a": WEBNLG[:-30]}, "a, line 6: not valid XML"),
    "a broken triple": ({"a": WEBNLG.replace(" | area | ", "")}, "line 2: expected a record of WebNLG"),
    "a broken meaning": ({"a": "mr,ref\nname[A],x\nname B,y"}, "line 3: expected slot[value], got 'name B'"),
    "a missing text": ({"a.box": BOX * 2, "a.summary": "x\n"}, "line 2: tables and texts are out of step"),
    "other keys": ({"a": '{"facts": {}, "text": ""}'}, 'line 1: expected {"table": ..., "text": ...}'),
    "a bad table": ({"a": '{"table": {"a": 1}}\n{"table": []}'}, "line 2: table: expected at least one fact"),
}


@pytest.mark.parametrize(("files", "message"), BAD.values(), ids=BAD)
def test_errors_name_the_file_and_the_line(tmp_path, files, message):
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(message)):
        list(corpora.read_tables(tmp_path / next(iter(files))))


def test_xml_entities_read_no_files(tmp_path):
    (tmp_path / "other.txt").write_text("elsewhere")
    declaration = f'<!DOCTYPE benchmark [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]><benchmark>'
    (tmp_path / "a").write_text(WEBNLG.replace("<benchmark>", declaration).replace("One.", "One.&x;"), encoding="utf-8")
    assert next(corpora.read_tables(tmp_path / "a")).references == ("One.", "Two.")


def person(name, values="abcde", **more):
    text = [[name, *values], ["nothing", "here"], [name, "long", *["word"] * 100, "z"]]
    return {"Name_ID": name, "slot": [{"mainsnak": value} for value in f"{values}yz"], "TEXT": text, **more}


def test_the_published_wikiperson_protocol(tmp_path):
    people = [person(f"P{n}") for n in range(23)]
    people[1] = person("few", "abcd")
    people[2] = person("P2", rare=[{"mainsnak": "a"}])
    (path := tmp_path / "full.json").write_text("\n".join(map(json.dumps, people)))
    splits = {name: list(corpora.wikiperson_split(path, name, min_slot_count=2)) for name in ("train", "dev", "test")}
    assert [len(examples) for examples in splits.values()] == [15, 3, 4]
    assert splits["dev"][0].table.subject == "P16"
    assert splits["train"][1] == corpora.Example(Table({"Name_ID": "P2", "slot": list("abcde")}), ("P2 a b c d e",))
    assert not list(corpora.wikiperson_split(path, "train"))
