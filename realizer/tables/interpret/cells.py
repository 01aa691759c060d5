"""Give each fact the frame that says it, and its value as that frame takes it.

The frames that a column's name may mean are tried in order: the user's, those of the kind of record, and the general
ones. The first with a wording that fits the value is taken. If none has one, a frame is guessed from the name.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from realizer.english.closed_classes import PARTICLES
from realizer.facts.table import Fact, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import Column, Lookup, column_text, column_words, lookups, read_column
from realizer.tables.frames.frame import LAST, Frame, Rule, ValueType, with_source
from realizer.tables.frames.general import frame_for, general_frames
from realizer.tables.frames.guessing.flags import asks_yes_or_no
from realizer.tables.frames.guessing.frames import guessed_frame, lacking
from realizer.tables.frames.guessing.shapes import is_noun_phrase, is_participle
from realizer.tables.frames.notation import noun_wordings, read_wording
from realizer.tables.frames.placeholders import SEVERAL
from realizer.tables.frames.roles import Role
from realizer.tables.frames.units import Unit
from realizer.tables.frames.vocabulary import pattern, word_list, word_map
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.profile import DAY_CLOCK, NO_PROFILE, ColumnProfile
from realizer.tables.interpret.recognition import Recognition
from realizer.tables.interpret.unit_columns import inch_columns, unit_columns
from realizer.tables.interpret.values import BARE_NUMBER, Evidence, Value, read_value

_NO = Value("no", ValueType.FLAG, False)
_NO_DEADLINE = re.compile(r"(?!19|20)\d{4}")


class Cell(NamedTuple):
    """A fact with its frame. `implied` are the facts that its value has taken in, such as a currency column's."""

    fact: Fact
    column: Column
    frame: Frame
    value: Value
    implied: tuple[Fact, ...] = ()


