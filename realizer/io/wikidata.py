"""Tables from Wikidata's entity JSON, which names properties and items by ids that need English labels."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any

from realizer.documents.shipped import word_lists
from realizer.english.numbers import spell_ordinal
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.io.records import Record, attempt

_LANGUAGES = word_lists("wikidata")["languages"]
_NOT_PROSE = frozenset(word_lists("wikidata")["skipped_datatypes"])
_TIME = re.compile(r"([+-])(\d{1,16})-(\d\d)-(\d\d)T.*")
_ID = re.compile(r"[QP]\d+")
_IDS_SHOWN = 50  # as many as one request for labels takes


def is_wikidata(value: object) -> bool:
    """Whether a JSON value is an entity, or the API's answer with several."""
    if not isinstance(value, dict):
        return False
    if isinstance(value.get("entities"), dict):
        return all(isinstance(entity, dict) and "id" in entity for entity in value["entities"].values())
    return bool(_ID.fullmatch(str(value.get("id")))) and isinstance(value.get("claims") or value.get("labels"), dict)


def labels_in(value: Any) -> dict[str, str]:
    """Return the English labels of an entity or of several, by id."""
    labels = {}
    for entity in _entities(value):
        given = entity.get("labels")
        names = (given.get(language) for language in _LANGUAGES) if isinstance(given, dict) else ()
        texts = (name.get("value") if isinstance(name, dict) else name for name in names)
        if text := next((text for text in texts if text and isinstance(text, str)), None):
            labels[str(entity["id"])] = text
    return labels


def wikidata_tables(place: str, value: Any, labels: dict[str, str]) -> Iterator[Record[Table]]:
    """Yield a table for each item with statements. The other entities are there to lend their labels."""
    known = ChainMap(labels_in(value), labels)
    entities = _entities(value)
    items = (entity for entity in entities if entity.get("type") != "property")
    described = [entity for entity in items if entity.get("claims") or entity.get("statements")]
    for entity in described or entities[:1]:
        yield attempt(f"{place}: {entity['id']}", _Statements(known).table, entity)


def _entities(value: Any) -> list[Any]:
    return list(value["entities"].values()) if isinstance(value.get("entities"), dict) else [value]


class _Statements:
    """Reads one entity, noting every id that lacks a label so that one message can list them."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels
        self.missing: dict[str, None] = {}

    def table(self, entity: Any) -> Table:
        if "missing" in entity:
            raise InputError("Wikidata has no entity of this id")
        if entity.get("statements"):
            raise InputError("expected 'claims', got the REST API's 'statements'; fetch it from Special:EntityData")
        try:
            pairs = [("name", self._label(entity["id"])), *self._pairs(entity.get("claims") or {})]
        except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
            raise InputError(f"expected Wikidata's entity JSON, got another shape ({error!r})") from None
        if self.missing:
            ids = "|".join(list(self.missing)[:_IDS_SHOWN])
            more = f" and {len(self.missing) - _IDS_SHOWN} more" if len(self.missing) > _IDS_SHOWN else ""
            fix = "fetch them with wbgetentities (props=labels, languages=en) and give that file with --labels"
            raise InputError(f"no English label for {ids}{more}; {fix}")
        return Table(pairs)

    def _pairs(self, claims: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
        for code, statements in claims.items():
            for statement in statements:
                if statement.get("rank") != "deprecated" and (value := self._value(statement["mainsnak"])):
                    given = (statement.get("qualifiers") or {}).items()
                    values = {key: list(filter(None, map(self._value, snaks))) for key, snaks in given}
                    qualifiers = {self._label(key): texts for key, texts in values.items() if texts}
                    yield self._label(code), {**qualifiers, "value": value}

    def _label(self, code: str) -> str:
        if code not in self.labels:
            self.missing[str(code)] = None
        return self.labels.get(code, code)

    def _value(self, snak: Mapping[str, Any]) -> object:
        """Return None for an unknown value, an absent one, an identifier or a media file."""
        if snak.get("snaktype", "value") != "value" or snak.get("datatype") in _NOT_PROSE:
            return None
        kind, value = snak["datavalue"]["type"], snak["datavalue"]["value"]
        if kind == "wikibase-entityid":
            return self._label(value.get("id") or f"Q{value['numeric-id']}")
        if kind == "time":
            return _time(value["time"], int(value.get("precision", 11)))
        if kind == "quantity":
            unit = value.get("unit", "1").rpartition("/")[2]
            return value["amount"].removeprefix("+") + ("" if unit == "1" else f" {self._label(unit)}")
        if kind == "globecoordinate":
            return f"{value['latitude']}, {value['longitude']}"
        return value["text"] if kind == "monolingualtext" else value


def _time(stamp: str, precision: int) -> str:
    """Say no more of a date than its precision warrants: 11 is a day, 10 a month, 9 a year and 8 a decade."""
    parts = _TIME.fullmatch(stamp)
    if parts is None:
        raise ValueError(stamp)
    sign, year, month, day = parts[1], int(parts[2]), parts[3], parts[4]
    era = " BCE" if sign == "-" else ""
    if precision == 8:
        return f"the {year // 10 * 10}s{era}"
    if precision in (6, 7):
        span, unit = (100, "century") if precision == 7 else (1000, "millennium")
        return f"the {spell_ordinal(max(year - 1, 0) // span + 1)} {unit}{era}"
    if era or precision <= 9 or month == "00":
        return f"{'about ' * (precision < 6)}{year}{era}"
    return f"{year:04}-{month}" if precision == 10 or day == "00" else f"{year:04}-{month}-{day}"
