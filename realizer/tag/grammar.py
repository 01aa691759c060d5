"""A grammar: counts of initial trees and function words, and the weights that score adjunction."""

import gzip
import json
import math
import os
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from realizer.documents.writing import write_whole
from realizer.errors import InputError, shown
from realizer.tag.trees import InitialTree, Order, derive

FORMAT, VERSION = "realizer-grammar", 1
SHIPPED = Path(__file__).parents[1] / "data" / "grammar.json.gz"
_SECTIONS = ("trees", "precedence", "choices", "sites", "weights")
_MOST_MEGABYTES = 200
_REBUILD = "make it again with `realizer induce`"
_LEAST_SHARE = 0.12  # an option rarer than this in its context is not offered

Counts = dict[str, dict[str, int]]
Weights = dict[str, dict[str, float]]


class Grammar:
    """The pooled grammar, with the counts and weights by which each genre departs from it.

    `trees` maps a category and a family (a sorted set of leaf labels) to the counts of its orders; `precedence` maps
    a category to the counts of its leaf pairs; `choices` maps a choice point and a context to the counts of its
    options; `sites` maps a category and an adjunct's label to the sites that it all but never takes, with how often it
    passed them by; `weights` maps a category and a group of features to JSON text, which maps a feature and a
    site's or sister's key to a weight.
    """

    def __init__(
        self,
        trees: dict[str, Counts],
        precedence: Counts,
        choices: dict[str, Counts],
        sites: dict[str, Counts],
        weights: dict[str, dict[str, str]],
        metadata: Mapping[str, Any],
    ) -> None:
        self.trees, self.precedence, self.choices = trees, precedence, choices
        self.sites, self.weights = sites, weights
        self.metadata = dict(metadata)
        self._groups: dict[tuple[str, str], Weights] = {}
        self._families: dict[tuple[str, Order], tuple[InitialTree, ...]] = {}

    def group(self, category: str, name: str) -> Weights | None:
        """Return one group of weights. Each is kept as JSON text until it is used, so that a grammar loads quickly."""
        group = self._groups.get((category, name))
        if group is None and (text := self.weights.get(category, {}).get(name)):
            group = self._groups[category, name] = json.loads(text)
        return group

    def family(self, category: str, labels: Order) -> tuple[InitialTree, ...]:
        """Return the initial trees that have exactly these leaves, with their pooled probabilities."""
        family = self._families.get((category, labels))
        if family is None:
            family = self._families[category, labels] = self._family(category, labels)
        return family

    def _family(self, category: str, labels: Order) -> tuple[InitialTree, ...]:
        families = self.trees.get(category, {})
        if counts := families.get(family_name(labels)):
            total = sum(counts.values())
            return tuple(
                InitialTree(category, tuple(o.split()), math.log(n / total)) for o, n in sorted(counts.items())
            )
        if len(set(labels)) < 2:
            return (InitialTree(category, labels[:1], 0.0),)
        attested = {tuple(order.split()): n for counts in families.values() for order, n in counts.items()}
        return (derive(category, labels, attested, self.precedence.get(category, {})),)

    def weigh(self, point: str, contexts: Sequence[str], options: Sequence[str]) -> list[tuple[str, float]]:
        """Return the likely options with their log-probabilities, backing off along the contexts (Witten-Bell)."""
        chances = [1 / len(options)] * len(options)
        table = self.choices.get(point, {})
        for context in contexts if len(options) > 1 else ():
            if seen := table.get(context):
                counts = [seen.get(option, 0) for option in options]
                room = 2 * len(options)
                total = sum(counts) + room
                chances = [(count + room * chance) / total for count, chance in zip(counts, chances, strict=True)]
        kept = [(option, chance) for option, chance in zip(options, chances, strict=True) if chance >= _LEAST_SHARE]
        mass = sum(chance for _, chance in kept)
        return [(option, math.log(chance / mass)) for option, chance in kept]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the grammar as gzipped JSON. The same grammar gives the same bytes."""
        content = {"format": FORMAT, "version": VERSION, "metadata": self.metadata}
        content |= {section: getattr(self, section) for section in _SECTIONS}
        packed = gzip.compress(json.dumps(content, sort_keys=True, separators=(",", ":")).encode(), mtime=0)
        write_whole(path, packed)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Grammar":
        """Read a grammar file, and check it whole."""
        content = _read(path)
        checked = content | {"weights": _unpacked(content.get("weights"))}
        for section, depth in zip(_SECTIONS, (3, 2, 3, 3, 4), strict=True):
            if not _is_table(checked.get(section), depth, counts=section != "weights"):
                raise InputError(f"the grammar's {section!r} is damaged; {_REBUILD}", os.fspath(path))
        families = (item for category in content["trees"].values() for item in category.items())
        if any(family_name(order.split()) != family for family, orders in families for order in orders):
            raise InputError(f"the grammar's 'trees' is damaged; {_REBUILD}", os.fspath(path))
        return _grammar(content)


def family_name(labels: Sequence[str]) -> str:
    """Return the name of the family of trees that have these leaves, in any order."""
    return " ".join(sorted(set(labels)))


@cache
def shipped_grammar() -> Grammar:
    return _grammar(_read(SHIPPED))


def _grammar(content: dict[str, Any]) -> Grammar:
    trees, precedence, choices, sites, weights = (content[section] for section in _SECTIONS)
    return Grammar(trees, precedence, choices, sites, weights, content["metadata"])


def _read(path: str | os.PathLike[str]) -> dict[str, Any]:
    place = os.fspath(path)
    try:
        with gzip.open(path) as file:
            content = json.loads(b"".join(islice(iter(lambda: file.read(2**20), b""), _MOST_MEGABYTES)))
    except (EOFError, zlib.error):
        raise InputError(f"the grammar file is cut short or damaged; copy it again, or {_REBUILD}", place) from None
    except (gzip.BadGzipFile, ValueError, RecursionError):
        content = None
    except OSError as error:
        raise InputError(f"cannot read the grammar: {error.strerror}", place) from None
    if (
        not isinstance(content, dict)
        or content.get("format") != FORMAT
        or not isinstance(content.get("metadata"), dict)
    ):
        raise InputError("expected a grammar file, got something else; make one with `realizer induce`", place)
    if content.get("version") != VERSION:
        found = shown(content.get("version"))
        raise InputError(f"expected grammar format {VERSION}, got {found}; run: pip install --upgrade realizer", place)
    return content


def _unpacked(weights: Any) -> object:
    try:
        return {
            category: {name: json.loads(text) for name, text in groups.items()} for category, groups in weights.items()
        }
    except (AttributeError, TypeError, ValueError, RecursionError):
        return None


def _is_table(value: object, depth: int, *, counts: bool) -> bool:
    if depth == 0:
        return (type(value) is int and 0 < value < 2**63) if counts else (type(value) is float and abs(value) < 1e6)
    return isinstance(value, dict) and all(_is_table(item, depth - 1, counts=counts) for item in value.values())
