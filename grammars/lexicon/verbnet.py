"""Verb classes, dative frames and clausal complements, from VerbNet."""

import tarfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from realizer.english.word_table import Row

_RECEIVERS = ("Recipient", "Goal", "Destination")
_CLAUSE_FORMS = {"to_inf": "infinitive", "to_be": "infinitive", "_ing": "gerund", "that_comp": "finite"}


@dataclass(frozen=True)
class FramePart:
    """One phrase after the verb in a frame."""

    role: str
    prepositions: frozenset[str] | None  # None for a bare noun phrase or clause
    form: str | None  # of a clause


@dataclass(frozen=True)
class Sense:
    """A verb's membership of one class, with the frames of that class and of those above it."""

    verb_class: str
    frequency: int
    frames: tuple[tuple[FramePart, ...], ...]


def read_verbnet(archive: Path, sense_counts: Mapping[str, int]) -> dict[str, list[Sense]]:
    """Return each verb's senses, the most frequent first by WordNet's counts."""
    import networkx

    hierarchy = networkx.DiGraph()
    for root in _class_files(archive):
        for element in root.iter("VNCLASS", "VNSUBCLASS"):
            frames = [_parts(syntax) for syntax in element.iterfind("FRAMES/FRAME/SYNTAX")]
            hierarchy.add_node(element.get("ID"), frames=frames, members=element.findall("MEMBERS/MEMBER"))
            hierarchy.add_edges_from((element.get("ID"), sub.get("ID")) for sub in element.iterfind("SUBCLASSES/*"))
    senses = defaultdict(list)
    for name, members in hierarchy.nodes(data="members"):
        classes = [name, *sorted(networkx.ancestors(hierarchy, name))]
        inherited = tuple(frame for each in classes for frame in hierarchy.nodes[each]["frames"])
        for member in members:
            frequency = sum(sense_counts.get(f"{key.lstrip('?')}::", 0) for key in member.get("wn", "").split())
            senses[member.get("name").lower().replace("_", " ")].append(Sense(name, frequency, inherited))
    return {verb: sorted(found, key=lambda s: (-s.frequency, s.verb_class)) for verb, found in senses.items()}


def _class_files(archive: Path) -> Iterator[Any]:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, remove_comments=True)
    with tarfile.open(archive) as members:
        for member in members:
            if member.name.endswith(".xml") and (file := members.extractfile(member)):
                yield etree.parse(file, parser).getroot()


def _parts(syntax: Any) -> tuple[FramePart, ...]:
    parts, prepositions = [], None
    for element in syntax.xpath("VERB/following-sibling::*"):
        if element.tag == "PREP":
            prepositions = frozenset(element.get("value", "").replace("|", " ").replace("?", " ").split())
        elif element.tag == "NP":
            marks = " ".join(element.xpath("SYNRESTRS/SYNRESTR[@Value='+']/@type"))
            form = next((form for mark, form in _CLAUSE_FORMS.items() if mark in marks and "wh" not in marks), None)
            parts.append(FramePart(element.get("value", "").lstrip("?"), prepositions, form))
            prepositions = None
    return tuple(parts)


def verbnet_table(verbs: Mapping[str, list[Sense]]) -> dict[str, Row]:
    """Return the class of each verb's dominant sense, and the dative frames of all its senses."""
    table: dict[str, Row] = {}
    for verb, senses in verbs.items():
        datives = {dative_frame(frame) for sense in senses for frame in sense.frames}
        table[verb] = [senses[0].verb_class, " ".join(sorted(filter(None, datives)))]
    return table


def dative_frame(frame: tuple[FramePart, ...]) -> str | None:
    """Return "np" or "pp" for a frame with a recipient, and "for-np" or "for-pp" for one with a beneficiary."""
    if len(frame) != 2 or frame[0].prepositions is not None or frame[0].form or frame[1].form:
        return None
    first, second = frame
    if second.prepositions is None:
        if first.role == "Beneficiary":
            return "for-np"
        return "np" if first.role in _RECEIVERS else None
    if second.role == "Beneficiary" and "for" in second.prepositions:
        return "for-pp"
    return "pp" if second.role in _RECEIVERS and "to" in second.prepositions else None


def clause_frames(senses: list[Sense]) -> Iterator[tuple[bool, str]]:
    """Yield whether an object precedes the clause, and the clause's form, for each frame that ends in one."""
    for frame in (frame for sense in senses for frame in sense.frames if frame):
        *before, clause = frame
        if not clause.form or any(part.prepositions is not None for part in before):
            continue
        if clause.prepositions is None:
            yield bool(before), clause.form
        elif len(clause.prepositions) == 1 and clause.form == "gerund":
            yield bool(before), f"{min(clause.prepositions)} gerund"
