"""Show a value as a wording's placeholder asks, or find that it does not fit.

    "Midfielder"      as {noun}     a midfielder
    "United States"   as {value}    the United States
    "1815-12-10"      as {date}     December 10, 1815
    "London"          as {date}     does not fit, so the frame's next wording is tried

`show` is the way in. The basic types are functions here, and vocabulary.toml narrows them by patterns.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from realizer.english.date_reading import read_date
from realizer.english.numbers import ordinal_in_digits
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list, word_map
from realizer.tables.frames.words import Words, listed

NUMBER = re.compile(r"[-+−]?(\d[\d,]*(\.\d+)?|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
CLOCK = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?( [A-Z]{3,4})?|\d\d? ?[ap]\.?m\.?|noon|midnight", re.IGNORECASE)
_BRACKETED = re.compile(r"(.*[^\W\d].*) \(([^()]{1,60})\)")
_END_OF_SPAN = r"(?:c\. ?)?(?:(?:\d\d? )?[A-Z][a-z]+ (?:\d\d?, )?)?\d{2,4}s?(?: BCE?| AD| CE)?"
_DASH = "(?: ?(?:--?|–|—) ?| to )"
_END_OF_START = re.compile("[,:;] | (?:at|in|on|by|with|from) ")


class Shown(NamedTuple):
    """A value in a sentence. `type` is "date" (a day), "year" (or a month), "time", "number" or "text"."""

    text: str
    article: str = ""
    type: str = "text"
    plural: bool = False
    quoted: bool = False


def time_preposition(preposition: str, shown: Shown) -> str:
    """Return the preposition for a date: "on May 4, 1950", but "in 1950" and "at 6:50 AM"."""
    return (
        {"date": "on", "year": "in", "time": "at"}.get(shown.type, preposition)
        if preposition in ("on", "at")
        else preposition
    )


def without_gloss(value: str, words: Words, places: bool = True) -> str:
    """Drop the bracketed end of a page title: "Victor Gold (chemist)", and with `places` "Green Party (Ireland)"."""
    if "(" not in value:
        return value
    if len(value) <= 200 and (inner := pattern("inner_gloss").fullmatch(value)):
        return inner[1].rpartition(" (")[0] + inner[2]
    if (
        not value.endswith(")")
        or len(value) > 200
        or (pattern("amount").match(value) and not re.search("[A-Z]", value))
    ):
        return value
    if not (match := _BRACKETED.fullmatch(value)):
        return value
    title, gloss = match.groups()
    if pattern("telling_brackets").search(value):
        return value
    tokens = gloss.replace(",", "").split()
    if tokens[1:2] == ["of"] and tokens[0] in word_list("relatives"):
        return title
    if (
        not tokens
        or pattern("kinships").search(gloss)
        or tokens[-1] in word_list("relatives")
        or tokens[0] in FUNCTION_WORDS
    ):
        return value
    is_place = all(word.istitle() and word.isalpha() for word in tokens) and not all(
        _only_common(each, words) for each in tokens
    )
    is_place = is_place and any(_may_be_place(each.lower(), words) for each in (*gloss.split(", "), tokens[-1]))
    is_role = gloss[-1].islower() and tokens[-1].islower() and words.lexicon.is_person(tokens[-1])
    first, last = title.lower().partition(" ")[0], title.lower().rpartition(" ")[2]
    is_thing = first != last and first not in word_list("given_names") and _is_establishment(last, words)
    is_role = is_role and not is_thing  # "Elm Studio (architect)" tells what someone was there
    return title if pattern("glosses").match(gloss) or is_role or (places and is_place) else value


def _may_be_place(name: str, words: Words) -> bool:
    return name in vocabulary().nationalities or words.lexicon.noun_class(name) in ("location", "object")


def _is_establishment(noun: str, words: Words) -> bool:
    is_name = noun in word_list("common_surnames") or "proper" in words.classes(noun)
    return not is_name and words.lexicon.noun_class(noun) in word_list("definite_classes")


def _only_common(word: str, words: Words) -> bool:
    return words.is_common(word.lower()) and word not in word_list("place_words")


def _is_topic(gloss: str) -> bool:
    """Say whether brackets after a person's name hold a field, "(water polo)", and no other name or date."""
    tokens = gloss.split()
    return bool(tokens) and tokens[-1].islower() and tokens[0] not in FUNCTION_WORDS | word_list("name_notes")


