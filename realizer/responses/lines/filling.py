"""Turn a line's pieces into tokens, given the slots."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from realizer.api import Realizer
from realizer.english.numbers import spell_count
from realizer.english.spelling import with_case_of
from realizer.errors import InputError, shown
from realizer.responses.lines.formats import CASES, FORMATS, Node, as_count, as_range, currency_slot, unsigned
from realizer.responses.lines.output import plain
from realizer.responses.lines.pieces import Article, Controller, Optional, Piece, Possessive, Slot, Word
from realizer.responses.lines.writing import GAP, Made, Token, Value
from realizer.responses.slots import Slots, UnsetSlotError, Use, as_word, look_up, values_of
from realizer.responses.template import Template

_KINDS = {"and": "", "to": "range"}  # what a slot with no format is taken to hold, by its joiner


class Filler:
    def __init__(self, slots: Slots, realizer: Realizer) -> None:
        self.slots, self.realizer, self.lexicon = slots, realizer, realizer.lexicon
        self.said: list[str] = []

    def line(self, pieces: Sequence[Piece]) -> list[Token]:
        tokens = self._tokens(pieces)
        return tokens if any(not isinstance(token, str) or token.strip() for token in tokens) else []

    def _tokens(self, pieces: Sequence[Piece]) -> list[Token]:
        tokens: list[Token] = []
        for piece in pieces:
            if isinstance(piece, str | Article | Possessive):
                tokens.append(piece)
            elif isinstance(piece, Slot):
                try:
                    tokens += self._slot(piece)
                except InputError as error:
                    raise InputError(error.reason, f"{{{piece.path}}}{error.path}") from None
                self.said.append(piece.path)
            elif isinstance(piece, Word):
                tokens.append(self._word(piece))
            elif isinstance(piece, Optional):
                tokens += self._optional(piece)
            else:
                form, said = piece.fill(self.slots)
                tokens.append(form or GAP)
                self.said += said
        return tokens

    def _optional(self, part: Optional) -> list[Token]:
        before = len(self.said)
        for alternative in part.alternatives:
            try:
                return self._tokens(alternative)
            except UnsetSlotError:
                del self.said[before:]
        return [GAP]

    def _slot(self, slot: Slot) -> list[Token]:
        value = look_up(self.slots, slot.path)
        if slot.format == "count" and isinstance(value, list | tuple):
            value = len(values_of(value))
        if not (values := values_of(value)):
            raise UnsetSlotError(slot.path)
        if slot.format == "count" or (slot.counts and not slot.format and self._is_the_count(slot, value)):
            count = as_count(value)
            return [Made(slot.zero if count == 0 and slot.counts else spell_count(count))]
        if slot.joiner == "to" and len(values) > 1:
            return [self._range(slot, values)]
        if slot.counts and not slot.format and (counts := _alternative_counts(slot, value)):
            return self._joined([[Made(spell_count(count))] for count in counts], slot.joiner)
        members = list(self._records(slot)) if slot.each else [[self._value(slot, each)] for each in values]
        if slot.article and not slot.each:
            members = self._with_articles(slot, members)
        return self._joined(members, slot.joiner)

    def _is_the_count(self, slot: Slot, value: object) -> bool:
        nearer = (_number(look_up(self.slots, other.path)) for other in slot.nearer)
        return _number(value) is not None and all(number is None for number in nearer)

    def _value(self, slot: Slot, value: object) -> Token:
        if isinstance(value, Mapping):
            example = f"{{{slot.path}.{next(iter(value), 'name')}}}"
            raise InputError(f"expected a string or a number, got the record {shown(value)}; name a field: {example}")
        if not slot.format:
            return Value(as_word(value))
        if slot.format in CASES:
            return Value(CASES[slot.format](as_word(value)))
        return self._said(slot, self._node(slot, value))

    def _node(self, slot: Slot, value: object) -> Node:
        node = FORMATS[slot.format or "count"].node(value, slot.argument, self.slots)
        return unsigned(node) if slot.unsigned else node

    def _said(self, slot: Slot, node: Node) -> Token:
        try:
            return Made(plain({"prep": slot.preposition, "object": node} if slot.preposition else node, self.realizer))
        except InputError as error:
            raise InputError(error.reason) from None

    def _range(self, slot: Slot, values: list[object]) -> Token:
        if len(values) != 2 or slot.format in ("each", *CASES):
            raise InputError(f"expected the two ends of a range of numbers, sums, dates or times, got {shown(values)}")
        node = as_range(*(self._node(slot, value) for value in values))
        if slot.counts and not slot.format:  # said as a noun's count is: "three to five"
            counted = plain({"noun": "x", "count": node["value"]}, self.realizer)
            return Made(counted.rpartition(" ")[0])
        return self._said(slot, node)

    def _joined(self, members: list[list[Token]], joiner: str) -> list[Token]:
        if joiner == "bullets":
            return [GAP, *(token for member in members for token in ("\n- ", *member))]
        serial_comma = len(members) > 2 and self.realizer.locale == "en-US"
        tokens = list(members[0])
        for index, member in enumerate(members[1:], 2):
            tokens += [f"{',' * serial_comma} {joiner} " if index == len(members) else ", ", *member]
        return tokens

    def _records(self, slot: Slot) -> Iterator[list[Token]]:
        for index, record in enumerate(records(self.slots, slot.path)):
            try:
                yield Filler(record, self.realizer)._tokens(slot.each)
            except UnsetSlotError as error:
                raise UnsetSlotError(f"{slot.path}.{index}.{error}") from None
            except InputError as error:
                raise error.within(f"[{index}]", ".") from None

    def _with_articles(self, slot: Slot, members: list[list[Token]]) -> list[list[Token]]:
        """The line's own "a" serves the first member. A mass noun or a plural takes none: "a pool and parking"."""
        marked: list[list[Token]] = []
        for index, (word,) in enumerate(members):
            noun = isinstance(word, Value) and slot.ends_phrase and word[-1:].islower()
            if noun and (self.lexicon.is_mass(str(word)) or self.lexicon.is_plural(str(word))):
                marked.append([word] if index else [Article(""), word])
            else:
                marked.append([Article("a"), " ", word] if index else [word])
        return marked

    def _word(self, word: Word) -> Token:
        assert word.controller is not None
        count, is_number = self._count(word.controller, word)
        one = abs(count) == 1 and not (word.controller.joined and word.role != "noun")
        if word.source:
            return self._slot_noun(word.source, one)
        if len(word.forms) > 1:
            text = word.forms[0 if count == 0 and len(word.forms) == 3 else -2 if one else -1]
        elif word.role == "noun" or (word.may_be_noun and is_number):
            text = self._noun(word.forms[0], one)
        else:
            text = self._verb(word.forms[0], one)
        return GAP if not text else Article(text) if text.lower() in ("a", "an") else Made(text)

    def _noun(self, written: str, one: bool) -> str:
        singular = self.lexicon.singular(written)
        return singular if one else self.lexicon.plural(singular)

    def _slot_noun(self, source: Slot, one: bool) -> Token:
        if not values_of(value := look_up(self.slots, source.path)):
            raise UnsetSlotError(source.path)
        if not isinstance(value, str):
            raise InputError(f"expected one noun, got {shown(value)}", f"{{{source.path}}}")
        self.said.append(source.path)
        return Made(self._noun(as_word(value).strip(), one))

    def _verb(self, written: str, one: bool) -> str:
        verb, space, rest = written.partition(" ")
        lemma = self.lexicon.verb_lemma(verb.lower(), "VBZ")
        if lemma is None:
            lemma = (
                verb.lower() if "verb" in self.lexicon.word_classes(verb.lower()) else verb.lower().removesuffix("s")
            )
        return with_case_of(verb, self.lexicon.verb_form(lemma, "VBZ") if one else lemma) + space + rest

    def _count(self, controller: Controller, word: Word) -> tuple[int | float, bool]:
        """Return how many a word agrees with, and whether a number said so rather than a list or a name."""
        values = [look_up(self.slots, slot.path) for slot in controller.slots]
        for slot, value in zip(controller.slots, values, strict=True):
            if not controller.by_length and (number := _number(value)) is not None:
                self.said.append(slot.path)
                return number, True
        slot, value = controller.slots[0], values[0]
        if isinstance(value, list | tuple):
            self.said.append(slot.path)
            if slot.counts and slot.format != "count" and (counts := _alternative_counts(slot, value)):
                return counts[-1], True
            return min(len(value), 1) if slot.joiner == "or" else len(values_of(value)), slot.format == "count"
        if not values_of(value):
            raise UnsetSlotError(slot.path)
        if slot.counts and word.role == "noun" and not any(each.determined for each in controller.slots):
            raise InputError(
                f"expected a number for <{word.forms[0]}> to agree with, got {shown(value)}", f"{{{slot.path}}}"
            )
        return 1, False


