"""How a value is shown: its case, its article, its gloss, and whether it fits the type that a wording asks for."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from realizer.tables.frames.dates import read_date
from realizer.tables.frames.words import (
    ARTICLES,
    FUNCTION_WORDS,
    is_common_word,
    is_count_noun,
    lexicon,
    listed,
    pattern,
    vocabulary,
    word_classes,
)

NUMBER = re.compile(r"[-+−]?(\d[\d,]*(\.\d+)?|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_AMOUNT = re.compile(
    r"((less|more) than |about |around |over |under |up to |approx\S* |[~<>≈] ?)?"
    r"([A-Z]{0,3}[$£€¥₹] ?|[A-Z]{3} )?[-+−]?\.?\d"
)
_BRACKETED = re.compile(r"(.*[^\W\d].*) \(([^()]{1,60})\)")
_RELATIVES = frozenset("son daughter wife husband father mother brother sister twin deceased adopted".split())
_TITLES = (
    "king",
    "queen",
    "knight",
    "president",
    "women",
    "men",
    "soldier",
    "airman",
    "governor",
)  # "the Knight's Cross"
_NOT_A_MEMBER = re.compile(
    r"[()\"“]|\d, \d|, (Jr|Sr|Inc|Ltd|I+|who|which|she|he|including|"
    r"especially|in|at|on|with|as|for|after|while|focusing|particularly|an?)\b"
)


class Shown(NamedTuple):
    """A value in a sentence. `type` is "date" (a day), "year" (or a month), "number" or "text"."""

    text: str
    article: str = ""
    type: str = "text"
    plural: bool = False
    quoted: bool = False


def without_gloss(value: str, places: bool = True) -> str:
    """Drop the bracketed end of a page title: "Victor Gold (chemist)", and with `places` "Green Party (Ireland)"."""
    if len(value) <= 200 and (inner := re.fullmatch(r"(.* \((?:village|town|city|county)\))(, .*)", value)):
        return inner[1].rpartition(" (")[0] + inner[2]
    if not value.endswith(")") or len(value) > 200 or (_AMOUNT.match(value) and not re.search("[A-Z]", value)):
        return value
    if not (match := _BRACKETED.fullmatch(value)):
        return value
    title, gloss = match.groups()
    words = gloss.replace(",", "").split()
    if words[1:2] == ["of"] and words[0] in _RELATIVES:
        return title
    if not words or words[-1] in _RELATIVES or (words[0] in FUNCTION_WORDS):
        return value
    is_place = all(word.istitle() and word.isalpha() for word in words) and not all(map(_only_common, words))
    is_role = gloss[-1].islower() and words[-1].islower() and lexicon().is_person(words[-1])
    return title if pattern("glosses").match(gloss) or is_role or (places and is_place) else value


def _only_common(word: str) -> bool:
    return is_common_word(word.lower()) and word not in ("United", "States", "Kingdom", "Turkey", "China")


def _is_topic(gloss: str) -> bool:
    """Say whether brackets after a person's name hold a field, "(water polo)", and no other name or date."""
    words = gloss.split()
    return bool(words) and words[-1].islower() and words[0] not in (*FUNCTION_WORDS, "née", "nee", "born", "aka")


def members(value: str) -> list[str]:
    """Split a cell such as "poet, novelist and critic" at its commas."""
    if not re.search("[,;] ", value) or _NOT_A_MEMBER.search(value):
        return [value]
    if re.search(r"\betc\.?$", value):
        return [value]
    parts = [re.sub("^(and|&) ", "", part).strip() for part in re.split("; " if "; " in value else ", ", value)]
    if " and " in parts[-1] and not re.search(", (and|&) ", value):
        parts[-1:] = parts[-1].split(" and ", 1)
    return parts if all(part.strip() for part in parts) else [value]


def in_lower_case(text: str, unknown_too: bool = False) -> str:
    """Return "Ice hockey" as "ice hockey", and leave what holds a name: "American football", "Governor of Ohio"."""
    words = re.findall(r"[^\W\d]+(?:['’]s)?", text)
    if re.search(r"\d", text):
        return text
    capitalized = [word for word in words if not word.islower()]
    for word in capitalized:
        low = word.lower()
        if not word.istitle() or len(word) == 1 or low in vocabulary().countries or low in vocabulary().nationalities:
            return text
        if word_classes(low) >= {"proper", "adjective"} and low.endswith(("ic", "an", "ox", "ant", "ish", "ese")):
            return text
        if not is_common_word(low) and not (unknown_too and len(words) == 1 and not word_classes(low)):
            return text
    return text.lower() if text.isascii() else text


