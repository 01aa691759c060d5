"""Tell whether the column that names a row holds the thing itself, or only a party to what the row tells of.

    patient: Ann Lee, age: 54, blood type: A      Ann Lee is 54 years old...
    patient: Ann Lee, scan: MRI, length: 20 min   The record for patient Ann Lee shows a length of 20 minutes...

It matters only where no kind of record is known. The second reading is stiffer but is never false, so a person or an
address gets it unless the other columns describe them.
"""

import re
from collections.abc import Sequence

from realizer.english.closed_classes import PREPOSITIONS
from realizer.tables.frames.columns import Column, column_text, column_words, ending
from realizer.tables.frames.frame import ValueType
from realizer.tables.frames.guessing.shapes import is_participle
from realizer.tables.frames.impersonal import impersonal, is_clerical
from realizer.tables.frames.placeholders import show
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.cautions import Cautions
from realizer.tables.interpret.cells import Cell
from realizer.tables.interpret.display import as_place, displayed
from realizer.tables.interpret.names.naming import UNNAMED, Naming, is_all_common, is_full_name

_FEWEST_OTHERS = 3  # columns
_TOPICS_OF_ANYONE = ("location", "background", "setting", "links", "honors", "names", "contact", "career", "events")


def is_party(naming: Naming, cells: Sequence[Cell], shown_kind: str) -> bool:
    """Say whether a row tells of something other than what it is named by. `shown_kind` is what its columns suggest."""
    if len(naming.cells) != 1:
        return False
    (name,) = naming.cells
    noun, kind = _noun(name.column), _kind_of(name)
    others = list({cell.fact.key: cell for cell in cells if cell.fact.key != name.fact.key}.values())
    if name.column.ends_in("identifiers") and naming.phrase and not naming.guess:
        is_thing = name.frame.words.lexicon.noun_class(noun) in word_list("counted_classes")
        is_dealt_with = kind == "person" and sum(_happens(cell) - _describes(cell, kind) for cell in others) > 1
        return is_thing and (
            is_dealt_with or _is_timed(others) or any(_noun(cell.column) in word_list("comers") for cell in others)
        )
    if name.column.text in column_words("names") and not noun:
        return (is_full_name(name) or _sells(others)) and _is_a_dealing(others)
    is_numbered = naming.guess and naming.text.lower().startswith(f"{noun} ")  # "room 214"
    if not noun or len(others) < _FEWEST_OTHERS or (naming.phrase and not is_numbered):
        return False
    if _names_nothing(name):
        return True
    if cells[0] is name and _noun(others[0].column) in word_list("comers") and others[0].value.type is ValueType.TEXT:
        return True
    if name.column.ends_in("names") and (kind != "person" or is_all_common(name)):
        return False
    if cells[0] is name and _is_met_by(name, others):
        return True
    describing = sum(_describes(cell, kind) for cell in others)
    happening = sum(_happens(cell) for cell in others if not _describes(cell, kind))
    is_entry = noun in word_list("wares") and cells[0].value.type is ValueType.DATE and happening > 0  # of a ledger
    is_entity = noun in column_words("entities") and not is_entry
    if (kind == "person" or noun in word_list("whereabouts")) and not is_entity:
        counts = 0 if noun in column_words("parties") else sum(map(_counts, others)) / 2
        return 2 * (describing + counts + 2 * any(map(_is_vital, others))) - happening < len(others)
    if cells[0].value.type is ValueType.TIME or (
        not is_entity and (_follows_other(name, cells[0]) or _is_log(name, others, shown_kind))
    ):
        return 2 * describing <= len(others)
    return bool(kind) and happening >= describing + (kind != "person" or not describing)


def is_occasion(naming: Naming, cautions: Cautions) -> bool:
    """Say whether the rules show a row to be a visit, an application or a payment, and not what it is named by."""
    if len(naming.cells) != 1:
        return False
    (name,) = naming.cells
    noun = _noun(name.column)
    sort = (_kind_of(name) or name.frame.words.lexicon.noun_class(noun) or "") if noun else ""
    sort = "artifact" if noun in word_list("wares") else sort
    return cautions.is_occasion(noun, "phrase" if naming.phrase else sort)


def captioned(naming: Naming, first: Cell) -> Naming:
    """Quote plain words that stand for no thing, after their column's noun: 'the finding "No fire log"'."""
    if naming.phrase or not naming.guess or naming.cells != (first,) or not naming.noun:
        return naming
    noun, text = naming.noun, naming.text
    is_abstract = first.frame.words.lexicon.noun_class(noun) in word_list("captioned_classes")
    is_abstract &= word_list("wares").isdisjoint(noun.split()[-1:]) or noun in word_list("captioned_columns")
    is_plain = is_all_common(first) and text[1:].islower() and noun.rpartition(" ")[2] not in text.lower()
    return naming._replace(text=f'the {noun} "{text}"', phrase=True) if is_abstract and is_plain else naming


