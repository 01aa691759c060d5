"""Downloads, from small stand-ins for upstream's files that are served on loopback."""

import functools
import gzip
import hashlib
import io
import json
import pickle
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import corpora
from corpora import index
from corpora.conversions import CONVERSIONS
from corpora.download import HOST
from realizer.cli import main


def conllu(*comments):
    return "".join(f"# {comment}\n" for comment in comments) + "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n\n"


ATIS = [(name := f"en_atis-ud-{split}.conllu", name, conllu(f"text = {split}")) for split in ("dev", "test")]


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "data"


@pytest.fixture
def upstream(tmp_path, data, monkeypatch):
    """A function that serves (path, local file, content) triples at a corpus's address, and pins the corpus to them."""
    served = tmp_path / "served"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    monkeypatch.setattr(index, "PINS", tmp_path)

    def publish(name, files):
        folder, pins = served / index.entry(name).address.removeprefix(f"{HOST}/"), ""
        for path, local, content in files:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
            pins += f"{path}\t{hashlib.sha256((folder / path).read_bytes()).hexdigest()}\t{local}\n"
        (tmp_path / f"{name}.tsv").write_text(pins)
        return folder

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=served)) as http:
        publish.host = f"http://127.0.0.1:{http.server_port}"
        monkeypatch.setenv("REALIZER_MIRROR", publish.host)
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield publish
        http.shutdown()


def download(*arguments):
    return main(["corpora", "download", *arguments])


def test_a_download_can_be_found_and_read_and_is_not_fetched_twice(data, upstream, capsys):
    served = upstream("atis", ATIS)
    assert download("atis") == main(["corpora", "find", "atis"]) == 0
    assert capsys.readouterr().out.splitlines() == [str(data / "treebanks" / "atis")] * 2
    assert [s.text for s in corpora.treebank_split("atis", "dev")] == ["dev"]
    (served / "en_atis-ud-dev.conllu").unlink()
    assert download("atis") == 0


def test_a_mirror_is_a_folder_with_the_same_files(tmp_path, upstream):
    upstream("atis", ATIS).rename(tmp_path / "served" / "copy")
    assert (download("atis"), download("atis", "--mirror", f"{upstream.host}/copy/")) == (2, 0)


def test_a_download_keeps_a_file_that_was_edited(data, upstream):
    upstream("atis", ATIS)
    assert download("atis") == 0
    edited = data / "treebanks" / "atis" / "en_atis-ud-dev.conllu"
    edited.write_text(mine := conllu("text = mine"))
    assert (download("atis", "--missing"), edited.read_text()) == (0, mine)
    assert download("atis") == 0
    assert [s.text for s in corpora.treebank_split("atis", "dev")] == ["dev"]
    assert edited.with_name(f"{edited.name}.~1~").read_text() == mine


@pytest.mark.parametrize(("text", "message"), [("changed", "expected the checksum"), (None, "404")])
def test_a_failed_download_puts_nothing_in_place_and_goes_on_where_it_stopped(data, upstream, capsys, text, message):
    path = upstream("atis", ATIS) / "en_atis-ud-test.conllu"
    path.write_text(text) if text else path.unlink()
    assert download("atis") == 2
    assert message in capsys.readouterr().err
    assert not data.exists()
    (upstream("atis", ATIS) / "en_atis-ud-dev.conllu").unlink()
    assert download("atis") == 0


def test_a_git_id_serves_as_a_checksum(tmp_path, upstream):
    served = upstream("wordnet", [("wordnet.zip", "wordnet.zip", "other\n")])
    (tmp_path / "wordnet.tsv").write_text("wordnet.zip\tgit:ce013625030ba8dba906f756967f9e9ca394464a\twordnet.zip\n")
    assert download("wordnet") == 2
    (served / "wordnet.zip").write_bytes(b"hello\n")
    assert download("wordnet") == 0


def test_documents_are_joined_and_packed(upstream):
    names = ["GUM_news_b", "GUM_bio_a"]
    upstream("gum-text", [(f"{name}.conllu", "dev.conllu.gz", conllu(f"newdoc id = {name}")) for name in names])
    upstream("masc-spoken", [("a folder/sw(1).mrg", "spoken.tar.gz:spoken/sw2025.mrg", "( (S (VP (VB Go))) )")])
    assert download("gum-text", "masc-spoken") == 0
    assert [s.document for s in corpora.treebank_split("gum-text", "dev")] == names
    assert [s.words for s in corpora.treebank_split("masc-spoken", "dev")] == [("Go",)]