@dataclass(frozen=True, eq=False)
class CellReader:
    """Reads the cells of one sort of subject. `kind` is its broad kind, such as "person"."""

    frames: Frames
    recognition: Recognition
    kind: str
    is_sure: bool = True  # False where only a column such as `patient` shows a person, whose row may be a visit

    def read(self, facts: Sequence[Fact], profiles: Mapping[str, ColumnProfile]) -> list[Cell]:
        """Return a cell for each fact, but for those that only give the unit of another."""
        columns = [read_column(fact.slot, self.frames.words) for fact in facts]
        units = unit_columns(facts, columns, self.frames)
        inches = inch_columns(facts, columns)
        joined = {*(id(source) for _, source in units.values()), *map(id, inches.values())}
        day_clock = any(DAY_CLOCK.fullmatch(fact.value) for fact in facts if ":" in fact.value)
        cells = []
        for n, (fact, column) in enumerate(zip(facts, columns, strict=True)):
            if id(fact) in joined:
                continue
            profile = profiles.get(fact.slot, NO_PROFILE)
            profile = profile._replace(day_clock=True) if day_clock and ":" in fact.value else profile
            unit, source = units.get(n, (None, None))
            frame, value = _frame_and_value(self, column, fact.value, fact.boolean, profile, unit)
            if n in inches:
                value, source = Value(f"{fact.value} ft {inches[n].value} in", ValueType.NUMBER), inches[n]
            cells.append(Cell(fact, column, frame, value, (source,) if source else ()))
        return cells

    def guessed(self, cell: Cell) -> Cell:
        """Return a cell with a frame in its column's own words."""
        if cell.value.answer is not None:
            cell = self._unknown(cell.fact, cell.column, NO_PROFILE, None, None)._replace(implied=cell.implied)
        frame = cell.frame if not cell.frame.known else self._guess(cell.column, cell.value, None, cell.column.certain)
        return cell._replace(frame=with_source(frame, tuple(each for each in frame.wordings if not each.partners)))

    def cell(self, fact: Fact, column: Column, profile: ColumnProfile, unit: Unit | None) -> Cell:
        """Return a fact with the first frame that fits it, or else with a guessed one."""
        words, text = self.frames.words, " ".join(fact.value.split())
        candidates = _candidates(self, column)
        first = candidates[0][0] if candidates else None
        for frame, lookup in candidates:
            asks = column.is_question or (_answers(frame) and (_only_answers(frame) or profile.answers > 0))
            settings = first if first and not first.source else frame  # a user's entry may only declare the values
            value = read_value(text, self._evidence(column, profile, settings, unit, lookup.measured, asks), words)
            if text.lower() in word_list("absent") and _answers(frame) and not frame.values:
                value = _NO
            elif (
                _is_blank(text) and value.text == text and not (frame.own and _conditional_texts(frame))
            ) or self._mistypes(frame, text):
                continue
            if lookup.only in ("number", "date") and not frame.own and _only_labels(frame):
                continue  # `order_total` is no `order`
            if lookup.only == "number" and not frame.own and _only_dates(frame):
                continue  # nor is `total_due` a year
            if _suits(lookup, value, column) and (taken := _taking(frame, value, fact, words)):
                return Cell(fact, column, taken, value)
        return self._unknown(fact, column, profile, unit, first)

    def _mistypes(self, frame: Frame, text: str) -> bool:
        """Say whether a type is no noun for its subject: "large", or for a person what only a death can be.

        Nor is "traditional" a composer, or 1350 a deadline.
        """
        if text.lower() in word_list("no_doers") and not frame.own and any(map(_is_by, frame.wordings)):
            return True
        if _NO_DEADLINE.fullmatch(text) and any(pattern("deadlines").search(each.text) for each in frame.wordings[:1]):
            return True
        if frame.role is Role.TYPE and text.lower() in word_list("adjective_types"):
            return True
        is_type = frame.role is Role.TYPE and frame.topic != "record"
        return is_type and self.kind == "person" and not _is_person(text, self.frames.words)

    def _unknown(
        self, fact: Fact, column: Column, profile: ColumnProfile, unit: Unit | None, known: Frame | None
    ) -> Cell:
        """Read a cell that no wording fits. `known` is its column's frame, if it has one."""
        words, text = self.frames.words, " ".join(fact.value.split())
        name = column_text(column, False, (), words)
        if text.lower() in word_list("absent") and (denial := _denial(name, known, self.kind == "person", words)):
            return Cell(fact, column, denial, _NO)
        may_ask = not _may_count(column, words) and (profile.answers == 2 or asks_yes_or_no(name, words))
        may_ask |= text in ("Y", "N") and _may_be_ticked(column, words)
        settings = known if known and known.topic == "record" else None
        evidence = self._evidence(column, profile, settings, unit, column.certain, column.is_question or may_ask)
        value = read_value(text, evidence, words)
        if value.answer is not None and known and not fact.boolean and _may_be_name(text, known):
            if taken := _taking(known, Value(text), fact, words):  # a band may be called "Yes"
                return Cell(fact, column, taken, Value(text))
        if value.answer is not None and (
            column.is_("replies") or not _answers(self._guess(column, value, known, False))
        ):
            value = read_value(text, evidence._replace(asks=False), words)._replace(answer=None)
        if known and text.isdecimal() and _names_a_doer(known) and not _may_count(column, words):
            value = Value(text, ValueType.CODE)  # a publisher may be called 3909
        is_of_a_life = self.kind == "person" and self.is_sure and self.recognition.kind is None
        is_year = profile.years or (is_of_a_life and _may_be_year(text, column, words))
        if value.type is ValueType.NUMBER and is_year and BARE_NUMBER.fullmatch(value.text):
            value = Value(value.text.removesuffix(".0"), ValueType.YEAR)
        has_unit = column.certain and value.text != text and value.type in (ValueType.NUMBER, ValueType.MONEY)
        return Cell(fact, column, self._guess(column, value, known, has_unit, profile.decimals), value)

    def _evidence(
        self, column: Column, profile: ColumnProfile, frame: Frame | None, unit: Unit | None, measured: bool, asks: bool
    ) -> Evidence:
        is_share = profile.fractions and column.unit is not None and column.unit.text == "%"  # 0.73 may be 73%
        if measured and not is_share:
            return Evidence(column, profile, frame, column.unit or unit, column.scale, asks)
        return Evidence(column, profile, frame, unit, "", asks)

    def _guess(
        self, column: Column, value: Value, known: Frame | None, measured: bool, decimals: bool = False
    ) -> Frame:
        name = column_text(column, measured, self.recognition.prefixes, self.frames.words)
        kind = self.recognition.kind
        if kind and kind.kind == "record" and name == kind.noun and value.type is ValueType.TEXT:
            return _describing(name, self.frames.words)
        is_small = not decimals and re.fullmatch(r"\d{1,3}", value.text)  # may be a position or a code: "episode 3"
        is_amount = value.type in (ValueType.NUMBER, ValueType.MONEY) and not is_small
        is_plain = _is_blank(value.text) or value.type is ValueType.PROSE
        return _guessed(name, known, is_amount, is_plain, self.frames.words)


@lru_cache(maxsize=256)
def cell_reader(frames: Frames, recognition: Recognition, kind: str, is_sure: bool) -> CellReader:
    """Return the same reader for all subjects of one sort, so that what is cached for it is found."""
    return CellReader(frames, recognition, kind, is_sure)