def _is_a_dealing(others: Sequence[Cell]) -> bool:
    """Say whether the columns after someone's name are those of a sale or a visit, and none tells who they are."""
    is_dealing = any(" ".join(cell.column.head) in word_list("dealing_columns") for cell in others)
    is_introduced = any(_is_vital(cell) or cell.frame.role is Role.TYPE or _is_calling(cell) for cell in others)
    return is_dealing and not is_introduced and len(others) >= _FEWEST_OTHERS


def _sells(others: Sequence[Cell]) -> bool:
    """Say whether a price is that of a `product` column, and not of what the row is named by."""
    columns = {cell.column.text for cell in others if cell.value.answer is None}
    return "price" in columns and not columns.isdisjoint(word_list("wares") & word_list("dealing_columns"))


def _is_calling(cell: Cell) -> bool:
    return cell.frame.kind == "person" and any(each.classifies for each in cell.frame.wordings)


def _is_met_by(name: Cell, others: Sequence[Cell]) -> bool:
    """Say whether a row pairs two things, and tells of neither alone: a flight and a passenger, a shop and an item."""
    nouns = [_noun(cell.column) if cell.value.type in (ValueType.TEXT, ValueType.CODE) else "" for cell in others[:2]]
    noun, wares = _noun(name.column), word_list("wares")
    holds = _kind_of(name) in ("place", "organization") or name.frame.words.lexicon.noun_class(noun) == "artifact"
    holds &= noun not in wares and not name.column.ends_in("names")
    is_bought = noun in wares and nouns[0] in word_list("takers")
    return is_bought or nouns[0] in word_list("comers") or (holds and not wares.isdisjoint(nouns))


def is_of_a_person(cells: Sequence[Cell], shown_kind: str) -> bool:
    """Say whether a row that has no name describes someone, as a row of a survey does."""
    is_animal = any(cell.column.head[-1] in word_list("animal_columns") for cell in cells)
    return shown_kind == "person" and any(map(_is_vital, cells)) and not is_animal


def _is_vital(cell: Cell) -> bool:
    return cell.column.head[0] in word_list("vital_columns")


def _names_nothing(name: Cell) -> bool:
    """Say whether a column only tells something of its row, as `purpose` and `lent_to` do."""
    first, last = name.column.tokens[0], name.column.tokens[-1]
    return last in PREPOSITIONS or first in ("from", "to") or name.column.text in word_list("circumstances")


def _follows_other(name: Cell, first: Cell) -> bool:
    """Say whether a row starts with something else than its name, a number or a code: a date, or another thing."""
    is_code = first.column.ends_in("codes") or first.fact.value.isupper()
    return name is not first and first.value.type not in (ValueType.NUMBER, ValueType.YEAR) and not is_code


def _is_log(name: Cell, others: Sequence[Cell], shown_kind: str) -> bool:
    """Say whether a thing has columns that it cannot have: a date, tallies of what was done, or a pond's `species`."""
    words = name.frame.words
    noun_class = words.lexicon.noun_class(_noun(name.column))
    has_species = any(cell.column.text == "species" for cell in others)
    if not (_kind_of(name) or noun_class in word_list("counted_classes") or has_species):
        return False
    is_alive = noun_class in word_list("living_classes") or _kind_of(name) == "person"
    tallies = sum(len(cell.column.head) == 2 and is_participle(cell.column.head[1], words) for cell in others)
    tallies += sum(cell.value.type is ValueType.TIME or cell.column.tokens[-1] == "hours" for cell in others)
    is_misfit = tallies > (0 if _kind_of(name) else 1) or shown_kind in ("person", "species")
    return _is_timed(others) or (is_misfit and not is_alive)


def _is_timed(cells: Sequence[Cell]) -> bool:
    return any(" ".join(cell.column.head) in word_list("occasion_columns") for cell in cells)


def _noun(column: Column) -> str:
    """Return "customer" for `customer`, `customer_name` and `customer_id`, and "" for `name`."""
    size = ending(column.tokens, "names") or ending(column.tokens, "identifiers")
    return " ".join(column.tokens[: len(column.tokens) - size])