def test_sgd_is_read_from_its_numbered_files(upstream):
    frame = {"service": "Buses_1", "slots": [], "state": {}, "actions": [{"act": "GOODBYE", "slot": "", "values": []}]}
    turns = [{"speaker": "SYSTEM", "utterance": "Bye.", "frames": [frame]}]
    files = [(f"dev/{n}.json", "dev/dialogues.json.gz", json.dumps([{"dialogue_id": n, "turns": turns}])) for n in "12"]
    upstream("sgd", files)
    assert download("sgd") == 0
    assert [(turn.dialog, turn.text) for turn in corpora.dialog_split("sgd", "dev")] == [("1", "Bye."), ("2", "Bye.")]


def people(*names):
    rows = [[("Name_ID", name, 1), ("team", "Molde", 2), ("goals", "3", 2)] for name in names]
    return pickle.dumps({"source": rows, "target": [[name, "plays", ".", "Well"] for name in names]})


def test_wikiperson_trains_on_no_one_who_is_tested_on(upstream):
    local = "train.jsonl.gz"
    upstream("wikiperson", [("valid_P.pkl", local, people("Ada", "Bo")), ("test_P.pkl", local, people("Bo"))])
    assert download("wikiperson") == 0
    [example] = corpora.table_split("wikiperson", "train")
    assert (example.references, example.table[1].qualifiers) == (("Ada plays . Well",), (("goals", "3"),))


def test_a_pickle_may_hold_only_plain_data(tmp_path):
    (tmp_path / "people.pkl").write_bytes(pickle.dumps(Path("a")))
    with pytest.raises(pickle.UnpicklingError, match="expected plain data"):
        list(CONVERSIONS["wikiperson_first_300"]([tmp_path / "people.pkl"]))


def zipped(member, text):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(member, text)
    return content.getvalue()


JUDGED = {"dataset": "wikidata", "table_idx": 0, "model": "m", "annotations": [{"type": 1, "start": 0, "text": "B"}]}
CONVERTED = {
    "cmudict": ("cmudict.gz", {"cmudict.zip": zipped("cmudict/cmudict", "A 1 AH0\n")}, "A 1 AH0\n"),
    "dais": ("pairs.csv.gz", {"all.csv": "verb_id,x\n7,a\n8,b\n7,c\n9,d\n"}, "verb_id,x\n7,a\n7,c\n9,d\n"),
    "infotabs": ("tables.jsonl.gz", {"T1.json": '{"a": ["b"]}'}, '{"table_id": "T1", "table": {"a": ["b"]}}\n'),
    "pararel": ("patterns.jsonl.gz", {"P6.jsonl": '{"pattern": "p"}\n'}, '{"relation": "P6", "pattern": "p"}\n'),
    "quintd": (
        "judged.jsonl.gz",
        {
            "test.json": '[{"entity": "A", "properties": []}, {"entity": "passed over"}]',
            "m.json": '{"generated": [{"out": "B"}]}',
            "worker.jsonl": json.dumps(JUDGED),
        },
        '{"table": [["name", "A"]], "model": "m", "text": "B", "errors": [{"type": 1, "start": 0, "text": "B"}]}\n',
    ),
    "taskmaster4": (
        "dialogs.jsonl.gz",
        {"data.json": '[{"conversation_id": "d", "utterances": [{"speaker": "user", "text": "Hi"}]}]'},
        '{"id": "d", "turns": [["user", "Hi"]]}\n',
    ),
    "topical-chat": (
        "test_freq.jsonl.gz",
        {"test_freq.json": '{"d": {"content": [{"agent": "agent_1", "message": "Hi"}]}}'},
        '{"id": "d", "turns": [["agent_1", "Hi"]]}\n',
    ),
}


@pytest.mark.parametrize("name", CONVERTED)
def test_upstream_formats_are_converted(upstream, name):
    local, files, expected = CONVERTED[name]
    upstream(name, [(path, local, content) for path, content in files.items()])
    assert download(name) == 0
    assert gzip.decompress(index.locate_file(name, local).read_bytes()).decode() == expected