@lru_cache(maxsize=2048)
def _frame_and_value(
    reader: CellReader, column: Column, text: str, boolean: bool, profile: ColumnProfile, unit: Unit | None
) -> tuple[Frame, Value]:
    """Read a cell once, however many rows have it."""
    cell = reader.cell(Fact("", column.slot, text, (), boolean), column, profile, unit)
    return cell.frame, cell.value


def _is_blank(text: str) -> bool:
    return text.lower() in word_list("unknown") or text.lower() in word_list("absent")


def _may_count(column: Column, words: Words) -> bool:
    """Say whether a 0 or a 1 in this column may be a number."""
    is_counted = column.ends_in("count_ends") or column.tokens[0] in column_words("count_starts")
    is_amount = column.unit is not None or not column_words("money").isdisjoint(column.head)
    is_range = all(map(str.isdecimal, column.tokens))  # `31-60`
    return is_counted or is_amount or is_range or any(map(words.lexicon.is_plural, column.head))


def _may_be_ticked(column: Column, words: Words) -> bool:
    """Say whether a lone Y or N under a name is an answer: `references_ok`, `deposit_received`, `checked_out`."""
    first, last = column.tokens[0], column.tokens[-1]
    is_state = len(column.tokens) == 2 and (
        first in ("in", "on") or (last in PARTICLES and is_participle(first, words))
    )
    return is_state or is_participle(last, words) or asks_yes_or_no(last, words)


def _may_be_name(answer: str, frame: Frame) -> bool:
    """Say whether a "Yes" may be someone's name. Under `album` or `email`, it tells that there is one."""
    is_of_someone = _names_a_doer(frame) or frame.role is Role.NAME or frame.topic in word_list("naming_topics")
    return answer.istitle() and is_of_someone and not _answers(frame)


def _names_a_doer(frame: Frame) -> bool:
    return bool(frame.wordings) and _is_by(frame.wordings[0])


def _is_by(wording: Wording) -> bool:
    return wording.preposition == "by"


def _may_be_year(text: str, column: Column, words: Words) -> bool:
    """Say whether a number is better left as a year would be written: `royal warrant: 2004`."""
    is_amount = _may_count(column, words) or not word_list("measures").isdisjoint(column.tokens)
    return not is_amount and re.fullmatch(r"1[89]\d\d|20[0-2]\d", text) is not None


@lru_cache(maxsize=1024)
def _candidates(reader: CellReader, column: Column) -> tuple[tuple[Frame, Lookup], ...]:
    """Return the frames that a column may mean, best first, each with the way in which it was found."""
    frames, record = reader.frames, reader.recognition.kind
    keys = lookups(column, reader.recognition.prefixes, frames.words)
    general = general_frames(frames.words)
    found = [(frame_for(frames.own_index, each.key, reader.kind), each) for each in keys]
    found += [(frame, each) for each in keys if (frame := frames.own.index.get(each.key)) and frame.kind == "any"]
    if not any(
        frame and frame.source and each is keys[0] for frame, each in found
    ):  # else the user's has the last word
        found += [(record.index.get(each.key), each) for each in keys] if record else []
        found += [(frame_for(general, each.key, reader.kind), each) for each in keys]
    candidates = []
    for frame, lookup in found:
        if frame and (frame.own or frame.topic == "record" or _applies(frame, lookup, reader)):
            if (column.unit or column.scale) and not lookup.measured and not _says_unit(frame, column):
                candidates.append((frame, lookup._replace(measured=True)))
            candidates.append((frame, lookup))
    return tuple({(frame, each.measured, each.only): (frame, each) for frame, each in candidates}.values())


def _applies(frame: Frame, lookup: Lookup, reader: CellReader) -> bool:
    """Say whether a general frame can be meant. A person has no length, and a borrower's branch is no army's."""
    if reader.kind != "person":
        return True
    is_weak = frame.kind == "person" and "person" not in reader.frames.kinds(lookup.key)
    of_things = ("size",) if reader.is_sure else ("size", "making")  # a permit's holder does not expire
    return not (frame.kind == "any" and frame.topic in of_things) and (reader.is_sure or not is_weak)


def _suits(lookup: Lookup, value: Value, column: Column) -> bool:
    """Say whether a value is of the sort for which the column's name means what it was looked up as."""
    is_number = value.type in (ValueType.NUMBER, ValueType.MONEY)
    if lookup.measured and not column.certain and not is_number:
        return False
    if lookup.only == "date":
        return value.type in (ValueType.DATE, ValueType.YEAR, ValueType.TIME)
    if lookup.only == "text":
        return not BARE_NUMBER.fullmatch(value.text)
    return is_number or not lookup.only


