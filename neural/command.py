"""`realizer train`: train a copy Transformer on tables with their texts."""

import argparse
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import corpora
from corpora import Example
from neural.settings import PRESETS, Settings, options
from realizer.cli.options import Parser
from realizer.errors import InputError, MissingExtraError, require, shown, suggestion

_DESCRIPTION = """Train a table-to-text model. DATA is a corpus that `realizer corpora` lists, or a file or folder
in any corpus's format, such as JSON Lines of {"table": ..., "text": ...}. After a kill, the same command resumes."""
_HELD_OUT = 20  # without dev data, one table in this many is set aside
_MOST_HELD_OUT = 500
_PATIENCE = 4
_WRITTEN = ("test.txt", "history.json")  # the files of a run that could also be its data
_HF_SETTINGS = {"minutes", "seed"}


@dataclass(slots=True)
class _Data:
    training: list[Example] = field(default_factory=list)
    dev: list[Example] = field(default_factory=list)
    test: list[Example] = field(default_factory=list)
    licences: list[str] = field(default_factory=list)


def main(argv: list[str]) -> int:
    """Run the command, and return its exit status."""
    if "--shipped" in argv:
        require("torch", "neural")
        from neural.recipe import acts, shipped

        rest = [argument for argument in argv if argument != "--shipped"]
        return acts.main(rest[1:]) if rest[:1] == ["acts"] else shipped.main(rest)
    arguments = _parser().parse_args(argv)
    preset = PRESETS[arguments.preset]
    changes = {name: value for name in preset.flat() if (value := getattr(arguments, name)) is not None}
    settings = preset.updated(**changes)
    _check_options(arguments, changes)
    for module in ("torch", "matplotlib"):
        require(module, "neural")
    data = _read(arguments)
    about = {
        "training_data": arguments.data,
        "licence": arguments.licence or "; ".join(dict.fromkeys(data.licences)),
        "command": shlex.join(["realizer", "train", *argv]),
    }
    if arguments.hf:
        _fine_tune(arguments, data, settings, about)
        return 0
    if not data.dev and len(data.training) >= _HELD_OUT:
        every = max(_HELD_OUT, len(data.training) // _MOST_HELD_OUT)
        data.dev = data.training[every - 1 :: every]
        del data.training[every - 1 :: every]
    if data.dev and "patience" not in changes and arguments.preset != "paper":
        settings = settings.updated(patience=_PATIENCE)
    _train(arguments, data, settings, about)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = Parser("realizer train", description=_DESCRIPTION, allow_abbrev=False)
    add = parser.add_argument
    add("data", nargs="+", metavar="DATA", help="the training data")
    add("--out", type=Path, required=True, metavar="FOLDER", help="for the model, checkpoint, history and loss plot")
    add("--dev", metavar="DATA", help="default: the corpus's dev part, else every 20th training table")
    add("--test", metavar="DATA", help="score the finished model on these tables")
    add(
        "--wikiperson",
        action="store_true",
        help="DATA is the full WikiPerson release: split and filter it as published",
    )
    add("--preset", choices=PRESETS, default="small", help="the settings to start from (default: small)")
    add("--start", type=Path, metavar="MODEL", help="go on from this model, with its sizes and vocabulary")
    add("--licence", help="of the training data, to be stored with the model")
    add("--quiet", action="store_true", help="show no progress")
    add("--hf", metavar="MODEL", help="fine-tune this Hugging Face model instead; takes --epochs, --minutes and --seed")
    add("--epochs", type=int, help="passes over the data, with --hf (default: 1)")
    add("--shipped", action="store_true", help="rebuild the shipped models instead; see --shipped --help")
    small = PRESETS["small"]
    for title, config in (("model", small.model), ("vocabulary", small.vocabulary), ("training", small)):
        group = parser.add_argument_group(f"{title} settings", "In brackets: the small preset's value.")
        for option in options(config):
            kind: dict[str, Any] = {"action": argparse.BooleanOptionalAction}
            if get_origin(option.type) is Literal:
                kind = {"choices": get_args(option.type)}
            elif option.type in (int, float):
                kind = {"type": option.type, "metavar": "N"}
            value = getattr(config, option.name)
            default = "" if value is None else f" [{round(value, 3) if isinstance(value, float) else value}]"
            group.add_argument(_flag(option.name), help=option.metadata["help"] + default, **kind)
    return parser


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _check_options(arguments: argparse.Namespace, changes: dict[str, object]) -> None:
    """Refuse options that would be silently ignored, or that would destroy an input."""
    if arguments.hf:
        given = [*changes, *(name for name in ("dev", "test", "start") if getattr(arguments, name))]
        for name in (name for name in given if name not in _HF_SETTINGS):
            raise InputError("does not go with --hf", _flag(name))
    if arguments.epochs is not None and not (arguments.hf and arguments.epochs > 0):
        raise InputError("expected at least 1, with --hf; without it, use --steps or --minutes", "--epochs")
    if arguments.start:
        small = PRESETS["small"]
        fixed = [option.name for config in (small.model, small.vocabulary) for option in options(config)]
        for name in (name for name in changes if name in fixed):
            raise InputError("does not go with --start, which keeps its model's shape and words", _flag(name))
    written = [arguments.out / name for name in _WRITTEN if (arguments.out / name).exists()]
    for name in filter(None, (*arguments.data, arguments.dev, arguments.test)):
        if Path(name).exists() and any(path.samefile(name) for path in written):
            raise InputError("would be replaced by a file of the run; give another --out", name)
    if arguments.wikiperson and len(arguments.data) > 1:
        raise InputError(f"expected the release's one file, got {len(arguments.data)}", "--wikiperson")


def _read(arguments: argparse.Namespace) -> _Data:
    data = _Data()
    for name in arguments.data:
        corpus = None if Path(name).exists() else corpora.catalogue().get(name)
        if arguments.wikiperson:
            corpus = corpora.catalogue()["wikiperson"]
            parts = (list(corpora.wikiperson_split(name, split)) for split in ("train", "dev", "test"))
            data.training, data.dev, data.test = parts
        else:
            data.training += _examples(name, corpus.training_split if corpus else "train")
            if corpus and corpus.training_split != "dev" and "dev" in corpus.splits:
                data.dev += _examples(name, "dev")
        data.licences.append(corpus.licence if corpus else "not stated")
    data.dev = _examples(arguments.dev, "dev") if arguments.dev else data.dev
    data.test = _examples(arguments.test, "test") if arguments.test else data.test
    return data


def _examples(name: str, split: str) -> list[Example]:
    """Read a file or folder, or a split of a corpus in the catalogue."""
    if not Path(name).exists():
        if name not in corpora.catalogue():
            raise InputError(f"no such file or corpus{suggestion(name, corpora.catalogue())}", name)
        return [example for example in corpora.table_split(name, split) if example.references]
    examples = list(corpora.read_tables(name))
    for number, example in enumerate(examples, 1):
        if not example.references:
            raise InputError(f'table {number:,}, of {shown(example.table.subject)}, has no "text"', name)
    return examples


def _fine_tune(arguments: argparse.Namespace, data: _Data, settings: Settings, about: dict[str, Any]) -> None:
    require("transformers", "hf")
    from neural.recipe.fine_tuning import fine_tune

    fine_tune(
        arguments.hf,
        data.training,
        arguments.out,
        seconds=60 * settings.minutes or None,
        epochs=arguments.epochs or 1,
        seed=settings.seed,
        data=arguments.data,
        licence=about["licence"],
        command=about["command"],
    )


def _train(arguments: argparse.Namespace, data: _Data, settings: Settings, about: dict[str, Any]) -> None:
    from neural.network.storage import load_model, write_atomically
    from neural.search import Search
    from neural.trainer import train
    from neural.training.evaluation import best_texts, pairs_of
    from neural.training.processes import is_first_process

    start = load_model(arguments.start) if arguments.start else None
    pairs, dev = pairs_of(data.training), pairs_of(data.dev)
    if is_first_process() and not arguments.quiet:
        print(f"{len(pairs):,} training pairs, {len(dev):,} dev pairs", file=sys.stderr)
    model = train(pairs, settings, arguments.out, dev, about, not arguments.quiet, start)
    if not is_first_process():
        return
    size = sum(weight.numel() for weight in model.parameters())
    print(f"wrote {arguments.out}: {size:,} parameters, {model.about['steps']:,} steps")
    if data.test:
        texts = best_texts(model, data.test, Search())
        write_atomically(arguments.out / "test.txt", "".join(f"{' '.join(t.split())}\n" for t in texts).encode())
        _print_scores(texts, data.test)


def _print_scores(texts: Sequence[str], test: Sequence[Example]) -> None:
    from neural.training.evaluation import PAPER_METRICS, paper_scores

    for metric in PAPER_METRICS:
        try:
            for name, value in paper_scores(texts, test, [metric]).items():
                print(f"test {name}: {value:.2f}")
        except (InputError, MissingExtraError) as error:  # METEOR needs WordNet, and ROUGE an extra
            print(f"test {metric}: not scored ({error})")
