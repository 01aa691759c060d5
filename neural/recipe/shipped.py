"""Rebuild the shipped models from the corpora that may ship: `realizer train --shipped`."""

import random
import shlex
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import corpora
from neural.backend import FORMS, SHIPPED
from neural.network.model import CopyTransformer
from neural.network.storage import load_network, refuse_to_replace, save_model
from neural.recipe import act_data, acts
from neural.recipe.editor import train_editor
from neural.recipe.form_pairs import form_pairs, treebanks
from neural.recipe.table_pairs import LIVES, OWN, SHARES, WRITTEN, TablePairs, read_corpora, table_pairs
from neural.settings import PRESETS, Settings
from neural.source import Pair
from neural.trainer import train
from neural.writers import editor, form_writer, passage_writer
from realizer.cli.options import Parser
from realizer.tables.frames.frame import KINDS

LICENCE = "CC BY-SA 4.0"
MODELS = ("tables", "editor", "forms", "acts")
FORM_SETTINGS = PRESETS["small"].updated(
    names=True,  # the few capitals among the targets' words are "I" and words of frames; pointers write the rest
    dropout=0.0,
    label_smoothing=0.02,
    min_count=5,
    latent_weight=0.001,
    latent_from=2 / 3,
    ot_weight=0.1,
    evaluate_every=1000,
    dev_samples=0,
)
TABLE_SETTINGS = FORM_SETTINGS.updated(
    dropout=0.1,
    min_count=3,
    output_words=5000,
    input_words=5000,
    word_dropout=0.0,
    name_dropout=0.0,
    steps=9000,
    batch_tokens=2000,
    learning_rate=0.005,
    latent_weight=0.01,
    ot_weight=1.0,
    latent_from=0.8,
    ot_from=0.8,
)
# The corpus in whose voice the network writes, by the subject's noun or else its kind.
CROWDS = {"restaurant": "e2e-cleaned", "game": "viggo"}
VOICES = dict.fromkeys(KINDS, OWN) | CROWDS | {passage_writer.LONG_LIFE: LIVES}
_DEV_PAIRS = 500
_COMMAND = ["realizer", "train", "--shipped"]


def main(argv: list[str]) -> int:
    """Build the training pairs, train, and write each model's two files."""
    parser = Parser(prog=shlex.join(_COMMAND), description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=SHIPPED, help="the models' folder (default: the package's own)")
    add("--run", type=Path, default=Path("runs/shipped"), help="the folder for checkpoints and curves")
    add("--only", choices=MODELS, action="append", help="rebuild just this model")
    add("--steps", type=int, help="optimiser steps (default: each recipe's own)")
    add("--limit", type=int, help="read at most this many tables or sentences of each corpus")
    add("--jobs", type=int, default=1, help="processes that prepare the pairs")
    add("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    _protect(options.out)
    changes = {"seed": options.seed} | ({} if options.steps is None else {"steps": options.steps})
    given = changes | ({} if options.limit is None else {"limit": options.limit})
    flags = [part for name, value in given.items() for part in (f"--{name}", str(value))]
    command, chosen = shlex.join([*_COMMAND, *flags]), options.only or MODELS
    needs = {"tables": [name for name in SHARES if name not in WRITTEN], "forms": treebanks(), "acts": act_data.CORPORA}
    corpora.require(*(name for model in chosen for name in needs.get(model, ())))
    if "tables" in chosen:
        pairs = table_pairs(read_corpora(options.limit, options.jobs), random.Random(options.seed))
        train_tables(pairs, TABLE_SETTINGS.updated(**changes), options.run / "tables", options.out, command)
    if "editor" in chosen:
        train_editor(editor.SHIPPED if options.out == SHIPPED else options.out / editor.SHIPPED.name, options.limit)
    if "forms" in chosen:
        forms = form_pairs(options.limit, options.jobs)
        train_forms(forms, FORM_SETTINGS.updated(**changes), options.run / "forms", options.out / FORMS, command)
    if "acts" in chosen:
        elsewhere = [] if options.out == SHIPPED else ["--out", str(options.out / "acts")]
        acts.main([*flags, *elsewhere, "--run", str(options.run / "acts")])
    return 0


def train_tables(
    data: TablePairs, settings: Settings, run: Path, out: Path, command: str, pause_at: int | None = None
) -> None:
    """Train the model that writes passages, to the end or as far as the step `pause_at`."""
    about = {"input": passage_writer.INPUT, "command": command, "training_data": data.sentences, "voices": VOICES}
    crowds = {voice: data.slots(voice) for voice in CROWDS.values()}
    neighbours = {voice: data.neighbours(voice) for voice in dict.fromkeys(VOICES.values())}
    about |= {"crowds": crowds, "lessons": data.lessons, "neighbours": neighbours}
    save_model(_trained(data.pairs, settings, run, about, pause_at), out, half=True)


def train_forms(data: Mapping[str, Sequence[Pair]], settings: Settings, run: Path, out: Path, command: str) -> None:
    """Train the model that says logical forms."""
    about = {"input": form_writer.INPUT, "training_data": {name: len(pairs) for name, pairs in data.items()}}
    pairs = [pair for own in data.values() for pair in own]
    save_model(_trained(pairs, settings, run, about | {"command": command}), out, half=True)


def _trained(
    pairs: Sequence[Pair], settings: Settings, run: Path, about: dict[str, Any], pause_at: int | None = None
) -> CopyTransformer:
    print(", ".join(f"{name}: {count:,}" for name, count in about["training_data"].items()), file=sys.stderr)
    shuffled = random.Random(settings.seed).sample(pairs, len(pairs))
    held_out = min(_DEV_PAIRS, len(pairs) // 10)
    about = about | {"licence": LICENCE, "pairs": len(pairs)}
    return train(shuffled[held_out:], settings, run, shuffled[:held_out], about, pause_at=pause_at)


def _protect(out: Path) -> None:
    """Let this command replace only what it made itself."""
    if out != SHIPPED and (out / "model.json").exists():
        if not str(load_network(out).about.get("command")).startswith(shlex.join(_COMMAND)):
            refuse_to_replace(out)