def members(value: str) -> list[str]:
    """Split a cell such as "poet, novelist and critic" at its commas."""
    if value.endswith(")") and "), " in value and not re.search(r"[^)],(?![^()]*\))", value[:2000]):
        return re.split(r"(?<=\)), (?:and )?", value)  # each has a note in brackets
    if not re.search("[,;] ", value) or pattern("no_list").search(value):
        return [value]
    if re.search(r"\betc\.?$", value):
        return [value]
    parts = [re.sub("^(and|&) ", "", part).strip() for part in re.split("; " if "; " in value else ", ", value)]
    if " and " in parts[-1] and not re.search(", (and|&) ", value):
        parts[-1:] = parts[-1].split(" and ", 1)
    return parts if all(part.strip() for part in parts) else [value]


def in_lower_case(text: str, words: Words, unknown_too: bool = False) -> str:
    """Return "Ice hockey" as "ice hockey", and leave what holds a name: "American football", "Governor of Ohio"."""
    tokens = re.findall(r"[^\W\d]+(?:['’]s)?", text)
    if text.lower() in word_list("borrowed_nouns"):
        return text.lower()
    if tokens and tokens[0] in word_list("recurrences") and text[1:].islower():
        return text.lower()
    if re.search(r"\d", text) or text[:1].islower() or "-class " in text:
        return text
    if len(tokens) > 2 and tokens[-1].islower() and not all(map(str.islower, tokens[1:])):
        return text  # its capitals are meant: "Anglican or Episcopal cathedral"
    capitalized = [word for word in tokens if not word.islower()]
    if capitalized[2:] or pattern("titled").search(text):
        return text
    for word in capitalized:
        low = word.lower()
        if low in word_list("capitalized_words"):
            return text
        if (
            not word.removesuffix("'s").istitle()
            or len(word) == 1
            or low in vocabulary().countries
            or low in vocabulary().nationalities
        ):
            return text
        if words.classes(low) >= {"proper", "adjective"} and pattern("proper_adjectives").search(low):
            return text
        if not words.is_common(low.removesuffix("'s") if low[:-2] in word_list("titles") else low) and not (
            unknown_too and len(tokens) == 1 and _is_coined(low, words)
        ):
            return text
    return text.lower() if text.isascii() else text


def _is_coined(word: str, words: Words) -> bool:
    """Say whether a word that the dictionary lacks has an English ending: "cheesemaker", but not "Ortsteil"."""
    return not words.classes(word) and pattern("common_endings").search(word) is not None


def as_subject(name: str, words: Words, is_person: bool = False) -> Shown:
    """Return the name of a table's subject."""
    name = without_gloss(" ".join(name.split()), words)
    if is_person and len(name) <= 200 and (match := _BRACKETED.fullmatch(name)) and _is_topic(match[2]):
        name = match[1]
    named = _named(name, _is_definite(name, words))
    return named._replace(
        plural=name.islower() and name.replace(" ", "").isalpha() and words.lexicon.singular(name) != name
    )


def _is_definite(name: str, words: Words) -> bool:
    """Say whether a name takes "the". Only its start counts: not so "Boxing at the Commonwealth Games"."""
    if pattern("towns").match(name):
        return False
    start = _END_OF_START.split(name[:200], 1)[0]
    start = start.partition(" (")[0] if start[:1].isupper() and re.search(r" \(.*\d{4}", name[:200]) else start
    first, space, _ = name.partition(" ")
    if name in word_list("definite_names") or (space and first in word_list("definite_starts") and ", " not in name):
        return True
    if pattern("committees").match(name):
        return True
    if " of " not in start:
        first, _, last = start.rpartition(" ")
        is_thing = (
            first[:1].isupper() and last in word_list("definite_ends") and first.lower() not in word_list("given_names")
        )
        return is_thing or pattern("definite").search(start) is not None
    body = re.match(r"(?:\w+ ){0,3}([A-Z][a-z]+) of [A-Z]", start)  # "Worshipful Company of Mercers"
    is_body = (
        body
        and words.classes(body[1].lower()) <= {"noun", "verb"}
        and words.lexicon.noun_class(body[1].lower()) in word_list("definite_classes")
    )
    relation = re.match("([a-z]+) of ", start)  # "arrondissement of Privas"
    return bool(is_body or (relation and not words.lexicon.is_plural(relation[1])) or pattern("definite").search(start))


