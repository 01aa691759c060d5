"""Every rule of word order that is set by hand. The rest of the order is learned from treebanks.

The learned weights choose among the sites that these rules leave open. Take "we found the map" with the modifier
"quickly". Its initial tree has the leaves `subj head obj`, so there are four sites:

    1 we 2 found 3 the map 4

`sites` closes the third, since nothing comes between a verb and a short object, and the weights choose among the rest.

The rules are of five kinds: the order of leaves that no treebank shows together, the modifiers that are pinned to one
side, those that keep a fixed order among themselves, the sites that are closed, and the cost of standing at the front.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from realizer.english import usage
from realizer.forms.nodes import Aside, Gap, Gradable, LogicalForm, Predication, Prep, Wh, is_sentence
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
    "colon": "last",
    "after a gap": "end",  # "and costs by 3%"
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
_BEFORE_THE_VERB = ("comp", "rel", "subj", "op")
# After a noun, a phrase stands before a clause, which would otherwise seem to hold it. A finite clause comes last.
_DISTANCE_AFTER = {"pp": 0, "ing": 1, "ed": 1, "rel": 2}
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


def position_of(modifier: LogicalForm, core: LogicalForm, host: LogicalForm, *, relative: bool) -> Position | None:
    """Return the side that a modifier is pinned to, if any. `core` is the modifier, or its first conjunct."""
    in_clause = is_sentence(host)
    if in_clause and core.kind == "wh":
        return "end"
    if modifier.position:
        return modifier.position
    if in_clause and core.kind == "adv" and core.word in usage.words("adverbs.closing"):
        return "end"
    if in_clause and isinstance(core, Prep) and _opens(core):
        return "front"
    if modifier.bracketed:
        return None if in_clause else "end"
    if (isinstance(core, Aside) and not (in_clause and _may_open(core.content))) or (
        core.kind == "adv" and getattr(core, "det", None)
    ):
        return "end"  # "on weekdays, except holidays", "cost the most"
    if (
        core.kind == "adj"
        and core.word in usage.words("adjectives.postpositive")
        and getattr(host, "det", None) not in ("a", "the")
    ):
        return "end"  # "two seats left", but "the left seat"
    if core.kind == "adv" and core.word in usage.words("adverbs.within_a_time") and _is_pointed_at(host):
        return "first"  # "early this morning", but "two days earlier"
    if core.kind == "ordinal" and isinstance(host, Gradable):
        return "front"  # "the second cheapest"
    if isinstance(core, Prep) and host.kind in (
        "interjection",
        "ordinal",
        "money",
        "value",
        "duration",
        "date",
        "time",
    ):
        return "end"
    return "end" if relative and isinstance(modifier, Predication) and not modifier.restrictive else None


def _is_pointed_at(host: LogicalForm) -> bool:
    before = (getattr(host, "det", None), *(modifier.word for modifier in host.modifiers))
    return host.kind == "noun" and not usage.words("adjectives.of_a_time").isdisjoint(before)


def _opens(prep: Prep) -> bool:
    """Whether a phrase links its sentence to the one before: "as a result", but not "as a result of the storm"."""
    names = (prep.word, f"{prep.word} {prep.object.word}")
    has_more = any(isinstance(modifier, Prep) for modifier in prep.object.modifiers)
    opening = usage.words("prepositions.opening")
    return names[0] in opening or (names[1] in opening and not has_more)


def _may_open(aside: LogicalForm) -> bool:
    """Whether an aside can come before its clause, as a speaker's label or a "you know" can."""
    is_part = aside.kind in ("pronoun", "numeral") and any(modifier.word == "of" for modifier in aside.modifiers)
    is_measured = aside.kind in ("adj", "adv", "money", "value") and bool(next(aside.children(), None))
    return not (is_part or is_measured or aside.kind in ("prep", "conj"))  # "one of them badly", "up 5%", "with rain"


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
    return sorted(
        adjuncts, key=lambda each: (_PINNED_LAST.get(each.position or "", 0), _links(each), each.before_negation)
    )


