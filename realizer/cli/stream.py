"""Turn a stream of records into output lines: in order, in constant memory, and in several processes if asked."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from realizer.cli.lines import json_line, one_line
from realizer.cli.summary import Note, Summary
from realizer.cli.workers import Pending, Workers
from realizer.errors import InputError
from realizer.io.records import Record


class Line(NamedTuple):
    """The output for one record, and what was guessed or left out for it."""

    text: str
    notes: tuple[Note, ...] = ()


Batch = list[Record[Any]]
Work = Callable[[Batch], list[Record[Line]]]

_BATCHES_PER_WORKER = 2
_BATCHES_PER_COUNT = 32  # of the workers, since a cluster may grow


def process(records: Iterator[Record[Any]], work: Work, batch: int) -> Iterator[Record[Line]]:
    """Yield the outcome of each record."""
    return (outcome for records in _chunks(records, batch) for outcome in work(records))


def share(records: Iterator[Record[Any]], workers: Workers, batch: int) -> Iterator[Record[Line]]:
    """Yield the outcome of each record, while the workers say the next few batches."""
    pending: deque[Pending] = deque()
    ahead, failure = 0, None
    try:
        for number, chunk in enumerate(_chunks(records, batch)):
            if number % _BATCHES_PER_COUNT == 0:
                ahead = _BATCHES_PER_WORKER * workers.size()
            pending.append(workers.submit(chunk))
            while len(pending) > ahead:
                yield from pending.popleft().result()
    except InputError as error:  # what was read before it still comes first
        failure = error
    while pending:
        yield from pending.popleft().result()
    if failure:
        raise failure


def _chunks(records: Iterator[Record[Any]], size: int) -> Iterator[Batch]:
    """Yield batches of `size` records. If reading fails, what was read before still comes first.

    A bad record ends its batch, since the rest of a bad file may be very long.
    """
    while True:
        chunk: Batch = []
        try:
            for record in islice(records, size):
                chunk.append(record)
                if isinstance(record.item, InputError):
                    break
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
