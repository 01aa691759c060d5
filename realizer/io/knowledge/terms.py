"""RDF's terms as cells: a typed literal as its value, and an IRI as a name that can be said."""

import re
from urllib.parse import unquote

from realizer.documents.shipped import word_lists
from realizer.facts.cells import UNKNOWN, LeftOut, cell_text
from realizer.facts.slots import slot_key
from realizer.io.knowledge.times import date_text

UNLABELLED = "a value with no English label"
HOUSEKEEPING = "a piece of housekeeping"

_WORDS = word_lists("rdf")
_OPAQUE = re.compile(_WORDS["opaque_name"])
_LINK_SLOT = re.compile(_WORDS["link_slot"])
_ENDING = re.compile(_WORDS["ending_slot"])
_FILE = re.compile(r"\.(html?|php|aspx?|pdf|jpe?g|png|gif|svg|webp)$|\?", re.IGNORECASE)
_STAMP = re.compile(r"([-+]?\d{4,16})-(\d\d)-(\d\d)(T00:00:00(\.0+)?)?(Z|[-+]00:00)?")
_POINT = re.compile(r"point ?\((\S+) (\S+)\)", re.IGNORECASE)


def local_name(iri: str) -> str:
    """Return the last part of an IRI. That of `wd:Q42` is "Q42"."""
    last = re.split(r"[/#]", iri.rstrip("/#"))[-1]
    return unquote(last if "/" in iri or "#" in iri else last.rpartition(":")[2])


def readable(iri: str) -> str | None:
    """Return "Port Lumo" for .../Port_Lumo or .../PortLumo, and None where the last part is only a code."""
    name = local_name(iri)
    if name.lower() in _WORDS["self_names"]:  # .../ann-lee#me
        return readable(iri.rpartition("#")[0]) if "#" in iri else None
    if not name or _OPAQUE.fullmatch(name):
        return None
    if re.fullmatch(r"([A-Z][a-z]{2,}){2,}", name) and not any(base in iri for base in _WORDS["spelled_names"]):
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(name.replace("_", " ").split())


def iri_cell(iri: str, slot: str, label: str | None = None) -> object:
    """Return what to say for an IRI in a slot: its label, a web or mail address as it is, or its readable name."""
    if label:
        return label
    if "/.well-known/genid/" in iri:
        return unknown_cell(slot)
    if iri.startswith(("mailto:", "tel:")):
        return unquote(iri.partition(":")[2])
    if _LINK_SLOT.search(slot_key(slot)) or _FILE.search(iri) or re.fullmatch(r"https?://[^/#]*/?", iri):
        return iri
    return readable(iri) or LeftOut(iri, UNLABELLED)


def unknown_cell(slot: str) -> object:
    """Return the cell for a value that exists and is unknown. It counts where it means that something has ended."""
    return UNKNOWN if _ENDING.fullmatch(slot_key(slot)) else LeftOut(UNKNOWN, "an unknown value")


def literal_cell(text: str, datatype: str = "") -> object:
    """Return a literal's value. Dates and points are also told by their shape, since results in CSV carry no types."""
    kind = local_name(datatype)
    if kind == "boolean" and text in ("true", "false", "1", "0"):
        return text in ("true", "1")
    if kind == "gYear" and (year := re.fullmatch(r"(-?\d{4,16})(Z|[-+]\d\d:\d\d)?", text)):
        return _day(int(year[1]), 0, 0)
    if kind == "gYearMonth" and (month := re.fullmatch(r"(-?\d{4,16})-(0[1-9]|1[0-2])", text)):
        return _day(int(month[1]), int(month[2]), 0)
    if (stamp := _STAMP.fullmatch(text)) and int(stamp[2]) <= 12:
        return _day(int(stamp[1]), int(stamp[2]), int(stamp[3]))
    if point := _POINT.fullmatch(text):
        return f"{point[2]}, {point[1]}"
    if any(datatype.startswith(base) for base in _WORDS["unit_namespaces"]):
        return f"{_digits(text)} {slot_key(kind)}"
    return _digits(text) if kind in ("double", "float") else text


def _day(year: int, month: int, day: int) -> str:
    """XML Schema has a year 0, which is 1 BCE."""
    return date_text(year if year > 0 else year - 1, month, day)


def _digits(text: str) -> str:
    """Write a floating-point number such as 1.5E3 as 1500."""
    try:
        return cell_text(float(text)) if "e" in text.lower() or text.endswith(".0") else text
    except ValueError:
        return text