def _named(text: str, definite: bool) -> Shown:
    first = text.partition(" ")[0].lower()
    owner = re.match(r"(?:(?:St\.?|Saint|Duke|King|Queen) )?(\S+)['’]s(?: |$)", text)
    has_owner = owner is not None and owner[1].lower() not in word_list("titles")
    return Shown(text, "the" if definite and first not in ARTICLES and not has_owner else "", _type_of(text))


def _type_of(text: str) -> str:
    return "number" if NUMBER.fullmatch(text) else "text"


def _is_wordy(value: str) -> bool:
    """Say whether a value is words, and not a number or a date."""
    return any(map(str.isalpha, value)) and read_date(value) is None


def _is_clause(value: str, words: Words) -> bool:
    """Say whether a value starts like a sentence or with a verb: "fell through a cornice", "she was a spy"."""
    first, _, rest = value.partition(" ")
    if first in ("he", "she", "they", "He", "She", "was", "is", "has", "had", "needs", "requires"):
        return bool(rest)
    if not (rest and first.islower()) or not (
        words.lexicon.verb_lemma(first, "VBD") or words.lexicon.verb_lemma(first, "VBN")
    ):
        return False
    after = rest.partition(" ")[0]
    return after in FUNCTION_WORDS - {"of", "and"} or not ("noun" in words.classes(first) or after.islower())


def _is_deed(value: str, words: Words) -> bool:
    """Say whether a cell tells what is to be done or what went wrong: "Replace rear deck", "door will not shut"."""
    tokens = value.lower().split()
    if not tokens[1:]:
        return False
    is_order = words.classes(tokens[0]) == {"verb"} and not words.lexicon.verb_lemma(tokens[0], "VBN")
    is_order &= not tokens[0].endswith("ing")
    return is_order or _is_clause(value.lower(), words) or pattern("reports").search(value) is not None


def _name(value: str, words: Words) -> Shown:
    date = read_date(value)
    if date and (date.is_day or date.text != value):
        return Shown(date.text, type="date" if date.is_day else "year")
    return _quote(value) if _is_clause(value, words) else Shown(value, type=_type_of(value))


def _value(value: str, words: Words) -> Shown | None:
    if not _is_wordy(value) or _is_clause(value, words):
        return None
    return _named(value, _is_definite(value, words))


def _described(value: str, words: Words) -> Shown | None:
    """Show a value with "the" also where it is a name and a common noun: "the Parkside depot"."""
    is_described = is_description(value, words) and value.rpartition(" ")[2] not in word_list("bare_heads")
    return _value(value, words) and _named(value, True) if is_described and "," not in value else _value(value, words)


def _anything(value: str, words: Words) -> Shown:
    return _value(value, words) or _name(value, words)


def _term(value: str, words: Words, unknown_too: bool = False) -> Shown | None:
    if not _is_wordy(value) or _is_clause(value, words):
        return None
    parts = members(value)
    return Shown(listed([in_lower_case(part, words, unknown_too) for part in parts]), plural=len(parts) > 1)


def _indefinite(text: str, words: Words) -> Shown:
    first = text.partition(" ")[0].lower()
    return Shown(text, "" if first in ARTICLES or first in ("one", "no") else words.lexicon.article(text))


def _noun(value: str, words: Words) -> Shown | None:
    term = _term(value, words, unknown_too=True)
    if term is None or _is_deed(value, words):
        return None
    head = re.split(" (?:of|in|for|and|with) |,", term.text)[0].rpartition(" ")[2]
    classes = words.classes(head.lower())
    if (classes and classes.isdisjoint(("noun", "proper"))) or (
        head.islower() and head != "people" and words.lexicon.singular(head) != head
    ):
        return None
    return _indefinite(term.text, words) if word_list("mass_types").isdisjoint((head, term.text)) else Shown(term.text)


