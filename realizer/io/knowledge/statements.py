"""Read one Wikidata entity by Wikidata's data model: ranks, unknown values, qualifiers and series.

Of an entity's statements of population, say, the deprecated ones go first. If any of the rest is preferred, the others
go too, and of those that remain only the one with the latest point in time is said. All that go are on record.
"""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from realizer.documents.shipped import word_lists
from realizer.errors import InputError
from realizer.facts.cells import OTHER_LANGUAGE, UNKNOWN, LeftOut, is_english
from realizer.facts.table import Table
from realizer.io.cells import is_filled
from realizer.io.knowledge.labels import Labels, no_label
from realizer.io.knowledge.terms import HOUSEKEEPING, UNLABELLED
from realizer.io.knowledge.times import time_order, wikidata_time

_WORDS = word_lists("wikidata")
_IDS = _WORDS["ids"]
_IDENTIFIER_SLOT = re.compile(_WORDS["identifier_slot"])
_HOUSEKEEPING_SLOT = re.compile(_WORDS["housekeeping_slot"])
_HOUSEKEEPING_VALUE = re.compile(_WORDS["housekeeping_value"])
_GREGORIAN_FROM = (1582, 10, 15)  # a Julian date before it needs no remark

Statement = Mapping[str, Any]
Snak = Mapping[str, Any]  # a snak is a property's value, or the claim that it has none or an unknown one


class Entity:
    """An entity's pairs, read with the labels known so far. `missing` has the ids whose labels it lacks."""

    def __init__(self, entity: Any, labels: Labels) -> None:
        self._labels = labels
        self.missing: dict[str, None] = {}
        if "missing" in entity:
            raise InputError("Wikidata has no entity of this id")
        if entity.get("statements"):
            raise InputError("expected 'claims', got the REST API's 'statements'; fetch it from Special:EntityData")
        try:
            article = (entity.get("sitelinks") or {}).get("enwiki", {}).get("title")
            self._name = labels.get(str(entity["id"])) or article or self._label(entity["id"])
            claims = (entity.get("claims") or {}).items()
            self._pairs = [pair for code, statements in claims for pair in self._property(code, statements)]
        except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
            raise InputError(f"expected Wikidata's entity JSON, got another shape ({error!r})") from None

    def table(self, subject: str | None) -> Table:
        """Return the table, unless the lack of labels leaves nothing to say."""
        if self.missing and not (self._name and any(is_filled(value) for _, value in self._pairs)):
            raise InputError(no_label(list(self.missing)))
        for code in self.missing:
            self._labels.needed(code)
        return Table([("name", self._name), *self._pairs], subject)

    def _label(self, code: str) -> str | None:
        label = self._labels.get(str(code))
        if label is None:
            self.missing[str(code)] = None
        return label

    def _property(self, code: str, statements: list[Statement]) -> Iterator[tuple[str, object]]:
        slot = self._labels.get(code)
        is_housekeeping = code in _WORDS["housekeeping"] or bool(slot and _HOUSEKEEPING_SLOT.search(slot))
        for statement, reason in zip(statements, _outranked(statements), strict=True):
            snak = statement["mainsnak"]
            if snak.get("datatype") in _WORDS["skipped_datatypes"] or _IDENTIFIER_SLOT.search(slot or ""):
                reason = "an identifier or a file"
            reason = HOUSEKEEPING if is_housekeeping else reason
            if reason:
                yield slot or code, LeftOut(self._text(snak), reason)
            elif is_filled(cell := self._cell(code, statement)) and not self._label(code):
                yield code, LeftOut(self._text(snak), UNLABELLED)
            else:
                yield slot or code, cell

    def _text(self, snak: Snak) -> str:
        """Return a value that is left out as text, with no call for labels."""
        missing = dict(self.missing)
        value = self._value("", snak)
        self.missing = missing
        return value.text if isinstance(value, LeftOut) else value

    def _cell(self, code: str, statement: Statement) -> object:
        given = dict(statement.get("qualifiers") or {})
        snak = statement["mainsnak"]
        bounds = self._bounds(given) if snak.get("snaktype") == "somevalue" else None
        main = bounds or self._value(code, snak)
        if isinstance(main, LeftOut):
            return main
        value = main
        if _HOUSEKEEPING_VALUE.match(value):
            return LeftOut(value, HOUSEKEEPING)
        qualifiers: dict[str, list[str | LeftOut]] = {}
        for key, snaks in given.items():
            if any(_item(each) == _IDS["circa"] for each in snaks):
                snaks = [each for each in snaks if _item(each) != _IDS["circa"]]
                value = _approximate(value, snak)
            read = self._qualifier(key, snaks)
            if key in _WORDS["restricting_qualifiers"] and any(_lacks_label(each) for each in read):
                return LeftOut(value, UNLABELLED)
            if read:
                qualifiers.setdefault(self._labels.get(key) or key, []).extend(read)
        if _is_late_julian(snak):
            qualifiers["calendar"] = ["Julian"]
        return {**qualifiers, "value": value}

    def _qualifier(self, code: str, snaks: list[Snak]) -> list[str | LeftOut]:
        snaks = [snak for snak in snaks if snak.get("snaktype") != "novalue"]  # no end time: it has not ended
        if code in _WORDS["technical_qualifiers"] or any(
            s.get("datatype") in _WORDS["skipped_datatypes"] for s in snaks
        ):
            return [LeftOut(self._text(snak), "a technical qualifier") for snak in snaks]
        values = [self._value(code, snak) for snak in snaks]
        if any(map(is_filled, values)) and not self._label(code):
            return [LeftOut(self._text(snak), UNLABELLED) for snak in snaks]
        return values

    def _bounds(self, qualifiers: dict[str, list[Snak]]) -> str | None:
        """Take the earliest and the latest date out of an unknown date's qualifiers, and say what they tell."""
        ends = [qualifiers.get(_IDS[end], [{}])[0] for end in ("earliest", "latest")]
        earliest, latest = (self._text(snak) if _stamp(snak) else "" for snak in ends)
        if not (earliest or latest):
            return None
        for end in ("earliest", "latest"):
            qualifiers.pop(_IDS[end], None)
        if earliest and latest:
            return f"between {earliest} and {latest}"
        return f"after {earliest}" if earliest else f"before {latest}"

    def _value(self, code: str, snak: Snak) -> str | LeftOut:
        if snak.get("snaktype") == "somevalue":
            return UNKNOWN if code in _WORDS["endings"] else LeftOut(UNKNOWN, "an unknown value")
        if snak.get("snaktype") == "novalue":
            return LeftOut("none", "a statement that there is no value")
        kind, value = snak["datavalue"]["type"], snak["datavalue"]["value"]
        if item := _item(snak):
            return self._label(item) or LeftOut(item, UNLABELLED)
        if kind == "time":
            return wikidata_time(value["time"], int(value.get("precision", 11)))
        if kind == "quantity":
            amount, unit = str(value["amount"]).removeprefix("+"), value.get("unit", "1").rpartition("/")[2]
            if unit in ("1", "Q199"):
                return amount
            return f"{amount} {label}" if (label := self._label(unit)) else LeftOut(f"{amount} {unit}", UNLABELLED)
        if kind == "globecoordinate":
            return ", ".join(f"{round(Decimal(value[axis]), 6).normalize():f}" for axis in ("latitude", "longitude"))
        return str(value["text"] if kind == "monolingualtext" else value)


