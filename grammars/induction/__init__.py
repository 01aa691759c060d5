"""Induce a probabilistic tree-adjoining grammar from treebanks."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from corpora import Sentence
from grammars.extraction import extract_traced
from grammars.headed import headed_tree
from grammars.induction.observation import Observations
from grammars.induction.sites import fit_frequencies, fit_log_linear, shunned_sites
from realizer import InputError
from realizer.errors import shown
from realizer.tag.adjunction import site_keys
from realizer.tag.constraints import FRONTING_COSTS
from realizer.tag.grammar import Counts, Grammar, Weights, family_name
from realizer.tag.trees import is_licensed

__all__ = ["estimate", "induce", "observe"]

ESTIMATORS = {"log-linear": fit_log_linear, "frequency": fit_frequencies}


def induce(
    sentences_by_genre: Mapping[str, Iterable[Sentence]],
    *,
    adjunction: str = "log-linear",
    metadata: Mapping[str, Any] | None = None,
) -> Grammar:
    """Return the grammar of the "text" and "dialog" sentences. `adjunction="frequency"` gives the baseline."""
    if adjunction not in ESTIMATORS:
        raise InputError(f"expected {' or '.join(ESTIMATORS)}, got {shown(adjunction)}", "adjunction")
    return estimate(observe(sentences_by_genre), adjunction, metadata)


def observe(sentences_by_genre: Mapping[str, Iterable[Sentence]]) -> Observations:
    """Take each sentence apart into its elementary trees and the operations that joined them."""
    seen = Observations()
    for genre, sentences in sentences_by_genre.items():
        for sentence in sentences:
            try:
                seen.add(*extract_traced(headed_tree(sentence)), genre)
            except InputError:
                seen.skipped += 1
    if not seen.sentences:
        raise InputError("expected at least one usable sentence, got none", "treebank")
    return seen


def estimate(seen: Observations, adjunction: str = "log-linear", metadata: Mapping[str, Any] | None = None) -> Grammar:
    trees: dict[str, Counts] = {}
    for (category, order), count in seen.trees.items():
        if is_licensed(order, seen.precedence[category]):
            trees.setdefault(category, {}).setdefault(family_name(order), {})[" ".join(order)] = count
    choices = {point: {key: dict(options) for key, options in table.items()} for point, table in seen.choices.items()}
    precedence = {category: dict(pairs) for category, pairs in seen.precedence.items()}
    weights = {category: ESTIMATORS[adjunction](sites) for category, sites in seen.sites.items()}
    if adjunction == "log-linear":
        _discourage_fronting(weights.get("S", {}))
    packed = {
        category: {name: json.dumps(group, sort_keys=True, separators=(",", ":")) for name, group in groups.items()}
        for category, groups in weights.items()
    }
    shunned = {category: shunned_sites(category, sites) for category, sites in seen.sites.items()}
    facts = {"sentences": seen.sentences, "skipped": seen.skipped, "adjunction": adjunction, "seed": None}
    return Grammar(trees, precedence, choices, shunned, packed, {**facts, **(metadata or {})})


def _discourage_fronting(weights: dict[str, Weights]) -> None:
    for label, cost in FRONTING_COSTS.items():
        for feature in ("", ":dialog") if label in weights else ():  # dialog pays twice
            row = weights[label].setdefault(feature, {})
            for left in ("^", "comp"):
                key = site_keys(left, "")[0]
                row[key] = round(row.get(key, 0.0) - cost, 2)
