"""Lay out a record: an opening that takes in its short facts, then the rest packed into few sentences.

    The Marrowgate is a four-star hotel in Lisk Harbor with 126 rooms and a pool.
                        before    noun  after          having
    It costs $180 a night and allows pets. Its website is marrowgate.example.

Statements that share a verb become one clause. Clauses that the subject starts share a sentence, up to three of them,
and those that start with "its" follow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from realizer.tables.frames.frame import ValueType
from realizer.tables.frames.roles import Role
from realizer.tables.interpret import Entity, Statement
from realizer.tables.interpret.tense import is_ahead
from realizer.tables.planning.merging import has_list, packed_clauses, size
from realizer.tables.planning.opening import adds_to, life_dates, opening_nouns
from realizer.tables.planning.outline import ClausePlan, Outline, PlannedSentence, shares_subject

_MOST_BEFORE, _MOST_AFTER, _MOST_ASIDES = 3, 2, 2
_MOST_IN_OPENING = 8  # values
_MOST_IN_SENTENCE = 6
_MOST_CLAUSES = 3


def lay_out_record(statements: Sequence[Statement], entity: Entity, nouns_of_kind: Sequence[str]) -> list[Outline]:
    """Return the sentences about one subject. `nouns_of_kind` are other words for its noun, such as "novel"."""
    rest = list(statements)
    headline = _take(rest, [each for each in rest if each.wording.start == "headline"])
    setting = _take(rest, [each for each in rest if each.wording.start == "qualifier"])
    is_named = not (headline or entity.name.text.startswith("this ") or entity.name.text.endswith(")"))
    is_named &= entity.kind != "person" or any(map(_can_follow_brackets, rest))
    plain = [each for each in rest if each.wording.start == "aside" and len(each.items) == 1 and not each.qualified]
    asides = _take(rest, plain[:_MOST_ASIDES] if is_named and len(plain) < len(rest) else [])
    has_life = is_named and entity.kind == "person" and not (entity.introduced or asides or setting) and rest[2:]
    life = _take(rest, life_dates(rest) if has_life else ())
    opening = None if headline or setting else _opening(rest, entity, nouns_of_kind)
    clauses = packed_clauses([each.as_clause(opening is None) for each in rest], entity.happened)
    outlines = [Outline((headline,))] if headline else [_completed(opening, clauses, entity)] if opening else []
    outlines += map(Outline, _sentences(clauses, entity))
    if setting and not outlines:
        outlines = [Outline((setting,))]
    return [replace(outlines[0], life=life, asides=asides, setting=setting), *outlines[1:]] if outlines else []


def _can_follow_brackets(statement: Statement) -> bool:
    """Say whether a statement can start a text after "Ann Lee (born 1980)", as a possessive cannot."""
    return statement.wording.start not in ("owner", "aside") and not life_dates([statement])


def _take(statements: list[Statement], taken: Sequence[Statement]) -> tuple[Statement, ...]:
    """Remove some statements from a list, which may hold them in other wordings, and return them."""
    gone = {id(each.items[0].facts) for each in taken}
    statements[:] = [each for each in statements if id(each.items[0].facts) not in gone]
    return tuple(taken)


def _opening(rest: list[Statement], entity: Entity, nouns_of_kind: Sequence[str]) -> Outline | None:
    """Take the statements that stand at the noun. Without a stated type, the kind's noun needs one beside it."""
    has_noun = bool(entity.noun) and not entity.introduced
    nouns = opening_nouns([each for each in rest if not (has_noun and each.wording.start == "before")])
    if not nouns and (entity.introduced or not entity.noun):
        return None
    takes_words = not nouns or nouns[0].wording.type == "game" or all(item.shown.article for item in nouns[0].items)
    others = [each for each in rest if takes_words and all(each.frame is not noun.frame for noun in nouns)]
    others = [each for each in others if not each.qualified and each.answer is not False]
    noun = nouns[0].items[0].shown.text if nouns else entity.noun
    before = [each for each in others if each.wording.start == "before" and _stands_before(each, noun, nouns)]
    genres = [each for each in before if each.wording.type == "genre"][:1]  # next to the noun, which it may replace
    before = [each for each in before if each.wording.type != "genre"]
    before.sort(key=lambda each: each.frame.role in (Role.GENDER, Role.CITIZENSHIP))
    before = [*before[:_MOST_BEFORE], *genres]
    heads = [each for each in before if not nouns and _says(each).rpartition(" ")[2] in nouns_of_kind][:1]
    before = [*(each for each in before if each not in heads), *heads]  # "a 384-page novel", and no "novel book"
    fresh = (each for each in others if not noun.endswith(f" {each.items[0].shown.text}") and len(each.items) <= 3)
    fresh = (each for each in fresh if not (each.is_place and " in " in noun))  # not "a village in India in Kerala"
    after = packed_clauses([each for each in fresh if each.wording.start == "after"])[:_MOST_AFTER]
    if len(after) > 1 and (after[0][0].wording.preposition == after[1][0].wording.preposition or has_list(after[0])):
        after = after[1:] if has_list(after[0]) and after[1][0].is_place else after[:1]
    if entity.kind == "person" and after[1:] and after[1][0].wording.preposition == "from":
        after = after[:1]  # not "a clerk at Acme from Spain"
    if not (nouns or before or after):
        return None
    _take(rest, [*nouns, *before, *(each for clause in after for each in clause)])
    return Outline(before=tuple(before), nouns=nouns, after=tuple(after), noun="" if nouns or heads else entity.noun)


