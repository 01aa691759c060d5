"""Turn a stream of records into output lines: in order, in constant memory, and in several processes if asked."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from realizer.cli.lines import json_line, one_line
from realizer.cli.summary import Note, Summary
from realizer.errors import InputError
from realizer.io.records import Record


class Line(NamedTuple):
    """The output for one record, and what was guessed or left out for it."""

    text: str
    notes: tuple[Note, ...] = ()


T = TypeVar("T")
Batch = list[Record[Any]]
Work = Callable[[Batch], list[Record[Line]]]

_BATCHES_PER_JOB = 4


def process(records: Iterator[Record[Any]], work: Work, batch: int, jobs: int) -> Iterator[Record[Line]]:
    """Yield the outcome of each record."""
    batches = _chunks(records, batch)
    if jobs == 1:
        yield from (outcome for records in batches for outcome in work(records))
        return
    from joblib import Parallel, delayed

    # A few batches at a time, because joblib's own streaming would run ahead of a slow reader of our output.
    with Parallel(jobs, batch_size=1) as parallel:
        for window in _chunks(batches, jobs * _BATCHES_PER_JOB):
            for outcomes in parallel(delayed(work)(records) for records in window):
                yield from outcomes


def _chunks(items: Iterator[T], size: int) -> Iterator[list[T]]:
    """Yield lists of `size` items. If reading fails, what was read before still comes first."""
    while True:
        chunk: list[T] = []
        try:
            for item in islice(items, size):
                chunk.append(item)
        except InputError:
            yield chunk
            raise
        if not chunk:
            return
        yield chunk


def write(outcomes: Iterator[Record[Line]], *, skip_bad: bool, jsonl: bool, flush: bool) -> int:
    """Print each outcome and return their number. A skipped record leaves a line, so that the others do not shift."""
    warn: Callable[..., object] = print
    if sys.stderr.isatty() and not sys.stdout.isatty():
        from tqdm import tqdm

        outcomes, warn = iter(tqdm(outcomes, unit=" inputs", leave=False)), tqdm.write
    count = skipped = 0
    summary = Summary()
    for outcome in outcomes:
        count += 1
        try:
            line, notes = outcome.checked()
            summary.add(notes)
        except InputError as error:
            if not skip_bad:
                raise
            skipped += 1
            warn(f"realizer: {one_line(str(error))}", file=sys.stderr)
            line = json_line({"text": None, "error": str(error)}) if jsonl else ""
        print(line, flush=flush)
    for note in summary.lines(count - skipped):
        print(f"realizer: {one_line(note)}", file=sys.stderr)
    if skipped:
        print(f"realizer: skipped {skipped:,} of {count:,} inputs", file=sys.stderr)
    return count
