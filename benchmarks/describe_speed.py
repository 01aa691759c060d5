"""The time of `neural.describe` for one person, of `describe_many`, and of a process's first description.

The network sees no values, and keeps its drafts for recent patterns of slots. A round begins with none kept, and its
"new patterns" row drops them before every person.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

import corpora
import neural
from benchmarks import speed
from benchmarks.data import need
from neural.backend import create
from neural.writers.passages import PassageBackend
from realizer import Realizer, Table

FIRST_DESCRIPTION = """
import neural
text = neural.describe({"name": "Ada Lovelace", "occupation": "mathematician", "place of birth": "London"})
"""


def seconds(work: Callable[[], object]) -> float:
    """Return the CPU time of a call, which other processes on the machine do not inflate."""
    start = time.process_time()
    work()
    return time.process_time() - start


def compare_people(tables: list[Table]) -> None:
    """Print the time of a person, in each way of describing."""
    backend, grammar = create(), Realizer(genre="text")
    assert isinstance(backend, PassageBackend)

    def afresh(table: Table) -> None:
        backend.writer.forget()
        neural.describe(table)

    print("| One person, CPU time | Median, ms | p95, ms |\n|---|---|---|")
    ways: list[Callable[[Table], object]] = [neural.describe, afresh, grammar.realize]
    for name, describe in zip(("`neural.describe`", "new patterns", "TAG"), ways, strict=True):
        backend.writer.forget()
        each = [1000 * seconds(partial(describe, table)) for table in tables]
        print(f"| {name} | {statistics.median(each):.1f} | {statistics.quantiles(each, n=20)[-1]:.1f} |")
    backend.writer.forget()
    print(f"\n`describe_many`: {len(tables) / seconds(partial(neural.describe_many, tables)):.0f} people a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=9, help="processes to start for each library")
    options = parser.parse_args()
    need("wikiperson")
    neural.describe_many(example.table for example in corpora.table_split("wikiperson", "dev"))  # warm up on others
    compare_people([example.table for example in corpora.table_split("wikiperson", "test")])
    speed.compare_starts(options.starts, {"neural": FIRST_DESCRIPTION, "pyrealb": speed.FIRST_SENTENCE["pyrealb"]})


if __name__ == "__main__":
    main()
