import dataclasses
import functools
import gzip
import hashlib
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

import corpora
from corpora import command, index
from realizer.cli import main
from realizer.errors import InputError


@pytest.fixture
def data(tmp_path, monkeypatch):
    """An empty data folder, and no other in sight."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("REALIZER_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "data"


@pytest.fixture
def real(shared, monkeypatch):
    monkeypatch.setenv("REALIZER_DATA", str(shared / "data"))


def sentence(*comments):
    return "".join(f"# {comment}\n" for comment in comments) + "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n\n"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_copies_are_sought_in_order(data):
    with pytest.raises(InputError, match="run: realizer corpora download ewt"):
        corpora.locate("ewt")
    for root in (data.parent / "cache" / "realizer", data):
        put(root / "treebanks" / "ewt" / "file", "")
        assert corpora.locate("ewt") == root / "treebanks" / "ewt"
    with pytest.raises(InputError, match="did you mean 'synthbio'"):
        corpora.locate("synthbios")


def test_unlicensed_documents_are_left_out(data):
    put(
        data / "treebanks/gum-text/train.conllu",
        sentence("newdoc id = GUM_textbook_alamo") + sentence("newdoc id = ok"),
    )
    assert [s.document for s in corpora.treebank_split("gum-text", "train")] == ["ok"]


def test_childes_is_split_by_recording_and_keeps_only_adults(data):
    turns = [(role, age) for age in range(40) for role in ("Mother", "Target_Child", "Father")]
    text = "".join(sentence(f"speaker_role = {role}", f"speaker_age = {age}") for role, age in turns)
    put(data / "treebanks/childes/traindev_children.conllu", text)
    train, dev = (list(corpora.treebank_split("childes", split)) for split in ("train", "dev"))
    assert dev and len(train) + len(dev) == 80
    assert not {s.document for s in train} & {s.document for s in dev}
    assert {s.speaker for s in train} == {"Mother", "Father"}


SIZES = {
    "wikiperson": 300,
    "wikibio": 72,
    "synthbio": 364,
    "rel2text": 616,
    "e2e": 630,
    "wita": 400,
    "webnlg2020": 1779,
}


@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_test_splits_have_their_published_sizes(real, name, size):
    assert sum(bool(example.references) for example in corpora.table_split(name, "test")) == size


def test_webnlg_marks_its_seen_categories(real):
    assert [example.seen for example in corpora.table_split("webnlg2017", "test")] == [True] * 971 + [False] * 891


def test_system_outputs_line_up_with_their_tables(real):
    outputs = corpora.system_outputs("e2e")
    names = [example.table.subject for example in corpora.table_split("e2e", "test")]
    assert len(outputs) == 21
    assert all(name in text for name, text in zip(names, outputs["tuda"], strict=True))
    assert not any(text.startswith(("'", '"')) for texts in outputs.values() for text in texts)


def test_masc_is_split_by_document(real):
    assert {s.document for s in corpora.treebank_split("masc-spoken", "dev")} == set(
        index.entry("masc-spoken").held_out["dev"]
    )


def test_pinned_checksums_are_those_of_the_local_copies(real):
    for corpus in corpora.catalogue().values():
        assert set(corpus.sha256) == {file for files in corpus.splits.values() for file in files if corpus.address}
        for name, checksum in corpus.sha256.items():
            with gzip.open(corpora.locate(corpus.name) / f"{name}.gz") as file:
                assert hashlib.file_digest(file, "sha256").hexdigest() == checksum


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A folder served on loopback, with ATIS in the catalogue pinned to its two files."""
    folder = tmp_path / "served"
    files = {f"en_atis-ud-{split}.conllu": sentence(f"text = {split}") for split in ("dev", "test")}
    for name, text in files.items():
        put(folder / name, text)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    with HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as http:
        checksums = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in files}
        pinned = dataclasses.replace(
            index.entry("atis"), address=f"http://127.0.0.1:{http.server_port}", sha256=checksums
        )
        monkeypatch.setattr(command, "entry", lambda _: pinned)
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield folder
        http.shutdown()


def test_a_download_can_be_found_and_read_and_is_not_fetched_twice(data, server, capsys):
    assert main(["corpora", "download", "atis"]) == main(["corpora", "find", "atis"]) == 0
    assert capsys.readouterr().out.splitlines() == [str(data / "treebanks" / "atis")] * 2
    assert [s.text for s in corpora.treebank_split("atis", "dev")] == ["dev"]
    (server / "en_atis-ud-dev.conllu").unlink()
    assert main(["corpora", "download", "atis"]) == 0


def test_a_download_keeps_a_file_that_was_edited(data, server):
    edited = data / "treebanks" / "atis" / "en_atis-ud-dev.conllu"
    put(edited, sentence("text = mine"))
    mine = edited.read_bytes()
    assert main(["corpora", "download", "atis"]) == 0
    assert [s.text for s in corpora.treebank_split("atis", "dev")] == ["dev"]
    assert edited.with_name(f"{edited.name}.~1~").read_bytes() == mine


@pytest.mark.parametrize(("text", "message"), [("changed", "expected the SHA-256 checksum"), (None, "404")])
def test_a_failed_download_leaves_nothing(data, server, capsys, text, message):
    path = server / "en_atis-ud-test.conllu"
    path.write_text(text) if text else path.unlink()
    assert main(["corpora", "download", "atis"]) == 2
    assert message in capsys.readouterr().err
    assert not list((data / "treebanks").iterdir())


def test_the_list_gives_each_licence_and_place(data, capsys):
    assert main(["corpora"]) == 0
    lines = {line.split()[0]: " ".join(line.split()) for line in capsys.readouterr().out.splitlines()}
    assert lines["ewt"] == "ewt treebank yes CC BY-SA 4.0 absent: realizer corpora download ewt"
    assert lines["webnlg2017"].startswith("webnlg2017 tables no CC BY-NC-SA 4.0 absent: https://")
    assert main(["corpora", "download", "webnlg2017"]) == 2
    assert "has no pinned address; get it from" in capsys.readouterr().err
