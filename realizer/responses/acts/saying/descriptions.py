"""Pack details into one noun phrase: "a cheap hotel in the east", "2 bus tickets from Reno to Boise on May 2".

Each function returns the phrase, and the details for which it had no place.
"""

from collections.abc import Collection, Sequence

from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.knowledge import english, listed, looks, position
from realizer.responses.acts.meaning.names import is_adjective, is_countable
from realizer.responses.acts.meaning.turn import Move
from realizer.responses.acts.saying.phrases import (
    Form,
    Voice,
    counted,
    extended,
    followed,
    indefinite,
    joined,
    label,
    phrases_of,
    predicates,
    value,
)

Packed = tuple[Form, list[Detail]]
SETTING = ("by", "origin", "destination", "venue", "place", "date", "time")  # what tells one thing from another


def sorted_out(node: Form, details: Sequence[Detail], voice: Voice) -> Packed:
    """Say what sort of thing a noun is: "a cheap Italian restaurant". A type that is a noun takes its place."""
    left = []
    numbered = any("numeral" in modifier for modifier in node.get("modifiers", ()))
    for detail in sorted(details, key=lambda detail: detail.kind != "kind"):
        texts, flag = detail.values, detail.flag
        if detail.kind in ("kind", "adjective") and texts and all(_is_head(text, detail, node) for text in texts):
            nouns = [english().singular(text) if text.islower() else text for text in texts]
            before = [english().plural(noun) if node.get("plural") else noun for noun in nouns[:-1]]
            node = node | {"noun": f" {voice.conjunction} ".join([*before, nouns[-1]])}
        elif detail.kind in ("kind", "adjective") and texts and not (detail.unit and numbered):
            words = [f"{text}-{detail.unit}" if detail.unit else text for text in texts]
            head = "adj" if detail.role.says == "be" else "noun"  # a noun stands closer: "a cheap Thai restaurant"
            node = extended(node, joined([{head: word} for word in words], voice.conjunction))
        elif flag and detail.stance == "yes" and flag.verb == "be" and _stands_before(detail):
            node = extended(node, {"adj": flag.rest})
        else:
            left.append(detail)
    return node, [detail for detail in details if detail in left]


def _is_head(text: str, detail: Detail, node: Form) -> bool:
    last = text.lower().split(" of ")[0].rpartition(" ")[2]
    head = english().singular(last)
    if detail.role.id == "model" or head == node.get("noun"):
        return True
    thing = is_countable(head) and english().noun_class(head) in listed("thing_classes")
    return thing and head not in listed("pastimes") and (detail.kind == "kind" or (head != last and text.islower()))


def _stands_before(detail: Detail) -> bool:
    flag = detail.flag
    return flag is not None and not (flag.subject or flag.modal) and flag.of == "thing" and is_adjective(flag.rest)


def placed(
    node: Form, details: Sequence[Detail], voice: Voice, kinds: Collection[str] | None = None, *, every: bool = False
) -> Packed:
    """Follow a noun with the phrases of these kinds of detail, or with all that a wish can hold.

    With `every`, a slot that has no phrase of its own gets one too: "with red as the color".
    """
    joining, trailing, left = [], [], []
    extras: dict[str, list[Form]] = {"with": [], "without": []}
    for detail in details:
        flag, role = detail.flag, detail.role
        if kinds is not None and detail.kind not in kinds:
            left.append(detail)
        elif detail.values and role.phrase == "with" and detail.kind in ("with", "adjective"):
            extras["with"].append(value(detail, voice))
        elif detail.values and role.phrase:
            joining.append((role.phrase, detail))
        elif detail.values and role.doing and kinds is None:
            trailing.append((role.doing, detail))
        elif detail.values and every:
            as_label = {"prep": "as", "object": label(detail)}
            extras["with"].append(followed(value(detail, voice, labelled=True), [as_label]))
        elif flag and flag.verb == "have" and flag.of == "thing" and detail.stance in ("yes", "no"):
            extras["with" if detail.stance == "yes" else "without"].append(indefinite(flag.rest))
        else:
            left.append(detail)
    phrases = phrases_of(joining, voice)
    if having := [{"prep": prep, "object": joined(nodes)} for prep, nodes in extras.items() if nodes]:
        phrases.append(joined(having))
    if trailing:
        doing = joined([clause | {"form": "gerund"} for clause in predicates(trailing, voice)])
        phrases.append({"aside": doing} if phrases or len(trailing) > 1 else doing)
    return followed(node, phrases), left


def described(node: Form, details: Sequence[Detail], voice: Voice, kinds: Collection[str] | None = None) -> Packed:
    """Return a noun with what stands before it and after it."""
    return placed(*sorted_out(node, details, voice), voice, kinds)


def wished(move: Move, voice: Voice) -> Packed | None:
    """Return what is booked, bought or played: "a table for 2 people at Sino". None: the domain does not show it."""
    kind, details = move.domain.kind, list(move.details)
    if not kind.item or (move.domain.has("report") and not move.find("amount")):
        return None
    item = kind.item.format(thing=move.domain.noun)
    node: Form = {"noun": item, "det": "a"}
    if number := next((each for each in details if each.role.id in kind.counts and _is_number(each)), None):
        details.remove(number)
        node = counted(number.values[0], item if number.unit == "person" or number.unit in item else number.unit)
    elif "party" in kind.counts and any(each.kind == "count" and each.values != ("1",) for each in details):
        node = {"noun": item, "plural": True}  # tickets for 2 adults
    name = move.find("name")
    if name and not kind.link:
        node = value(name, voice)
        details.remove(name)
    elif name:
        details[details.index(name)] = name.joined_by(kind.link)
        details.sort(key=lambda detail: position("venue") - 0.5 if detail.kind == "name" else position(detail.kind))
    own = "noun" in node and item in (move.noun, kind.record) and not move.domain.has("appointment", "home")
    node, left = described(node, details, voice) if own else placed(node, details, voice)
    return (node, left) if len(left) < len(move.details) else None


def _is_number(detail: Detail) -> bool:
    return len(detail.values) == 1 and looks("number", detail.values[0])
