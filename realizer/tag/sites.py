"""The constraints on where an auxiliary tree may adjoin, whatever the weights say."""

from collections.abc import Sequence

from realizer.tag.phrases import Adjunct, Phrase, Sister, Slot, size_of

Site = tuple[int, str, str, bool]  # an index among the sisters, the leaves around it, and whether the anchor is behind

# Null adjunction: nothing comes between these leaves when they stand side by side in this order.
_CLOSED = frozenset(
    tuple(pair.split())
    for pair in (
        "^ comp, ^ rel, head obj, head iobj, iobj obj, head prt, prt obj, obj prt:late, wh op:inverted, "
        "op:inverted subj, op:inverted please, please op, please head, predet det, degree head, head enough"
    ).split(", ")
)
_HEAVY_OBJECT = 8  # words; an adverbial may stand between a verb and so long an object
_PINNED_LAST = {"edge": 1, "last": 2, "first": 3}
_END = Slot("$", ())
# How near to its noun a kind of modifier stands, as a range. Most pairs are too rare to learn one by one.
_ADJECTIVE_CLASSES = ("opinion", "size", "age", "shape", "color", "origin", "material")
_NEARNESS = {
    "ord": (0, 0),
    "adj rank": (0, 1),
    "num": (1, 1),
    "adj quantity": (1, 1),
    "adj": (2, 10),
    **{f"adj {name}": (rank, rank) for rank, name in enumerate(_ADJECTIVE_CLASSES, 2)},
    "adj opinion": (2, 3),
    "noun": (10, 10),
    **dict.fromkeys(("noun name", "noun time", "noun quantity", "noun possession"), (2, 10)),
}


def in_turn(adjuncts: Sequence[Adjunct]) -> list[Adjunct]:
    """Return adjuncts in the order in which they adjoin, which depends on their content alone."""
    return sorted(adjuncts, key=lambda adjunct: (_PINNED_LAST.get(adjunct.position or "", 0), adjunct.before_negation))


def sites(adjunct: Adjunct, host: Phrase, sisters: Sequence[Sister]) -> list[Site]:
    """Return the open sites, from left to right."""
    found: list[Site] = []
    left, start, anchored = "^", 0, False
    for index, sister in enumerate((*sisters, _END)):
        if isinstance(sister, Slot):
            right = sister.label
            if (left, right) not in _CLOSED or _is_heavy_object(host, sister):
                found += [(place, left, right, anchored) for place in range(start, index + 1)]
            left, start = right, index + 1
            anchored = anchored or right in ("head", "pro", "members")
    if adjunct.position is not None:
        found = _pinned(found, adjunct.position, host)
    if adjunct.before_negation:
        negation = next((index for index, sister in enumerate(sisters) if _bounds_negation(sister)), len(sisters))
        found = [site for site in found if site[0] <= negation or site[2] == "$"] or found
    if host.category == "NP" and len(host.adjuncts) > 1:
        found = _nested(found, adjunct, sisters) or found
    return found


def _pinned(found: list[Site], position: str, host: Phrase) -> list[Site]:
    if position not in ("front", "end"):
        return {"first": found[:1], "last": found[-1:], "edge": [found[0], found[-1]]}[position]
    if host.category != "S":
        return [site for site in found if site[3] == (position == "end")] or found
    left = found[0 if position == "front" else -1][1]
    return [site for site in found if site[1] == left]


def _nested(found: list[Site], adjunct: Adjunct, sisters: Sequence[Sister]) -> list[Site]:
    """Keep the sites that are as far from the noun as this kind of modifier stands, on whichever side."""
    anchored = False
    for index, sister in enumerate(sisters):
        if isinstance(sister, Slot):
            anchored = anchored or sister.label in ("head", "pro")
        elif _is_outside(adjunct, sister):
            found = [site for site in found if site[3] != anchored or (site[0] > index) == anchored]
        elif _is_outside(sister, adjunct):
            found = [site for site in found if site[3] != anchored or (site[0] > index) != anchored]
    return found


def _is_outside(outer: Adjunct, inner: Adjunct) -> bool:
    if "number" in (outer.label, inner.label):
        return outer.label != "number"
    if outer.label == "rel":
        return inner.label == "pp"  # which would otherwise be read as part of the clause
    far, near = (_NEARNESS.get(f"{each.label} {each.sense}") or _NEARNESS.get(each.label) for each in (outer, inner))
    return far is not None and near is not None and far[1] < near[0]


def _bounds_negation(sister: Sister) -> bool:
    """Whether a sister is "not", holds it, or is the "do" that is there only to carry it."""
    if isinstance(sister, Adjunct):
        return sister.word == "not"
    if sister.label not in ("neg", "op"):
        return False
    return isinstance(word := sister.parts[-1], str) and (
        word.endswith(("not", "n't")) or word in ("do", "does", "did")
    )


def _is_heavy_object(host: Phrase, slot: Slot) -> bool:
    return slot.label == "obj" and host.category == "S" and size_of(slot.parts) >= _HEAVY_OBJECT