def as_subject(name: str, is_person: bool = False) -> Shown:
    """Return the name of a table's subject."""
    name = without_gloss(" ".join(name.split()))
    if is_person and len(name) <= 200 and (match := _BRACKETED.fullmatch(name)) and _is_topic(match[2]):
        name = match[1]
    named = _named(name, _is_definite(name))
    return named._replace(plural=name.islower() and lexicon().singular(name) != name)


def _is_definite(name: str) -> bool:
    """Say whether a name takes "the". Only its start counts: not so "Boxing at the Commonwealth Games"."""
    if pattern("towns").match(name):
        return False
    start = re.split("[,:;] | (?:at|in|on|by|with|from) ", name[:200])[0]
    body = re.match(r"(?:\w+ ){0,3}([A-Z][a-z]+) of [A-Z]", start)  # "Worshipful Company of Mercers"
    is_body = (
        body and word_classes(body[1].lower()) <= {"noun", "verb"} and lexicon().noun_class(body[1].lower()) == "group"
    )
    return bool(is_body or pattern("definite").search(start))


def _named(text: str, definite: bool) -> Shown:
    first = text.partition(" ")[0].lower()
    has_owner = first.endswith(("'s", "’s")) and not (first == "people's" or first[:-2] in _TITLES)
    return Shown(text, "the" if definite and first not in ARTICLES and not has_owner else "", _type_of(text))


def _type_of(text: str) -> str:
    return "number" if NUMBER.fullmatch(text) else "text"


def _is_wordy(value: str) -> bool:
    """Say whether a value is words, and not a number or a date."""
    return any(map(str.isalpha, value)) and read_date(value) is None


def _is_clause(value: str) -> bool:
    """Say whether a value starts like a sentence or with a verb: "fell through a cornice", "she was a spy"."""
    first, _, rest = value.partition(" ")
    if first in ("he", "she", "they", "He", "She", "was", "is", "has", "had"):
        return bool(rest)
    if not (rest and first.islower()) or not (lexicon().verb_lemma(first, "VBD") or lexicon().verb_lemma(first, "VBN")):
        return False
    after = rest.partition(" ")[0]
    return after in FUNCTION_WORDS - {"of", "and"} or not ("noun" in word_classes(first) or after.islower())


def _name(value: str) -> Shown:
    date = read_date(value)
    if date and (date.is_day or date.text != value):
        return Shown(date.text, type="date" if date.is_day else "year")
    return _quote(value) if _is_clause(value) else Shown(value, type=_type_of(value))


def _value(value: str) -> Shown | None:
    if not _is_wordy(value) or _is_clause(value):
        return None
    return _named(value, _is_definite(value))


def _anything(value: str) -> Shown:
    return _value(value) or _name(value)


def _term(value: str, unknown_too: bool = False) -> Shown | None:
    if not _is_wordy(value) or _is_clause(value):
        return None
    parts = members(value)
    return Shown(listed([in_lower_case(part, unknown_too) for part in parts]), plural=len(parts) > 1)


def _indefinite(text: str) -> Shown:
    first = text.partition(" ")[0].lower()
    return Shown(text, "" if first in ARTICLES or first in ("one", "no") else lexicon().article(text))


def _noun(value: str) -> Shown | None:
    term = _term(value, unknown_too=True)
    if term is None:
        return None
    head = re.split(" (?:of|in|for|and) |,", term.text)[0].rpartition(" ")[2]
    classes = word_classes(head.lower())
    if (classes and classes.isdisjoint(("noun", "proper"))) or (head.islower() and lexicon().singular(head) != head):
        return None
    return _indefinite(term.text)


def _role(value: str) -> Shown | None:
    return _noun(value) if value.count(" ") < 3 and lexicon().is_person(value) and value.islower() else None


def _adjective(value: str) -> Shown | None:
    low = value.lower()
    if low in vocabulary().countries or (" " not in value and re.search("(ic|ian|ist|ish|im|du|ant)$", value)):
        return Shown(in_lower_case(value)) if word_classes(low) & {"adjective", "proper"} else None
    is_adjective = "adjective" in word_classes(low.rpartition("-")[2]) or lexicon().verb_lemma(low, "VBN")
    return Shown(in_lower_case(value)) if is_adjective else None


def _nationality(value: str) -> Shown | None:
    parts = re.split("-|, | and ", value.lower())
    return Shown(listed(members(value))) if all(part in vocabulary().countries for part in parts) else None


