import json

import pytest

from neural.network.storage import load_model, save_model
from neural.search import beam_search
from realizer.errors import InputError


@pytest.mark.parametrize("half", [False, True])
def test_a_stored_model_writes_the_same(trained, people, tmp_path, half):
    save_model(trained, tmp_path, half)
    loaded, sources = load_model(tmp_path), [source for source, _ in people(3, seed=3)]
    assert [found[0].text for found in beam_search(loaded, sources)] == [text for _, text in people(3, seed=3)]
    assert loaded.about == trained.about
    assert {"training_data", "licence", "seed", "command"} <= loaded.about.keys()


def changed(**changes):
    return lambda content: json.dumps(json.loads(content) | changes).encode()


DAMAGE = {
    "cut weights": ("model.safetensors", lambda content: content[:-9], "is cut short.*realizer train"),
    "cut card": ("model.json", lambda content: content[:-9], "is cut short or is not JSON"),
    "foreign card": ("model.json", lambda content: b"[1]", "is not in the format"),
    "newer": ("model.json", changed(version=2), "version 2.*upgrade realizer"),
    "other sizes": ("model.json", changed(config={"width": 64}), "does not describe its weights"),
    "other words": ("model.json", changed(output_words=None), "does not describe its weights"),
}


@pytest.mark.parametrize(("name", "damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_model_names_the_file_and_the_fix(untrained, tmp_path, name, damage, message):
    save_model(untrained()[0], tmp_path)
    (tmp_path / name).write_bytes(damage((tmp_path / name).read_bytes()))
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        load_model(tmp_path)


def test_a_missing_model(tmp_path):
    with pytest.raises(InputError, match="give a folder that `realizer train` wrote"):
        load_model(tmp_path / "nothing")
