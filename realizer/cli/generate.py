"""`realizer realize` and `realizer describe`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from realizer.api import Realizer
from realizer.cli import options, results, stream, workers
from realizer.cli.lines import one_line
from realizer.cli.summary import notes
from realizer.documents.text import display_name
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.inputs.files import form_records, table_records
from realizer.io.records import Record, attempt
from realizer.limits import MAX_ALTERNATIVES
from realizer.realization import Realization
from realizer.tables.patterns.writer import RowWriter

_BATCH = 64
_GRAMMAR_BATCH = 256  # enough work to be worth sending to another process


def realize(argv: list[str]) -> int:
    """Say each logical form of a file."""
    parser = _parser("realize", "Say each logical form of a JSON, JSON Lines or S-expression file.", "dialog", "tag")
    parser.add_argument("--aggregate", action="store_true", help="join the forms of a list that have parts in common")
    args = parser.parse_args(argv)
    return _run(args, form_records(args.file), "logical form", {"backend": args.backend or "tag"})


def describe(argv: list[str]) -> int:
    """Say each table of a file."""
    about = "Say each table of a CSV, xlsx, JSON, Parquet, RDF, SPARQL results or Wikidata file."
    parser = _parser("describe", about, "text", "neural")
    options.add_table_options(parser)
    parser.add_argument("--corpus", action="store_true", help="FILE is a corpus such as WikiPerson, WebNLG or E2E")
    parser.add_argument("--slots", action="append", metavar="SLOT,...", help="say only these slots")
    parser.add_argument("--strict", action="store_true", help="refuse a table whose subject or slots must be guessed")
    parser.add_argument("--unfaithful", action="store_true", help="the network's beam search, with no check")
    args = parser.parse_args(argv)
    settings = {"backend": args.backend or "neural", "faithful": not args.unfaithful, "strict": args.strict}
    slots = args.slots and tuple(slot.strip() for listed in args.slots for slot in listed.split(","))
    records = _corpus_records(args) if args.corpus else table_records(args.file, **options.table_options(args))
    return _run(args, records, "table", settings, slots)


def _corpus_records(args: argparse.Namespace) -> Iterator[Record[Any]]:
    for number, example in enumerate(options.corpus_examples(args.file, args), 1):
        yield Record(f"{args.file}, example {number}", example.table)


def _parser(name: str, about: str, genre: str, backend: str) -> argparse.ArgumentParser:
    parser = options.Parser(prog=f"realizer {name}", description=f"{about} Each input gives one line.")
    add = parser.add_argument
    add("file", metavar="FILE", help="- for standard input")
    add("-n", type=options.positive, default=1, help="give up to N alternatives, best first, with tabs between them")
    add("--jsonl", action="store_true", help="print JSON Lines, with scores and details")
    add("--explain", action="store_true", help="show how each text was derived")
    add("--skip-bad", action="store_true", help="report a bad record, leave its line empty, and go on")
    where = parser.add_mutually_exclusive_group().add_argument
    where("-j", "--jobs", type=options.positive, default=1, metavar="N", help="processes to use (default: 1)")
    where("--cluster", metavar="ADDRESS", help="a Dask scheduler whose workers do the work, such as tcp://HOST:8786")
    batches = f"{_BATCH}; for tag, 1 from a pipe and {_GRAMMAR_BATCH} with -j or --cluster"
    add("--batch", type=options.positive, metavar="N", help=f"inputs said together (default: {batches})")
    add("--backend", metavar="NAME", help=f"(default: {backend})")
    options.add_realizer_options(parser, genre)
    parser.set_defaults(aggregate=False)
    return parser


def _run(
    args: argparse.Namespace,
    records: Iterator[Record[Any]],
    kind: str,
    settings: dict[str, Any],
    slots: tuple[str, ...] | None = None,
) -> int:
    if args.n > MAX_ALTERNATIVES:
        raise InputError(f"expected at most {MAX_ALTERNATIVES:,}, got {args.n:,}", "-n")
    job = _Job(
        tuple((options.realizer_options(args) | settings).items()),
        args.n,
        slots,
        args.jsonl,
        args.explain,
        args.aggregate,
    )
    _realizer.cache_clear()
    _realizer(job.settings)  # a bad option is reported once, and not as the fault of a record
    piped, is_grammar = args.file == "-", settings["backend"] == "tag"
    is_shared = args.cluster is not None or args.jobs > 1
    one_by_one = (is_grammar and not is_shared and not Path(args.file).is_file()) or (piped and sys.stdin.isatty())
    batch = args.batch or (1 if one_by_one else _GRAMMAR_BATCH if is_grammar and is_shared else _BATCH)
    with ExitStack() as stack:
        if args.cluster is not None:
            travelling = replace(job, realizer=_realizer(job.settings))
            outcomes = stream.share(records, stack.enter_context(workers.cluster(travelling, args.cluster)), batch)
        elif is_shared:
            outcomes = stream.share(records, stack.enter_context(workers.processes(job, args.jobs)), batch)
        else:
            outcomes = stream.process(records, job, batch)
        count = stream.write(outcomes, skip_bad=args.skip_bad, jsonl=args.jsonl, flush=piped)
    if not count:
        raise InputError(f"expected at least one {kind}, got none", display_name(args.file))
    return 0


@lru_cache(maxsize=1)
def _realizer(settings: tuple[tuple[str, Any], ...]) -> Realizer:
    """Build the realizer once in each process, which costs less than sending it along with every batch."""
    return Realizer(**dict(settings))


@lru_cache(maxsize=1)
def _row_writer(realizer: Realizer) -> RowWriter | None:
    grammar = realizer.for_rows()
    return RowWriter(grammar) if grammar else None


@dataclass(frozen=True, slots=True)
class _Job:
    """Says a batch of records."""

    settings: tuple[tuple[str, Any], ...]
    n: int
    slots: tuple[str, ...] | None
    jsonl: bool
    explain: bool
    aggregate: bool
    realizer: Realizer | None = None  # for another machine, which may lack the files that `settings` name

    def __call__(self, records: list[Record[Any]]) -> list[Record[stream.Line]]:
        try:
            lines = iter(self._lines([record.item for record in records if not isinstance(record.item, InputError)]))
        except InputError:  # find out which record it was
            return [attempt(record.place, lambda item: self._lines([item])[0], record.item) for record in records]
        return [
            record if isinstance(record.item, InputError) else Record(record.place, next(lines)) for record in records
        ]

    def _lines(self, items: list[Any]) -> list[stream.Line]:
        realizer = self.realizer or _realizer(self.settings)
        only_texts = self.n == 1 and not (self.slots or self.jsonl or self.explain)
        if only_texts and all(isinstance(item, Table) for item in items) and (writer := _row_writer(realizer)):
            return [stream.Line(one_line(said.text), notes(said)) for said in map(writer.say, items)]
        if any(isinstance(item, list) for item in items):  # paragraphs, which no backend batches
            return [self._line(realizer.rank(item, self.n, aggregate=self.aggregate)) for item in items]
        return [self._line(ranked) for ranked in realizer.rank_many(items, self.n, slots=self.slots)]

    def _line(self, ranked: list[Realization]) -> stream.Line:
        if self.jsonl:
            return stream.Line(results.as_json(ranked, self.explain, self.n > 1), notes(ranked[0].derivation))
        return stream.Line(results.as_text(ranked, self.explain), notes(ranked[0].derivation))
