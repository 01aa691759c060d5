"""Where an auxiliary tree may adjoin, and the features of the log-linear model that scores each site.

Adjuncts join one at a time. A site's score is the weight of the two leaves around it, plus the weight of standing after
each sister to its left; a softmax over the open sites makes it a probability. Induction reads the same features.
"""

import math
from collections.abc import Mapping, Sequence

from realizer.tag.grammar import Grammar
from realizer.tag.phrases import Adjunct, Phrase, Slot, size_of

Sister = Slot | Adjunct
Row = Mapping[str, float]

# Null adjunction: nothing comes between these leaves when they stand side by side in this order.
_CLOSED = frozenset(
    tuple(pair.split())
    for pair in (
        "^ comp, ^ rel, head obj, head iobj, iobj obj, head prt, prt obj, obj prt:late, wh op:inverted, "
        "op:inverted subj, op:inverted please, please op, please head, predet det, degree head, head enough"
    ).split(", ")
)
_HEAVY_OBJECT = 8  # words; an adverbial may stand between a verb and so long an object
# A scale on which adjectives' classes can be compared, since most pairs of classes are too rare to learn one by one.
_CLOSENESS = {
    sense: rank
    for rank, senses in enumerate("rank,quantity,opinion,size,age,shape,color,origin,material,al ic".split(","))
    for sense in senses.split()
}
_PINNED_LAST = {"edge": 1, "last": 2, "first": 3}
_SIZES = "1" * 2 + "2" + "3" * 2 + "5" * 3 + "8" * 6


def in_turn(adjuncts: Sequence[Adjunct]) -> list[Adjunct]:
    """Return adjuncts in the order in which they adjoin, which depends on their content alone."""
    return sorted(adjuncts, key=lambda adjunct: _PINNED_LAST.get(adjunct.position or "", 0))


def _size(words: int) -> str:
    return _SIZES[words] if words < len(_SIZES) else "L"


def features(adjunct: Adjunct, host: Phrase, genre: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Return an adjunct's features in two groups: those joined with its label, and those joined with its word too."""
    shared = ("", f"~{adjunct.sense}", f"#{_size(adjunct.phrase.size)}", f"@{host.kind}", f"/{host.word}", f":{genre}")
    return (adjunct.label, shared), (f"{adjunct.label}={adjunct.word}", (*shared, f" {adjunct.inner}"))


def is_core(group: str, name: str) -> bool:
    """Whether a feature also meets a sister's finer keys: the label, the label with the sense, and the word."""
    return not name or (name[0] == "~" and "=" not in group)


def sister_keys(sister: Sister, adjunct: Adjunct) -> tuple[str, tuple[str, ...]]:
    """Return the key of a sister that all of an adjunct's features meet, and the finer keys that its core meets."""
    label = sister.label
    if isinstance(sister, Slot):
        word = sister.parts[0] if label in ("det", "op") and isinstance(sister.parts[0], str) else ""
        return label, (f"{label}={word}" if word else f"{label}#{_size(size_of(sister.parts))}",)
    longer = _size(adjunct.phrase.size - sister.phrase.size) if adjunct.phrase.size > sister.phrase.size else "0"
    outer = _CLOSENESS.get(adjunct.sense, 0) - _CLOSENESS.get(sister.sense, 9) > 0
    return label, (f"{label}={sister.word}", f"{label}~{sister.sense}", f"+{longer}", f">{outer:d}")


def site_keys(left: str, right: str) -> tuple[str, str]:
    return f"{left}|", f"|{right}"


def sites(adjunct: Adjunct, host: Phrase, sisters: Sequence[Sister]) -> list[tuple[int, str, str]]:
    """Return the open sites: each an index among the sisters, with the leaves to its left and right."""
    found = []
    left, start, anchored = "^", 0, False
    for index, sister in enumerate((*sisters, _END)):
        if isinstance(sister, Slot):
            right = sister.label
            if (left, right) not in _CLOSED or _is_heavy_object(host, sister):
                found += [(place, left, right, anchored) for place in range(start, index + 1)]
            left, start = right, index + 1
            anchored = anchored or right in ("head", "pro", "members")
    if adjunct.before_negation:
        negation = next((index for index, sister in enumerate(sisters) if _negates(sister)), len(sisters))
        found = [site for site in found if site[0] <= negation or site[2] == "$"]
    if adjunct.label == "rel":  # a phrase after it would be read as part of it
        last = max((index for index, sister in enumerate(sisters) if sister.label == "pp"), default=-1)
        found = [site for site in found if site[0] > last or not site[3]]
    position = adjunct.position
    if position in ("front", "end"):
        if host.category == "S":
            wanted = found[0 if position == "front" else -1][1]
            found = [site for site in found if site[1] == wanted]
        else:
            found = [site for site in found if site[3] == (position == "end")] or found
    elif position is not None:
        found = {"first": found[:1], "last": found[-1:], "edge": [found[0], found[-1]]}[position]
    return [site[:3] for site in found]


_END = Slot("$", ())


def _negates(sister: Sister) -> bool:
    if not isinstance(sister, Slot) or sister.label not in ("neg", "op"):
        return False
    return isinstance(word := sister.parts[-1], str) and word.endswith(("not", "n't"))


def _is_heavy_object(host: Phrase, slot: Slot) -> bool:
    return slot.label == "obj" and host.category == "S" and size_of(slot.parts) >= _HEAVY_OBJECT


class Scorer:
    """Scores the sites of one phrase's adjuncts."""

    def __init__(self, host: Phrase, grammar: Grammar, genre: str) -> None:
        self.host, self.shunned = host, grammar.sites.get(host.category, {})
        self.rows: dict[int, tuple[list[Row], list[Row]]] = {}
        self.after: dict[tuple[int, int], float] = {}
        for adjunct in host.adjuncts:
            rows, core = self.rows[id(adjunct)] = [], []
            for group, names in features(adjunct, host, genre):
                if weights := grammar.group(host.category, group):
                    rows += [weights[name] for name in names if name in weights]
                    core += [weights[name] for name in names[:2] if name in weights and is_core(group, name)]

    def logprobs(self, adjunct: Adjunct, sisters: Sequence[Sister]) -> list[tuple[int, float]]:
        """Return each open site's index among the sisters, with the log-probability of adjoining there."""
        open_sites = sites(adjunct, self.host, sisters)
        for name in (adjunct.label, f"{adjunct.label}={adjunct.word}"):
            if shunned := self.shunned.get(name):
                open_sites = [site for site in open_sites if f"{site[1]} {site[2]}" not in shunned] or open_sites
        if len(open_sites) == 1:
            return [(open_sites[0][0], 0.0)]
        rows = self.rows[id(adjunct)][0]
        scores, passed, behind, last, around = [], 0, 0.0, "", 0.0
        for index, left, right in open_sites:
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
