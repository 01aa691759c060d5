"""Make a frame for a slot that has none, from the shape of the slot's name.

The wordings keep the slot's own words, so they may be stiff but are seldom wrong:

    "rebuilt by"       was rebuilt by {anything}
    "has parking"      has parking                   (for yes or no)
    "numberOfRooms"    has {count} rooms
    "IUCN_category"    the IUCN category of {subject} is {anything}

A frame gets every wording that its name allows, most natural first, and last those that fit any value.
"""

import re
from dataclasses import replace
from functools import lru_cache

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from realizer.errors import InputError
from realizer.tables.frames.columns import column_key, slot_words
from realizer.tables.frames.frame import LAST, Frame, Rule
from realizer.tables.frames.notation import noun_wordings, read_wording
from realizer.tables.frames.vocabulary import pattern, word_list, word_map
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
    if (dated := _PERIOD.fullmatch(name)) and _is_noun_phrase((head := dated["head"] or dated["tail"]).split(), words):
        return _in_period(guessed_frame(head.lower() if head.istitle() else head, words, quantity), name, dated)
    name = re.sub(r"^(share|ratio|proportion|fraction|list) (?!of )(?=\w+s$|women$|men$)", r"\1 of ", name)
    tokens = name.split()
    plain = 0 < len(tokens) <= 10 and all(re.fullmatch(r"[^\W_][\w'/-]*,?", word) for word in tokens)
    clauses = [*_yes_or_no(tokens, words), *_valued(tokens, words)] if plain else []
    clauses += _possessed(tokens, words, quantity) if plain and _is_noun_phrase(tokens, words) else []
    if len(tokens) == 1 and "noun" not in words.classes(name) and _describes(name, words):
        clauses.append(f"is {{share}} {name}")
    if len(tokens) == 1 and words.classes(name) == {"adjective"}:
        clauses.append(f"has a {name} value of {{amount}}")
    wordings = [
        wording
        for text in clauses
        for wording in _readable(text, words)
        if wording.type or content_words(wording, words)
    ]
    if _is_noun_phrase(tokens, words):
        wordings += _of_noun(name.removeprefix("has "), words)
    else:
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
    thing = [word for word in tokens if word not in (start, "date", "time", "at", "on", "ISO")]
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
    if not _is_noun_phrase(tokens, words) or not all(map(str.isalpha, tokens)) or not PREPOSITIONS.isdisjoint(tokens):
        return None
    if not (words.lexicon.is_plural(tokens[-1]) or words.lexicon.is_person(tokens[-1])):
        return None
    return next(iter(_readable(f"has {_with_article(tokens[tokens[0] == 'has' :], words)}", words)), None)


@lru_cache(maxsize=1024)
def asks_yes_or_no(name: str, words: Words) -> bool:
    """Say whether a name that is no noun can only be answered by yes or no: "survived", "turbocharged"."""
    last = name.rpartition(" ")[2]
    is_adjective = (
        _describes(last, words)
        and "noun" not in words.classes(last)
        and not words.lexicon.is_plural(name.partition(" ")[0])
    )
    return (is_adjective or last in word_list("flag_words")) and last not in word_list("counted_participles")


def _possessed(tokens: list[str], words: Words, quantity: bool) -> list[str]:
    """Return "has a bill depth of {amount}" or "has a {adjective} finish", which can share their verb with others."""
    tokens = tokens[tokens[0] == "has" :]
    phrase, last = " ".join(tokens), tokens[-1]
    if last in word_list("described_nouns") and len(tokens) <= 2 and not quantity:
        return [f"has a {{quality}} {phrase}"]
    if len(tokens) == 2 and last in word_list("qualities") and words.lexicon.noun_class(tokens[0]) == "artifact":
        return [f"has a {{genre}} {tokens[0]}"] if words.is_count_noun(tokens[0]) else []  # "a paper filter"
    if timed := pattern("timed_slots").fullmatch(phrase):
        return [f"{each} {timed[2]}" for each in _possessed(timed[1].split(), words, quantity) if "amount" in each]
    head = re.split(" (?:per|at|on|in|for) ", phrase)[0].rpartition(" ")[2]
    is_noun = "noun" in words.classes(head.lower()) or not words.is_common(head.lower()) or head.isupper()
    if not quantity or not is_noun or re.search(" (of|to) ", phrase) or last.isdigit() or last == "no":
        return []
    if head == last and head in word_list("stuffs"):
        return [f"has a {phrase} content of {{share}}", f"has {{measure}} of {phrase}"]
    if head == last and words.lexicon.noun_class(head) == "substance" and words.lexicon.is_mass(head):
        return [f"has a {phrase} content of {{amount}}"]
    return [f"has {'' if words.lexicon.is_plural(head) and not head.isupper() else 'a '}{phrase} of {{amount}}"]