def records(slots: Slots, path: str) -> Iterator[Slots]:
    """Yield the slots for each member of a list: `item`, a record's fields, and the slots outside the list."""
    members = values_of(look_up(slots, path))
    # A field that one record lacks is unset there, and is not taken from a slot of that name.
    unset = {key: None for member in members if isinstance(member, Mapping) for key in member}
    for member in members:
        yield ChainMap(dict(member) if isinstance(member, Mapping) else {}, unset, {"item": member}, slots)  # type: ignore[arg-type]


def uses_of(pieces: Sequence[Piece], needed: bool = True) -> Iterator[Use]:
    """Yield each use that the pieces make of a slot."""
    for piece in pieces:
        if isinstance(piece, Slot):
            kind = piece.format if piece.format not in ("", *CASES) else _KINDS.get(piece.joiner, "list")
            yield Use(piece.path, kind, needed, piece.format == "count", tuple(uses_of(piece.each)))
            if piece.format == "money" and (currency := currency_slot(piece.argument)):
                yield Use(currency, "currency", needed and bool(piece.argument))
        elif isinstance(piece, Word) and piece.controller:
            yield from [Use(piece.source.path, "", needed)] if piece.source else []
            slots, by_length, _ = piece.controller
            likeliest = max(slots, key=lambda slot: (bool(slot.format), slot is slots[-1]))
            kind = "list" if by_length or piece.may_be_noun else "count"
            for slot in slots:
                yield Use(
                    slot.path,
                    kind if slot is likeliest and not slot.format and slot.joiner != "to" else "",
                    needed,
                    counts=True,
                )
        elif isinstance(piece, Optional):
            for alternative in piece.alternatives:
                yield from uses_of(alternative, needed=False)
        elif isinstance(piece, Template):
            yield from (use._replace(needed=use.needed and needed) for use in piece.uses)


def _number(value: object) -> int | float | None:
    with suppress(InputError):
        return as_count(value)
    return None


def _alternative_counts(slot: Slot, value: object) -> list[int | float]:
    """Return the numbers of "two or three" and "one to two", of which the last decides the agreement."""
    numbers = [_number(each) for each in values_of(value)] if slot.joiner in ("or", "to") else []
    return [number for number in numbers if number is not None] if None not in numbers else []
