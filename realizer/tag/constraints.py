"""Every rule of word order that is set by hand. The rest of the order is learned from treebanks.

The learned weights choose among the sites that these rules leave open. Take "we found the map" with the modifier
"quickly". Its initial tree has the leaves `subj head obj`, so there are four sites:

    1 we 2 found 3 the map 4

`sites` closes the third, since nothing comes between a verb and a short object, and the weights choose among the rest.

The rules are of four kinds: the order of leaves that no treebank shows together, the modifiers that are pinned to one
side, the sites that are closed, and what it costs to stand at the front.
"""

from collections.abc import Sequence

from realizer.english import usage
from realizer.forms.nodes import LogicalForm, Predication
from realizer.tag.phrases import Adjunct, Leaf, Phrase, Position, Sister, size_of

Site = tuple[int, str, str, bool]  # an index among the sisters, the leaves around it, and whether the anchor is behind

# The usual order of leaves in English. It only breaks the tie between two that the treebank never shows together.
_LEAF_ORDER = (
    "comp rel wh op:inverted predet det subj please op neg to aux measure degree head pro members enough "
    "iobj prt obj prt:late pred dative beneficiary by than xcomp ccomp quote extra"
).split()
LEAF_RANKS = {label: rank for rank, label in enumerate(_LEAF_ORDER)}
MOBILE = frozenset({"quote"})  # the one leaf with two grammatical places that no classifier chooses between

# Where the adjuncts stand that come from a key of their own. "front" and "end" are sides of the host; "first" and
# "last" are outside all other adjuncts, and "edge" is either of those.
PINS: dict[str, Position] = {
    "opener": "first",  # "Yes, ..."
    "vocative": "edge",  # "Ana, ..." or "..., Ana"
    "please": "last",
    "tag question": "last",
    "apposition": "end",
    "standard": "end",  # "a cheaper room than this"
    "adverb of a participle": "front",  # "a newly built house"
}

# Induction takes these from the weight of the front of a clause, twice in dialog. In a corpus a fronted adverbial
# links its sentence to a discourse that a form does not show, so the plainer place gets a head start.
FRONTING_COSTS = {"pp": 1.0, "np": 1.0, "inf": 1.0, "adv": 0.5}

# Null adjunction: nothing comes between these leaves when they stand side by side in this order.
_CLOSED = frozenset(
    tuple(pair.split())
    for pair in (
        "^ comp, ^ rel, head obj, head iobj, iobj obj, head prt, prt obj, obj prt:late, wh op:inverted, "
        "op:inverted subj, op:inverted please, please op, please head, predet det, degree head, head enough"
    ).split(", ")
)
_HEAVY_OBJECT = 8  # words; an adverbial may stand between a verb and so long an object
_WITH_OBJECTS = ("manner", "location")  # the classes of adverb that stand on the objects' side of the verb
_PINNED_LAST = {"edge": 1, "last": 2, "first": 3}
_END = Leaf("$", ())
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


def position_of(modifier: LogicalForm, core: LogicalForm, *, relative: bool, in_clause: bool) -> Position | None:
    """Return the side that a modifier is pinned to, if any. `core` is the modifier, or its first conjunct."""
    if in_clause and core.kind == "wh":
        return "end"
    if modifier.position:
        return modifier.position
    if in_clause and core.kind == "adv" and core.word in usage.words("adverbs.closing"):
        return "end"
    if modifier.bracketed:
        return None if in_clause else "end"
    return "end" if relative and isinstance(modifier, Predication) and not modifier.restrictive else None


def precedes_negation(adverb: str) -> bool:
    """Whether an adverb has to stand before "not": "still not", never "not still"."""
    return adverb in usage.words("adverbs.above_negation")


def keeps_its_place(adjunct: Adjunct, host: Phrase) -> bool:
    """Whether only the best site is offered, since another would change the scope: "only paid", "paid only"."""
    scopal = usage.words("adverbs.negative", "adverbs.focusing", "adverbs.scopal")
    return host.category != "S" or adjunct.word in scopal


def with_objects(found: list[Site], adjunct: Adjunct, host: Phrase, *, objects_follow: bool) -> list[Site]:
    """Keep "well" and "here" on the side of the verb where the treebank has its objects."""
    if adjunct.label != "adv" or adjunct.sense not in _WITH_OBJECTS or host.category != "S" or adjunct.position:
        return found
    return [site for site in found if site[3] == objects_follow] or found


def in_turn(adjuncts: Sequence[Adjunct]) -> list[Adjunct]:
    """Return adjuncts in the order in which they adjoin, which depends on their content alone."""
    return sorted(adjuncts, key=lambda adjunct: (_PINNED_LAST.get(adjunct.position or "", 0), adjunct.before_negation))


def sites(adjunct: Adjunct, host: Phrase, sisters: Sequence[Sister]) -> list[Site]:
    """Return the open sites, from left to right."""
    found: list[Site] = []
    left, start, anchored = "^", 0, False
    for index, sister in enumerate((*sisters, _END)):
        if isinstance(sister, Leaf):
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
        if isinstance(sister, Leaf):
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


def _is_heavy_object(host: Phrase, leaf: Leaf) -> bool:
    return leaf.label == "obj" and host.category == "S" and size_of(leaf.parts) >= _HEAVY_OBJECT
