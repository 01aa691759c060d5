"""Make a frame for a slot that has none, from the shape of the slot's name.

The wordings keep the slot's own words, so they may be stiff but are seldom wrong:

    "rebuilt by"       was rebuilt by {anything}
    "has parking"      has parking                   (for yes or no)
    "numberOfRooms"    has {count} rooms
    "IUCN_category"    the IUCN category of {subject} is {anything}

A frame gets every wording that its name allows: first those of shapes.toml, and last those that fit any value.
"""

import re
from dataclasses import replace
from functools import lru_cache

from realizer.english.closed_classes import PREPOSITIONS
from realizer.errors import InputError
from realizer.tables.frames.columns import column_key, column_words, slot_words
from realizer.tables.frames.frame import LAST, Frame, Rule
from realizer.tables.frames.guessing.flags import flag_clauses
from realizer.tables.frames.guessing.shapes import (
    describes,
    is_noun_phrase,
    is_participle,
    with_article,
)
from realizer.tables.frames.guessing.templates import shaped_clauses
from realizer.tables.frames.guessing.values import possession_clauses, value_clauses
from realizer.tables.frames.notation import noun_wordings, read_wording
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.wording import VALUE, Wording, content_words
from realizer.tables.frames.words import Words

_YEARS = r"(?:1[89]|20)\d\d(?:[ –-](?:\d\d){1,2})?|\d\d[ –-]\d\d"
_PERIOD = re.compile(rf"(?P<head>\D+?),? (?:in )?\(?(?P<years>{_YEARS})\)?|(?P<year>(?:19|20)\d\d) (?P<tail>\D+)")


@lru_cache(maxsize=1024)
def guessed_frame(slot: str, words: Words, quantity: bool = False) -> Frame:
    """Return a frame whose wordings hold the slot's own words. Its last wording fits any value.

    With `quantity` the value is known to be an amount, and no code or year.
    """
    name = slot_words(slot, words)
    if (dated := _PERIOD.fullmatch(name)) and is_noun_phrase((head := dated["head"] or dated["tail"]).split(), words):
        return _in_period(guessed_frame(head.lower() if head.istitle() else head, words, quantity), name, dated)
    name = re.sub(r"^(share|ratio|proportion|fraction|list) (?!of )(?=\w+s$|women$|men$)", r"\1 of ", name)
    tokens = name.split()
    plain = 0 < len(tokens) <= 10 and all(re.fullmatch(r"[^\W_][\w'/-]*,?", word) for word in tokens)
    clauses = [*flag_clauses(tokens, words), *value_clauses(tokens, words)] if plain else []
    clauses += possession_clauses(tokens, words, quantity) if plain and is_noun_phrase(tokens, words) else []
    if len(tokens) == 1 and "noun" not in words.classes(name) and describes(name, words):
        clauses.append(f"is {{share}} {name}")
    if len(tokens) == 1 and words.classes(name) == {"adjective"}:
        is_done = is_participle(name, words)
        clauses.append(f"has {{amount}} {name}" if is_done else f"has a {name} value of {{amount}}")
    wordings: list[Wording] = []
    for texts in (*(shaped_clauses(tokens, words) if plain else ()), clauses):
        taken = {each.type for each in wordings}
        read = (each for text in texts for each in _readable(text, words) if each.start != "value")
        wordings += [each for each in read if each.type not in taken and (each.type or content_words(each, words))]
    if plain and len(tokens) in (2, 3) and all(each.type for each in wordings):
        wordings += _readable(f'is marked "{name}"', words)
    if is_noun_phrase(tokens, words):
        wordings += _of_noun(name.removeprefix("has "), words)
    else:
        wordings += noun_wordings(f'"{name}" time', "hour", words)[:1]
        wordings += noun_wordings(f'"{name}" date', "time", words)[:1]
        wordings += noun_wordings(f'"{name}" value', "name", words)[:2]
    return Frame((name,), "any", "other", (*_span(tokens, wordings), *wordings), words, known=False)


