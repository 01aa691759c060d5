"""Tell whether the column that names a row holds the thing itself, or only a party to what the row tells of.

    patient: Ann Lee, age: 54, blood type: A      Ann Lee is 54 years old...
    patient: Ann Lee, scan: MRI, length: 20 min   The record for patient Ann Lee shows a length of 20 minutes...

It matters only where no kind of record is known. The second reading is stiffer but is never false, so a person or an
address gets it unless the other columns describe them.
"""

from collections.abc import Sequence

from realizer.english.closed_classes import PREPOSITIONS
from realizer.tables.frames.columns import Column, column_text, column_words, ending
from realizer.tables.frames.frame import ValueType
from realizer.tables.frames.impersonal import impersonal
from realizer.tables.frames.placeholders import show
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.cells import Cell
from realizer.tables.interpret.display import as_place, displayed
from realizer.tables.interpret.naming import UNNAMED, Naming

_FEWEST_OTHERS = 3  # columns
_TOPICS_OF_ANYONE = ("location", "background", "setting", "links", "honors", "names", "contact", "career", "events")


def is_party(naming: Naming, cells: Sequence[Cell]) -> bool:
    """Say whether the row tells of something other than the one that it is named by."""
    if len(naming.cells) != 1:
        return False
    (name,) = naming.cells
    words, noun = name.frame.words, _noun(name.column)
    if naming.phrase and not (naming.guess and naming.text.lower().startswith(f"{noun} ")):  # but for "room 214"
        return False
    others = list({cell.fact.key: cell for cell in cells if cell.fact.key != name.fact.key}.values())
    if not noun or len(others) < _FEWEST_OTHERS:
        return False
    if name.column.tokens[-1] in PREPOSITIONS:
        return True
    kind = _kind_of(name)
    describing = sum(_describes(cell, kind) for cell in others)
    happening = sum(_happens(cell) for cell in others if not _describes(cell, kind))
    is_guest = (kind == "person" or noun in word_list("whereabouts")) and noun not in column_words("entities")
    if is_guest:
        counts = 0 if noun in column_words("parties") else sum(map(_counts, others)) / 2
        return 2 * (describing + counts) - happening < len(others)
    if name.column.ends_in("names"):
        return False
    is_concrete = kind or words.lexicon.noun_class(noun) in word_list("counted_classes")
    is_timed = noun not in column_words("entities") and any(map(_times, others))
    follows_other = name is not cells[0] and cells[0].value.type is ValueType.TEXT and not _identifies(cells[0])
    return bool(is_concrete and is_timed) or bool((kind or follows_other) and happening + follows_other > describing)


def _times(cell: Cell) -> bool:
    """Say whether a column gives the row a date or a length of time, which only a happening has."""
    return " ".join(cell.column.head) in word_list("occasion_columns")


def _identifies(cell: Cell) -> bool:
    return cell.column.ends_in("codes") or cell.fact.value.isupper()


def _noun(column: Column) -> str:
    """Return "customer" for `customer` and `customer_name`, and "" for `name`."""
    return " ".join(column.tokens[: len(column.tokens) - ending(column.tokens, "names")])


def _kind_of(name: Cell) -> str:
    """Return "person", "place" or "organization" for a column of those, and "" for one of things."""
    noun, words = _noun(name.column), name.frame.words
    head, given = noun.rpartition(" ")[2], name.value.text.lower().partition(" ")[0]
    if head.endswith(("er", "or")) and given in word_list("given_names") and " " in name.value.text:
        return "person"  # a `carrier` may be one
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
    if party.column.tokens[-1] in PREPOSITIONS or not (is_first or _kind_of(party)):
        return Naming(f"this {UNNAMED}", phrase=True, guess="no column names the row")
    if _kind_of(party) == "person" and noun not in word_list("human") and text[:1].isupper():
        text = text if text.lower().startswith(("the ", f"{noun} ")) else f"{noun} {text}"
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
