"""Read a row again in the light of its file's other rows.

    artist: 10cc                        a name, and no volume, since the column holds names
    url: https://museum.example/a/17    the source's page and nobody's website, since all rows link to that site
    chocolate, hard, pluribus: 1, 0, 0  tags, since not all of them can be put into a clause
    brand: Oru, name: Slim Fit          "Oru Slim Fit", since other rows have that name too

Nothing here overrules a user's frames file.
"""

import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from itertools import pairwise

from realizer.facts.table import Omission, slot_key
from realizer.tables.frames.columns import column_key, column_text
from realizer.tables.frames.frame import LAST, Frame, RecordKind, ValueType, with_source
from realizer.tables.frames.roles import Role
from realizer.tables.frames.wording import PARTNER, Wording
from realizer.tables.frames.words import Words
from realizer.tables.interpret.cells import Cell, CellReader
from realizer.tables.interpret.names.naming import Naming
from realizer.tables.interpret.profile import NO_PROFILE, ColumnProfile
from realizer.tables.interpret.recognition import Recognition

Profiles = Mapping[str, ColumnProfile]
_FEWEST_TAGS = 3
_MOST_COMPARED = 200  # cells of a row, among which one may repeat others
_NUMBER = re.compile(r"-?\d+(?:\.(\d+))?")
_LABEL_JOINT = re.compile(r" (?:-|–|\||by) ")


def reread(cells: list[Cell], reader: CellReader, profiles: Profiles) -> list[Cell]:
    """Return the cells, with those corrected that one value alone gave a wrong idea of."""
    if not profiles:
        return cells
    tags, has_type = _tags(cells), any(cell.column.text == "type" for cell in cells)
    prose = {cell.fact.slot: cell for cell in cells if cell.value.type is ValueType.PROSE}
    result = []
    for cell in cells:
        is_measure = cell.value.type is ValueType.NUMBER and re.fullmatch(r"\d+[a-z]+", cell.fact.value)
        if id(cell) in tags or (_is_guessed_flag(cell) and cell.column.is_("unclear_flags")):
            cell = cell._replace(frame=_tag_frame(_name(cell), cell.frame.words))
        elif (first := prose.get(cell.fact.slot)) and cell.value.type is not ValueType.PROSE:  # one of several steps
            cell = cell._replace(frame=first.frame, value=first.value._replace(text=" ".join(cell.fact.value.split())))
        elif has_type and cell.column.text == "types" and cell.frame.role is Role.TYPE and not cell.frame.own:
            cell = reader.guessed(cell)  # those of something else
        elif _is_one_of_two(cell):
            either = tuple(each.text.replace(" and ", " or ", 1) for each in _counting(cell))
            cell = cell._replace(frame=with_source(cell.frame, either))
        elif _undoes_wording(cell):
            cell = reader.guessed(cell)
        elif _profile(cell, profiles).shouted and _is_shouted_word(cell):
            cell = cell._replace(value=cell.value._replace(text=cell.value.text.capitalize()))
        elif is_measure and not cell.frame.own and _profile(cell, profiles).wordy:
            cell = cell._replace(value=cell.value._replace(text=cell.fact.value, type=ValueType.TEXT))
        result.append(cell)
    return result


def _undoes_wording(cell: Cell) -> bool:
    """Say whether a value denies its own wording, as "Unaffiliated" does "is affiliated with"."""
    text = cell.value.text.lower()
    is_denial = text[:2] == "un" and cell.frame.known and not cell.frame.own and re.fullmatch(r"un[a-z]+ed", text)
    return bool(is_denial) and any(f" {text[2:]} " in each.text for each in cell.frame.wordings[:1])


def _counting(cell: Cell) -> list[Wording]:
    return [each for each in cell.frame.wordings if each.type in ("number", "count")]


def _is_one_of_two(cell: Cell) -> bool:
    """Say whether a 1 counts two sorts of thing together. One of "cats and dogs" is a cat or a dog."""
    if cell.value.text != "1" or cell.frame.known or not _counting(cell):
        return False
    tokens, is_plural = cell.column.tokens, cell.frame.words.lexicon.is_plural
    return any(word == "and" and is_plural(before) for before, word in pairwise(tokens))


def _is_shouted_word(cell: Cell) -> bool:
    text = cell.value.text
    is_word = re.fullmatch("[A-Z]{5,}", text) and cell.frame.words.classes(text.lower())
    return bool(is_word) and text == cell.fact.value and cell.value.type is ValueType.TEXT


def _is_guessed_flag(cell: Cell) -> bool:
    return cell.value.type is ValueType.FLAG and not cell.frame.known


def _tags(cells: Sequence[Cell]) -> set[int]:
    """Return the ids of a family of yes-or-no columns whose names do not show what a yes means."""
    flags = [cell for cell in cells if _is_guessed_flag(cell)]
    flags = [cell for cell in flags if not cell.column.is_question and cell.fact.value.lower() != "none"]
    if len(flags) < _FEWEST_TAGS:
        return set()
    names = [_name(cell) for cell in flags]
    words = cells[0].frame.words
    is_unclear = any(
        name.isalpha() and name.islower() and len(name) > 5 and not words.is_common(name) for name in names
    )
    is_plain = all(re.fullmatch(r"[\w -]+", name) for name in names)
    are_features = all(cell.frame.wordings[0].verb == "have" for cell in flags)
    return set(map(id, flags)) if is_unclear and is_plain and not are_features else set()


