"""The Hugging Face backend, with a tiny random T5 that is built here."""

import json
import math
import pickle
import re
import shutil

import pytest
import torch

import neural
from neural.command import main
from neural.writers.hf.prompts import replaced, stand_ins
from realizer import InputError, Realizer, Table
from realizer.tables import check

transformers = pytest.importorskip("transformers")

PEOPLE = [(name, town) for name in ("Ada", "Omar", "Aiko", "Lena") for town in ("Leeds", "Lima")]
WORDS = (
    "<pad> </s> <unk> describe: | present place of birth: was born in Ada Omar Aiko Lena Xrjan Leeds Lima Leeds. Lima."
)


@pytest.fixture(scope="module")
def tokenizer():
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    words = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS.split())}, "<unk>"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    words.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="</s>", unk_token="<unk>"
    )


@pytest.fixture(scope="module")
def tuned(tokenizer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hf")
    sizes = {"d_model": 64, "d_kv": 16, "d_ff": 64, "num_layers": 1, "num_heads": 4, "dropout_rate": 0.0}
    config = transformers.T5Config(vocab_size=len(tokenizer), decoder_start_token_id=0, **sizes)
    transformers.set_seed(1)
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder / "base")
    tokenizer.save_pretrained(folder / "base")
    rows = [
        {"table": {"name": name, "place of birth": town}, "text": f"{name} was born in {town}."}
        for name, town in PEOPLE
    ]
    (folder / "people.jsonl").write_text("\n".join(map(json.dumps, rows)))
    arguments = [
        str(folder / "people.jsonl"),
        "--hf",
        str(folder / "base"),
        "--epochs",
        "300",
        "--out",
        str(folder / "tuned"),
    ]
    assert main(arguments) == 0
    return folder / "tuned"


def test_the_tuned_model_writes_what_it_learned(tuned):
    best = Realizer(backend="hf", model=tuned).rank(Table({"name": "Omar", "place of birth": "Lima"}), 2)[0]
    assert (best.text, best.derivation.sentences[0].backend) == ("Omar was born in Lima.", "hf")
    assert -5 < best.logprob <= 0


def test_what_it_cannot_say_goes_to_the_grammar(tuned):
    table = Table({"name": "Omar", "spouse": "Maria Stone"})
    realizer = pickle.loads(pickle.dumps(Realizer(backend="hf", model=tuned)))
    best = realizer.rank(table, 1)[0]
    assert check(table, best.text).ok
    assert best.derivation.sentences[0].backend == "tag"
    assert realizer.realize({"verb": "sleep", "agent": "Ada"}) == "Ada sleeps."
    assert "Maria" not in neural.describe(table, model=tuned, faithful=False)


def test_the_folder_records_its_origin(tuned):
    about = json.loads((tuned / "realizer.json").read_text())["about"]
    assert (about["seed"], about["steps"]) == (1, 300 * math.ceil(about["pairs"] / about["batch"]))
    assert about["command"].startswith("realizer train")


def test_a_gpu_is_used_if_there_is_one(tuned):
    about = json.loads((tuned / "realizer.json").read_text())["about"]
    assert about["device"].startswith("cuda" if torch.cuda.is_available() else "cpu")


def test_the_model_and_its_batches_go_to_the_chosen_device(tuned, tmp_path, monkeypatch):
    seen = set()

    def forward(model, input_ids, attention_mask, labels):
        seen.update(each.device.type for each in (model, input_ids, attention_mask, labels))
        raise KeyboardInterrupt  # a meta tensor holds no numbers to train on

    monkeypatch.setattr("neural.recipe.fine_tuning.best_device", lambda: torch.device("meta"))
    monkeypatch.setattr(torch.optim, "AdamW", lambda weights, fused: torch.optim.SGD(weights))
    monkeypatch.setattr(transformers.T5ForConditionalGeneration, "forward", forward)
    monkeypatch.setattr(transformers.T5ForConditionalGeneration, "train", torch.nn.Module.train)  # which takes meta
    with pytest.raises(KeyboardInterrupt):
        main([str(tuned.with_name("people.jsonl")), "--hf", str(tuned.with_name("base")), "--out", str(tmp_path)])
    assert seen == {"meta"}


def test_a_finished_model_is_not_replaced(tuned):
    with pytest.raises(InputError, match="holds a model, which this run would replace"):
        main([str(tuned.with_name("people.jsonl")), "--hf", str(tuned.with_name("base")), "--out", str(tuned)])


def test_a_word_that_the_tokenizer_cannot_spell_gets_a_stand_in(tokenizer):
    assert replaced("Ørjan was born in Łódź.", stand_ins("Ørjan Łódź", tokenizer)) == "Xrjan was born in Xodz."


DAMAGE = {
    "newer card": ("realizer.json", lambda text: text.replace(b'"version": 1', b'"version": 2'), "upgrade realizer"),
    "foreign card": ("realizer.json", lambda text: b"{}", "is not in the format"),
    "cut weights": ("model.safetensors", lambda text: text[:500], "cannot be loaded"),
    "cut configuration": ("config.json", lambda text: text[:50], "cannot be loaded"),
}


@pytest.mark.parametrize(("name", "damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_folder_names_the_fix(tuned, tmp_path, name, damage, message):
    folder = shutil.copytree(tuned, tmp_path / "copy")
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(InputError, match=message):
        Realizer(backend="hf", model=folder)


def test_the_backend_needs_a_model():
    with pytest.raises(
        InputError, match=re.escape("model: expected a folder that `realizer train --hf` wrote, got none")
    ):
        Realizer(backend="hf")
