"""Choose the column or columns that a person would name a row by.

In this order: the slot that the caller gave; the pattern of a frames file or of the kind of record ("order {@id}");
a name column, or a first and a last name; a first column such as `order_id`; an early column of names. A row with
none of these is "this penguin" or "this record". A number, a price, a date or a flag never names a row by itself.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from realizer.english.closed_classes import PREPOSITIONS
from realizer.facts.table import Table, slot_key
from realizer.tables.frames.columns import capitals, column_key, column_words, ending
from realizer.tables.frames.frame import RecordKind, ValueType
from realizer.tables.frames.placeholders import show
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.wording import PARTNER
from realizer.tables.frames.words import Words, listed
from realizer.tables.interpret.cells import Cell
from realizer.tables.interpret.profile import NO_PROFILE, ColumnProfile, looks_like_name
from realizer.tables.interpret.recognition import Recognition, is_row_noun
from realizer.tables.interpret.rows import Row

_NAME_ORDER = ("name", "name id", "full name", "display name", "common name", "title", "label", "headline")
_EARLY = 4  # columns among which a name is looked for
_FEW_NAMES = 0.3  # different values for each row, below which a column of names names something else
_CODE = r"[A-Z]+[-/]?\d[\w-]*"
UNNAMED = "record"
_GUESSED = "is taken to name the row"


class Naming(NamedTuple):
    """`text` is made of `cells`. It is a `phrase` such as "order A-1029" unless it is a name as it stands."""

    text: str
    cells: tuple[Cell, ...] = ()
    phrase: bool = False
    noun: str = ""  # what the naming column calls the row
    guess: str = ""  # why it may be wrong

    @property
    def is_neutral(self) -> bool:
        """Whether the row is only called a record, for want of knowing what it is."""
        return self.phrase and bool(self.guess) and UNNAMED in self.text.split()[:2]


class Namer:
    """Names one row."""

    def __init__(self, cells: Sequence[Cell], recognition: Recognition, profiles: Mapping[str, ColumnProfile]) -> None:
        self.cells, self.row, self.recognition, self.profiles = cells, Row(cells), recognition, profiles
        self.words: Words = cells[0].frame.words

    def naming(self, table: Table, own: RecordKind) -> Naming:
        found = self._found(table, own)
        if found.phrase or own.subjects or table.subject_slot is not None:
            return found
        kind = self.recognition.kind
        if kind and kind.kind == "record" and not own.kind and self._is_someone(found, kind):
            return Naming(f"{found.text}'s {kind.noun}", found.cells, True, kind.noun)
        if kind and kind.kind == "record" and len(found.cells) == 1 and (dealing := self._as_dealing(found, kind)):
            return dealing
        return self._with_noun(found) if len(found.cells) == 1 else found

    def _as_dealing(self, naming: Naming, kind: RecordKind) -> Naming | None:
        """Keep the name of a dealing from seeming to be what was filed or placed: 'the claim "Water damage"'."""
        column, noun = naming.cells[0].column, kind.noun
        if self.words.lexicon.noun_class(noun) not in word_list("dealing_classes") or column.is_("labelled"):
            return None
        if column.text in kind.words and column.is_("captioned") and column.text not in naming.text.lower():
            return Naming(f'the {column.text} "{naming.text}"', naming.cells, True, column.text)
        if column.text == "name" and not self.recognition.is_named and noun in word_list("numbered_dealings"):
            return Naming(f"the {noun} for {naming.text}", naming.cells, True, noun)
        return None

    def _is_someone(self, naming: Naming, kind: RecordKind) -> bool:
        """Say whether a record is named by the person whose it is, as a payslip is by its `staff_name`."""
        lexicon, (first, *others) = self.words.lexicon, naming.cells
        if lexicon.is_person(kind.noun):
            return False
        if others:
            return first.column.ends_in("given_names")
        noun = first.column.tokens[0].removesuffix("'s")
        is_named = first.column.ends_in("names") and len(first.column.tokens) == 2
        is_person = lexicon.is_person(noun) or noun in word_list("comers")
        return (is_named and is_person) or (first.column.is_("names") and is_full_name(first))

    def _with_noun(self, naming: Naming) -> Naming:
        """Put its column's noun beside a name that is a bare code or one word: "unit 12A", "the Gold plan"."""
        column, text = naming.cells[0].column, naming.text
        if column.is_("papers") and re.fullmatch(r"\d+[A-Z]?|[A-Z]-?\d+", text):
            return naming._replace(text=f"{column.text} {text}", phrase=True)
        is_leading = naming.cells[0] is self.cells[0] or self.recognition.kind is not None or not naming.guess
        if column.ends_in("classifiers") and is_leading and re.fullmatch(r"[A-Za-z][\w-]*", text):
            noun = column.tokens[-1]
            return naming if noun in text.lower() else Naming(f"the {text} {noun}", naming.cells, True, noun)
        kind, noun = self.recognition.kind, column.text
        is_own = (
            noun in kind.words if kind else naming.cells[0] is self.cells[0] and noun not in word_list("whereabouts")
        )
        if (
            is_own
            and column.is_("labelled")
            and text.count(" ") < 2 + 2 * column.is_("outings")
            and noun not in text.lower()
        ):
            return Naming(f"the {text.removeprefix('The ')} {noun}", naming.cells, True, noun)
        return naming

    def _found(self, table: Table, own: RecordKind) -> Naming:
        if table.subject_slot is not None:
            key = slot_key(table.subject_slot)
            if cell := next((cell for cell in self.cells if cell.fact.key == key), None):
                return Naming(cell.fact.value, (cell,))
        kind, own_noun = self.recognition.kind, self.recognition.own_noun
        shipped = filter(None, map(self._filled, kind.subjects if kind and not self._is_renamed() else ()))
        name = next((cell for cell in self.cells if cell.column.text == "name" and cell.frame.topic != "record"), None)
        is_party = bool(name and kind and kind.kind == "record" and is_full_name(name))  # whose order it is
        usable = (each for each in shipped if name is None or is_party or name in each.cells)
        if found := next(chain(filter(None, map(self._filled, own.subjects)), usable), None):
            return found
        noun = own_noun or (kind.noun if kind else "")
        if name and is_party:
            return Naming(f"{name.value.text}'s {noun}", (name,), phrase=True)
        if cells := self._name():
            return Naming(_joined(cells), cells)
        if noun and (cells := self._identifier()):
            if kind and self._is_renamed() and self._only_concerns(kind, noun):
                return Naming(f"the {kind.noun} for {_after_noun(noun, cells[0].fact.value)}", cells, True, kind.noun)
            return Naming(_after_noun(noun, cells[0].fact.value), cells, phrase=True)
        lacks_name = any(slot_key(slot) in _NAME_ORDER for slot in table.empty)
        if not (lacks_name or own.subjects) and (found := self._guessed(noun)):
            return found
        guess = "" if noun else "no column names the row"
        return Naming(f"this {noun or self.recognition.file_noun or UNNAMED}", phrase=True, guess=guess)

    def _is_renamed(self) -> bool:
        """Say whether the table calls its rows by another noun than the kind's patterns do."""
        kind, noun = self.recognition.kind, self.recognition.own_noun
        return bool(kind and noun and column_key(noun) not in map(column_key, kind.words))

    def _only_concerns(self, kind: RecordKind, noun: str) -> bool:
        """Say whether a row is a happening, and its first column a thing: a truck's fill-up is no truck."""
        own, told = map(self.words.lexicon.noun_class, (noun, kind.noun))
        is_dealing = kind.is_past or own == "person" or told in ("act", "event")
        things = word_list("counted_classes")
        is_other = noun in column_words("parties") or (own in things and told not in things and is_dealing)
        return kind.kind in ("record", "event") and is_other

    def _filled(self, shape: str) -> Naming | None:
        used: list[Cell] = []
        texts = []
        for key, placeholder in PARTNER.findall(shape):
            cells = self._name() if key == "name" else self._identifier() if key == "id" else self.row.find(key)[:3]
            if not cells or any(cell.value.answer is not None or not _is_stated(cell) for cell in cells):
                return None
            is_raw = cells[0].value.type in (ValueType.CODE, ValueType.YEAR) or cells[0].fact.value.isdecimal()
            text = _joined(cells) if key in ("name", "id") else listed([_joined([cell]) for cell in cells])
            text = cells[0].fact.value if placeholder == "code" and len(cells) == 1 else text
            shown = show(text, placeholder or ("code" if is_raw else "name"), self.words)
            if shown is None or (placeholder == "term" and key == "name" and self._is_latin(text)):
                return None
            used += cells
            texts.append(f'"{shown.text}"' if shown.quoted else f"{shown.article} {shown.text}".lstrip())
        if used and not PARTNER.sub("", shape).strip():
            return Naming(" ".join(texts), tuple(used))
        remaining = iter(texts)
        text = PARTNER.sub(lambda _: next(remaining), shape)
        text = re.sub(r"(?i)\b(\w+(?: \w+)?) \1\b", lambda match: match[0][-len(match[1]) :], text)  # "the The Times"
        return Naming(text, tuple(used), phrase=True)

    def _is_latin(self, name: str) -> bool:
        """Tell "Felis margarita", which takes no article, from "Sand cat"."""
        first, _, rest = name.partition(" ")
        return first.istitle() and rest.islower() and not self.words.is_common(first.lower())

    def _name(self) -> tuple[Cell, ...]:
        """Return the name column, or the parts of a person's name."""
        prefixes, kind = self.recognition.prefixes, self.recognition.kind
        by_text = {cell.column.text: cell for cell in reversed(self.cells) if not cell.fact.qualifiers}
        if not by_text.keys().isdisjoint(_NAME_ORDER[:3]):
            return (next(by_text[text] for text in _NAME_ORDER if text in by_text),)
        parts = [
            next((cell for cell in self.cells if _without(cell.column.text, prefixes) in column_words(name)), None)
            for name in ("given_names", "middle_names", "family_names")
        ]
        if parts[0] and parts[2]:
            return tuple(cell for cell in parts if cell)
        own = [f"{prefix} {name}" for prefix in prefixes for name in ("name", "title", "full name")]
        for text in (*own, *_NAME_ORDER[:-2], *prefixes, *_NAME_ORDER[-2:]):
            cell = by_text.get(text)
            is_other = cell and cell.frame.topic == "record" and cell.frame.name not in (*_NAME_ORDER, *prefixes)
            is_other = (
                is_other and text not in own and (text in prefixes or (kind is not None and kind.kind == "person"))
            )
            is_other = is_other or (cell is not None and cell.column.is_("enumerations"))  # a `result` of "Pass"
            if cell and not is_other and (text not in prefixes or cell.value.type is ValueType.TEXT):
                return (cell,)
        return tuple(self.row.find("name")[:1]) if kind and "name" in kind.index else ()

    def _identifier(self) -> tuple[Cell, ...]:
        prefixes, kind = self.recognition.prefixes, self.recognition.kind
        for cell in self.cells:
            text = cell.column.text
            is_bare = text in prefixes and re.search(r"\d", cell.fact.value) and " " not in cell.fact.value.strip()
            is_bare = is_bare and not _is_sum(cell) and cell.value.type is not ValueType.DATE
            is_words = " " in cell.fact.value.strip() and not re.search(r"\d", cell.fact.value)  # "December rent"
            is_words |= text == "number" and pattern("phone_numbers").fullmatch(cell.fact.value) is not None
            if is_bare or (_without(text, prefixes) in column_words("identifiers") and not is_words):
                return (cell,)
        return tuple(self.row.find("id")[:1]) if kind and "id" in kind.index else ()

    def _guessed(self, noun: str) -> Naming | None:
        """Return a make with its model, an early column of names, a first column of codes, or the row's date."""
        by_text = {cell.column.text: cell for cell in reversed(self.cells)}
        maker = next((by_text[text] for text in sorted(column_words("makers")) if text in by_text), None)
        if maker and "model" in by_text:
            cells = (maker, by_text["model"])
            return Naming(f"the {_joined(cells)}", cells, phrase=True)
        by_key = {cell.fact.key: cell for cell in reversed(self.cells)}
        firsts = [by_key[key] for key in dict.fromkeys(cell.fact.key for cell in self.cells)]
        is_person = self.words.lexicon.is_person
        is_name = firsts[0].value.text[:1].isupper() and (
            firsts[0].column.is_("parties") or not is_all_common(firsts[0])
        )
        if noun and not is_person(noun) and is_person(firsts[0].column.text) and is_name:
            return Naming(f"{firsts[0].value.text}'s {noun}", (firsts[0],), phrase=True, guess=_GUESSED)
        if self._is_numbered(firsts[0]):
            return Naming(_after_noun(firsts[0].column.text, firsts[0].fact.value), (firsts[0],), True, guess=_GUESSED)
        named = [cell for cell in firsts if cell.column.ends_in("names") and self._may_name(cell, 0)]
        early = [cell for n, cell in enumerate(firsts[:_EARLY]) if self._may_name(cell, n)]
        early.sort(key=lambda cell: not (cell.column.is_("entities") or self._holds_names(cell) or self._leads(cell)))
        if cell := next(iter(early if early[:1] == firsts[:1] or not named else named), None):
            tokens = cell.column.tokens
            called = " ".join(tokens[: len(tokens) - ending(tokens, "names")])
            called = called if is_row_noun(called, self.words) else ""
            if (kind := self.recognition.kind) and self._is_only_about(kind, cell):
                return Naming(f"the {noun} for {cell.value.text}", (cell,), True, guess=_GUESSED)
            return Naming(cell.value.text, (cell,), noun=called, guess=_GUESSED)
        first = firsts[0]
        if self._profile(first).repeats or not self._is_new(first):
            return None
        noun = noun or self.recognition.file_noun or UNNAMED
        if _holds_code(first):
            return Naming(_after_noun(noun, first.fact.value), (first,), True, guess=_GUESSED)
        if first.column.is_("settings") and (date := show(first.value.text, "date", self.words)):
            return Naming(f"the {UNNAMED} for {date.text}", (first,), True, guess=_GUESSED)
        return None

    def _is_only_about(self, kind: RecordKind, cell: Cell) -> bool:
        """Say whether a column holds what a dealing concerns, and not its name: the `matter` of a time entry."""
        is_dealing = self.words.lexicon.noun_class(kind.noun) in word_list("dealing_classes")
        is_own = cell.column.ends_in("names") or cell.column.tokens[-1] in self.recognition.prefixes
        is_where = cell.column.text in word_list("whereabouts") | word_list("businesses")  # an inspection's `store`
        things, noun_class = word_list("counted_classes"), self.words.lexicon.noun_class
        is_dealing |= noun_class(cell.column.text) in things and noun_class(kind.noun) == "cognition"  # a car's policy
        is_about = (kind.kind == "record" and is_dealing) or (kind.is_past and is_where)
        return is_about and not is_own and not self.recognition.own_noun

    def _leads(self, cell: Cell) -> bool:
        """Say whether the first column of a lone row holds words. A ticker gives way to a name, and so may a file's."""
        return cell is self.cells[0] and not cell.fact.value.isupper() and self._profile(cell).names is None

    def _is_numbered(self, cell: Cell) -> bool:
        """Say whether a column is a thing with its code, as `machine: VM-14` is."""
        is_code = _holds_code(cell) and not cell.column.ends_in("identifiers")
        is_code |= re.fullmatch(r"\d+[A-Z]|[A-Z]{2,4} \d+|0x\w+", cell.fact.value) is not None
        is_code |= cell.column.is_("papers") and cell.fact.value.isdecimal()
        is_thing = is_row_noun(cell.column.text, self.words) and not cell.column.is_("attributes")
        return is_code and is_thing and self.recognition.kind is None and not self._profile(cell).repeats

    def _may_name(self, cell: Cell, position: int) -> bool:
        text, column = cell.value.text, cell.column
        if cell.value.type is not ValueType.TEXT or not _is_stated(cell) or not self._is_new(cell):
            is_bare = cell.value.type is ValueType.NUMBER and self.recognition.kind is None  # the band "112"
            return is_bare and position == 0 and column.is_("entities")
        if sum(each.fact.key == cell.fact.key for each in self.cells) > 1:
            return False
        if column.is_("attributes") or column.ends_in("enumerations") or text.count(" ") > 12:
            return False
        if column.tokens[-1] == "date" or pattern("timestamps").match(text):
            return False
        kind = self.recognition.kind
        is_related = column.tokens[-1] in PREPOSITIONS or column.tokens[0] in column_words("relative_starts")
        if position and (is_related or (kind is not None and kind.kind in ("record", "event"))):
            return False  # someone or somewhere that the row concerns: `rented_to`, or an order's `caterer`
        if kind and kind.kind != "person" and column.is_("parties"):
            return False
        if column.is_("entities") and position < 3:
            return True
        is_shared = self._profile(cell).distinct < (_FEW_NAMES if column.ends_in("names") else 2 * _FEW_NAMES)
        if is_shared or (re.fullmatch(_CODE, text) and self.recognition.kind):
            return False
        is_word = re.fullmatch(r"\w+( \d+)?", text) and cell.frame.words.is_common(text.lower().partition(" ")[0])
        is_word = is_word and self._profile(cell).names is None  # "Fall", "Chapter 4"
        return (
            position == 0 or (self._holds_names(cell) and not (cell.frame.known or is_word)) or column.ends_in("names")
        )

    def _holds_names(self, cell: Cell) -> bool:
        names = self._profile(cell).names
        return looks_like_name(cell.fact.value) if names is None else names

    def _is_new(self, cell: Cell) -> bool:
        """Say whether the kind of record leaves a column free to name the row."""
        return self.recognition.kind is None or cell.frame.topic != "record"

    def _profile(self, cell: Cell) -> ColumnProfile:
        return self.profiles.get(cell.fact.slot, NO_PROFILE)