def with_ways_joined(adjuncts: list[Adjunct]) -> list[Adjunct]:
    """Make one adjunct of the phrases that describe one way, in their fixed order: "by $20 from $100 to $80".

    A way in time ("from 9 to 5") is apart from one in space or in amount.
    """
    ways: dict[bool, dict[int, list[Adjunct]]] = {}
    for adjunct in adjuncts:
        if (stage := _stage_of_way(adjunct)) is not None:
            ways.setdefault(adjunct.sense == "time", {}).setdefault(stage, []).append(adjunct)
    for stages in ways.values():
        first, *later = way = [stages[stage][0] for stage in sorted(stages)]
        if later and all(len(found) == 1 for found in stages.values()) and len({each.position for each in way}) == 1:
            whole = Phrase("PP", first.word, first.phrase.node, (Leaf("head", tuple(each.phrase for each in way)),))
            adjuncts = [
                replace(first, phrase=whole) if each is first else each for each in adjuncts if each not in later
            ]
    return adjuncts


def _stage_of_way(adjunct: Adjunct) -> int | None:
    prep = adjunct.phrase.node
    if adjunct.label != "pp" or not isinstance(prep, Prep) or isinstance(prep.object, Gap | Wh):
        return None
    if prep.word == "by":
        is_amount = prep.object.kind in ("money", "value", "duration", "numeral") or getattr(prep.object, "count", None)
        return 0 if is_amount else None
    return 1 if prep.word == "from" else 2 if prep.word in usage.words("prepositions.goal") else None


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
    elif host.category == "S" and adjunct.label == "adv":
        found = _for_adverb(found, adjunct, host, sisters) or found
    if adjunct.before_negation:
        negation = next((index for index, sister in enumerate(sisters) if _bounds_negation(sister)), len(sisters))
        found = [site for site in found if site[0] <= negation or site[2] == "$"] or found
    if host.category == "NP" and len(host.adjuncts) > 1:
        found = _nested(found, adjunct, sisters, _is_outside) or found
    elif host.category == "S" and len(host.adjuncts) > 1:
        found = _nested(found, adjunct, sisters, _is_later) or found
    return found


def _links(adjunct: Adjunct) -> bool:
    return adjunct.word in usage.words("adverbs.linking")


def _for_adverb(found: list[Site], adverb: Adjunct, host: Phrase, sisters: Sequence[Sister]) -> list[Site]:
    """Keep the sites of a clause that this kind of adverb can take."""
    operator = next((i for i, sister in enumerate(sisters) if sister.label in ("op", "op:inverted")), None)
    if (
        adverb.word in usage.words("adverbs.floating") and adverb.phrase.size == 1
    ):  # "They each paid", "They have each paid"
        inverted = operator is None or sisters[operator].label != "op"
        return [site for site in found if site[1] == ("subj" if inverted else "op")][:1]
    labels = [sister.label for sister in sisters]
    dated = "wh" in labels or any(each.sense == "time" and each is not adverb for each in host.adjuncts)
    if adverb.word in usage.words("adverbs.middle") or (dated and adverb.word in usage.words("adverbs.of_occasion")):
        closed = ("^", "pred") if "subj" in labels else ("pred",)
        found = [site for site in found if not site[3] and site[1] not in closed] or found
    if _links(adverb):  # never among the verb's phrases
        end = len(sisters) if adverb.word in ("however", "though") else 0
        edges = (0, end, *(i + 1 for i, sister in enumerate(sisters) if sister.label in _BEFORE_THE_VERB))
        found = [site for site in found if site[0] in edges or site[1] == "^"]
    lists = ("adverbs.negative", "adverbs.preverbal", "adverbs.after_operator")
    if operator is not None and adverb.word in usage.words(*lists):  # "is currently being sent"
        found = [site for site in found if site[1] != "aux"]
    return found


