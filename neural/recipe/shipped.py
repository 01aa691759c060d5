"""Rebuild the shipped model from the corpora that may ship: `realizer train --shipped`."""

import random
import shlex
import sys
from pathlib import Path

from neural.backend import SHIPPED
from neural.network.storage import save_model
from neural.recipe.training_data import build_pairs
from neural.settings import PRESETS
from neural.trainer import train
from neural.writers.form_writer import INPUT
from realizer.cli.options import Parser

LICENCE = "CC BY-SA 4.0"
_DEV_PAIRS = 500
_SETTINGS = PRESETS["small"].updated(
    names=True,  # the only capital among the targets' words is "I"; pointers write the rest
    dropout=0.0,
    label_smoothing=0.02,
    min_count=5,
    latent_weight=0.001,
    latent_from=2 / 3,
    ot_weight=0.1,
    evaluate_every=500,
    dev_samples=0,
)


def main(argv: list[str]) -> int:
    """Build the training pairs, train, and write the model's two files."""
    parser = Parser(prog="realizer train --shipped", description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the model's folder (default: the package's own)")
    parser.add_argument("--run", type=Path, default=Path("runs/shipped"), help="the folder for checkpoints and curves")
    parser.add_argument("--steps", type=int, default=3000, help="optimiser steps")
    parser.add_argument("--limit", type=int, help="read at most this many tables or sentences of each corpus")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    settings = _SETTINGS.updated(steps=options.steps, seed=options.seed)
    chance = random.Random(options.seed)
    data = build_pairs(chance, options.limit)
    print(", ".join(f"{name}: {count:,}" for name, count in data.counts.items()), file=sys.stderr)
    chance.shuffle(data.pairs)
    held_out = min(_DEV_PAIRS, len(data.pairs) // 10)
    limit = [] if options.limit is None else ["--limit", str(options.limit)]
    command = ["realizer", "train", "--shipped", "--steps", str(options.steps), "--seed", str(options.seed), *limit]
    about = {
        "input": INPUT,
        "training_data": data.counts,
        "licence": LICENCE,
        "command": shlex.join(command),
    }
    model = train(data.pairs[held_out:], settings, options.run, data.pairs[:held_out], about)
    save_model(model, options.out, half=True)
    return 0