def _counted_noun(value: str, words: Words) -> Shown | None:
    """Show "water dog" with its "a". An activity or a doctrine does not fit: "weaving", "liberalism"."""
    is_counted = words.is_count_noun(value) and not pattern("abstractions").search(value)
    return _noun(value, words) if is_counted else None


def _role(value: str, words: Words) -> Shown | None:
    are_people = all(part.count(" ") < 3 and words.lexicon.is_person(part) for part in members(value))
    return _noun(value, words) if are_people and (value if " " not in value else value[1:]).islower() else None


def _post(value: str, words: Words) -> Shown | None:
    """Show a job title: "a volunteer coordinator", but "the Chief Financial Officer"."""
    head = re.split(" (?:of|for|in|at) |,", value)[0].rpartition(" ")[2].lower()
    if re.search(", [A-Z]", value) and not all(words.lexicon.is_person(each.lower()) for each in members(value)):
        return None  # "CEO, Acme"
    if pattern("sole_posts").search(value):
        return _named(value, True)
    is_post = head in word_list("posts") or (words.lexicon.is_person(head) and not words.lexicon.is_plural(head))
    return _noun(value, words) if is_post else None


def _sportsperson(value: str, words: Words) -> Shown | None:
    noun = word_map("sportspeople").get(value.lower())
    return _indefinite(noun, words) if noun else None


def _qualification(value: str, words: Words) -> Shown | None:
    """Show "MBA, Dalby University" as "an MBA from Dalby University"."""
    degree, _, school = value.partition(", ")
    awarder = show(school, "school", words) if "," not in school else None
    return _indefinite(
        f"{degree} from {awarder.article} {awarder.text}".replace("  ", " ") if awarder else value, words
    )


def _schools(value: str, words: Words) -> Shown | None:
    """Show a cell with several schools as a list, but not "Balliol College, Oxford"."""
    parts = members(value)
    if not (parts[1:] and all(pattern("school_words").search(part) for part in parts)):
        return None
    shown = (_named(part, _is_definite(part, words)) for part in parts)
    return Shown(listed([f"{each.article} {each.text}".lstrip() for each in shown]), plural=True)


def _in_sentence(value: str, words: Words) -> str:
    """Drop a capital that only marks the start of a cell: "Finding the Alma", but not "Finding Grace"."""
    first, *rest = value.split() or [""]
    low = first.lower()
    if first == first.capitalize() and low in word_list("deed_nouns") and rest and rest[0].islower():
        return low + value[len(first) :]
    is_plain = first == first.capitalize() and all(_only_common(each, words) for each in first.split("-"))
    if not is_plain or low in FUNCTION_WORDS | word_list("capitalized_words"):
        return value
    if not rest:
        return low if pattern("pursuits").search(low) else value
    is_phrase = any(each.islower() and each not in FUNCTION_WORDS for each in rest)
    is_proper = "proper" in words.classes(low) or low in word_list("given_names") or low in vocabulary().countries
    is_name = is_proper and ("adjective" not in words.classes(low) or pattern("proper_adjectives").search(low))
    is_deed = low.endswith("ing") and words.lexicon.verb_lemma(low, "VBG") and (is_phrase or rest[0].islower())
    return low + value[len(first) :] if is_deed or (is_phrase and rest[0].islower() and not is_name) else value


def _adjective(value: str, words: Words) -> Shown | None:
    low = value.lower()
    if low in vocabulary().countries or (" " not in value and pattern("group_adjectives").search(value)):
        return Shown(in_lower_case(value, words)) if words.classes(low) & {"adjective", "proper"} else None
    is_adjective = "adjective" in words.classes(low.rpartition("-")[2]) or words.lexicon.verb_lemma(low, "VBN")
    return Shown(in_lower_case(value, words)) if is_adjective else None


def _nationality(value: str) -> Shown | None:
    parts = re.split("-|, | and ", value.lower())
    return Shown(listed(members(value))) if all(part in vocabulary().countries for part in parts) else None


def _country_adjective(value: str) -> Shown | None:
    adjectives = vocabulary().nationalities.get(value.lower())
    return Shown(adjectives[0].title()) if adjectives else None


