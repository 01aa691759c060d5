"""`realizer score`."""

import argparse
from collections.abc import Sized
from dataclasses import asdict
from typing import Any

from realizer import metrics
from realizer.cli import options
from realizer.cli.lines import json_line
from realizer.cli.texts import read_texts
from realizer.documents.text import display_name, place
from realizer.errors import InputError
from realizer.inputs.files import load_tables


def score(argv: list[str]) -> int:
    """Print each metric with its signature."""
    parser = _parser()
    args = parser.parse_args(argv)
    if bool(args.corpus) == bool(args.references or args.tables):
        parser.error("give --references, --tables or both, or else --corpus")
    outputs = read_texts(args.outputs)
    references, tables = _targets(args, outputs)
    names = args.metrics and [name.strip().lower() for listed in args.metrics for name in listed.split(",")]
    scores = metrics.score(outputs, references, tables, names, lowercase=not args.cased)
    if args.per_output:
        if not any(result.per_output for result in scores.values()):
            parser.error("BLEU and chrF score only a whole corpus, so --per-output needs another metric")
        for index in range(len(outputs)):
            print(json_line({name: result.per_output[index] for name, result in scores.items() if result.per_output}))
    elif args.json:
        print(json_line({name: _fields(result) for name, result in scores.items()}))
    else:
        for name, result in scores.items():
            parts = "" if result.precision is None else f"P {result.precision:6.2f}  R {result.recall:6.2f}"
            print(f"{name:<9}{result.value:7.2f}  {parts:<18}  {result.signature}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = options.Parser(prog="realizer score", description="Score outputs against references, tables or both.")
    add = parser.add_argument
    add("outputs", metavar="OUTPUTS", help="one text a line, or JSON Lines from --jsonl; - for standard input")
    add(
        "-r", "--references", nargs="+", action="extend", metavar="FILE", help="parallel files; a blank line is no text"
    )
    add("-t", "--tables", metavar="FILE", help="the tables, in any file that realizer describe reads")
    add("-c", "--corpus", metavar="PATH", help="a corpus that holds both, such as WikiPerson, WebNLG or E2E")
    add("-m", "--metrics", nargs="+", action="extend", metavar="NAME", help=f"of {', '.join(metrics.METRICS)}")
    add("--cased", action="store_true", help="let capitals count")
    add("--json", action="store_true", help="print one JSON object")
    add("--per-output", action="store_true", help="print a line of JSON with each output's scores")
    options.add_table_options(parser)
    return parser


def _targets(args: argparse.Namespace, outputs: list[str]) -> tuple[list[Any] | None, list[Any] | None]:
    """Return the references and the tables."""
    if args.corpus:
        examples = list(options.corpus_examples(args.corpus, args))
        _check_count(examples, "examples", args.corpus, outputs)
        references = [example.references for example in examples]
        return references if any(references) else None, [example.table for example in examples]
    tables = None
    if args.tables:
        tables = list(load_tables(args.tables, **options.table_options(args)))
        _check_count(tables, "tables", args.tables, outputs)
    return _references(args.references, outputs) if args.references else None, tables


def _references(paths: list[str], outputs: list[str]) -> list[Any]:
    columns = []
    for path in paths:
        texts = read_texts(path)
        while len(texts) > len(outputs) and not texts[-1].strip():
            texts.pop()
        _check_count(texts, "lines", path, outputs)
        columns.append(texts)
    references = list(zip(*columns, strict=True))
    for line, row in enumerate(references, 1):
        if not "".join(row).strip():
            raise InputError("expected a reference, got a blank line", place(display_name(paths[0]), line))
    return references


def _check_count(items: Sized, what: str, path: str, outputs: Sized) -> None:
    if len(items) != len(outputs):
        raise InputError(
            f"expected {len(outputs):,} {what}, one for each output, got {len(items):,}", display_name(path)
        )


def _fields(result: metrics.Score) -> dict[str, object]:
    return {key: value for key, value in asdict(result).items() if value is not None and key != "per_output"}
