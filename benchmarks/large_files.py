"""The time of a product CSV's row beside pyrealb and Jinja, and the gain from two processes or a Dask cluster of two.

python -m benchmarks.large_files [--rows 20000] [--only rows|sharing]

The commands run in processes of their own, start-up included. Linux only.
"""

import argparse
import csv
import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import distributed
import jinja2
from pyrealb import NP, VP, D, N, Pro, S, V

TEMPLATE = (
    "{{ name }} is sold under the {{ brand }} brand, is in the category {{ category }}, and is {{ color }}. It weighs "
    "{{ weight_kg }} kg, costs ${{ '{:,.2f}'.format(price_usd | float) }}, and is "
    "{% if in_stock == 'no' %}not {% endif %}in stock."
)
_PEER_SENTENCES = 2000


class Run(NamedTuple):
    """`cpu` and `megabytes` leave out a cluster's workers. `digest` is that of the output."""

    wall: float
    cpu: float
    megabytes: float
    digest: str


def write_products(path: Path, rows: int) -> None:
    """Write a file in which every name is new, and nearly every price."""
    rng = random.Random(1)
    lines = "Oak Birch Nova Aero Luma Terra Vela Orbit Cedar Ember Atlas Iris".split()
    things = "Ring Lamp Kettle Chair Bottle Mug Stand Blender Speaker Rug".split()
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow("name brand category color price_usd weight_kg in_stock".split())
        for number in range(rows):
            name, brand = f"{rng.choice(lines)} {rng.choice(things)} {number}", f"{rng.choice(lines)}co"
            sort = rng.choice(["Kitchen", "Outdoor", "Office"]), rng.choice(["red", "orange", "blue", "black"])
            amounts = round(rng.uniform(2, 2000), 2), round(rng.uniform(0.1, 20), 1)
            writer.writerow([name, brand, *sort, *amounts, rng.choice(["yes", "no"])])


def describe(path: Path, options: Iterable[str] = ()) -> Run:
    command = [sys.executable, "-m", "realizer", "describe", str(path), "--backend", "tag", *options]
    start, digest, peak = time.perf_counter(), hashlib.sha256(), 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        while block := process.stdout.read(1 << 16):
            digest.update(block)
            status = Path(f"/proc/{process.pid}/status").read_text()  # ru_maxrss would start from this process's
            peak = next((int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM")), peak)
        _, code, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(code)
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1024, digest.hexdigest())


def pyrealb_seconds() -> float:
    """Return the CPU time of one short sentence."""
    start = time.process_time()
    for _ in range(_PEER_SENTENCES):
        S(Pro("I").pe(1), VP(V("send").t("ps"), Pro("me").pe(2), NP(D("a"), N("receipt")))).realize()
    return (time.process_time() - start) / _PEER_SENTENCES


def compare_rows(path: Path, rows: int) -> None:
    before, run, after = pyrealb_seconds(), describe(path), pyrealb_seconds()
    template, start = jinja2.Template(TEMPLATE), time.process_time()
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            template.render(row)
    jinja = time.process_time() - start
    print("| CPU time | ms |\n|---|---|")
    print(f"| realizer, a row ({run.megabytes:.0f} MB at most) | {1000 * run.cpu / rows:.3f} |")
    print(f"| pyrealb, a sentence | {500 * (before + after):.3f} |\n| Jinja, a row | {1000 * jinja / rows:.3f} |\n")


def compare_sharing(path: Path) -> None:
    runs = {"one process": describe(path), "-j 2": describe(path, ["-j", "2"])}
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        runs["a Dask cluster of two"] = describe(path, ["--cluster", cluster.scheduler_address])
    alone = runs["one process"]
    print("| | Wall, s | Speed | CPU, s | Peak, MB | Same bytes |\n|---|---|---|---|---|---|")
    for name, (wall, cpu, megabytes, digest) in runs.items():
        figures = f"{wall:.1f} | {alone.wall / wall:.2f} | {cpu:.1f} | {megabytes:.0f}"
        print(f"| {name} | {figures} | {digest == alone.digest} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000)
    parser.add_argument("--only", choices=("rows", "sharing"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "products.csv")
        write_products(path, options.rows)
        if options.only != "sharing":
            compare_rows(path, options.rows)
        if options.only != "rows":
            compare_sharing(path)


if __name__ == "__main__":
    main()