def _date(value: str) -> Shown | None:
    if CLOCK.fullmatch(value):
        return Shown(value, type="time")
    if re.fullmatch(r"\d{3}0s", value):
        return Shown(f"the {value}", type="year")
    date = read_date(value)
    return date and Shown(date.text, type="date" if date.is_day else "year")


def _year(value: str) -> Shown | None:
    date = _date(value)
    return date if date and date.text.isdecimal() and len(date.text) == 4 else None


def _span(value: str) -> Shown | None:
    """Show "1312–1340" as "1312 to 1340", to follow a "from"."""
    span = re.fullmatch(rf"({_END_OF_SPAN}){_DASH}({_END_OF_SPAN})", value)
    if span is None:
        return None
    start, end = span[1], span[2]
    if re.fullmatch(r"\d{4}", start) and re.fullmatch(r"\d\d", end):  # "1946–83"
        end = f"{int(start[:2]) + (end < start[2:])}{end}"
    return Shown(" to ".join(re.sub(r"^(?=\d{4}s)", "the ", each) for each in (start, end)))


def _since(value: str) -> Shown | None:
    """Show "2015–present" as "2015", to follow a "since"."""
    span = re.fullmatch(rf"({_END_OF_SPAN}){_DASH}(?i:present|current|now|date)?|(?i:since) ({_END_OF_SPAN})", value)
    return span and Shown(re.sub(r"^(?=\d{4}s)", "the ", span[1] or span[2]))


def _occasion(value: str) -> Shown | None:
    """Show "22 April 1867, Boston" as "22 April 1867 in Boston". An age in brackets may follow the date."""
    parts = re.fullmatch(r"(.*\d{3})( \(aged? [\d–-]+\))?(?:,? (?:in )?(?!BC|AD|CE)([A-Z][^\d()]+))?", value[:200])
    date = parts and (parts[2] or parts[3]) and _date(parts[1])
    if not (parts and date):
        return None
    comma = "," * (", " in date.text and not parts[2])
    return date._replace(text=date.text + (parts[2] or "") + (f"{comma} in {parts[3]}" if parts[3] else ""))


def _number(value: str) -> Shown | None:
    return Shown(value, type="number") if NUMBER.fullmatch(value) else None


def _amount(value: str) -> Shown | None:
    date = read_date(value)
    is_moment = (date and (date.is_day or date.month)) or (":" in value and re.fullmatch(r"\d\d?:\d\d [AP]M", value))
    is_moment = is_moment or pattern("spans_of_years").fullmatch(value)
    return Shown(value, type="number") if pattern("amount").match(value) and not is_moment else None


def _measure(value: str) -> Shown | None:
    return _amount(value) if re.search(r"\d ?[^\W\d]|\d['′]", value) and not NUMBER.fullmatch(value) else None


def _language(value: str, words: Words) -> Shown | None:
    if value.endswith(" language"):
        return _named(value, True)
    parts = members(value)
    return _value(value, words) and Shown(listed(parts), plural=len(parts) > 1)


def _river(value: str, words: Words) -> Shown | None:
    return _value(value, words) and _named(value, not value.islower() and not pattern("bare_waters").search(value))


def _team(value: str, words: Words) -> Shown | None:
    last = value.rpartition(" ")[2].lower()
    of_a_place = last.endswith("s") and value.isascii() and words.classes(value.partition(" ")[0].lower()) == {"proper"}
    nickname = " " in value and (
        of_a_place or words.lexicon.singular(last) != last or pattern("nicknames").search(value)
    )
    first = value.partition(" ")[0].lower()
    is_person = first in word_list("given_names") and words.lexicon.noun_class(first) != "location"  # "Nadia Brooks"
    is_team = nickname and not is_person and not pattern("clubs").search(value)
    return _named(value, True) if is_team else _described(value, words)


def _event(value: str, words: Words) -> Shown | None:
    return _value(value, words) and _named(value, _is_named_event(value))


def _is_named_event(value: str) -> bool:
    """Say whether an event takes "the": "the 2009 election", but not "Operation Torch" or "keel laying"."""
    return (value[0].isdigit() or not value.islower()) and not pattern("bare_events").search(value)


