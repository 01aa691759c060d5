import json

import pytest

from neural.network.storage import load_model, load_network, save_model
from neural.search import beam_search
from realizer.errors import InputError


@pytest.mark.parametrize("load", [load_model, load_network])
@pytest.mark.parametrize("half", [False, True])
def test_a_stored_model_writes_the_same(trained, people, tmp_path, half, load):
    save_model(trained, tmp_path, half)
    loaded, sources = load(tmp_path), [source for source, _ in people(3, seed=3)]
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
    "other words": ("model.json", changed(output_words=["a"]), "does not describe its weights"),
    "no words": ("model.json", changed(output_words=None), "expected output_words to be a list of words"),
    "a list as a word": ("model.json", changed(output_words=[["a"]]), "expected output_words to be a list of words"),
    "a number as a word": ("model.json", changed(input_words=[3]), "expected input_words to be a list of words"),
}


@pytest.mark.parametrize("load", [load_model, load_network])
@pytest.mark.parametrize(("name", "damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_model_names_the_file_and_the_fix(untrained, tmp_path, name, damage, message, load):
    save_model(untrained()[0], tmp_path)
    (tmp_path / name).write_bytes(damage((tmp_path / name).read_bytes()))
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        load(tmp_path)


def test_a_failed_write_leaves_no_partial_file(untrained, tmp_path):
    (tmp_path / "model.safetensors").mkdir()
    with pytest.raises(InputError, match="cannot write"):
        save_model(untrained()[0], tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["model.safetensors"]


def test_a_missing_model(tmp_path):
    with pytest.raises(InputError, match="give a folder that `realizer train` wrote"):
        load_model(tmp_path / "nothing")
