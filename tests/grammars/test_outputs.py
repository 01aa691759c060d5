import sys
from pathlib import Path

import pytest

from grammars.commands import induce
from grammars.dative.command import main as dative
from realizer.cli import main
from realizer.errors import InputError

GAVE = "( (S (NP-SBJ (PRP I)) (VP (VBD gave) (NP (PRP him)) (NP (DT a) (NN book))) (. .)) )\n"
SENT = "( (S (NP-SBJ (PRP I)) (VP (VBD sent) (NP (DT a) (NN book)) (PP (TO to) (NP (PRP him)))) (. .)) )\n"
COMMANDS = {
    "induce": lambda source, out, *more: induce([source, "-o", out, "--adjunction", "frequency", *more]),
    "dative train": lambda source, out, *more: dative(["train", "--text", source, "--out", out, *more]),
}


@pytest.fixture(params=COMMANDS)
def learn(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bank").mkdir()
    Path("bank/own.mrg").write_text(GAVE)
    Path("other.mrg").write_text(SENT)
    Path("link.mrg").symlink_to("bank/own.mrg")
    return COMMANDS[request.param]


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


REFUSED = {
    "the input": (("bank/own.mrg", "bank/own.mrg"), "is also an input"),
    "the input, even on request": (("bank/own.mrg", "bank/../bank/own.mrg", "--overwrite"), "is also an input"),
    "the input behind a link": (("link.mrg", "bank/own.mrg"), "is also an input"),
    "a file of an input folder": (("bank", "bank/own.mrg", "--overwrite"), "in a folder that is read as input"),
    "some other file": (("bank", "other.mrg"), "not a result of this command.*--overwrite"),
    "a folder": (("other.mrg", "bank"), "cannot write"),
    "a missing folder": (("other.mrg", "none/out"), "cannot write"),
}


@pytest.mark.parametrize(("arguments", "message"), REFUSED.values(), ids=REFUSED)
def test_an_output_that_would_destroy_something_is_refused(learn, arguments, message):
    before = files()
    with pytest.raises(InputError, match=message):
        learn(*arguments)
    assert files() == before


def test_earlier_results_are_kept_unless_they_are_the_same(learn, capsys):
    results = []
    for source in ("bank", "other.mrg", "bank", "bank"):
        assert learn(source, "out") == 0
        results.append(Path("out").read_bytes())
    assert [path.read_bytes() for path in sorted(Path().glob("out.*"))] == results[:2]
    assert "out.~1~: the earlier result is kept" in capsys.readouterr().err


def test_a_file_is_replaced_on_request(learn):
    names = files().keys()
    learn("bank", "other.mrg", "--overwrite")
    assert files().keys() == names
    assert Path("other.mrg").read_bytes() != SENT.encode()


@pytest.mark.parametrize("options", [(), ("--overwrite",)])
@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_everything_as_it_was(learn, monkeypatch, error, options):
    learn("bank", "out")
    before, write = files(), Path.write_bytes

    def write_half(path, content):
        if content == before["out"]:
            return write(path, content)
        write(path, content[:10])
        raise error

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(InputError if isinstance(error, OSError) else KeyboardInterrupt):
        learn("other.mrg", "out", *options)
    assert files() == before


@pytest.mark.parametrize("command", ["extract", "dative extract --text", "dative parse", "realize", "frames"])
def test_no_command_prints_into_its_input(command, tmp_path, monkeypatch, capsys):
    path = tmp_path / "own.mrg"
    path.write_text(GAVE)
    with path.open("a") as appended, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", appended)
        assert main([*command.split(), str(path)]) == 2
    assert "is also where the output goes" in capsys.readouterr().err
    assert path.read_text() == GAVE