def _readable(text: str, words: Words) -> tuple[Wording, ...]:
    try:
        return read_wording(text, words)
    except InputError:
        return ()


def _of_noun(noun: str, words: Words) -> list[Wording]:
    if (parts := re.fullmatch(r"([a-z]+s) ([a-z]+ed)", noun)) and words.lexicon.is_plural(parts[1]):
        noun = f"{parts[2]} {parts[1]}"  # "areas affected"
    verb = "are" if (words.lexicon.is_plural(noun) and noun[-1] != "S") else "is"
    is_code = pattern("verbatim_slots").search(noun)
    last = noun.rpartition(" ")[2]
    is_done = " " in noun and _participle(last, words) and last.endswith(("ed", *word_list("trailing_participles")))
    runs_on = " " in noun and (last in word_list("trailing_adjectives") or " of " in noun or " to " in noun)
    link = "for" if is_done or runs_on else "of"
    is_one_of_many = last in word_list("members") and re.fullmatch("[a-z ]+", noun)
    first = (
        read_wording(f"{{anything}} is {words.lexicon.article(noun)} {noun} of {{subject}}", words)
        if is_one_of_many
        else ()
    )
    owner, of, *_ = noun_wordings(noun, "code" if is_code else "anything", words, verb, link=link)
    return [*first, owner, of]


def _is_noun_phrase(tokens: list[str], words: Words) -> bool:
    tokens = tokens[1:] if tokens[:1] == ["has"] else tokens
    if not tokens or len(tokens) > 10 or (not any(map(str.isalpha, tokens[0])) and len(tokens) == 1):
        return False
    if tokens[0] in FUNCTION_WORDS or tokens[-1] in FUNCTION_WORDS - {"no"} or re.search("[?!:;=]", "".join(tokens)):
        return False
    if len(tokens) > 1:
        return not _is_verb(tokens, words) or "noun" in words.classes(tokens[0])
    return "noun" in words.classes(tokens[0]) or not words.is_common(tokens[0])


def _with_article(tokens: list[str], words: Words) -> str:
    phrase = " ".join(tokens)
    bare = (
        tokens[0] in FUNCTION_WORDS or tokens[0] == "part" or phrase.endswith("ing") or not words.is_count_noun(phrase)
    )
    bare |= tokens[-1] in word_list("uncounted_nouns")
    bare |= len(tokens) > 1 and words.lexicon.noun_class(tokens[-1]) in word_list("abstract_classes")
    bare &= tokens[-1] not in word_list("counted_nouns") or tokens[0] in FUNCTION_WORDS
    return phrase if bare else f"{words.lexicon.article(phrase)} {phrase}"


def _participle(word: str, words: Words) -> bool:
    return words.lexicon.verb_lemma(word, "VBN") is not None and (
        word.endswith("ed") or word in word_list("states") or "noun" not in words.classes(word)
    )


def _describes(word: str, words: Words) -> bool:
    """Say whether a word can follow "is" with no article."""
    return _participle(word, words) or "adjective" in words.classes(word)


def _is_verb(tokens: list[str], words: Words) -> bool:
    """Say whether the words start with a verb in the third person, and not with a plural noun."""
    if words.lexicon.verb_lemma(tokens[0], "VBZ") is None or tokens[1:2] in (["of"], ["per"]):
        return False
    if len(tokens) > 1 and _participle(tokens[1], words):
        return False
    if tokens[0] in word_list("verbs_before_prepositions") and len(tokens) == 2:
        return tokens[1] in PREPOSITIONS
    return tokens[0] in word_list("verbs_not_plurals") or "noun" not in words.classes(tokens[0])


