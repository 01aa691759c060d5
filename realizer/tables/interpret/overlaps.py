"""Say once what two values both say, as those of a knowledge base often do.

    instance of: city, port city                      is a port city
    instance of: film; genre: drama film              is a drama film
    genre: silent film, comedy film                   is a silent comedy film
    instance of: tennis tournament; sport: tennis     is a tennis tournament
    instance of: commune of France; country: France   is a commune in France
    nationality: Dutch; citizenship: Netherlands      is a citizen of the Netherlands
    nationality: Dutch; occupation: Dutch poet       is a Dutch poet
    instance of: moon of Mars; orbits: Mars          is a moon that orbits Mars
    occupation: pianist; instrument: piano            is a pianist
    status: delivered; delivery date: May 4           was delivered on May 4
    approved: yes; approved by: Ann Lee               was approved by Ann Lee
    developer: Acme; publisher: Acme                  was developed and published by Acme

A value that is left out hands its facts to the value that says it, so no fact is lost.
"""

import re
from dataclasses import replace

from realizer.tables.frames.notation import read_wording
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list, word_map
from realizer.tables.frames.words import listed
from realizer.tables.interpret.statements import Item, Statement

_MOST_COMPARED = 24  # values
_MOST_STACKED = 3  # words
_DEEDS = ("making", "release")  # topics
_PLACES = (Role.PLACE, Role.TERRITORY)
_Told = tuple[Statement, Item]


def without_overlaps(statements: list[Statement]) -> list[Statement]:
    """Return the statements without the values that others say too."""
    return _with_shared_doers(_stacked(_without_implied(_with_plain_types(_without_told_states(statements)))))


def _without_told_states(statements: list[Statement]) -> list[Statement]:
    """Let "was delivered on May 4" or "was delivered by Ann" say the status "delivered" too, or a yes to it."""
    for state in statements:
        verb = _verb_of_state(state)
        for deed in statements if verb else ():
            is_told = deed.wording.type == "date" or deed.wording.preposition in ("by", "to")
            if deed.wording.verb == verb and is_told and deed.wording.past and not deed.items[1:]:
                whole = replace(deed, items=(deed.items[0]._replace(facts=deed.items[0].facts + state.items[0].facts),))
                return [whole if each is deed else each for each in statements if each is not state]
    return statements


def _verb_of_state(state: Statement) -> str | None:
    if state.frame.own or state.items[1:] or state.qualified or state.partners:
        return None
    if state.answer and re.fullmatch(r"(has been|is|was) \w+", state.wording.text):
        return state.frame.words.lexicon.verb_lemma(state.wording.text.rpartition(" ")[2], "VBN")
    is_status = state.frame.role is Role.STATUS
    return state.frame.words.lexicon.verb_lemma(state.items[0].value.lower(), "VBN") if is_status else None


def _with_shared_doers(statements: list[Statement]) -> list[Statement]:
    """Join the statements that name the same doer, where the first of them stood."""
    groups: dict[object, list[Statement]] = {}
    for n, each in enumerate(statements):
        deed = re.fullmatch(r"(was|has) \w+ by \{\w+\}", each.wording.text) if each.frame.topic in _DEEDS else None
        is_plain = each.frame.known and not (each.qualified or each.is_partner or each.frame.own)
        doers = tuple(sorted(item.value for item in each.items))
        groups.setdefault((deed[1], doers) if deed and is_plain else n, []).append(each)
    return [_with_one_doer(group) if group[1:] else group[0] for group in groups.values()]


def _with_one_doer(group: list[Statement]) -> Statement:
    first = group[0]
    group = sorted(group, key=lambda each: each.wording.text.split()[1] not in word_list("first_deeds"))
    last = group[-1].wording
    participles = list(dict.fromkeys(each.wording.text.split()[1] for each in group))
    verbs = tuple(dict.fromkeys(each.wording.verb for each in group if each.wording.verb != last.verb))
    wording = replace(last, text=f"was {listed(participles)} by {{{last.type}}}", earlier_verbs=verbs)
    if last.verb == "have":  # "has music and lyrics by"
        wording = read_wording(f"has {listed(participles)} by {{{last.type}}}", first.frame.words)[0]
    alike = [item for each in group for item in each.items]
    items = tuple(
        item._replace(facts=tuple(fact for other in alike if other.value == item.value for fact in other.facts))
        for item in first.items
    )
    return replace(first, wording=wording, options=(wording,), items=items)


def _stacked(statements: list[Statement]) -> list[Statement]:
    """Make one noun of those with the same last word, where their other words can stand in a row before it."""
    nouns = [each for each in statements if _may_overlap(each) and _is_noun(each)]
    texts = [item.shown.text.split() for each in nouns for item in each.items]
    words = list(dict.fromkeys(word for text in texts for word in text[:-1]))
    heads = {text[-1] for text in texts if text}
    heads -= word_list("vague_nouns") if len(heads) == 2 else set()  # "fossil taxon" and "genus"
    if len(texts) < 2 or len(heads) > 1 or not heads <= word_list("stacking_nouns") or len(words) > _MOST_STACKED:
        return statements
    text, item = " ".join((*words, *heads)), nouns[0].items[0]
    facts = tuple(fact for each in nouns for item in each.items for fact in item.facts)
    whole = replace(nouns[0], items=(item._replace(facts=facts, value=text, shown=item.shown._replace(text=text)),))
    return [whole if each is nouns[0] else each for each in statements if each is nouns[0] or each not in nouns]


