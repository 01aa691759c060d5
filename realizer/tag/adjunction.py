"""The log-linear model that scores the sites where an auxiliary tree may adjoin.

Adjuncts join one at a time. To place "on Friday" in "we | leave | by train", each open site gets a score: the weight
of the two leaves around it, plus the weight of standing after each sister to its left. The weights are looked up by
the adjunct's features: its label (`pp`), its word (`on`), its object's class (`time`), its size, the host and the
genre. A softmax over the open sites turns the scores into probabilities. Induction reads the same features.
"""

import math
from collections.abc import Mapping, Sequence

from realizer.tag.constraints import Site, sites, with_objects
from realizer.tag.grammar import Counts, Grammar, shipped_grammar
from realizer.tag.phrases import Adjunct, Leaf, Phrase, Sister, size_of
from realizer.tag.trees import precedes

Row = Mapping[str, float]

_SIZES = "1" * 2 + "2" + "3" * 2 + "5" * 3 + "8" * 6


def _size(words: int) -> str:
    return _SIZES[words] if words < len(_SIZES) else "L"


def features(adjunct: Adjunct, host: Phrase, genre: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Return an adjunct's features in two groups: those joined with its label, and those joined with its word too."""
    shared = ("", f"~{adjunct.sense}", f"#{_size(adjunct.phrase.size)}", f"@{host.kind}", f"/{host.word}", f":{genre}")
    return (adjunct.label, shared), (f"{adjunct.label}={adjunct.word}", (*shared, f" {adjunct.inner}"))


def is_core(group: str, name: str) -> bool:
    """Whether a feature is general enough to be paired with a sister's word, class and size, and not only its label.

    Those are the adjunct's label, its label with its class, and its word.
    """
    return not name or (name[0] == "~" and "=" not in group)


def sister_keys(sister: Sister, adjunct: Adjunct) -> tuple[str, tuple[str, ...]]:
    """Return a sister's label, which is paired with every feature, and its finer keys, for the core features."""
    label = sister.label
    if isinstance(sister, Leaf):
        word = sister.parts[0] if label in ("det", "op") and isinstance(sister.parts[0], str) else ""
        return label, (f"{label}={word}" if word else f"{label}#{_size(size_of(sister.parts))}",)
    longer = _size(adjunct.phrase.size - sister.phrase.size) if adjunct.phrase.size > sister.phrase.size else "0"
    return label, (f"{label}={sister.word}", f"{label}~{sister.sense}", f"+{longer}")


def site_keys(left: str, right: str) -> tuple[str, str]:
    return f"{left}|", f"|{right}"


class Scorer:
    """Scores the sites of one phrase's adjuncts."""

    def __init__(self, host: Phrase, grammar: Grammar, genre: str) -> None:
        self.host, self.precedence = host, grammar.precedence.get(host.category, {})
        self.objects_follow = precedes("head", "obj", self.precedence) >= 0.5
        self.shunned: dict[str, Counts] = {}
        self.rows: dict[int, tuple[list[Row], list[Row]]] = {}
        self.after: dict[tuple[int, int], float] = {}
        for adjunct in host.adjuncts:
            rows: list[Row] = []
            core: list[Row] = []
            self.rows[id(adjunct)] = rows, core
            # A kind of modifier that a small treebank never shows stands where it does in English.
            source = grammar if adjunct.label in grammar.weights.get(host.category, ()) else shipped_grammar()
            self.shunned[adjunct.label] = source.sites.get(host.category, {})
            for group, names in features(adjunct, host, genre):
                if weights := source.group(host.category, group):
                    rows += [weights[name] for name in names if name in weights]
                    core += [weights[name] for name in names[:2] if name in weights and is_core(group, name)]

    def logprobs(self, adjunct: Adjunct, sisters: Sequence[Sister]) -> list[tuple[int, float]]:
        """Return each open site's index among the sisters, with the log-probability of adjoining there."""
        open_sites = self._open_sites(adjunct, sisters)
        if len(open_sites) == 1:
            return [(open_sites[0][0], 0.0)]
        rows = self.rows[id(adjunct)][0]
        scores, passed, behind, last, around = [], 0, 0.0, "", 0.0
        for index, left, right, _ in open_sites:
            while passed < index:
                behind += self._after(adjunct, sisters[passed])
                passed += 1
            if left != last:
                before, after = site_keys(left, right)
                last, around = left, 0.0
                for row in rows:
                    around += row.get(before, 0.0) + row.get(after, 0.0)
            scores.append(behind + around)
        best = max(scores)
        total = best + math.log(sum([math.exp(score - best) for score in scores]))
        return [(site[0], score - total) for site, score in zip(open_sites, scores, strict=True)]

    def _open_sites(self, adjunct: Adjunct, sisters: Sequence[Sister]) -> list[Site]:
        """Return the sites that the constraints leave, less those that the treebank closes."""
        found, label = sites(adjunct, self.host, sisters), adjunct.label
        for name in (label, f"{label}={adjunct.word}"):
            if shunned := self.shunned[label].get(name):
                found = [site for site in found if f"{site[1]} {site[2]}" not in shunned] or found
        return with_objects(found, adjunct, self.host, objects_follow=self.objects_follow)

    def _after(self, adjunct: Adjunct, sister: Sister) -> float:
        pair = (id(adjunct), id(sister))
        score = self.after.get(pair)
        if score is None:
            score = self._follows(adjunct, sister)
            if isinstance(sister, Adjunct):
                score -= self._follows(sister, adjunct)
            self.after[pair] = score
        return score

    def _follows(self, adjunct: Adjunct, sister: Sister) -> float:
        rows, core = self.rows[id(adjunct)]
        key, finer = sister_keys(sister, adjunct)
        score = 0.0
        for row in rows:
            score += row.get(key, 0.0)
        for row in core:
            for key in finer:
                score += row.get(key, 0.0)
        return score