def _yes_or_no(tokens: list[str], words: Words) -> list[str]:
    first, last, phrase = tokens[0], tokens[-1], " ".join(tokens)
    if len(tokens) == 2 and _participle(first, words) and last in ("in", "on", *PARTICLES - {"down"}):
        return [f"is {phrase}"]
    if last in PREPOSITIONS:
        return []
    if first in ("is", "was", "are", "has", "have") and tokens[1:]:
        verb = {"are": "is", "have": "has"}.get(first, first)
        describes = verb != "has" and _describes(last, words)
        return [f"{verb} {' '.join(tokens[1:]) if describes else _with_article(tokens[1:], words)}"]
    if first in ("can", "does", "did", "will", "must", "should"):
        return [phrase] if tokens[1:] else []
    if _is_verb(tokens, words) and (tokens[1:] or "noun" not in words.classes(first)):
        is_object = tokens[1:] and "noun" in words.classes(last) and PREPOSITIONS.isdisjoint(tokens)
        is_object = is_object and first in word_list("gathering_verbs")
        return [f"{first} {_with_article(tokens[1:], words)}" if is_object else phrase]
    if tokens[1:] and last in word_list("outcomes") and _is_noun_phrase(tokens[:-1], words):
        thing = " ".join(tokens[:-1])
        copulas = ("has been", "have been") if words.lexicon.verb_lemma(last, "VBN") else ("is", "are")
        return [f"'s {thing} {copulas[words.lexicon.is_plural(thing)]} {last}"]
    if tokens[1:-1] == ["to"] and "verb" in words.classes(last) and words.classes(first) == {"noun"}:
        return [f"has {phrase}"]  # "permission to enter"
    if tokens[1:] and last in word_list("provisions"):
        verb = words.lexicon.verb_form(str(words.lexicon.verb_lemma(last, "VBN")), "VBZ")
        return [f"{verb} {_with_article(tokens[:-1], words)}"]
    if tokens[1:] and last in word_list("availability"):
        return [f"has {phrase}"]
    if first in PREPOSITIONS or (_participle(first, words) and tokens[1:2] and tokens[1] in PREPOSITIONS):
        return [f"is {phrase}"] if tokens[1:] else []
    if (
        len(tokens) == 2
        and words.classes(first) == {"adverb"}
        and (_participle(last, words) or "adjective" in words.classes(last))
    ):
        return [f"is {phrase}"]
    if (
        tokens[1:]
        and "adjective" in words.classes(first)
        and (tokens[1] in PREPOSITIONS or first in word_list("flag_words"))
    ):
        return [f"is {phrase}"]  # "good with kids", "open late"
    if len(tokens) == 1 and first in word_list("intransitives"):
        return [f"has {phrase}"]
    if len(tokens) == 1 and first in word_list("outcomes") and _participle(first, words):
        return [f"has been {phrase}"]
    if len(tokens) == 1 and (_describes(first, words) or first in word_list("bare_attributes")):
        return [f"is {phrase}"]
    if len(tokens) == 1 and re.fullmatch("[A-Za-z]{3,}([ai]ble|proof)", first) and not words.classes(first.lower()):
        return [f"is {first.lower()}"]
    if last in word_list("compound_adjectives"):
        return [f"is {'-'.join(tokens)}"]
    if "noun" in words.classes(last) and words.lexicon.is_person(phrase):
        return [f"{'has' if words.lexicon.is_plural(phrase) else 'is'} {_with_article(tokens, words)}"]
    if last == "only" and tokens[1:]:
        return [f"is {'-'.join(tokens)}"]
    if len(tokens) == 1 and last.endswith("ed") and not words.classes(last):
        return [f"is {phrase}"]
    if len(tokens) == 2 and _participle(last, words):  # "receipts attached", "solar powered"
        is_thing = "adjective" not in words.classes(first) and last not in word_list("compound_participles")
        return [f"has {_with_article(tokens[:1], words)} {last}" if is_thing else f"is {'-'.join(tokens)}"]
    if "noun" in words.classes(last) or last.endswith("ing") or last.isupper() or not last.islower():
        return [f"has {_with_article(tokens, words)}"]
    if len(tokens) == 1 and re.search("(ielder|keeper|ist)$", last):
        return [f"is a {phrase}"]
    if len(tokens) == 1 and words.classes(last) == {"proper"}:
        return [f"is {phrase.capitalize()}"]
    if not words.classes(last) and phrase.replace(" ", "").isalpha():
        return [f"has {phrase}"]
    return [f"is {phrase}"] if _describes(last, words) else []