def _in_period(frame: Frame, name: str, dated: re.Match[str]) -> Frame:
    """Return the frame of "sales 2024" from that of "sales": "had sales of {amount} in 2024"."""
    years = re.findall(r"\d+", dated["years"] or dated["year"])
    period = f"from {years[0]} to {years[1]}" if years[1:] and len(years[0]) == 4 else f"in {'–'.join(years)}"
    texts = [f"had {each.text[4:]} {period}" for each in frame.wordings if each.type and each.text.startswith("has ")]
    nouns = noun_wordings(f"{frame.name} {period}", "anything", frame.words, link="for")[:2]
    return replace(frame, spellings=(name,), source=(*texts, *nouns))


def _span(tokens: list[str], wordings: list[Wording]) -> list[Rule]:
    """Return the rules that say a start with its end, where the row has that column too."""
    if tokens[-1:] == ["from"] and (opening := next((each for each in wordings if each.preposition == "from"), None)):
        ends = (column_key(" ".join((*tokens[:-1], end))) for end in ("to", "until"))
        return [Rule(f"{opening.text} to {{@{end}}}") for end in ends if opening.start == "subject"]
    start = next((word for word in tokens if word in ("start", "begin")), None)
    thing = [word for word in tokens if word not in (start, "date", "time", "year", "at", "on", "ISO")]
    if start is None or len(thing) > 2 or not all(map(str.isalpha, thing)):
        return []
    end = column_key(" ".join("end" if word == start else word for word in tokens))
    has = f"has a {' '.join(thing)}" if thing else "runs"
    return [Rule(f"{has} from {{date}} to {{@{end}:date}}")]


@lru_cache(maxsize=1024)
def guessed_qualifier(slot: str, words: Words) -> Frame:
    """Return a frame that puts "slot: value" in brackets."""
    label = slot_words(slot, words).replace("{", "(").replace("}", ")")
    wording = Wording(f"{label}: {{name}}", "name", "qualifier", {"text": f"{label}: {VALUE}"})
    return Frame((label,), "qualifier", "other", (wording,), words, LAST, known=False)


def lacking(slot: str, words: Words) -> Wording | None:
    """Return "has children", to be denied, for a slot whose value is "none"."""
    tokens = slot_words(slot, words).split()
    if not is_noun_phrase(tokens, words) or not all(map(str.isalpha, tokens)) or not PREPOSITIONS.isdisjoint(tokens):
        return None
    is_noun = "noun" in words.classes(tokens[-1]) and tokens[-1] not in column_words("enumerations")
    if not (words.lexicon.is_plural(tokens[-1]) or is_noun or (tokens[1:] and tokens[-1].isupper())):
        return None
    thing = with_article(tokens[tokens[0] == "has" :], words)
    is_bare = tokens[1:] and thing == " ".join(tokens) and not words.lexicon.is_plural(tokens[-1])
    thing += " listed" * (words.lexicon.noun_class(tokens[-1]) in word_list("undergone_classes"))
    return next(iter(_readable(f"has any {thing}" if is_bare else f"has {thing}", words)), None)


def _readable(text: str, words: Words) -> tuple[Wording, ...]:
    try:
        return read_wording(text, words)
    except InputError:
        return ()


def _of_noun(noun: str, words: Words) -> list[Wording]:
    if (parts := re.fullmatch(r"([a-z]+s) ([a-z]+ed|found)", noun)) and words.lexicon.is_plural(parts[1]):
        noun = f"{parts[2]} {parts[1]}"  # "areas affected"
    verb = "are" if (words.lexicon.is_plural(noun) and noun[-1] != "S") else "is"
    is_code = pattern("verbatim_slots").search(noun)
    last = noun.rpartition(" ")[2]
    is_done = " " in noun and is_participle(last, words) and last.endswith(("ed", *word_list("trailing_participles")))
    runs_on = " " in noun and (last in word_list("trailing_adjectives") or " of " in noun or " to " in noun)
    link = "for" if is_done or runs_on else "of"
    is_one_of_many = last in word_list("members") and re.fullmatch("[a-z ]+", noun)
    first = (
        read_wording(f"{{anything}} is {words.lexicon.article(noun)} {noun} of {{subject}}", words)
        if is_one_of_many
        else ()
    )
    if verb == "are" and not is_code and link == "of":  # not "its pupils are Ann Lee"
        first = noun_wordings(noun, "lone", words, "include")
    owner, of, *_ = noun_wordings(noun, "code" if is_code else "anything", words, verb, link=link)
    return [*first, owner, of]