def _whole(value: str, words: Words) -> Shown | None:
    """Show what something is part of, which may go by a description: "the Amazon basin", "the solar plexus"."""
    is_common = value.islower() and words.is_count_noun(value)
    is_bare = value.rpartition(" ")[2] in word_list("bare_heads")
    return _named(value, True) if (is_common or is_description(value, words)) and not is_bare else _value(value, words)


def is_description(name: str, words: Words) -> bool:
    """Say whether a name is a year or another name before a common noun: "1987 Dalby mayoral election"."""
    first, *rest = name.split() or [""]
    if not rest or not PREPOSITIONS.isdisjoint(rest) or not re.fullmatch("[a-z]{3,}", rest[-1]):
        return False
    if pattern("binomials").fullmatch(name):
        return False
    starts_with_name = first[0].isupper() and not _only_common(first, words)
    return (starts_with_name or first[0].isdigit() or not rest[0].islower()) and words.is_count_noun(rest[-1])


def _award(value: str, words: Words) -> Shown | None:
    return _value(value, words) and _named(value, not pattern("counted_awards").match(value))


def _party_name(value: str, words: Words) -> Shown | None:
    is_described = re.search(vocabulary().types["party"][1], value, re.IGNORECASE)
    return _award(value, words) if is_described else _value(value, words)


def _cause(value: str, words: Words) -> Shown | None:
    if re.match(r"[A-Za-z]{3,}(?<!e)ed(,|$| and )", value):
        return None  # "Drowned" names no cause, though "ruptured aneurysm" does
    if _is_definite(value, words) or (value[:1].isdigit() and is_description(value, words)):
        return _value(value, words) and _named(value, True)
    term = _term(re.sub("^[Dd]ied (of|from) ", "", value), words, unknown_too=True)
    if term and pattern("counted_causes").search(re.split(" (?:in|of|on|to|from|and|during|while) |,", term.text)[0]):
        return _indefinite(term.text, words)
    return term


def _thing(value: str, words: Words) -> Shown | None:
    first, _, rest = value.partition(" ")
    rest = rest.rpartition(" ")[2] if rest.partition(" ")[0].lower() in vocabulary().countries else rest
    is_being = rest.islower() and words.lexicon.noun_class(rest) in (*word_list("living_classes"), "person")
    is_common = (value.islower() or is_being) and not pattern("fields").search(value)
    is_counted = is_common and "," not in value and not first.endswith("'s") and words.is_count_noun(value)
    is_stuff = words.lexicon.noun_class(value) in ("food", "substance")
    if is_stuff:
        return _value(value, words)
    if is_counted and " of the " in value:
        return _named(value, True)  # "the abolition of the guilds"
    return _indefinite(value, words) if is_counted else _described(value, words)


def _things(value: str, words: Words) -> Shown | None:
    parts = [in_lower_case(part, words) if _is_stuff(part, words) else part for part in members(value)]
    return _value(value, words) and Shown(listed(parts), plural=len(parts) > 1)


def _plurals(value: str, words: Words) -> Shown | None:
    """Show a class of things as a text names it: "automobiles" for "automobile", but "steel"."""
    is_class = value.islower() and "," not in value and PREPOSITIONS.isdisjoint(value.split())
    is_thing = words.lexicon.noun_class(value) in word_list("counted_classes") and words.is_count_noun(value)
    is_thing = is_thing and not pattern("abstractions").search(value)
    if is_class and (is_thing or value.rpartition(" ")[2] in word_list("counted_goods")):
        return Shown(words.lexicon.plural(value))
    return _named(value, True) if _is_wordy(value) and _is_definite(value, words) else _things(value, words)


def _nouns(value: str, words: Words) -> Shown | None:
    """Show each member with "a" if it can be counted: "Wi-Fi, parking, and a pool"."""
    if not _is_wordy(value) or _is_clause(value, words) or _is_deed(value, words):
        return None
    parts = [
        _with_article(word_map("spellings").get(part.lower()) or in_lower_case(part, words), words)
        for part in members(value)
    ]
    return (
        parts[0]
        if len(parts) == 1
        else Shown(listed([f"{each.article} {each.text}".lstrip() for each in parts]), plural=True)
    )