def _valued(tokens: list[str], words: Words) -> list[str]:
    if (
        tokens[0] in ("first", "last")
        and tokens[1:]
        and _participle(tokens[1], words)
        and tokens[2:] in ([], ["at"], ["on"])
    ):
        verb, active = tokens[1], tokens[1] in word_list("intransitives")
        if tokens[0] == "last":  # "for the last time" would say that there will be no other
            return [f"last {verb} on {{date}}" if active else f"was last {verb} on {{date}}"]
        return [f"{verb if active else f'was {verb}'} for the first time on {{date}}"]
    if len(tokens) == 1 and tokens[0] in word_list("timed_verbs"):
        return [f"{tokens[0]} on {{date}}"]
    if tokens[1:] == ["by"] and tokens[0] in word_list("deadline_verbs"):
        return [f"has a {tokens[0]}-by date of {{date}}"]
    if (
        len(tokens) == 3
        and tokens[0] in word_list("purposes")
        and tokens[1] == "to"
        and "verb" in words.classes(tokens[2])
    ):
        return [f"is {' '.join(tokens)} {{anything}}"]
    lead = f"{tokens[0]} " if tokens[1:] and tokens[0].endswith("ly") and words.classes(tokens[0]) == {"adverb"} else ""
    rest = tokens[bool(lead) :]
    if rest[0] in ("is", "was", "are", "has", "does", "did", "can") and rest[1:]:
        return _after_auxiliary(rest, words)
    if _is_verb(rest, words):
        return [f"{lead}{_governing(rest)}"]
    if len(rest) == 2 and _participle(rest[0], words) and rest[1] in PARTICLES:
        return [f"was {' '.join(rest)} on {{date}}"]
    if _participle(rest[0], words) and (len(rest) == 1 or rest[1] in PREPOSITIONS):
        return _from_participle(lead, rest)
    if tokens[0] in ("from", "in") and tokens[1:] and PREPOSITIONS.isdisjoint(tokens[1:]):
        return [f"is {tokens[0]} the {' '.join(word for word in tokens[1:] if word != 'the')} {VALUE}"]
    return _linking(tokens, words) if tokens[-1] in PREPOSITIONS else _counted(tokens, words)


def _governing(tokens: list[str]) -> str:
    """Return words that govern the value: "decays to X", and with a last noun "cites the work X"."""
    if len(tokens) == 1 or tokens[-1] in PREPOSITIONS:
        return f"{' '.join(tokens)} {{anything}}"
    start = max(n for n, word in enumerate(tokens) if n == 0 or (word in PREPOSITIONS and word != "of")) + 1
    noun = [word for word in tokens[start:] if word not in ARTICLES]
    return f"{' '.join(tokens[:start])} the {' '.join(noun)} {{name}}"


def _after_auxiliary(tokens: list[str], words: Words) -> list[str]:
    verb, rest = tokens[0].replace("are", "is"), tokens[1:]
    if verb == "can" and len(rest) == 1 and words.lexicon.noun_class(rest[0]) == "attribute":
        return []  # "can size"
    if verb in ("does", "did", "can"):
        if "verb" not in words.classes(rest[min(rest[0] == "not", len(rest) - 1)]):
            return []
        return [f"{verb} {'not ' * (rest[0] == 'not')}{_governing(rest[rest[0] == 'not' :] or ['do'])}"]
    if rest[-1] in PREPOSITIONS:
        describes = len(rest) == 1 or _participle(rest[-2], words) or "noun" not in words.classes(rest[-2])
        return [
            f"{verb} {' '.join(rest[:-1] if describes else [_with_article(rest[:-1], words)])} {rest[-1]} {{anything}}"
        ]
    if verb == "has" and PREPOSITIONS.isdisjoint(rest):
        return _counted(rest, words)
    if PREPOSITIONS.isdisjoint(rest):
        return [f"{verb} {rest[0]} {{anything}}"] if len(rest) == 1 and _participle(rest[0], words) else []
    if rest[0] in PREPOSITIONS and rest[1] == "its":
        return [f"{verb} {VALUE} {' '.join(rest)}"]
    last = max(n for n, word in enumerate(rest) if word in PREPOSITIONS)
    noun = " ".join(word for word in rest[last + 1 :] if word not in ("a", "the"))
    return [f"{verb} {' '.join(rest[: last + 1])} the {noun} {{name}}"]


def _from_participle(lead: str, tokens: list[str]) -> list[str]:
    verb, by = tokens[0], "by" in tokens
    active = verb in word_list("intransitives") and not by
    copula = "is" if verb in word_list("states") and not lead else "was"
    start = lead if active else f"{copula} {lead}"
    dated = (
        [f"{lead if active else f'was {lead}'}{verb} on {{date}}"] if tokens[1:] in ([], ["at"], ["on"], ["in"]) else []
    )
    if len(tokens) > 1:
        return [*dated, start + _governing(tokens)]
    return [*dated, f"{start}{verb} {{name}}"] if verb in word_list("naming_participles") else dated