def _taking(frame: Frame, value: Value, fact: Fact, words: Words) -> Frame | None:
    """Return the frame, if one of its wordings fits the value. It gets a plain clause if no clause of its own does."""
    if value.answer is not None:
        fitting = [each for each in frame.wordings if not each.type]
    elif frame.kind == "person" and frame.topic not in ("works", "record") and pattern("misfits").search(value.text):
        return _quoting(_spelled(fact.slot, frame), words)
    elif frame.topic in ("honors", "office") and pattern("telling_brackets").search(value.text):
        return None  # "was awarded the Reed Prize (nominee)" would say more than the cell
    else:
        usable = (each for each in frame.wordings if each.type not in SEVERAL and not each.context)
        fitting = []
        for each in usable:
            if displayed(value, each, frame, fact.key):
                if each.is_clause:
                    return frame
                fitting.append(each)
    if any(each.is_clause for each in fitting) or _conditional_texts(frame):
        return frame
    return _with_plain_clause(frame) if fitting and frame.topic == "record" else None


@lru_cache(maxsize=256)
def _with_plain_clause(frame: Frame) -> Frame:
    guessed = guessed_frame(column_text(read_column(frame.name, frame.words), False, (), frame.words), frame.words)
    return replace(frame, source=(*frame.source, *guessed.wordings))


def _is_person(noun: str, words: Words) -> bool:
    low = noun.lower()
    return low in word_list("human") or bool(pattern("personages").search(low)) or words.lexicon.is_person(low)


def _conditional_texts(frame: Frame) -> set[str]:
    return {item.text for item in frame.source if isinstance(item, Rule) and item.conditions}


@lru_cache(maxsize=1024)
def _answers(frame: Frame) -> bool:
    conditional = _conditional_texts(frame)
    return any(not wording.type and wording.text not in conditional for wording in frame.wordings)


def _only_dates(frame: Frame) -> bool:
    return {wording.type for wording in frame.wordings} - {""} == {"date"}


def _only_labels(frame: Frame) -> bool:
    return bool(frame.wordings) and all(wording.type == "code" for wording in frame.wordings)


def _only_answers(frame: Frame) -> bool:
    return not any(wording.type in ("number", "count", "amount") for wording in frame.wordings)


def _says_unit(frame: Frame, column: Column) -> bool:
    """Say whether a frame's own words give the unit, as "weighs {amount} kg" and "costs ${number}" do."""
    unit = re.escape(column.tokens[-1])
    return any(re.search(rf"(?i)[$€£¥]\{{|\}}(%| ?{unit}\b)", each.text) for each in frame.wordings)


@lru_cache(maxsize=256)
def _denial(name: str, known: Frame | None, is_person: bool, words: Words) -> Frame | None:
    text = word_map("denials").get(known.name if known else name) if is_person else None
    wording, topic = read_wording(text, words)[0] if text else lacking(name, words), known.topic if known else "other"
    return Frame((name,), "any", topic, (wording,), words, LAST, known=False) if wording else None


@lru_cache(maxsize=256)
def _quoting(slot: str, words: Words) -> Frame:
    """Return a frame that quotes a cell which is no value of its slot: "List of ambassadors" as a position held."""
    name = guessed_frame(slot, words).name
    wordings = noun_wordings(f'"{name}" value', "quote", words)[:2]
    if is_noun_phrase(name.split(), words):
        verb = "are" if words.lexicon.is_plural(name) else "is"
        wordings = read_wording(f"'s {name} {verb} given as {{quote}}", words)
    return Frame((name,), "any", "other", wordings, words, LAST, known=False)


@lru_cache(maxsize=256)
def _describing(noun: str, words: Words) -> Frame:
    """Return the frame of a column that has the row's own noun, as an expense's `expense` has."""
    return Frame((noun,), "any", "other", ("is listed as {quote}",), words, LAST, known=False)


def _spelled(name: str, known: Frame | None) -> str:
    """Return a slot with the spaces that its frame shows: "place of burial" for `placeofburial`."""
    joined = slot_key(name).replace(" ", "")
    spelled = (each.rstrip("?") for each in (known.spellings if known else ()))
    return next((each for each in spelled if " " in each and each.replace(" ", "") == joined), name)


@lru_cache(maxsize=1024)
def _guessed(name: str, known: Frame | None, is_amount: bool, is_blank: bool, words: Words) -> Frame:
    """Return a frame from the slot's name, in its known frame's topic. "Unknown" fits only its plainest wordings."""
    guessed = guessed_frame(_spelled(name, known), words, is_amount)
    wordings = guessed.wordings[-2:] if is_blank else guessed.source
    topic = known.topic if known and known.topic not in ("identity", "record") else "other"
    shape = known.format if known and known.own else ""
    return replace(guessed, source=wordings, topic=topic, rank=LAST, format=shape)
