import json
import re

import pytest
import safetensors.torch
import torch

from neural import trainer
from neural.search import beam_search
from neural.trainer import train
from realizer.errors import InputError


@pytest.fixture(autouse=True)
def no_plots(monkeypatch):
    """Drawing takes longer than these runs do. The command's test looks at the plot."""
    monkeypatch.setattr(trainer, "plot_losses", lambda history, folder: None)


def same_weights(first, second):
    return all(torch.equal(a, b) for a, b in zip(first.parameters(), second.parameters(), strict=True))


def history(folder):
    return json.loads((folder / "history.json").read_text())


@pytest.mark.parametrize("optimizer", ["muon", "adam"])
def test_a_killed_run_resumes_exactly(tiny, people, tmp_path, monkeypatch, optimizer):
    settings = tiny.updated(steps=12, evaluate_every=4, latent_weight=0.1, ot_weight=1.0, optimizer=optimizer)
    unbroken = train(people(40), settings, tmp_path / "unbroken", progress=False)
    hide, calls = trainer.hide, []

    def dying(*arguments):
        calls.append(1)
        if len(calls) == 7:
            raise KeyboardInterrupt
        return hide(*arguments)

    monkeypatch.setattr(trainer, "hide", dying)
    with pytest.raises(KeyboardInterrupt):
        train(people(40), settings, tmp_path / "killed", progress=False)
    assert same_weights(train(people(40), settings, tmp_path / "killed", progress=False), unbroken)
    assert len(calls) == 7 + 8
    assert ["transport" in scores for scores in history(tmp_path / "killed")] == [False, False, True]


def test_a_second_stage_can_start_from_another_runs_first(tiny, people, tmp_path):
    full = tiny.updated(steps=6, ot_weight=1.0)
    train(people(40), tiny.updated(steps=6), tmp_path / "shared", progress=False, pause_at=4)
    assert same_weights(*(train(people(40), full, tmp_path / name, progress=False) for name in ("shared", "own")))


def test_the_seed_decides_and_the_callers_generator_is_untouched(tiny, people, tmp_path):
    before = torch.get_rng_state()
    models = [train(people(9), tiny.updated(steps=1, seed=seed), tmp_path / str(seed)) for seed in (1, 2)]
    assert not same_weights(*models)
    assert torch.equal(torch.get_rng_state(), before)


def test_early_stopping_keeps_the_best_weights(tiny, people, tmp_path):
    settings = tiny.updated(steps=500, evaluate_every=3, patience=2, warmup=0.0, learning_rate=0.03)
    dev = [(source, "married is and born a") for source, _ in people(3, seed=1)]
    stopped = train(people(40), settings, tmp_path / "stopped", dev, progress=False)
    best = min(history(tmp_path / "stopped"), key=lambda scores: scores["dev_loss"])["step"]
    assert stopped.about["steps"] == best + 6
    assert same_weights(stopped, train(people(40), settings, tmp_path / "best", dev, progress=False, pause_at=best))


def test_a_time_budget_ends_the_run(tiny, people, tmp_path):
    assert train(people(9), tiny.updated(minutes=1e-9), tmp_path, progress=False).about["steps"] == 1


def test_training_can_go_on_from_a_model(trained, tiny, people, tmp_path):
    pairs = [(source, text.replace("was born", "is born")) for source, text in people(60)]
    tuned = train(pairs, tiny.updated(steps=25, learning_rate=0.02), tmp_path, progress=False, start=trained)
    assert [beam_search(model, [pairs[0][0]])[0][0].text for model in (tuned, trained)] == [
        pairs[0][1],
        people(1)[0][1],
    ]


def test_a_checkpoint_of_another_run_is_refused(tiny, people, tmp_path):
    settings, checkpoint = tiny.updated(steps=2), tmp_path / "checkpoint.safetensors"
    train(people(9), settings, tmp_path, progress=False)
    with pytest.raises(InputError, match="is of a run on other data; delete it"):
        train(people(10), settings, tmp_path)
    with pytest.raises(InputError, match=re.escape("is of a run with latent_weight 0.0, not 1")):
        train(people(9), settings.updated(latent_weight=1), tmp_path)
    checkpoint.write_bytes(checkpoint.read_bytes()[:-20])
    with pytest.raises(InputError, match="is cut short"):
        train(people(9), settings, tmp_path)


def test_a_finished_model_without_its_checkpoint_is_not_replaced(tiny, people, tmp_path):
    train(people(9), tiny.updated(steps=2), tmp_path, progress=False)
    (tmp_path / "checkpoint.safetensors").unlink()
    weights = (tmp_path / "model.safetensors").read_bytes()
    with pytest.raises(InputError, match="holds a model, which this run would replace"):
        train(people(9), tiny.updated(steps=1), tmp_path)
    assert (tmp_path / "model.safetensors").read_bytes() == weights


def test_a_run_resumes_only_from_the_same_start_and_never_backwards(tiny, people, tmp_path):
    first, second = (train(people(9), tiny.updated(steps=1, seed=n), tmp_path / str(n)) for n in (1, 2))
    settings, folder = tiny.updated(steps=3), tmp_path / "run"
    train(people(9), settings, folder, start=first, pause_at=2)
    for other in (second, None):
        with pytest.raises(InputError, match="is of a run that started from another model"):
            train(people(9), settings, folder, start=other)
    with pytest.raises(InputError, match="has taken 2 steps, more than the 1 asked for"):
        train(people(9), settings.updated(steps=1), folder, start=first)
    assert train(people(9), settings, folder, start=first).about["steps"] == 3


def test_a_version_1_checkpoint_resumes(tiny, people, tmp_path):
    settings, path = tiny.updated(steps=4), tmp_path / "old" / "checkpoint.safetensors"
    train(people(9), settings, path.parent, pause_at=2)
    with safetensors.safe_open(path, "pt") as file:
        header = json.loads(file.metadata()["realizer"]) | {"version": 1}
    del header["state"]["start"]
    path.write_bytes(
        safetensors.torch.save(safetensors.torch.load(path.read_bytes()), {"realizer": json.dumps(header)})
    )
    assert same_weights(*(train(people(9), settings, tmp_path / name) for name in ("old", "new")))


SETTINGS = {
    "unknown": ({"stepz": 1}, "unknown setting 'stepz'; did you mean 'steps'?"),
    "out of range": ({"dropout": 1.5}, "dropout: expected a number from 0 to 0.9, got 1.5"),
    "not a number": ({"minutes": float("nan")}, "minutes: expected a number of at least 0, got nan"),
    "a fraction": ({"steps": 1.5}, "steps: expected a whole number"),
    "not a choice": ({"unit": "letter"}, "unit: expected value or word"),
    "heads": ({"heads": 3}, "width: expected a multiple of twice the 3 heads"),
    "values without copying": ({"copy": False}, "unit: a whole value can only be copied"),
}


@pytest.mark.parametrize(("changes", "message"), SETTINGS.values(), ids=SETTINGS)
def test_bad_settings(tiny, changes, message):
    with pytest.raises(InputError, match=re.escape(message)):
        tiny.updated(**changes)
