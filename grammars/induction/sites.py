"""Estimate where auxiliary trees adjoin: a log-linear model, and relative frequency as its baseline."""

import math
from array import array
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from realizer.errors import require
from realizer.tag.adjunction import features, is_core, sister_keys, site_keys
from realizer.tag.constraints import Site
from realizer.tag.grammar import Counts, Weights
from realizer.tag.phrases import Adjunct, Phrase, Sister

_LEAST_CASES = 3  # a feature seen in fewer adjunctions is dropped
_PENALTY = 3.0  # L2
_LEAST_WEIGHT = 0.03
_ITERATIONS = 100

Floats = NDArray[np.float64]


class Sites:
    """The adjunctions seen in one category. A site's features are the sum of some terms, which its case shares."""

    def __init__(self) -> None:
        self.features: dict[tuple[str, str], int] = {}
        self.core: set[int] = set()
        self.keys: dict[str, int] = {}
        self.entries, self.signs, self.term_ends = array("q"), array("b"), array("q", [0])  # feature << 24 | key
        self.terms, self.site_ends = array("i"), array("q", [0])
        self.case_starts, self.taken = array("q"), array("q")
        self.cases_of: Counter[int] = Counter()
        self.offered: Counter[tuple[str, str, str]] = Counter()
        self.used: Counter[tuple[str, str, str]] = Counter()

    def add(
        self,
        adjunct: Adjunct,
        host: Phrase,
        genre: str,
        sisters: Sequence[Sister],
        sites: Sequence[Site],
        taken: int,
    ) -> None:
        """Note one adjunction. One with no choice, or at a closed site, teaches nothing."""
        indices = [site[0] for site in sites]
        if len(sites) < 2 or taken not in indices:
            return
        own = self._features(adjunct, host, genre)
        self.cases_of.update(own)
        passed = []
        for sister in sisters[indices[0] : indices[-1]]:
            self._follows(own, sister, adjunct, 1)
            if isinstance(sister, Adjunct):
                self._follows(self._features(sister, host, genre), adjunct, sister, -1)
            passed.append(self._close_term())
        names = (adjunct.label, f"adv={adjunct.word}") if adjunct.label == "adv" else (adjunct.label,)
        around: dict[str, int] = {}
        self.case_starts.append(len(self.site_ends) - 1)
        self.taken.append(self.case_starts[-1] + indices.index(taken))
        for index, left, right, _ in sites:
            if left not in around:
                self._cross(own, site_keys(left, right), 1)
                around[left] = self._close_term()
                self.offered.update((name, left, right) for name in names)
            self.terms.extend((*passed[: index - indices[0]], around[left]))
            self.site_ends.append(len(self.terms))
        self.used.update((name, *sites[indices.index(taken)][1:3]) for name in names)

    def _features(self, adjunct: Adjunct, host: Phrase, genre: str) -> list[int]:
        found = []
        for group, names in features(adjunct, host, genre):
            found += [self.features.setdefault((group, name), len(self.features)) for name in names]
            self.core.update(self.features[group, name] for name in names[:2] if is_core(group, name))
        return found

    def _follows(self, own: list[int], sister: Sister, adjunct: Adjunct, sign: int) -> None:
        key, finer = sister_keys(sister, adjunct)
        self._cross(own, (key,), sign)
        self._cross([feature for feature in own if feature in self.core], finer, sign)

    def _cross(self, own: list[int], keys: Sequence[str], sign: int) -> None:
        for name in keys:
            key = self.keys.setdefault(name, len(self.keys))
            self.entries.extend([feature << 24 | key for feature in own])
        self.signs.extend([sign] * (len(own) * len(keys)))

    def _close_term(self) -> int:
        self.term_ends.append(len(self.entries))
        return len(self.term_ends) - 2


def shunned_sites(category: str, sites: Sites) -> Counts:
    """Return the sites that a kind of adjunct takes so seldom that the rest is noise, or needs a special reason."""
    shunned: Counts = {}
    for (label, left, right), offered in sites.offered.items():
        if (sites.used[label, left, right] + 0.5) / offered < _least_use(category, label):
            shunned.setdefault(label, {})[f"{left} {right}"] = offered
    return shunned


def _least_use(category: str, label: str) -> float:
    """Return the share of its chances below which a site is closed to a label, or to one adverb."""
    if "=" in label:
        return 0.08
    if label in ("adv", "num", "intj", "bracket"):  # the word decides: "ago", but "very"
        return 0.01
    if label == "aside":
        return 0.15
    return 0.04 if category == "S" else 0.4


def fit_frequencies(sites: Sites) -> dict[str, Weights]:
    """Score a site by how often an adjunct of that label took it when it was there."""
    offered: Counter[tuple[str, str]] = Counter()
    used: Counter[tuple[str, str]] = Counter()
    for site, count in sites.offered.items():
        offered[site[:2]] += count
        used[site[:2]] += sites.used[site]
    weights: dict[str, Weights] = {}
    for (label, left), count in offered.items():
        if "=" in label:
            continue
        share = (used[label, left] + 0.01) / (count + 1)
        weights.setdefault(label, {"": {}})[""][site_keys(left, "")[0]] = round(math.log(share) + 10, 2)
    return weights


def fit_log_linear(sites: Sites) -> dict[str, Weights]:
    """Maximise the likelihood of the sites that were taken (a conditional logit), then drop the smallest weights."""
    if not sites.taken:
        return {}
    sparse, optimize = require("scipy.sparse", "induce"), require("scipy.optimize", "induce")
    pairs, columns, counts = np.unique(np.asarray(sites.entries), return_inverse=True, return_counts=True)
    cases_of = np.array([sites.cases_of[feature] for feature in range(len(sites.features))])
    least = _LEAST_CASES if len(sites.taken) > 1000 else 1
    kept = np.flatnonzero((cases_of[pairs >> 24] >= least) & (counts >= least))
    terms = sparse.csr_array((np.asarray(sites.signs, dtype=np.float32), columns, np.asarray(sites.term_ends)))[:, kept]
    sums = sparse.csr_array((np.ones(len(sites.terms)), np.asarray(sites.terms), np.asarray(sites.site_ends)))
    starts, taken = np.asarray(sites.case_starts), np.asarray(sites.taken)
    sizes = np.diff(starts, append=sums.shape[0])
    scale = 1 / np.sqrt(_PENALTY + 0.05 * counts[kept])  # evens out the curvature, so that L-BFGS needs few steps

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        scores = sums @ (terms @ weights.astype(np.float32))
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        odds = np.exp(scores)
        totals = np.add.reduceat(odds, starts)
        errors = odds / np.repeat(totals, sizes)
        errors[taken] -= 1
        gradient = terms.T @ (sums.T @ errors).astype(np.float32) + _PENALTY * weights
        return np.log(totals).sum() - scores[taken].sum() + _PENALTY * (weights @ weights) / 2, gradient * scale

    options = {"maxiter": _ITERATIONS, "maxcor": 5}
    fitted = optimize.minimize(loss, np.zeros(len(kept)), jac=True, method="L-BFGS-B", options=options).x * scale
    feature_names, key_names = list(sites.features), list(sites.keys)
    result: dict[str, Weights] = {}
    for pair, weight in zip(pairs[kept].tolist(), fitted.tolist(), strict=True):
        if abs(weight) >= _LEAST_WEIGHT:
            group, name = feature_names[pair >> 24]
            result.setdefault(group, {}).setdefault(name, {})[key_names[pair & 0xFFFFFF]] = round(weight, 2)
    return result
