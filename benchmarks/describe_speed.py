"""The time of `neural.describe` for one person, and the throughput of `describe_many` beside a loop, on one core."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

import torch

import corpora
import neural
from benchmarks.data import need


def seconds(work: Callable[[], object]) -> float:
    """Return the CPU time of a call, which other processes on the machine do not inflate."""
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="times to alternate the loop and the batch")
    rounds = parser.parse_args().rounds
    need("wikiperson")
    torch.set_num_threads(1)
    neural.describe_many(example.table for example in corpora.table_split("wikiperson", "dev"))  # warm up on others
    tables = [example.table for example in corpora.table_split("wikiperson", "test")]
    print("| Round | Median, ms | p95, ms | Loop, people a second | describe_many | Ratio |\n|---|---|---|---|---|---|")
    for number in range(1, rounds + 1):
        each = [seconds(partial(neural.describe, table)) for table in tables]
        batch = seconds(partial(neural.describe_many, tables))
        median, p95 = statistics.median(each), statistics.quantiles(each, n=20)[-1]
        rates = f"{len(tables) / sum(each):.0f} | {len(tables) / batch:.0f} | {sum(each) / batch:.1f}"
        print(f"| {number} | {1000 * median:.1f} | {1000 * p95:.1f} | {rates} |")


if __name__ == "__main__":
    main()
