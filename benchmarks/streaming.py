"""Peak memory of `realizer realize` and `describe` as files grow, and how fast oversized files are refused.

Each command runs in its own process, whose address space is capped. Linux only.
"""

import argparse
import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

CAP_BYTES = 400 << 20
DESCRIBE = ("describe", "--backend", "tag")


class Run(NamedTuple):
    status: int
    lines: int
    message: str
    cpu_seconds: float
    peak_megabytes: float


def run(command: Iterable[str], path: Path) -> Run:
    """Run a `realizer` command on a file, under the cap."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))

    arguments = [sys.executable, "-m", "realizer", *command, str(path)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=cap) as process:
        assert process.stdout and process.stderr
        lines, message = sum(1 for _ in process.stdout), process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return Run(process.returncode, lines, message, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _forms(count: int) -> Iterator[str]:
    for n in range(count):
        yield json.dumps(
            {"verb": "send", "agent": f"Agent {n}", "recipient": "you", "theme": {"noun": "seat", "count": n}}
        )


def _array(count: int) -> Iterator[str]:
    return chain("[", (f"{',' * bool(n)}{form}" for n, form in enumerate(_forms(count))), "]")


def _sheet(count: int) -> Iterator[str]:
    return chain(["name,birth place\n"], (f"Person {n},Town {n}\n" for n in range(count)))


GROWING: dict[str, tuple[tuple[str, ...], Callable[[int], Iterable[str]]]] = {
    "realize, JSON Lines": (("realize",), lambda count: (f"{form}\n" for form in _forms(count))),
    "realize, a JSON array on one line": (("realize",), _array),
    "describe, CSV": (DESCRIBE, _sheet),
}
# The command, the file's start, and a text that is repeated to a size in megabytes.
OVERSIZED = {
    "a 500 MB value": (DESCRIBE, '{"name": "', "x", 500),
    "a 500 MB line of CSV": (DESCRIBE, "name\n", "x", 500),
    "15 MB of empty cells": (DESCRIBE, "name\nA", ",", 15),
    "15 MB of values in one table": (DESCRIBE, '{"name": "A"}\n{"name": [', "{},", 15),
    "a quote left open before 15 MB of rows": (DESCRIBE, 'name,age\n"A', ",1\nB", 15),
    "a million facts in one table": (DESCRIBE, "slot,value\n", "age,1\n", 6),
    "15 MB of nested JSON": (("realize",), "", '{"theme":', 15),
    "15 MB of nested S-expressions": (("realize",), "(:sentence ", "(:agent ", 15),
}


def write_oversized(name: str, path: Path) -> tuple[str, ...]:
    """Write one of the oversized files, gzipped, and return the command that reads it."""
    command, start, unit, megabytes = OVERSIZED[name]
    block = gzip.compress((unit * (10**6 // len(unit))).encode())
    path.write_bytes(b"".join([gzip.compress(start.encode()), *repeat(block, megabytes)]))
    return command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 5_000, 20_000], help="inputs in each file")
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        for name in OVERSIZED:
            result = run(write_oversized(name, path), path)
            cause = result.message.strip().replace(f"realizer: {path}, ", "")
            print(
                f"{name}: status {result.status}, {result.cpu_seconds:.2f} s, {result.peak_megabytes:.0f} MB; {cause}"
            )
        for name, (command, pieces) in GROWING.items():
            for size in sizes:
                with path.open("w", encoding="utf-8") as file:
                    file.writelines(pieces(size))
                result = run(command, path)
                if result.status:
                    raise SystemExit(result.message)
                print(f"{name}: {result.lines:,} lines, {result.peak_megabytes:.1f} MB, {result.cpu_seconds:.1f} s")


if __name__ == "__main__":
    main()
