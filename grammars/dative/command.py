"""`realizer dative`: extract the choice points' examples, parse raw text for more, and train the classifiers."""

import argparse
import json
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from corpora import catalogue, read_treebank
from corpora import require as require_corpora
from grammars.dative.examples import SHIPPABLE, Example, collect, scan, scan_treebank
from grammars.dative.parsing import parse_turns
from grammars.dative.raw_text import read_turns
from grammars.dative.training import train
from grammars.outputs import add_overwrite_option, save_result
from realizer.cli.options import Parser
from realizer.discourse.features import OPTIONS, paper_features
from realizer.discourse.weights import ChoiceModel
from realizer.documents.writing import check_output
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, require


def main(argv: list[str]) -> int:
    """Run one sub-command."""
    parser = Parser(prog="realizer dative", description=__doc__.partition(": ")[2])
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    extract = commands.add_parser("extract", help="print each example and its features as a line of JSON")
    _add_sources(extract)
    extract.add_argument("--point", choices=OPTIONS, default="dative", help="the choice point (default: dative)")
    extract.set_defaults(run=_extract)

    parse = commands.add_parser("parse", help="print raw text as CoNLL-U, parsed by spaCy")
    parse.add_argument("paths", nargs="+", metavar="PATH", help="plain text, JSON Lines of dialogs, or WordNet")
    parse.add_argument("--model", default="en_core_web_sm", help="a spaCy pipeline (default: en_core_web_sm)")
    parse.set_defaults(run=_parse)

    fit = commands.add_parser("train", help="train the classifiers and write their weights")
    _add_sources(fit)
    fit.add_argument("--out", type=Path, required=True, metavar="FILE", help="the JSON file to write")
    add_overwrite_option(fit)
    fit.set_defaults(run=_train)

    options = parser.parse_args(argv, argparse.Namespace(command=shlex.join(["realizer", "dative", *argv])))
    options.run(options, Lexicon())
    return 0


def _add_sources(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Without --text or --dialog, the training parts of the shippable treebanks are read."
    for genre in ("text", "dialog"):
        parser.add_argument(f"--{genre}", nargs="+", default=[], metavar="PATH", help=f"treebanks of {genre}")
    parser.add_argument("--parsed", nargs="+", default=[], metavar="PATH", help="more dialog, from the parse command")
    parser.add_argument("--parsed-text", nargs="+", default=[], metavar="PATH", help="more text, likewise")


def _examples(options: argparse.Namespace, lexicon: Lexicon, every_verb: bool = False) -> list[Example]:
    paths = [(path, genre) for genre in ("text", "dialog") for path in getattr(options, genre)]
    if not paths:
        require_corpora(*SHIPPABLE)
    gold = [scan(Path(path).name, genre, read_treebank(path), lexicon) for path, genre in paths]
    gold = gold or [scan_treebank(name, ["train"], lexicon) for name in SHIPPABLE]
    paths = [(path, "dialog") for path in options.parsed] + [(path, "text") for path in options.parsed_text]
    parsed = [scan(Path(path).name, genre, read_treebank(path), lexicon) for path, genre in paths]
    return collect(gold, lexicon, parsed, every_verb=every_verb)


def _extract(options: argparse.Namespace, lexicon: Lexicon) -> None:
    for example in _examples(options, lexicon):
        situation = example.situation
        if situation.point == options.point:
            origin = {"document": example.document, "genre": situation.genre, "text": example.sentence.text}
            found = {"verb": situation.verb, "option": example.option, "features": paper_features(situation)}
            print(json.dumps(origin | found))


def _parse(options: argparse.Namespace, lexicon: Lexicon) -> None:
    turns = (turn for path in options.paths for turn in read_turns(path))
    sys.stdout.writelines(parse_turns(turns, lexicon, options.model))


def _train(options: argparse.Namespace, lexicon: Lexicon) -> None:
    require("sklearn", "induce")
    inputs = options.text + options.dialog + options.parsed + options.parsed_text
    check_output(options.out, inputs, ChoiceModel.load, options.overwrite)
    examples = _examples(options, lexicon, every_verb=True)
    if not examples:
        raise InputError("expected treebanks with datives or particles, found none in them")
    provenance = _provenance(examples, options.command)
    save_result(options.out, train(examples, lexicon, provenance).save, options.overwrite)
    print(", ".join(f"{point}: {count:,} examples" for point, count in provenance["examples"].items()))


def _provenance(examples: Sequence[Example], command: str) -> dict[str, Any]:
    known = catalogue()
    names = {example.corpus: example.corpus.partition(".")[0] for example in examples}.values()
    ships = all(name in known and known[name].ships for name in names)
    return {
        "training data": {
            name: f"{known[name].credit}; {known[name].licence}" if name in known else "" for name in names
        },
        "examples": {point: sum(each.situation.point == point for each in examples) for point in OPTIONS},
        "licence": "CC BY-SA 4.0" if ships else "that of the training data",
        "seed": None,  # the fit is convex and draws no random numbers
        "command": command,
    }