def _kind_of(name: Cell) -> str:
    """Return "person", "place" or "organization" for a column of those, and "" for one of things."""
    noun, words = _noun(name.column), name.frame.words
    head, given = noun.rpartition(" ")[2], name.value.text.lower().partition(" ")[0]
    is_thing = words.lexicon.noun_class(head) in word_list("named_classes") and not head.endswith(("er", "or"))
    if given in word_list("given_names") and re.fullmatch(r"\S+ [A-Z]\S+", name.value.text) and not is_thing:
        return "person"  # a `carrier` may be one, and a `boat` is none
    if head in word_list("businesses"):
        return "organization"
    if head in word_list("whereabouts") or head in word_list("places"):
        return "place"
    return "person" if noun in column_words("parties") or words.lexicon.is_person(noun) else ""


def _describes(cell: Cell, kind: str) -> bool:
    """Say whether a column is one that an entry on a person, a place or an organization would have."""
    frame = cell.frame
    if not frame.known or frame.kind in (kind, "record"):
        return frame.known and frame.kind == kind
    if frame.kind == "any":
        return frame.topic in _TOPICS_OF_ANYONE
    return kind != "person" and frame.kind in ("place", "organization", "restaurant")


def _happens(cell: Cell) -> bool:
    """Say whether a column tells that something was done, or is to be."""
    wording = _clause(cell)
    if wording is None or wording.start != "subject":
        return False
    return wording.passive or wording.perfect or (wording.type == "date" and not wording.possesses)


def _counts(cell: Cell) -> bool:
    """Say whether a column counts things, as the goals of a player."""
    wording = _clause(cell)
    is_count = wording is not None and wording.possesses and wording.type in ("number", "count")
    return is_count and word_list("counted_units").isdisjoint(cell.column.tokens)


def _clause(cell: Cell) -> Wording | None:
    """Return the wording that a cell is likeliest to get."""
    clauses = (each for each in cell.frame.wordings if each.is_clause and not (each.partners or each.context))
    if cell.value.answer is not None:
        return next((each for each in clauses if not each.type), None)
    return next((each for each in clauses if displayed(cell.value, each, cell.frame, cell.fact.key)), None)


def record_for(party: Cell, is_first: bool) -> Naming:
    """Return "the record for tenant Ann Lee", or "this record" for a column such as `lent_to`."""
    words, noun, text = party.frame.words, _noun(party.column), party.value.text
    is_class = text.islower() and words.is_common(text.rpartition(" ")[2]) and not as_place(text, words)  # "quail"
    if _names_nothing(party) or not (_kind_of(party) or (is_first and not is_class)):
        return Naming(f"this {UNNAMED}", phrase=True, guess="no column names the row")
    if _kind_of(party) == "person" and noun not in word_list("human") and text[:1].isupper():
        is_titled = pattern("addressed").match(text) is not None
        text = text if is_titled or text.lower().startswith(("the ", f"{noun} ")) else f"{noun} {text}".lstrip()
    elif " " not in text and any(map(str.isdigit, text)):
        text = f"{noun} {text}"
    elif shown := as_place(text, words) or show(text, "value", words):
        text = f"{shown.article} {shown.text}".lstrip()
    return Naming(f"the {UNNAMED} for {text}", (party,), True, UNNAMED, "is taken to name the row")


def of_a_record(cell: Cell) -> Cell:
    """Return a cell whose wordings say nothing that could not be true of a record. A user's own stay as they are."""
    if cell.frame.own:
        return cell
    is_amount = cell.value.type in (ValueType.NUMBER, ValueType.MONEY)
    has_unit = is_amount and cell.column.certain and cell.value.text != cell.fact.value
    name = column_text(cell.column, has_unit, (), cell.frame.words) if cell.frame.known else cell.frame.name
    return cell._replace(frame=impersonal(cell.frame, name, is_amount and cell.frame.known))


def of_a_dealing(cell: Cell, noun: str) -> Cell:
    """Reword a column that describes what a dealing concerns: a quote for a fence is not made of cedar."""
    frame = cell.frame
    if frame.topic != "record" and cell.value.answer is not None and _calls_a_person(cell):
        return of_a_record(cell)
    if (
        frame.topic == "record"
        or frame.role
        or frame.words.lexicon.noun_class(noun) not in word_list("dealing_classes")
    ):
        return cell
    wording = _clause(cell)
    if wording is None or wording.start != "subject" or wording.possesses:
        return cell
    is_own_deed = is_clerical(wording.text) or wording.verb in word_list("dealing_verbs")
    if wording.passive and wording.type == "date" and not is_own_deed:  # a return is not purchased
        return of_a_record(cell)
    is_bodily = frame.kind in ("person", "place", "product", "species", "work") or frame.topic == "background"
    is_bodily |= wording.verb == "weigh"
    return of_a_record(cell) if frame.known and is_bodily and frame.topic != "business" else cell


def _calls_a_person(cell: Cell) -> bool:
    wording = _clause(cell)
    return wording is not None and cell.frame.words.lexicon.is_person(wording.attribute_noun)