def _says(statement: Statement) -> str:
    """Return the value if it is the last thing that a statement says before the noun."""
    return statement.items[0].shown.text if statement.wording.next_word == " {kind}" else ""


def _stands_before(statement: Statement, noun: str, nouns: tuple[Statement, ...]) -> bool:
    """Say whether a value is short, and adds to the noun without repeating part of it."""
    shown = statement.items[0].shown
    if (
        len(statement.items) > 1
        or shown.plural
        or shown.text.count(" ") > 2
        or "," in _says(statement).strip("0123456789,")
    ):
        return False
    is_fresh = shown.text.endswith(f" {noun}") or set(shown.text.lower().split()).isdisjoint(noun.lower().split())
    return (is_fresh or (shown.text == noun and not nouns)) and (not nouns or adds_to(statement, nouns))


def _completed(opening: Outline, clauses: list[ClausePlan], entity: Entity) -> Outline:
    """Let the opening end in what the subject has, or in its next clause, and take that from the clauses."""
    room = _MOST_IN_OPENING - sum(size((each,)) for each in opening.statements())
    predicates = [clause for clause in clauses if shares_subject(clause) and size(clause) <= room]
    if not predicates or sum(len(each.items) for each in opening.nouns) > 2:
        return opening
    first = predicates[0]
    is_verb = first[0].wording.verb not in ("be", "have") and first[0].answer is None and first[0].frame.known
    is_verb &= not (entity.past and first[0].is_timeless)  # not "was a mill that lies on the Loir"
    has_sequel = first[0].frame.topic == "links" and any(is_participle(each, entity) for each in predicates[1:])
    if (is_verb and not opening.after) if entity.kind == "person" else is_participle(first, entity) and not has_sequel:
        clauses.remove(first)
        return replace(opening, clauses=(first,))
    having = next((clause for clause in predicates if all(map(_is_possession, clause))), None)
    is_bare = opening.nouns and not (opening.before or opening.after or entity.name.plural)
    if having is None and is_bare and is_verb and not first[0].wording.passive:
        clauses.remove(first)
        return replace(opening, clauses=(first,))  # or it would say no more than "X is an asteroid"
    if having is None or any(
        clause[0].wording.preposition == "with" or clause[0].wording.verb for clause in opening.after
    ):
        return opening
    clauses.remove(having)
    return replace(opening, having=having)


def _is_possession(statement: Statement) -> bool:
    is_plain = statement.answer is not False and not statement.qualified and statement.wording.type != "date"
    return statement.wording.possesses and is_plain and not (statement.items[0].shown.quoted or statement.has_ended)