def _linking(tokens: list[str], words: Words) -> list[str]:
    """For a name that ends in a preposition: "enemy of", "similar to", "lyrics by", "territory claimed by"."""
    head, link = tokens[:-1], tokens[-1]
    if not head or head[0] in PREPOSITIONS:
        return [f"is {' '.join(tokens)} {{anything}}"] if link != "of" or head else []
    # Which of the two is the "level above", or the "surface played on"? Such a name is quoted instead.
    links = (
        ("by", "to")
        if _participle(head[-1], words) and head[1:]
        else ("of", "for", "in", "to", "at", "on", "from", "by", "with", "since")
    )
    if (link not in links and "noun" in words.classes(head[0])) or not AUXILIARIES.isdisjoint(head):
        return []
    if len(head) > 1 and _participle(head[-1], words):
        verb = "has" if words.lexicon.is_plural(" ".join(head[:-1])) else "is"
        return [f"{verb} {_with_article(head[:-1], words)} {head[-1]} {link} {{anything}}"]
    if link == "since":
        state = _with_article(head, words) if words.lexicon.is_person(head[-1]) else " ".join(head)
        return [f"has been {state} since {{anything}}"]
    classes = words.classes(head[-1])
    if "adjective" in classes and ("noun" not in classes or link != "of"):
        return [f"is {' '.join(tokens)} {{anything}}"]
    if "noun" not in classes and (classes or link != "of"):
        return []
    if link in ("by", "with") or words.lexicon.is_plural(" ".join(head)):
        return [f"has {_with_article(head, words)} {link} {VALUE}"]
    phrase = " ".join(head)
    article = (
        ""
        if head[0] == "part"
        else "the "
        if head[-1] in word_list("unique_relations")
        else f"{words.lexicon.article(phrase)} "
    )
    return [f"is {article}{phrase} {link} {{anything}}"]


def _counted(tokens: list[str], words: Words) -> list[str]:
    """For numbers: "has 12 rooms", "has a boiling point of 78"."""
    phrase = " ".join(tokens)
    if timed := pattern("timed_slots").fullmatch(phrase):
        return [f"{each} {timed[2]}" for each in _counted(timed[1].split(), words)]
    counted = pattern("counting_slots").fullmatch(phrase)
    things = (counted[1] or words.lexicon.plural(counted[2])) if counted else phrase
    head = re.split(" (?:of|in|per|at|on|for|to|above) ", things)[0].rpartition(" ")[2]
    if head in word_list("uncounted_plurals"):
        return []
    if (
        len(tokens) == 2
        and tokens[0] in word_list("counted_units")
        and words.classes(tokens[1]) >= {"noun"}
        and not _participle(tokens[1], words)
    ):
        return [f"has {{number}} {tokens[0]} of {tokens[1]}"]  # "years experience"
    if (
        len(tokens) == 2
        and words.lexicon.is_plural(tokens[0])
        and tokens[0] not in word_list("sums")
        and _describes(tokens[1], words)
        and (_participle(tokens[1], words) or tokens[1] in word_list("trailing_adjectives"))
    ):
        return [f"has {{number}} {phrase}"]  # "seats available"
    if words.lexicon.singular(head) != head and head not in word_list("sums"):
        first, _, rest = things.partition(" ")
        if rest and (bound := word_map("bounds").get(first, first)) in word_map("bounds").values():
            return [f"has {words.lexicon.article(bound)} {bound} of {{count}} {rest}"]
        things = things.removeprefix("total ") + " in total" * things.startswith("total ")
        return [f"has {{number}} {things}", f"has {{scaled}} {things}"]
    if not counted and " of " not in phrase and tokens[1:] and pattern("numbered_slots").search(phrase):
        return [f"has {words.lexicon.article(phrase)} {phrase} of {{number}}"]
    if (
        counted
        or pattern("code_slots").search(phrase)
        or re.search(" (of|to) ", phrase)
        or "noun" not in words.classes(head)
    ):
        return []
    if head in word_list("sums"):
        return [f"has {phrase} of {{amount}}"]
    is_bounded = tokens[0] in word_map("bounds").values()
    measured = (
        is_bounded or head in word_list("measures") or words.lexicon.noun_class(head) in word_list("measured_classes")
    )
    return [f"has {words.lexicon.article(phrase)} {phrase} of {{amount}}"] if measured else []
