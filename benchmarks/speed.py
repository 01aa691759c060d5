"""The time of one dialog response and of a process's first sentence, beside pyrealb. Linux only.

python -m benchmarks.speed [--responses 3000] [--starts 9]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from benchmarks.dialog_responses import responses
from realizer import Realizer

HEAVY_MODULES = ("torch", "sklearn", "nltk", "lxml", "networkx", "numpy", "babel", "yaml")
LIBRARIES = ("realizer", "pyrealb")
FIRST_SENTENCE = {
    "realizer": """
from realizer import Realizer
text = Realizer().realize(
    {"verb": "send", "tense": "past", "agent": "I", "recipient": "you", "theme": {"noun": "receipt", "det": "a"}}
)
""",
    "realizer, a table": """
from realizer import Realizer, Table
hotel = {"name": "The Marrowgate", "stars": 4, "rooms": 126, "city": "Oslo", "price_per_night_usd": 180, "pool": True}
text = Realizer(genre="text").realize(Table(hotel))
""",
    "pyrealb": """
from pyrealb import *
text = S(Pro("I").pe(1), VP(V("send").t("ps"), Pro("me").pe(2), NP(D("a"), N("receipt")))).realize()
""",
}
# The kernel's own high-water mark, since ru_maxrss starts from the parent's.
REPORT = """
import sys, time
cpu, now = time.process_time(), time.time()
peak = next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith("VmHWM"))
import json
print(json.dumps({"text": text.strip(), "cpu": cpu, "now": now, "peak": peak, "modules": list(sys.modules)}))
"""


def compare_responses(count: int) -> None:
    """Time both on the same sentences, building the input included, taking turns to go first."""
    realizer = Realizer()
    times: defaultdict[str, list[float]] = defaultdict(list)
    texts: defaultdict[str, list[str]] = defaultdict(list)
    warm_up = list(responses(24, seed=0))
    for number, (response, words) in enumerate([*warm_up, *responses(count, seed=1)]):
        for name in sorted(LIBRARIES, reverse=number // len(warm_up) % 2 == 0):
            start = time.process_time()
            if name == "realizer":
                text = realizer.realize(response.form(words))
            else:
                text = response.expression(words).realize()
            elapsed = time.process_time() - start
            if number >= len(warm_up):
                times[name].append(1000 * elapsed)
                texts[name].append(text.strip())
    print("| One response, CPU time | Median, ms | p95, ms |\n|---|---|---|")
    for name in LIBRARIES:
        print(f"| {name} | {statistics.median(times[name]):.3f} | {statistics.quantiles(times[name], n=20)[-1]:.3f} |")
    differing = [pair for pair in zip(texts["realizer"], texts["pyrealb"], strict=True) if pair[0] != pair[1]]
    print(f"\n{count:,} responses, {len(set(texts['realizer'])):,} distinct; {len(differing):,} worded differently")
    for ours, theirs in differing[:3]:
        print(f"  {ours} | {theirs}")


def compare_starts(count: int, programs: dict[str, str] = FIRST_SENTENCE) -> None:
    """Start fresh processes in turn. A first, uncounted round compiles the bytecode of both, as installing does."""
    runs = defaultdict(list)
    with tempfile.TemporaryDirectory() as bytecode:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(count + 1):
            for name, code in programs.items():
                start = time.time()
                run = json.loads(subprocess.check_output([sys.executable, "-c", code + REPORT], env=environment))
                runs[name].append(run | {"wall": run["now"] - start})
    print("\n| Start to first sentence, median | Wall, ms | CPU, ms | Peak, MB | Heavy modules | Text |")
    print("|---|---|---|---|---|---|")
    for name, (first, *counted) in runs.items():
        wall, cpu, peak = (statistics.median(run[key] for run in counted) for key in ("wall", "cpu", "peak"))
        heavy = ", ".join(module for module in HEAVY_MODULES if module in first["modules"]) or "none"
        print(f"| {name} | {1000 * wall:.0f} | {1000 * cpu:.0f} | {peak / 1024:.0f} | {heavy} | {first['text']} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--responses", type=int, default=3000, help="sentences to time")
    parser.add_argument("--starts", type=int, default=9, help="processes to start for each library")
    options = parser.parse_args()
    compare_responses(options.responses)
    compare_starts(options.starts)


if __name__ == "__main__":
    main()