def is_participle(clause: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause can do without its "is" or "was": "published by Wren in 2017"."""
    first = clause[0]
    is_passive = first.wording.passive and first.wording.modified and first.wording.asserts and shares_subject(clause)
    has_come = not any(is_ahead(item.value, entity.today) for each in clause for item in each.items)
    return is_passive and has_come and first.answer is None and not first.qualified and not first.wording.packing


def _sentences(clauses: list[ClausePlan], entity: Entity) -> Iterator[tuple[ClausePlan, ...]]:
    """Yield the clauses of each sentence: those that the subject starts, then the others."""
    quoted = [clause for clause in clauses if _is_long(clause)]
    predicates = [clause for clause in clauses if shares_subject(clause) and not _is_long(clause)]
    others = [clause for clause in clauses if not shares_subject(clause) and not _is_long(clause)]
    predicates.sort(key=lambda clause: (clause[0].frame.topic == "death", _is_negative(clause)))
    sentences = _balanced(predicates)
    owned = [clause for clause in others if clause[0].wording.start == "owner"]
    if len(owned) == 1 and sentences and len(sentences[-1]) == 1 and size(sentences[-1][0]) <= 2 and entity.pronoun:
        if not has_list(sentences[-1][0]):
            sentences[-1].append(owned.pop())
    yield from map(tuple, (*sentences, *_balanced(owned)))
    yield from ((clause,) for clause in (*(each for each in others if each[0].wording.start != "owner"), *quoted))


def _is_long(clause: ClausePlan) -> bool:
    return clause[0].value_type is ValueType.PROSE or size(clause) > _MOST_IN_SENTENCE + 2


def _is_negative(clause: ClausePlan) -> bool:
    return (clause[0].answer is False) != clause[0].wording.negated


def _balanced(clauses: list[ClausePlan]) -> list[list[ClausePlan]]:
    """Cut clauses into sentences, and leave no last one alone if the one before has a clause to spare."""
    sentences: list[list[ClausePlan]] = []
    for clause in clauses:
        if sentences and len(sentences[-1]) < _MOST_CLAUSES and _can_join(sentences[-1], clause):
            sentences[-1].append(clause)
        else:
            sentences.append([clause])
    if len(sentences) > 1 and len(sentences[-1]) == 1 and len(sentences[-2]) > 2:
        if _can_join(sentences[-2][-1:], sentences[-1][0]):
            sentences[-1].insert(0, sentences[-2].pop())
    if clauses and shares_subject(clauses[0]):  # a list ends its sentence, so that no "and" follows an "and"
        for sentence in sentences:
            sentence.sort(key=lambda clause: (_is_negative(clause), has_list(clause)))
    return sentences


def _can_join(sentence: list[ClausePlan], clause: ClausePlan) -> bool:
    together = (*sentence, clause)
    lists = sum(map(has_list, together))
    is_contrast = len(sentence) == 1 and _is_negative(clause) and not _is_negative(sentence[0])
    is_repeat = any(each[0].wording == clause[0].wording for each in sentence)
    fits = sum(map(size, together)) <= _MOST_IN_SENTENCE + (len(together) == 2 and lists <= 1)
    return (
        fits
        and not is_repeat
        and (lists <= 1 or is_contrast)
        and not (lists and len(together) > 2 + (size(clause) <= 2))
    )


def referring(outlines: Sequence[Outline], entity: Entity) -> list[PlannedSentence]:
    """Choose what stands for the subject: its name, then "it" and "the hotel" in turn."""
    sentences: list[PlannedSentence] = []
    for outline in outlines:
        if not sentences:
            sentences.append(PlannedSentence(_introducing(outline, entity), entity, opening=True))
            continue
        last = sentences[-1]
        in_topic = last.outline.start in ("subject", "owner") and not (last.opening and last.outline.start == "owner")
        repeats = last.pronoun and last.outline.start == outline.start and not last.device
        is_shortened = entity.short is not None and (not entity.pronoun or repeats or not in_topic)
        takes_pronoun = not is_shortened and (in_topic or last.outline.start == "noun")
        takes_pronoun &= not (
            repeats and sentences[1:] and sentences[-2].pronoun and sentences[-2].outline.start == outline.start
        )
        pronoun = entity.pronoun if takes_pronoun or outline.unspoken else None
        first, *more = outline.clauses
        fronts = more and all(map(shares_subject, more)) and is_participle(first, entity) and not last.device
        fronts = fronts and first[0].wording.tense == "past" and not entity.past and more[0][0].wording.tense != "past"
        fronts = fronts and first[0].frame.topic != "links"  # not "Followed by Lumo 2, it is operated by"
        device = "participle" if fronts and not _is_negative(more[0]) else ""
        sentences.append(PlannedSentence(outline, entity, False, pronoun, device, short=entity.short is not None))
    return sentences


def _introducing(outline: Outline, entity: Entity) -> Outline:
    """Start with "The weight of order 17 is", and not with "Order 17's weight is"."""
    if outline.start != "owner" or entity.kind == "person" or entity.neutral or len(outline.clauses[0]) > 1:
        return outline
    first = outline.clauses[0][0]
    wording = next((each for each in first.alternatives() if each.start == "noun" and '"' not in each.text), None)
    return replace(outline, clauses=((first.reworded(wording),), *outline.clauses[1:])) if wording else outline