def _name(cell: Cell) -> str:
    return column_text(cell.column, False, (), cell.frame.words)


@lru_cache(maxsize=256)
def _tag_frame(name: str, words: Words) -> Frame:
    return Frame((name,), "any", "other", (f'is tagged "{name}"',), words, LAST, known=False)


def superfluous(cells: Sequence[Cell], profiles: Profiles, chosen: Set[str], own: RecordKind) -> tuple[Omission, ...]:
    """Return the cells that only serve the file's source, or repeat others. `chosen` slots are kept."""
    if not profiles or not 1 < len(cells) <= _MOST_COMPARED:
        return ()
    free = [cell for cell in cells if not (cell.fact.key in chosen or cell.frame.own)]
    found = [(cell, why) for cell in free if (why := _reason(cell, cells, profiles))]
    omitted = tuple(Omission(cell.fact, why) for cell, why in found if not _is_used(cell, own))
    return omitted if len(omitted) < len(cells) else ()


def _reason(cell: Cell, cells: Sequence[Cell], profiles: Profiles) -> str:
    column, profile = cell.column, _profile(cell, profiles)
    if profile.one_site and cell.frame.name == "website" and "site" not in column.text:
        return "housekeeping"
    if profile.counts_rows and any(column.text == f"{each.column.text} count" for each in cells):
        return "a row number"  # `episode_count` beside `episode`
    return "a repeat of other columns" if _is_label(cell, cells) or _tells_if_filled(cell, cells, profiles) else ""


def _tells_if_filled(cell: Cell, cells: Sequence[Cell], profiles: Profiles) -> bool:
    """Say whether a flag such as `Year?` only tells whether `Release Year` has a value."""
    if cell.value.answer is None or cell.frame.known or not cell.fact.slot.endswith("?"):
        return False
    years = {slot for slot, each in profiles.items() if each.years and slot_key(slot).endswith(cell.column.text)}
    return bool(years) and cell.value.answer == any(each.fact.slot in years for each in cells)


def _is_used(cell: Cell, own: RecordKind) -> bool:
    patterns = (*own.subjects, *(rule.text for rule in own.headlines))
    return any(key == column_key(cell.fact.slot) for text in patterns for key, _ in PARTNER.findall(text))


def _is_label(cell: Cell, cells: Sequence[Cell]) -> bool:
    """Say whether a cell is two others with a dash or "by" between them: "M 2.0 - Dalby" for 2.04 and "Dalby"."""
    parts = _LABEL_JOINT.split(cell.fact.value[:300])
    if len(parts) != 2 or cell.column.text == "name":
        return False
    others = [each.fact.value for each in cells if each is not cell]
    return all(part in others or _is_rounded(re.sub(r"^[A-Z] ", "", part), others) for part in parts)


def _is_rounded(text: str, others: Sequence[str]) -> bool:
    if (number := _NUMBER.fullmatch(text)) is None or not number[1]:
        return False
    step = 10 ** -len(number[1])
    return any(_NUMBER.fullmatch(each) and abs(float(each) - float(text)) < 0.51 * step for each in others)


def renamed(naming: Naming, cells: Sequence[Cell], recognition: Recognition, profiles: Profiles) -> Naming:
    """Return a better naming where the name does not tell the rows apart."""
    if len(naming.cells) != 1:
        return naming
    (name,) = naming.cells
    profile = _profile(name, profiles)
    if naming.guess and name is not cells[0] and cells[0].column.is_("handles"):
        return Naming(cells[0].fact.value, (cells[0],), guess=naming.guess)
    is_shared = profile.commonest > 0.5 and profile.repeats and not name.column.is_("entities")
    if naming.guess and (is_shared or _is_database_key(name, cells, recognition)):
        noun = recognition.kind.noun if recognition.kind else recognition.file_noun
        guess = "" if recognition.kind else "no column names the row"
        return Naming(f"this {noun or 'record'}", phrase=True, guess=guess)
    maker = next((cell for cell in cells if cell.column.is_("makers") and cell.value.type is ValueType.TEXT), None)
    is_open = not (recognition.kind or naming.phrase) and name.column.is_("names") and profile.distinct < 1
    if maker and is_open and maker.value.text.lower() not in naming.text.lower():
        return naming._replace(text=f"{maker.value.text} {naming.text}", cells=(maker, name))
    return naming


def _is_database_key(name: Cell, cells: Sequence[Cell], recognition: Recognition) -> bool:
    """Say whether a long number under `id` stands beside other codes, by which people are likelier to know the row."""
    is_long = name.column.text == "id" and name.fact.value.isdecimal() and len(name.fact.value) > 4
    codes = (cell for cell in cells if cell.column.ends_in("identifiers") and not cell.fact.value.isdecimal())
    return is_long and bool(recognition.file_noun) and not recognition.kind and any(codes)


def _profile(cell: Cell, profiles: Profiles) -> ColumnProfile:
    return profiles.get(cell.fact.slot, NO_PROFILE)
