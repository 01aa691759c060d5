"""How time and memory grow when a form has ten times the nodes, or a table ten times the facts.

python -m benchmarks.scaling [--rounds 7]
"""

import argparse
import gc
import statistics
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

from realizer import LogicalForm, Realizer, Table

_NOUNS = "ticket seat room bag parcel invoice card key form coupon receipt".split()
_VERBS = "say think know hope believe".split()
_SLOTS = ("occupation", "award received", "employer", "member of sports team", "favorite tool")


def _noun(number: int, **keys: Any) -> dict[str, Any]:
    return {"noun": _NOUNS[number % len(_NOUNS)], "count": number + 2, **keys}


def _clause(number: int) -> dict[str, Any]:
    return {"verb": "send", "tense": "past", "agent": f"Agent {number}", "recipient": "you", "theme": _noun(number)}


def _list(size: int) -> dict[str, Any]:
    return {"verb": "need", "agent": "you", "theme": {"and": [_noun(number) for number in range(size)]}}


def _clauses(size: int) -> dict[str, Any]:
    return {"and": [_clause(number) for number in range(size)]}


def _modifiers(size: int) -> dict[str, Any]:
    return _clause(0) | {"modifiers": [{"prep": "with", "object": _noun(number)} for number in range(size)]}


def _complements(size: int) -> dict[str, Any]:
    form: dict[str, Any] = {"verb": "leave", "tense": "past", "agent": "she"}
    for number in range(size - 1):
        form = {"verb": _VERBS[number % len(_VERBS)], "tense": "past", "agent": f"Agent {number}", "complement": form}
    return form


def _phrases(size: int) -> dict[str, Any]:
    form = _noun(0)
    for number in range(size):
        form = _noun(number, modifiers=[{"prep": "for", "object": form}])
    return form


def _person(size: int) -> list[tuple[str, ...]]:
    return [("name", "Ada Okafor"), *((_SLOTS[number % len(_SLOTS)], f"Value {number}") for number in range(size - 1))]


def _triples(size: int) -> list[tuple[str, ...]]:
    return [(f"Town {number // 2}", ("country", "leader")[number % 2], f"Value {number}") for number in range(size)]


# Each shape with its smaller size. Nesting is limited to 60 levels, which bounds the deep shapes.
SHAPES: dict[str, tuple[Callable[[int], Any], int]] = {
    "wide: a list of nouns": (_list, 100),
    "wide: coordinated clauses": (_clauses, 30),
    "wide: modifiers of one verb": (_modifiers, 20),
    "deep: complement clauses": (_complements, 5),
    "deep: prepositional phrases": (_phrases, 3),
    "table: one person": (_person, 100),
    "table: triples": (_triples, 100),
}


def _realize(realizer: Realizer, given: Any) -> None:
    realizer.realize(Table(given) if isinstance(given, list) else given)


def _seconds(realizer: Realizer, given: Any) -> float:
    gc.collect()
    start = time.process_time()
    _realize(realizer, given)
    return time.process_time() - start


def _peak_bytes(realizer: Realizer, given: Any) -> int:
    gc.collect()
    tracemalloc.start()
    _realize(realizer, given)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _size(given: Any) -> int:
    return len(given) if isinstance(given, list) else sum(1 for _ in LogicalForm.from_dict(given).walk())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="times to alternate the two sizes")
    rounds = parser.parse_args().rounds
    realizer = Realizer()
    print("| Shape | Nodes or facts | CPU, ms | Peak, kB | Size ratio | Time ratio | Memory ratio |")
    print("|---|---|---|---|---|---|---|")
    for name, (make, size) in SHAPES.items():
        pair = make(size), make(10 * size)
        _, *timed = ([_seconds(realizer, given) for given in pair] for _ in range(rounds + 1))  # the first warms up
        measures = (
            [_size(given) for given in pair],
            [1000 * statistics.median(times) for times in zip(*timed, strict=True)],
            [_peak_bytes(realizer, given) / 1000 for given in pair],
        )
        cells = [f"{small:,.{small < 10:d}f} to {large:,.0f}" for small, large in measures]
        print("|", " | ".join([name, *cells, *(f"{large / small:.1f}" for small, large in measures)]), "|")


if __name__ == "__main__":
    main()
