"""Rebuild the network that writes turns of dialog, from the training parts of SGD and MultiWOZ."""

import random
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import corpora
from neural.acts.ties import Sample
from neural.acts.writer import SHIPPED
from neural.network.storage import save_model
from neural.recipe.act_data import CORPORA, thinned, tied_turns, usable_turns
from neural.settings import PRESETS
from neural.source import Pair
from neural.trainer import train
from realizer.cli.options import Parser

_DEV_PAIRS = 1000
SETTINGS = PRESETS["small"].updated(
    steps=2500,
    dropout=0.0,
    names=True,  # "I" and "Fahrenheit"; the texts have no other capitals, and no digits
    min_count=1,
    word_dropout=0.05,
    name_dropout=0.5,
    renamed_slots=0.0,
    label_smoothing=0.05,
    evaluate_every=500,
    dev_samples=0,
)


def pairs_of(samples: Sequence[Sample]) -> list[Pair]:
    """Return samples as the trainer takes them."""
    return [(encoded.source, tuple(tokens)) for encoded, tokens in samples]


def main(argv: list[str]) -> int:
    """Choose the turns, train, and write the model's files and its ties."""
    parser = Parser(prog="realizer train --shipped acts", description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the model's folder (default: the package's own)")
    parser.add_argument("--run", type=Path, default=Path("runs/acts"), help="the folder for checkpoints and curves")
    parser.add_argument("--steps", type=int, default=SETTINGS.steps, help="optimiser steps")
    parser.add_argument("--limit", type=int, help="read at most this many turns of each corpus")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    corpora.require(*CORPORA)
    usable = {corpus: list(usable_turns(corpus, "train", options.limit)) for corpus in CORPORA}
    samples, ties = tied_turns([sample for corpus in CORPORA for sample in usable[corpus]])
    print(f"{len(samples):,} turns of {sum(map(len, usable.values())):,} that keep the rules", file=sys.stderr)
    random.Random(options.seed).shuffle(samples)
    samples = thinned(samples)
    held_out = min(_DEV_PAIRS, len(samples) // 10)
    limit = [] if options.limit is None else ["--limit", str(options.limit)]
    command = [*parser.prog.split(), "--steps", str(options.steps), "--seed", str(options.seed), *limit]
    about = {
        "input": "acts",
        "training_data": f"{len(samples):,} system turns of the training parts of {' and '.join(CORPORA)}",
        "licence": "CC BY-SA 4.0",
        "command": shlex.join(command),
    }
    settings = SETTINGS.updated(steps=options.steps, seed=options.seed)
    model = train(pairs_of(samples[held_out:]), settings, options.run, pairs_of(samples[:held_out]), about)
    save_model(model, options.out, half=True)
    ties.save(options.out)
    return 0