def _with_article(text: str, words: Words) -> Shown:
    first, head = text.partition(" ")[0], re.split(" (?:of|in|for|with|on) ", text)[0].rpartition(" ")[2]
    is_mass = head.endswith("ing") or head in word_list("uncounted_nouns") or text in word_list("uncounted_nouns")
    is_counted = re.fullmatch(r"[\d.,]+", first) or first in FUNCTION_WORDS
    is_noun = head in word_list("counted_nouns") or (head != first and head in word_list("counted_compounds"))
    is_noun &= word_list("uncounted_nouns").isdisjoint(re.findall(r"\w+ \w+$", text))  # "four-wheel drive"
    is_noun |= head.islower() and words.is_count_noun(head) and not is_mass
    is_stuff = words.lexicon.noun_class(head) in ("food", "substance") and head not in word_list("counted_nouns")
    return _indefinite(text, words) if is_noun and not is_counted and not is_stuff else Shown(text)


def _is_stuff(text: str, words: Words) -> bool:
    """Say whether a capital only marks the start of a cell: "Mobile phones", "Rice", but not "Windows" or "Word"."""
    if " " in text:
        return text[1:].islower()
    low = text.lower()
    is_plural = words.lexicon.singular(low) != low and text not in word_list("singular_names")
    return is_plural or words.lexicon.noun_class(low) in word_list("stuff_classes")


def _quote(value: str) -> Shown:
    return Shown(value, quoted=not re.search('["“”]', value))


_TYPES: dict[str, Callable[[str, Words], Shown | None]] = {
    "value": _described,
    "values": _described,
    "anything": _anything,
    "name": _name,
    "names": _name,
    "code": lambda value, _: Shown(value, type=_type_of(value)),
    "noun": _noun,
    "nouns": _nouns,
    "named noun": _indefinite,
    "counted noun": _counted_noun,
    "role": _role,
    "post": _post,
    "sportsperson": _sportsperson,
    "qualification": _qualification,
    "schools": _schools,
    "phrase": lambda value, words: _name(_in_sentence(value, words), words),
    "terms": _term,
    "term": _term,
    "adjective": _adjective,
    "nationality": lambda value, _: _nationality(value),
    "country adjective": lambda value, _: _country_adjective(value),
    "homeland": lambda value, words: _value(value, words) if value.lower() in vocabulary().nationalities else None,
    "party name": _party_name,
    "continuation": lambda value, _: Shown(value[:1].lower() + value[1:]),
    "date": lambda value, _: _date(value),
    "time": lambda value, _: None if value.isdecimal() else _date(value),
    "year": lambda value, _: _year(value),
    "occasion": lambda value, _: _occasion(value),
    "nth": lambda value, _: Shown(ordinal_in_digits(int(value))) if re.fullmatch(r"[1-9]\d{0,2}", value) else None,
    "span": lambda value, _: _span(value),
    "since": lambda value, _: _since(value),
    "number": lambda value, _: _number(value),
    "amount": lambda value, _: _amount(value),
    "measure": lambda value, _: _measure(value),
    "language": _language,
    "river": _river,
    "team": _team,
    "event": _event,
    "award": _award,
    "cause": _cause,
    "thing": _thing,
    "things": _things,
    "plurals": _plurals,
    "whole": _whole,
    "quote": lambda value, _: _quote(value),
}
SEVERAL = (
    "values",
    "names",
    "terms",
    "leagues",
    "parties",
    "partisans",
)  # the types that fit only a slot with more than one value


def type_names() -> list[str]:
    """Return the placeholders that a wording can use for its value."""
    return [name for name in (*_TYPES, *vocabulary().types) if " " not in name]


@lru_cache(maxsize=1024)
def show(value: str, type_name: str, words: Words) -> Shown | None:
    """Return a value as a placeholder of this type shows it, or None if it is not of the type."""
    if type_name in _TYPES:
        return _TYPES[type_name](value, words)
    base, shape, *otherwise = vocabulary().types[type_name]
    value = _in_sentence(value, words) if type_name in word_list("phrase_types") else value
    if len(value) < 200 and re.search(shape, value, re.IGNORECASE):
        return _TYPES[base](value, words)
    return _TYPES[otherwise[0]](value, words) if otherwise else None
