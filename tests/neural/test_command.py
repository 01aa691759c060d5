import json
import re
import shutil
import subprocess
import sys

import pytest
import torch

from neural.command import main
from neural.network.storage import load_model
from realizer.errors import InputError

SMALL = "--width 16 --embedding-width 8 --heads 2 --feed-forward 16 --encoder-layers 1 --decoder-layers 1".split()


@pytest.fixture
def corpus(people, tmp_path):
    path = tmp_path / "people.jsonl"
    lines = ({"table": {r.slot: r.value for r in source.records}, "text": text} for source, text in people(41))
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return str(path)


def test_a_users_file_gives_a_model_with_its_history_and_plot(corpus, tmp_path, capsys):
    out = tmp_path / "model"
    assert main([corpus, "--out", str(out), "--steps", "4", "--evaluate-every", "2", "--licence", "CC0", *SMALL]) == 0
    about = load_model(out).about
    assert (about["training_data"], about["licence"], about["steps"]) == ([corpus], "CC0", 4)
    assert about["command"].startswith("realizer train ")
    assert [{"dev_loss", "dev_bleu"} < s.keys() for s in json.loads((out / "history.json").read_text())] == [True] * 2
    assert (out / "loss.png").read_bytes().startswith(b"\x89PNG")
    assert "39 training pairs, 2 dev pairs" in capsys.readouterr().err


def test_the_wikiperson_protocol_ends_with_the_papers_scores(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("neural.training.evaluation.PAPER_METRICS", ("bleu", "parent", "parent-t"))
    values = {slot: slot.title() for slot in ("sport", "father", "mother", "spouse", "child")}
    person = {"Name_ID": "Ada", "TEXT": [["Ada", *values.values()]]} | {s: [{"mainsnak": v}] for s, v in values.items()}
    release = tmp_path / "release.jsonl"
    release.write_text(f"{json.dumps(person)}\n" * 1000)
    main([str(release), "--wikiperson", "--out", str(tmp_path), "--steps", "1", "--dev-samples", "0", *SMALL])
    printed = capsys.readouterr()
    assert "800 training pairs, 100 dev pairs" in printed.err
    assert re.findall(r"test (parent-t[ a-z]*): \d", printed.out) == [
        "parent-t",
        "parent-t precision",
        "parent-t recall",
    ]
    assert len((tmp_path / "test.txt").read_text().splitlines()) == 100


def test_two_torchrun_processes_match_one(corpus, tmp_path):
    # Batches this small include some of one row, for which the second process is idle.
    options = [corpus, *SMALL, *"--steps 9 --batch-tokens 50 --dropout 0 --ot-weight 1 --ot-words all".split()]
    options += "--latent-weight 0.1 --dev-samples 0 --quiet --out".split()
    main([*options, str(tmp_path / "one")])
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = [*torchrun, "--nproc-per-node", "2", "-m", "realizer", "train", *options, str(tmp_path / "two")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("wrote") == 1
    one, two = (load_model(tmp_path / name).state_dict() for name in ("one", "two"))
    # Attention ignores the biases of its keys, so their gradients are rounding errors, which Adam then magnifies.
    for name in (name for name in one if not name.endswith(("self_in.bias", "cross_in.bias"))):
        torch.testing.assert_close(two[name], one[name], atol=1e-4, rtol=0, msg=name)
    losses = [json.loads((tmp_path / name / "history.json").read_text())[-1]["dev_loss"] for name in ("one", "two")]
    assert losses[1] == pytest.approx(losses[0], abs=1e-5)


BAD = {
    "a misspelt corpus": (["synthbo"], "synthbo: no such file or corpus; did you mean 'synthbio'?"),
    "a setting that --hf would ignore": (["x", "--hf", "t5", "--width", "64"], "--width: does not go with --hf"),
    "a size with --start": (["x", "--start", "m", "--heads", "2"], "--heads: does not go with --start"),
    "epochs alone": (["x", "--epochs", "2"], "--epochs: expected at least 1, with --hf"),
    "no steps": (["x", "--steps", "0"], "steps: expected a whole number of at least 1, got 0"),
}


@pytest.mark.parametrize(("arguments", "message"), BAD.values(), ids=BAD)
def test_bad_arguments(tmp_path, arguments, message):
    with pytest.raises(InputError, match=re.escape(message)):
        main([*arguments, "--out", str(tmp_path)])


def test_a_table_without_text_is_named(tmp_path):
    path = tmp_path / "people.jsonl"
    path.write_text('{"table": {"name": "Ada"}, "text": "Ada."}\n{"table": {"name": "Bo"}, "txet": "Bo."}\n')
    with pytest.raises(InputError, match="table 2, of 'Bo', has no \"text\""):
        main([str(path), "--out", str(tmp_path)])


def test_the_test_data_is_not_replaced_by_the_models_texts(corpus, tmp_path):
    test = shutil.copy(corpus, tmp_path / "test.txt")
    with pytest.raises(InputError, match="would be replaced by a file of the run"):
        main([corpus, "--test", str(test), "--out", str(tmp_path)])


def test_a_folder_that_cannot_be_written_stops_the_run_at_once(corpus):
    with pytest.raises(InputError, match="cannot write"):
        main([corpus, "--out", corpus])
