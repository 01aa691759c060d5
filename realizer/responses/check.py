"""Try every response with none, one and many, and look for slots that are misspelt or unused."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from realizer.errors import InputError
from realizer.responses.catalog import Message, Responses
from realizer.responses.conditions import COMPARISON
from realizer.responses.conversation import Conversation
from realizer.responses.drafts import Outline
from realizer.responses.samples import MANY, paths_of, put, resized
from realizer.responses.slots import Slots, Use, look_up

_ALIKE = 0.8  # how much of two names must match for one to be a slip for the other
_BUILT_IN_SLOTS = ("channel", "requested_slot", "session_started_metadata")


@dataclass(slots=True)
class Findings:
    said: dict[str, list[str]] = field(default_factory=dict)  # the different texts of each response
    problems: list[str] = field(default_factory=list)  # surely or very likely wrong
    notes: list[str] = field(default_factory=list)  # often meant


def check(responses: Responses) -> Findings:
    findings = Findings()
    for name in responses:
        _try(responses, name, findings)
    _check_slots(responses, findings)
    _check_files(responses, findings)
    findings.problems, findings.notes = list(dict.fromkeys(findings.problems)), list(dict.fromkeys(findings.notes))
    return findings


def _try(responses: Responses, name: str, findings: Findings) -> None:
    texts = []
    outlines = responses.outlines(name)
    for outline, example in zip(outlines, responses.examples(name), strict=True):
        for case, slots in _cases(outline, example):
            context = Conversation()
            try:  # as often as it takes for every variant that fits to have its turn
                texts += [_shown(responses.say(name, slots, context=context)) for _ in outlines]
            except InputError as error:
                (findings.notes if case else findings.problems).append(f"{error}{case and f' (tried with {case})'}")
    findings.said[name] = list(dict.fromkeys(texts))


def _shown(message: Message) -> str:
    text, extras = message
    buttons = extras.get("buttons") or extras.get("quick_replies")
    titles = [f"[{button.get('title')}]" for button in buttons] if isinstance(buttons, list) else []
    return " ".join([text or f"({', '.join(extras)})", *titles])


def _cases(outline: Outline, example: Slots) -> Iterator[tuple[str, Slots]]:
    """Yield the example, then each count and list in turn at each size, then the needed slots alone."""
    sized = [
        use.path
        for use in outline.uses
        if isinstance(value := look_up(example, use.path), list) or (use.counts and _is_count(use, value))
    ]
    for path in dict.fromkeys(sized):
        if isinstance(look_up(example, path.rpartition(".")[0]), list):
            continue  # a field of each record is as many as the records
        value = look_up(example, path)
        listed = any(use.path == path and use.kind in ("list", "noun", "name") for use in outline.uses)
        many = len(value) if isinstance(value, list) and len(value) > 1 else MANY
        for size in (0, 1, many):
            slots = deepcopy(dict(example))
            put(slots, path, resized([value] if listed and not isinstance(value, list) else value, size))
            if _reaches(outline, slots) or size == 0:
                yield f"{size} as {path}", slots
    yield "", example
    needed = {use.path.partition(".")[0] for use in outline.uses if use.needed}
    if needed or not all(use.needed for use in outline.uses):
        needed.update(path.partition(".")[0] for each in outline.conditions for path in each.paths())
        optional = {use.path.partition(".")[0] for use in outline.uses if use.kind != "currency"} - needed
        yield "no optional slots", {key: None if key in optional else value for key, value in example.items()}


def _is_count(use: Use, value: object) -> bool:
    """Of the slots that a word may agree with, those that hold a name do not count anything."""
    return bool(use.kind) or any(character.isdecimal() for character in str(value))


def _reaches(outline: Outline, slots: Slots) -> bool:
    with suppress(InputError):
        return all(condition.holds(slots) for condition in outline.conditions)
    return False


def _check_slots(responses: Responses, findings: Findings) -> None:
    declared = {name for file in responses.files for name in file.slots}
    examples = {name: value for file in responses.files for name, value in file.example.items()}
    known = dict.fromkeys((*declared, *examples))
    used = {name: _roots(responses.outlines(name), known) for name in responses}
    beneath = {
        name
        for file in responses.files[:-1]
        for each in file.responses.values()
        for name in _roots(list(each.outlines()), known)
    }
    counts = Counter(slot for slots in used.values() for slot in slots)
    undeclared = set()
    for name, slots in used.items():
        for outline in responses.outlines(name):
            own = outline.example or {}
            for slot in sorted(own.keys() - _roots([outline], {**known, **own})):
                findings.problems.append(f"{name}: the example gives {slot!r}, which the variant does not use")
            _check_fields(name, outline, {**examples, **own}, findings)
        for slot in sorted(slots - {*known, *_BUILT_IN_SLOTS}):
            commoner = [other for other, count in counts.items() if count > counts[slot]]
            if likely := _slip_for(slot, [*known, *commoner, *(() if slot in beneath else beneath)]):
                findings.problems.append(f"{name}: the slot {slot!r} looks misspelt; did you mean {likely!r}?")
            elif declared and slot != "currency":
                undeclared.add(slot)
    if undeclared:
        findings.notes.append(
            f"the domain lacks these slots, so actions must pass them: {', '.join(sorted(undeclared))}"
        )
    findings.problems += [f"example: no response uses {slot!r}" for slot in examples if slot not in counts]
    if unused := sorted(declared - {*counts, *_BUILT_IN_SLOTS}):
        findings.notes.append(f"no response uses these slots of the domain: {', '.join(unused)}")


def _check_fields(name: str, outline: Outline, example: Slots, findings: Findings) -> None:
    """Where an example holds records, every field that is read should be among theirs."""
    paths = [use.path for use in outline.uses if "." in use.path]
    for use in outline.uses:
        own = [each.path for each in use.fields if each.kind != "currency"]
        paths += [f"{use.path}.{path}" for path in own if path.partition(".")[0] not in ("item", *example)]
    for path in paths:
        if path.partition(".")[0] in example and look_up(example, path) in (None, []):
            findings.problems.append(f"{name}: the example has nothing at {path!r}; is it misspelt?")


def _roots(outlines: list[Outline], known: Slots) -> set[str]:
    return {path if path in known else path.partition(".")[0] for each in outlines for path in paths_of(each, known)}


def _slip_for(name: str, others: list[str]) -> str | None:
    """Return the name of which this one looks a mistyping. Names that differ by digits, as card1 and card2, are not."""

    def likeness(other: str) -> float:
        if abs(len(other) - len(name)) > 2 or re.sub(r"\d", "", other) == re.sub(r"\d", "", name):
            return 0
        return 1 if sorted(other) == sorted(name) else SequenceMatcher(None, name.lower(), other.lower()).ratio()

    best = max(sorted(others), key=likeness, default=None)
    return best if best and likeness(best) >= _ALIKE else None


def _check_files(responses: Responses, findings: Findings) -> None:
    earlier: dict[str, str] = {}
    for file in responses.files:
        for name, response in file.responses.items():
            if name in earlier and file.version is None:
                findings.notes.append(f"{name}: is in both {earlier[name]} and {file.name}; the second is said")
            elif name not in earlier and file.version and (likely := _slip_for_name(name, earlier, file.responses)):
                findings.problems.append(f"{name}: lies over no response; did you mean {likely!r}?")
            for condition in (each for outline in response.outlines() for each in outline.conditions):
                if any(isinstance(option, str) and COMPARISON.fullmatch(option) for option in condition.options):
                    advice = "comparisons need a file of version 2"
                    findings.problems.append(f"{name}: {condition.expected!r} is matched as plain text; {advice}")
        earlier |= dict.fromkeys(file.responses, file.name)


def _slip_for_name(name: str, earlier: Mapping[str, str], beside: Mapping[str, object]) -> str | None:
    """Compare without the prefix that nearly all responses share."""
    others = {other.removeprefix("utter_"): other for other in earlier if other not in beside}
    return others.get(_slip_for(name.removeprefix("utter_"), list(others)) or "")