def _date(value: str) -> Shown | None:
    date = read_date(value)
    return date and Shown(date.text, type="date" if date.is_day else "year")


def _year(value: str) -> Shown | None:
    date = _date(value)
    return date if date and len(date.text) == 4 else None


def _number(value: str) -> Shown | None:
    return Shown(value, type="number") if NUMBER.fullmatch(value) else None


def _amount(value: str) -> Shown | None:
    date = read_date(value)
    return Shown(value, type="number") if _AMOUNT.match(value) and not (date and date.is_day) else None


def _measure(value: str) -> Shown | None:
    return _amount(value) if re.search(r"\d ?[^\W\d]|\d['′]", value) and not NUMBER.fullmatch(value) else None


def _language(value: str) -> Shown | None:
    if value.endswith(" language"):
        return _named(value, True)
    parts = members(value)
    return _value(value) and Shown(listed(parts), plural=len(parts) > 1)


def _river(value: str) -> Shown | None:
    return _value(value) and _named(value, not value.islower() and not pattern("bare_waters").search(value))


def _team(value: str) -> Shown | None:
    last = value.rpartition(" ")[2].lower()
    of_a_place = last.endswith("s") and value.isascii() and word_classes(value.partition(" ")[0].lower()) == {"proper"}
    nickname = " " in value and (of_a_place or lexicon().singular(last) != last or pattern("nicknames").search(value))
    return _named(value, True) if nickname and not pattern("clubs").search(value) else _value(value)


def _event(value: str) -> Shown | None:
    return _value(value) and _named(value, not value.islower() and not pattern("bare_events").search(value))


def _award(value: str) -> Shown | None:
    return _value(value) and _named(value, not re.match(r"\d{1,3}\b|(two|three|several|many|numerous) ", value))


def _cause(value: str) -> Shown | None:
    if re.match(r"[A-Za-z]{3,}(?<!e)ed(,|$| and )", value):
        return None  # "Drowned" names no cause, though "ruptured aneurysm" does
    term = _term(value, unknown_too=True)
    if term and pattern("counted_causes").search(re.split(" (?:in|of|on|to|during|while) ", term.text)[0]):
        return _indefinite(term.text)
    return term


def _thing(value: str) -> Shown | None:
    return _indefinite(value) if value.islower() and is_count_noun(value) and "," not in value else _value(value)


def _things(value: str) -> Shown | None:
    parts = [in_lower_case(part) if _is_stuff(part) else part for part in members(value)]
    return _value(value) and Shown(listed(parts), plural=len(parts) > 1)


def _is_stuff(text: str) -> bool:
    """Say whether a capital only marks the start of a cell: "Mobile phones", "Rice", but not "Windows" or "Word"."""
    if " " in text:
        return text[1:].islower()
    low = text.lower()
    is_plural = lexicon().singular(low) != low and text != "Windows"
    return is_plural or lexicon().noun_class(low) in ("food", "substance", "plant", "animal")


def _quote(value: str) -> Shown:
    return Shown(value, quoted=not re.search('["“”]', value))


_TYPES: dict[str, Callable[[str], Shown | None]] = {
    "value": _value,
    "values": _value,
    "anything": _anything,
    "name": _name,
    "names": _name,
    "code": lambda value: Shown(value, type=_type_of(value)),
    "noun": _noun,
    "named noun": _indefinite,
    "role": _role,
    "term": _term,
    "adjective": _adjective,
    "nationality": _nationality,
    "date": _date,
    "year": _year,
    "number": _number,
    "amount": _amount,
    "measure": _measure,
    "language": _language,
    "river": _river,
    "team": _team,
    "event": _event,
    "award": _award,
    "cause": _cause,
    "thing": _thing,
    "things": _things,
    "quote": _quote,
}
SEVERAL = ("values", "names")  # the types that fit only a slot with more than one value


def type_names() -> list[str]:
    """Return the placeholders that a wording can use for its value."""
    return [name for name in (*_TYPES, *vocabulary().types) if " " not in name]


@lru_cache(maxsize=8192)
def show(value: str, type_name: str) -> Shown | None:
    """Return a value as a placeholder of this type shows it, or None if it is not of the type."""
    if type_name in _TYPES:
        return _TYPES[type_name](value)
    base, shape = vocabulary().types[type_name]
    return _TYPES[base](value) if len(value) < 200 and re.search(shape, value, re.IGNORECASE) else None
