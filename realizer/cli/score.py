"""`realizer score`."""

import argparse
import re
from collections.abc import Sized
from dataclasses import asdict
from typing import Any

from realizer import metrics
from realizer.cli import options
from realizer.cli.lines import json_line
from realizer.documents.jsonstream import json_records
from realizer.documents.text import display_name, place, read_lines
from realizer.errors import InputError, shown
from realizer.inputs.files import load_tables
from realizer.io.records import attempt

_JSON_SUFFIX = re.compile(r"\.(json|jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_JSON_RECORD = re.compile(r'\s*\{.*"text"\s*:')


def score(argv: list[str]) -> int:
    """Print each metric with its signature."""
    parser = _parser()
    args = parser.parse_args(argv)
    if bool(args.corpus) == bool(args.references or args.tables):
        parser.error("give --references, --tables or both, or else --corpus")
    outputs = _texts(args.outputs)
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
        texts = _texts(path)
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


def _texts(path: str) -> list[str]:
    """Read one text a line, or JSON, which on standard input has no suffix to tell it by."""
    name, lines = display_name(path), list(read_lines(path))
    if not _JSON_SUFFIX.search(path) and not (lines and _JSON_RECORD.match(lines[0])):
        return lines
    records = json_records((f"{line}\n" for line in lines), name)
    return [attempt(place(name, line), _text_of, value).checked() for line, value in records]


def _text_of(record: object) -> str:
    """A record that was skipped has no text, and scores as an empty output."""
    if isinstance(record, str):
        return record
    if not isinstance(record, dict) or not isinstance(record.get("text", 0), str | None):
        raise InputError(f'expected an object with a "text", got {shown(record)}')
    return record["text"] or ""


def _fields(result: metrics.Score) -> dict[str, object]:
    return {key: value for key, value in asdict(result).items() if value is not None and key != "per_output"}