def is_all_common(name: Cell) -> bool:
    """Say whether a cell is unlikely to name a person, as "Green Machine" is."""
    tokens = name.value.text.lower().split()
    return tokens[0] not in word_list("given_names") and all(map(name.frame.words.is_common, tokens))


def is_full_name(cell: Cell) -> bool:
    """Say whether a cell holds a given name and a surname: not so "Fern Lodge"."""
    tokens = cell.value.text.split()
    if len(tokens) != 2 or tokens[0].lower() not in word_list("given_names") or not tokens[1][:1].isupper():
        return False
    return not cell.frame.words.is_common(tokens[1].lower()) or tokens[1].lower() in word_list("common_surnames")


def _is_sum(cell: Cell) -> bool:
    """Say whether a cell holds money and no identifier, as `payment: 58.20` does."""
    is_number = cell.value.type is ValueType.NUMBER
    return cell.value.type is ValueType.MONEY or (
        is_number and (cell.column.is_("money") or not cell.fact.value.isdecimal())
    )


def _holds_code(cell: Cell) -> bool:
    return cell.value.type is ValueType.CODE or re.fullmatch(_CODE, cell.fact.value) is not None


def _is_stated(cell: Cell) -> bool:
    return cell.column.is_("names") or not any(
        cell.fact.value.lower() in word_list(each) for each in ("unknown", "absent", "no_names")
    )


def _without(text: str, prefixes: tuple[str, ...]) -> str:
    return next((text.removeprefix(f"{each} ") for each in (*prefixes, "name") if text.startswith(f"{each} ")), text)


def _joined(cells: Sequence[Cell]) -> str:
    texts = [cell.value.text if cell.value.type is ValueType.TEXT else cell.fact.value for cell in cells]
    return texts[-1] if texts[-1].startswith(f"{texts[0]} ") else " ".join(texts)


def _after_noun(noun: str, code: str) -> str:
    return code if code.lower().startswith((f"{noun} ", f"{noun}-")) else f"{capitals().get(noun, noun)} {code}"