def _pinned(found: list[Site], position: str, host: Phrase) -> list[Site]:
    if position == "middle" and host.category == "S":  # before the verb, or after "be" where that is the only one
        before_verb = [site for site in found if site[2] == "head"][-1:]
        after_be = [site for site in found if site[1] in ("op", "neg", "subj")]
        return before_verb or [site for site in after_be if site[1] == after_be[-1][1]][:1] or found
    if position not in ("front", "middle", "end"):
        return {"first": found[:1], "last": found[-1:], "edge": [found[0], found[-1]]}[position]
    if host.category != "S":
        return [site for site in found if site[3] == (position == "end")] or found
    left = found[0 if position == "front" else -1][1]
    return [site for site in found if site[1] == left]


def _nested(
    found: list[Site], adjunct: Adjunct, sisters: Sequence[Sister], is_outside: Callable[[Adjunct, Adjunct], bool]
) -> list[Site]:
    """Keep the sites that are as far from the head as this kind of modifier stands, on whichever side."""
    anchored = False
    for index, sister in enumerate(sisters):
        if isinstance(sister, Leaf):
            anchored = anchored or sister.label in ("head", "pro", "members")
        elif is_outside(adjunct, sister):
            found = [site for site in found if site[3] != anchored or (site[0] > index) == anchored]
        elif is_outside(sister, adjunct):
            found = [site for site in found if site[3] != anchored or (site[0] > index) != anchored]
    return found


def _is_outside(outer: Adjunct, inner: Adjunct) -> bool:
    if "number" in (outer.label, inner.label):
        return outer.label != "number"
    if outer.label in _DISTANCE_AFTER:
        return _DISTANCE_AFTER[outer.label] > _DISTANCE_AFTER.get(inner.label, 2) or (outer.label, inner.label) == (
            "rel",
            "ap",
        )
    if inner.label == "num" and outer.word in usage.words("adjectives.before_count") and outer.label == "adj":
        return True
    if _is_superlative(inner) and not _is_superlative(outer) and outer.sense == "rank":
        return True  # "the second cheapest", "the next best"
    far, near = (_NEARNESS.get(f"{each.label} {each.sense}") or _NEARNESS.get(each.label) for each in (outer, inner))
    return far is not None and near is not None and far[1] < near[0]


def _is_later(outer: Adjunct, inner: Adjunct) -> bool:
    """Whether one adverbial stands farther from the verb: "rise slightly next year", "in May despite the rain"."""
    commenting = usage.words("prepositions.commenting")
    if outer.is_bound != inner.is_bound and {outer.label, inner.label} <= {"pp", "np"}:
        return inner.is_bound  # "accounted for a third in May"
    if outer.label == "sbar":  # after it, an adverb would seem to be a part of it
        return inner.label == "adv" and inner.sense in ("ly", "manner")
    if outer.label == "pp" and outer.word in commenting:
        return (
            inner.label in ("pp", "np", "adv")
            and inner.word not in commenting
            and not _links(inner)
            and inner.sense != "stance"
        )
    is_clock = isinstance(node := outer.phrase.node, Prep) and outer.word == "at" and node.object.kind == "time"
    if is_clock and inner.sense == "time" and inner.word in ("for", "to", "until", "by", "since"):
        return True  # "for Saturday at 8"
    if inner.word == "again" and outer.word != "again":
        return outer.sense == "time"  # "try again later"
    is_manner = inner.label == "adv" and inner.sense in ("ly", "manner") and inner.phrase.size < 3
    return is_manner and outer.sense == "time" and outer.label in ("np", "pp")


def _is_superlative(adjunct: Adjunct) -> bool:
    return getattr(adjunct.phrase.node, "degree", None) in ("superlative", "least")


def _bounds_negation(sister: Sister) -> bool:
    """Whether a sister is "not", holds it, or is the "do" that is there only to carry it."""
    if isinstance(sister, Adjunct):
        return sister.word == "not"
    if sister.label not in ("neg", "op"):
        return False
    words = [part for part in sister.parts if isinstance(part, str) and part]
    return bool(words) and (words[-1].endswith(("not", "n't")) or words[-1] in ("do", "does", "did"))


def _is_heavy_object(host: Phrase, leaf: Leaf) -> bool:
    return leaf.label == "obj" and host.category == "S" and size_of(leaf.parts) >= _HEAVY_OBJECT
