"""Read the responses of a response file, versions 1 and 2, and choose among their variants."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.forms.schema import HEADS
from realizer.responses.conditions import Condition
from realizer.responses.drafts import Draft, Outline, Part, Query
from realizer.responses.extras import EXTRA_TYPES, NEWER_EXTRA_TYPES, Extras, check_extra
from realizer.responses.lines import QUOTING, Line, Phrases
from realizer.responses.slots import Slots, UnsetSlotError
from realizer.responses.template import Template, inside

VARIANT_KEYS = ("say", "when", "id", "example", "extras")
NEWER_VARIANT_KEYS = (*VARIANT_KEYS, "text", *NEWER_EXTRA_TYPES)  # of version 2


@dataclass(frozen=True, slots=True)
class Dialect:
    """What a file's responses are read with."""

    version: int
    phrases: Phrases


class Variant:
    """One wording of a response."""

    def __init__(self, raw: object, dialect: Dialect, key: str) -> None:
        self.key = key  # names it in a conversation's memory
        self._newer = dialect.version > 1
        keys = mapping(raw, NEWER_VARIANT_KEYS) if self._newer else mapping(raw, VARIANT_KEYS, required=("say",))
        self._sentences = _sentences(keys, dialect)
        self.conditions = []
        with inside("when"):
            for path, expected in mapping(keys.get("when", {})).items():
                with inside(path):
                    self.conditions.append(Condition(path, expected, comparisons=self._newer))
        self._written = _extras(keys, NEWER_EXTRA_TYPES if self._newer else EXTRA_TYPES)
        self._extras = Extras(self._written, dialect.phrases) if self._newer and self._written else None
        if not self._sentences and not self._extras:
            raise InputError("expected the key 'say'")
        self.id = keys.get("id")
        if not isinstance(self.id, str | None):
            raise InputError(f"expected a string, got {shown(self.id)}", "id")
        with inside("example"):
            self.example: Slots | None = mapping(keys["example"]) if "example" in keys else None

    def outline(self) -> Outline:
        uses = [use for part in (*self._sentences, self._extras) if part for use in part.uses]
        return Outline(uses, self.conditions, self.example, self.id)

    def unmet(self, slots: Slots) -> str | None:
        """Return the first condition that does not hold, in words."""
        for condition in self.conditions:
            if not condition.holds(slots):
                wanted = "unset" if condition.expected is None else shown(condition.expected)
                return f"needs {self._named(condition.path)} to be {wanted}"
        return None

    def draft(self, query: Query, keys: tuple[str, ...] = ()) -> Draft | str:
        """Fill the variant whatever its conditions say, or return which slot it needs."""
        parts: list[Part] = []
        said = {condition.path for condition in self.conditions}
        try:
            for sentence in self._sentences:
                part, names = (
                    sentence.fill(query.slots, query.realizer)
                    if isinstance(sentence, Line)
                    else sentence.fill(query.slots)
                )
                parts += [part] if part else []
                said.update(names)
            extras = self._extras.fill(query.slots, query.realizer) if self._extras else self._written
        except UnsetSlotError as error:
            return f"needs a value for {self._named(str(error))}"
        if self._sentences and not parts:
            return "needs a value for one of its slots"
        return Draft(parts, frozenset(said), extras, keys)

    def _named(self, path: str) -> str:
        return f"{{{path}}}" if self._newer else f"${path}"


class Variants:
    """A response of a response file.

    In version 1 the first variant that applies is said. In version 2, variants with the same `when` take turns. Such
    groups are tried in the file's order, and the one with no `when` last.
    """

    def __init__(self, raw: object, dialect: Dialect, name: str) -> None:
        self.variants = _variants(raw, dialect, name)
        groups: dict[object, list[Variant]] = {}
        for index, variant in enumerate(self.variants):
            when = repr(sorted((each.path, repr(each.expected)) for each in variant.conditions))
            groups.setdefault(when if dialect.version > 1 else index, []).append(variant)
        self._groups = list(groups.values())
        if dialect.version > 1:
            self._groups.sort(key=lambda group: not group[0].conditions)

    def outlines(self) -> Iterator[Outline]:
        return (variant.outline() for variant in self.variants)

    def draft(self, query: Query) -> Draft | str:
        if query.channel is not None and query.slots.get("channel") is None:
            query = replace(query, slots={**query.slots, "channel": query.channel})
        named = next((each for each in self.variants if query.variant and each.id == query.variant), None)
        # Rasa's client always sends the id of the first variation that fits, so that one only starts the rotation.
        leads = query.tracked is not None and any(group[0] is named and len(group) > 1 for group in self._groups)
        if named and not (leads and named.unmet(query.slots) is None):
            return named.draft(query)
        needs = []
        for group in self._groups:
            if unmet := group[0].unmet(query.slots):
                needs.append(unmet)
                continue
            for index in query.in_rotation([each.key for each in group], [each.id for each in group]):
                outcome = group[index].draft(query, (group[index].key,) if len(group) > 1 else ())
                if isinstance(outcome, Draft):
                    return outcome
                needs.append(outcome)
        return ", or ".join(dict.fromkeys(needs))


