import random

import pytest
import torch

from neural.network.model import CopyTransformer
from neural.settings import PRESETS
from neural.source import Record, Source
from neural.trainer import train
from neural.training.batching import collate
from neural.training.examples import encode_pairs, fit_vocabulary

TINY = PRESETS["small"].updated(
    width=32,
    embedding_width=16,
    heads=2,
    feed_forward=48,
    encoder_layers=1,
    min_count=4,
    batch_tokens=300,
    dev_samples=0,
)


def _people(count, seed=0):
    """Made-up people whose names never come twice, with texts of three lengths."""
    draw = random.Random(seed)

    def name():
        return "".join(draw.choice("bdgklmnprstv") + draw.choice("aeiou") for _ in range(3)).title()

    pairs = []
    for index in range(count):
        person, town, job = f"{name()} {name()}", name(), draw.choice(["baker", "pilot", "judge"])
        records = [Record("name", person), Record("birth place", town), Record("job", job), Record("spouse", name())]
        parts = [f"{person} was born in {town}", f" and is a {job}", f". They married {records[3].value}"]
        size = 1 + index % 3
        pairs.append((Source(tuple(records[: size + 1])), "".join(parts[:size]) + "."))
    return pairs


@pytest.fixture(scope="session")
def tiny():
    return TINY


@pytest.fixture(scope="session")
def people():
    return _people


@pytest.fixture(scope="session")
def untrained():
    """Build a seeded model with no zero or unit weights left, and a batch of four examples for it."""

    def build(**changes):
        settings, pairs = TINY.updated(**changes), _people(30)
        torch.manual_seed(0)
        model = CopyTransformer(settings.model, fit_vocabulary(pairs, settings))
        for weight in model.parameters():
            weight.data += 0.1 * torch.randn_like(weight)
        return model.eval(), settings, collate(encode_pairs(pairs[:4], model.vocabulary, settings))

    return build


@pytest.fixture(scope="session", params=["value", "word"])
def trained(request, tmp_path_factory):
    settings = TINY.updated(unit=request.param, steps=120, learning_rate=0.02, dropout=0.0)
    return train(_people(240), settings, tmp_path_factory.mktemp("trained"), progress=False)