def _with_plain_types(statements: list[Statement]) -> list[Statement]:
    """Shorten "moon of Mars" or "medical journal" where another statement says Mars or medicine."""
    told = [item.value for each in statements if each.frame.name in word_list("narrowing_slots") for item in each.items]
    return [
        replace(each, items=tuple(_without_field(_without_place(item, told), told) for item in each.items))
        if told and each.frame.role is Role.TYPE and _may_overlap(each)
        else each
        for each in statements
    ]


def _without_field(item: Item, fields: list[str]) -> Item:
    start, _, noun = item.shown.text.rpartition(" ")
    is_told = any(start in (each, word_map("field_adjectives").get(each)) for each in fields)
    if not (is_told and noun in word_list("topical_nouns")):
        return item
    return item._replace(value=noun, shown=item.shown._replace(text=noun, article="a"))


def _without_implied(statements: list[Statement]) -> list[Statement]:
    told = [(each, item) for each in statements if _may_overlap(each) for item in each.items]
    if not 1 < len(told) <= _MOST_COMPARED:
        return statements
    places = [item.value for each, item in told if each.frame.role in _PLACES]
    kept = {id(item): (each, _without_place(item, places) if _is_type(each) else item) for each, item in told}
    for key in list(kept):
        wider = next((other for other in kept if other != key and _says(kept[other], kept[key])), None)
        if wider is not None:
            statement, item = kept[wider]
            kept[wider] = statement, item._replace(facts=item.facts + kept.pop(key)[1].facts)
    remaining = (
        replace(each, items=tuple(kept[id(item)][1] for item in each.items if id(item) in kept))
        if _may_overlap(each)
        else each
        for each in statements
    )
    return [each for each in remaining if each.items]


def _may_overlap(statement: Statement) -> bool:
    is_joint = statement.partners and statement.frame.role is not Role.DEATH_CAUSE
    is_plain = not (statement.qualified or is_joint or statement.frame.own) and statement.answer is None
    is_related = statement.frame.role in (Role.SPORT, Role.CITIZENSHIP, *_PLACES) or _is_noun(statement)
    is_related |= statement.wording.type == "polity" or statement.frame.name in ("instrument", "field of work")
    is_related |= any(statement.frame.name in pair for pair in word_map("implied_slots").items())
    return is_plain and is_related and statement.frame.topic != "record"


def _is_noun(statement: Statement) -> bool:
    """Say whether a statement can tell what the subject is."""
    return any(option.classifies and option.type != "game" for option in statement.options)


def _is_type(statement: Statement) -> bool:
    return statement.frame.topic == "identity"


def _without_place(item: Item, places: list[str]) -> Item:
    """Shorten "commune of France" where France is said anyway."""
    parts = re.fullmatch(r"([a-z][a-z -]*?) (?:of|in) (?:the )?([A-Z].*)", item.shown.text)
    if parts is None or not any(place == parts[2] or place.startswith(f"{parts[2]} of ") for place in places):
        return item
    noun = parts[1]
    return (
        item
        if noun in word_list("relational_nouns")
        else item._replace(value=noun, shown=item.shown._replace(text=noun))
    )


def _says(wider: _Told, other: _Told) -> bool:
    """Say whether one value says another too."""
    text, (statement, item) = wider[1].shown.text, other
    if word_map("implied_slots").get(wider[0].frame.name) == statement.frame.name:
        narrower = word_map("broad_types").get(item.value)
        return f"{wider[1].value}, ".startswith(f"{item.value}, ") or bool(narrower and re.search(narrower, text))
    if statement.frame.name == "country" and statement.frame.kind == "person":
        countries = vocabulary().countries.get(wider[1].value.lower(), ())
        return wider[0].frame.role is Role.CITIZENSHIP and item.value in (wider[1].value, *countries)
    if statement.frame.role is Role.CITIZENSHIP and _is_type(wider[0]) and _is_noun(wider[0]):
        is_first = wider[1] is wider[0].items[0] and not statement.items[1:]
        return is_first and text.startswith(f"{item.shown.text} ") and not pattern("national_callings").match(text)
    if statement.frame.role is Role.CITIZENSHIP:
        countries = vocabulary().countries.get(item.value.lower(), ())
        return wider[0].frame.role is Role.CITIZENSHIP and wider[1].value in (item.value, *countries)
    if statement.frame.name == "instrument":
        player = word_map("players").get(item.value.lower())
        return _is_noun(wider[0]) and not statement.items[1:] and player in re.split("[ -]", text)
    if statement.frame.name == "field of work":  # a botanist works in botany
        field = re.sub("(y|ics|s)$", "", item.shown.text)
        return (
            _is_noun(wider[0])
            and not statement.items[1:]
            and text in (f"{field}ist", f"{field}icist", field.removesuffix("r"))
        )
    if statement.wording.type == "polity":
        return wider[0] is statement and _is_sort_of(text, item.shown.text)
    if not _is_noun(wider[0]) or wider[0].frame.role is Role.SPORT:
        return False
    if statement.frame.role is Role.SPORT:
        return _is_type(wider[0]) and f" {item.shown.text}" in f" {text}"
    if not _is_noun(statement):
        return False
    noun, head = item.shown.text, re.split(" (?:of|in|with) ", text)[0]
    if wider[0].wording.type == "sort" and pattern("metaclasses").search(noun):
        return True
    if (narrower := word_map("broad_types").get(noun)) and re.search(rf"\b({narrower})$", head):
        return True
    is_same = text == noun or (noun == head and noun not in word_list("relational_nouns"))
    return is_same or (_is_sort_of(head, noun) and (statement.frame.kind != "person" or " " not in noun))


def _is_sort_of(narrow: str, noun: str) -> bool:
    """Say whether "port city" is a sort of "city". A former city is not."""
    return narrow.endswith(f" {noun}") and word_list("denying_adjectives").isdisjoint(narrow.split())