def _outranked(statements: list[Statement]) -> list[str]:
    """Return for each statement why another is said in its place, or ""."""
    best = "preferred" if any(statement.get("rank") == "preferred" for statement in statements) else "normal"
    ranks = [statement.get("rank", "normal") for statement in statements]
    reasons = [
        "" if rank == best else "a deprecated statement" if rank == "deprecated" else "a statement below the best rank"
        for rank in ranks
    ]
    standing = {i: statement for i, statement in enumerate(statements) if not reasons[i]}
    languages = {i: _part(statement["mainsnak"], "language") for i, statement in standing.items()}
    if any(map(is_english, languages.values())):
        for i in (i for i, language in languages.items() if language and not is_english(language)):
            reasons[i] = OTHER_LANGUAGE
    series: dict[str, dict[int, tuple[int, ...]]] = {}
    for i, statement in standing.items():
        qualifiers = statement.get("qualifiers") or {}
        if _part(statement["mainsnak"], "amount"):
            aspect = [
                [snak.get("datavalue") for snak in qualifiers.get(key, ())] for key in _WORDS["series_qualifiers"]
            ]
            times = (time_order(_stamp(snak)) for snak in qualifiers.get(_IDS["point_in_time"], ()))
            series.setdefault(repr(aspect), {})[i] = max(times, default=())
    for members in series.values():
        latest = max(members.values())
        for i in (i for i, time in members.items() if time < latest):
            reasons[i] = "an earlier value of a series"
    return reasons


def _part(snak: Snak, key: str) -> str:
    value = snak.get("datavalue", {}).get("value")
    return str(value.get(key, "")) if isinstance(value, dict) else ""


def _item(snak: Snak) -> str:
    return _part(snak, "id") or (f"Q{number}" if (number := _part(snak, "numeric-id")) else "")


def _stamp(snak: Snak) -> str:
    return _part(snak, "time")


def _lacks_label(value: object) -> bool:
    return isinstance(value, LeftOut) and value.reason == UNLABELLED


def _approximate(value: str, snak: Snak) -> str:
    if value == UNKNOWN or value.startswith(("circa ", "between ", "before ", "after ")):
        return value
    return f"circa {value}" if _stamp(snak) else f"about {value}"


def _is_late_julian(snak: Snak) -> bool:
    is_julian_day = _part(snak, "calendarmodel").endswith(_IDS["julian"]) and int(_part(snak, "precision") or 0) >= 11
    return is_julian_day and time_order(_stamp(snak)) >= _GREGORIAN_FROM