def mapping(raw: object, known: Sequence[str] = (), required: Sequence[str] = ()) -> Mapping[str, Any]:
    """Return a mapping whose keys are strings, among `known` if that is given."""
    if not isinstance(raw, Mapping):
        raise InputError(f"expected a mapping, got {shown(raw)}")
    for key in raw:
        if not isinstance(key, str):
            raise InputError(f"expected a string as a key, got {shown(key)}; put it in quotes")
        if known and key not in known:
            raise InputError(f"unknown key {shown(key)}{suggestion(key, known) or '; expected ' + ', '.join(known)}")
    for key in required:
        if key not in raw:
            raise InputError(f"expected the key {key!r}")
    return raw


def _variants(raw: object, dialect: Dialect, name: str) -> list[Variant]:
    if isinstance(raw, Mapping) and "variants" in raw:
        with inside("variants"):
            return _listed(mapping(raw, ("variants",))["variants"], dialect, name)
    if dialect.version > 1 and isinstance(raw, list):
        return _listed(raw, dialect, name)
    return [_variant(raw, dialect, name)]


def _listed(listed: object, dialect: Dialect, name: str) -> list[Variant]:
    if not isinstance(listed, list) or not listed:
        raise InputError(f"expected a list of at least one variant, got {shown(listed)}")
    variants: list[Variant] = []
    for index, item in enumerate(listed):
        with inside(f"[{index}]"):
            key = f"{name} {index}"
            if dialect.version > 1 and _is_form(item):  # in version 1, such a list meant sentences in a row
                raise InputError(
                    "a list holds variants, so put a form after 'say:', and forms said in a row in one 'say:'"
                )
            variant = _variant(item, dialect, key) if dialect.version > 1 else Variant(item, dialect, key)
            if variant.id is not None and any(variant.id == other.id for other in variants):
                raise InputError(f"{shown(variant.id)} is given twice", "id")
        variants.append(variant)
    return variants


def _is_form(raw: object) -> bool:
    return isinstance(raw, Mapping) and "text" not in raw and not HEADS.keys().isdisjoint(raw)


def _variant(raw: object, dialect: Dialect, key: str) -> Variant:
    """Read a variant, or what it says standing alone."""
    if dialect.version > 1:
        _check_quoted(raw)
    if isinstance(raw, Mapping) and ("say" in raw or (dialect.version > 1 and not _is_form(raw))):
        return Variant(raw, dialect, key)
    try:
        return Variant({"say": raw}, dialect, key)
    except InputError as error:
        raise InputError(error.reason, error.path.removeprefix("say").removeprefix(".")) from None


def _check_quoted(raw: object) -> None:
    """YAML makes a key of an unquoted `{name}`, of `Total: 5` in a list, and of what follows a comma in `{...}`."""
    if isinstance(raw, Mapping):
        if list(raw.values()) == [None] or not all(re.fullmatch("[a-z_]+", str(key)) for key in raw):
            raise InputError(f"expected a line of text, got {shown(raw)}; {QUOTING}")


def _sentences(keys: Mapping[str, Any], dialect: Dialect) -> list[Line | Template]:
    given = [key for key in ("say", "text") if key in keys]
    if len(given) > 1:
        raise InputError("expected either 'say' or 'text', got both")
    if not given:
        return []
    raw = keys[given[0]]
    with inside(given[0]):
        if not isinstance(raw, list) or not raw:
            return [_sentence(raw, dialect)]
        sentences = []
        for index, item in enumerate(raw):
            with inside(f"[{index}]"):
                sentences.append(_sentence(item, dialect))
        return sentences


def _sentence(raw: object, dialect: Dialect) -> Line | Template:
    if dialect.version == 1:
        return Template(raw)
    _check_quoted(raw)
    if isinstance(raw, Mapping):
        return Template(raw)
    if not isinstance(raw, str) or not raw.strip():
        raise InputError(f"expected a line of text or a logical form, got {shown(raw)}")
    return Line(raw, dialect.phrases)


def _extras(keys: Mapping[str, Any], kinds: Mapping[str, type]) -> Mapping[str, Any]:
    """Return those under `extras`, and those that version 2 allows beside `say`."""
    with inside("extras"):
        nested = mapping(keys.get("extras", {}), tuple(kinds))
    extras = {**nested, **{key: keys[key] for key in kinds if key in keys}}
    for key, value in extras.items():
        with inside(key if key in keys else f"extras.{key}"):
            if key in keys and key in nested:
                raise InputError("is also given under 'extras'")
            check_extra(value, kinds[key])
    return extras
