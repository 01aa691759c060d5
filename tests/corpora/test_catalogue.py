import gzip
import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

import corpora
from corpora import index
from corpora.conversions import CONVERSIONS
from corpora.download import HOST
from realizer.cli import main
from realizer.errors import InputError

WORDNET = "git:3c68cd207844f071a5206f7fbed23e5c607ec02f"  # a local copy may have been zipped anew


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


def test_gum_keeps_only_the_genres_and_documents_that_are_licensed(data):
    documents = ("GUM_textbook_alamo", "GUM_fiction_a", "GUM_whow_b", "GUM_reddit_c", "GUM_news_d", "GUM_vlog_e")
    for name, kept in (("gum-text", "GUM_news_d"), ("gum-spoken", "GUM_vlog_e")):
        put(data / "treebanks" / name / "train.conllu", "".join(sentence(f"newdoc id = {each}") for each in documents))
        assert [s.document for s in corpora.treebank_split(name, "train")] == [kept]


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
    pins = [(name, pin) for name, corpus in corpora.catalogue().items() for pin in corpus.pins if pin.path == pin.file]
    for name, pin in pins:
        path = index.locate_file(name, pin.file)
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            assert pin.checksum in (hashlib.sha256(file.read()).hexdigest(), WORDNET)


@pytest.mark.parametrize("corpus", corpora.catalogue().values(), ids=corpora.catalogue())
def test_a_corpus_is_pinned_to_a_commit_or_says_how_to_get_it(corpus):
    if corpus.address is None:
        assert corpus.unpinned and corpus.folder in corpus.obtain
        return
    assert re.match(rf"{HOST}/[^/]+/[^/]+/[0-9a-f]{{40}}\b", corpus.address)
    assert all(re.fullmatch("[0-9a-f]{64}|git:[0-9a-f]{40}", pin.checksum) for pin in corpus.pins)
    assert set(corpus.convert.values()) <= CONVERSIONS.keys()
    made = {pin.file.partition("/")[0].removesuffix(".gz") for pin in corpus.pins}
    assert {file.partition(":")[0].removesuffix(".gz") for files in corpus.splits.values() for file in files} <= made


def test_one_message_names_every_missing_corpus(data):
    put(data / "tables/viggo/train.csv", "")
    put(data / "dialogs/multiwoz/val.json.zip", "")
    with pytest.raises(InputError, match="run: realizer corpora download ewt viggo; for bresnan, install the R"):
        corpora.require("ewt", "multiwoz", "viggo", "bresnan")


SCRIPTS = {
    "benchmarks.training.challenges e2e": "download e2e e2e-outputs",
    "benchmarks.table_check rel2text": "download rel2text quintd infotabs",
    "grammars.lexicon": "download wordnet verbnet cmudict ewt",
    "grammars.ties": "download e2e-cleaned",
}


@pytest.mark.parametrize(("script", "fix"), SCRIPTS.items())
def test_scripts_check_for_their_data_first(data, monkeypatch, script, fix):
    monkeypatch.setenv("PYTHONPATH", str(Path(corpora.__file__).parent.parent))
    run = subprocess.run([sys.executable, "-m", *script.split()], capture_output=True, text=True)
    assert run.returncode and fix in run.stderr and "Traceback" not in run.stderr
    assert list(Path.cwd().iterdir()) == []


def test_the_list_gives_each_licence_and_place(data, capsys):
    assert main(["corpora"]) == 0
    lines = {line.split()[0]: " ".join(line.split()) for line in capsys.readouterr().out.splitlines()}
    assert lines["ewt"] == "ewt treebank yes CC BY-SA 4.0 absent: realizer corpora download ewt"
    assert lines["bresnan"].startswith("bresnan datives no GPL 2 or later absent: install the R package")
    assert main(["corpora", "download", "bresnan"]) == 2
    assert "has no pinned address; install" in capsys.readouterr().err
