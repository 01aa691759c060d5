"""Safe frames for unknown slots, from the shape of the name: "founded by", "has parking", "numberOfRooms"."""

import re
from functools import lru_cache

from realizer.errors import InputError
from realizer.facts.table import slot_key
from realizer.tables.frames.catalog import Frame
from realizer.tables.frames.wording import VALUE, Wording, noun_wordings, read_wording
from realizer.tables.frames.words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    PREPOSITIONS,
    is_common_word,
    is_count_noun,
    lexicon,
    word_classes,
)

# Participles that describe a lasting state, and past forms of verbs that have no passive with a preposition.
_STATES = frozenset(
    "accepted accompanied accredited administered affected affiliated allowed associated attested backed "
    "based bordered bounded caused celebrated characterized classified composed connected contained "
    "controlled covered defined denoted depicted derived described designated distributed encoded endorsed "
    "exhibited explained expressed featured found funded governed handled held hosted housed included indexed "
    "innervated inhabited intended involved known led licensed linked listed located made maintained managed "
    "measured mentioned needed offered operated opposed owned paired played powered practiced practised "
    "preferred protected provided recognized recommended regulated related represented required run served "
    "set shown situated sold spoken sponsored stored studied suited supported surrounded taught treated used "
    "worshipped bred carried consumed eaten grown metabolized pollinated secreted spread synthesized "
    "transmitted".split()
)
_INTRANSITIVE = frozenset(
    "appeared arrived belonged charted collaborated competed contributed crashed debuted departed died disappeared "
    "collapsed dissipated emigrated ended enrolled erupted escaped expired fought graduated happened landed lived "
    "migrated moved occurred originated participated performed played premiered resided resigned responded resulted "
    "retired returned sailed served spoke starred started stayed studied traveled voted worked".split()
)
_NAMING = frozenset(
    "appointed awarded called crowned dubbed elected entitled graded labeled named ranked rated titled".split()
)
# Words that are also plural nouns, but are verbs at the start of a slot.
_VERBS = frozenset(
    "affects attracts blocks causes cites controls covers crosses decays drives employs exhibits flows follows funds "
    "governs grants holds hosts influences leads likes lives loves makes manufactures measures meets mentions needs "
    "offers orbits plays produces quotes reads references repeals rules runs sells serves ships sponsors stars "
    "studies supplies supports takes treats uses wears works borders".split()
)
_VERBS_BEFORE_PREPOSITIONS = frozenset(
    "blooms breeds calls comes connects docks feeds flowers goes hunts nests pairs passes preys stops trades".split()
)
_NEW_PLURALS = frozenset("downloads installs reposts retweets uploads".split())  # only verbs to the lexicon
_TIMED = frozenset("arrives begins closes departs ends expires launches matures opens renews starts".split())
_PURPOSES = frozenset("used designed intended meant needed required known trained".split())
_DIETS = ("vegan", "vegetarian", "halal", "kosher")  # adjectives, whatever else they are
_BOUNDS = {"min": "minimum", "max": "maximum", "avg": "average"}
_MEMBERS = frozenset("member participant contributor candidate signatory example component variant symptom".split())
_SUMS = frozenset(
    "assets costs damages dividends donations earnings emissions expenses exports fees funds imports liabilities "
    "losses proceeds profits receipts reserves revenues sales savings taxes wages winnings".split()
)
_CODES = re.compile(
    r"\b(id|identifier|code|number|no|key|version|username|handle|account|reference|ref|sku|serial|index|"
    r"classification|notation|name|title|term|package|symbol|abbreviation|year|date|[A-Z]{2,})\b\.?$"
)
_NUMBERED = re.compile(r"\b(ID|identifier|code|number|index|key|classification|[A-Z]{3,})$")
_MEASURED = frozenset(("attribute", "quantity", "phenomenon", "possession", "relation", "time"))
_MEASURES = frozenset(
    "rate rating score point limit level area energy density range factor output total population displacement "
    "throughput footprint dose rank capacity yield load depth dosage coefficient ratio attendance readership".split()
)


def slot_words(slot: str) -> str:
    """Return a slot as words, with its acronyms and names in capitals: `IUCN_status` gives "IUCN status"."""
    if " " in slot.strip() and re.search(r"\b[a-z][A-Z]", slot):  # "sRGB color" has no hump to split
        return " ".join(slot.split())
    words: list[str] = []
    position = 0
    humped = slot[:1].islower() and " " not in slot
    shouted = slot.isupper() and any(is_common_word(word) and len(word) > 3 for word in slot_key(slot).split())
    for word in slot_key(slot).split():
        start = slot.lower().find(word, position)
        typed = slot[start : start + len(word)] if start >= 0 else word
        plain = shouted or (
            typed.istitle() and len(word) > 1 and (is_common_word(word) or (humped and not word_classes(word)))
        )
        joint = "-" if words and slot[position:start] == "-" and " " in slot else " " * bool(words)
        words.append(joint + ("ID" if word == "id" else word if plain else typed))
        position = start + len(word)
    return "".join(words)


@lru_cache(maxsize=2048)
def guessed_frame(slot: str) -> Frame:
    """Return a frame whose wordings hold the slot's own words. Its last wording fits any value."""
    name = slot_words(slot)
    words = name.split()
    plain = 0 < len(words) <= 10 and all(re.fullmatch(r"[^\W_][\w'/-]*,?", word) for word in words)
    clauses = [*_yes_or_no(words), *_valued(words)] if plain else []
    wordings = [wording for text in clauses for wording in _readable(text) if wording.type or wording.words]
    if _is_noun_phrase(words):
        wordings += _of_noun(name.removeprefix("has "))
    else:
        wordings += noun_wordings(f'"{name}" value', "name")[:2]
    return Frame((name,), "any", "other", tuple(wordings), known=False)


@lru_cache(maxsize=2048)
def guessed_qualifier(slot: str) -> Frame:
    """Return a frame that puts "slot: value" in brackets."""
    label = slot_words(slot).replace("{", "(").replace("}", ")")
    wording = Wording(f"{label}: {{name}}", "name", "qualifier", {"text": f"{label}: {VALUE}"})
    return Frame((label,), "qualifier", "other", (wording,), 10_000, known=False)


def lacking(slot: str) -> Wording | None:
    """Return "has children", to be denied, for a slot whose value is "none"."""
    words = slot_words(slot).split()
    if not _is_noun_phrase(words) or not all(map(str.isalpha, words)) or not PREPOSITIONS.isdisjoint(words):
        return None
    if not (lexicon().is_plural(words[-1]) or lexicon().is_person(words[-1])):
        return None
    return next(iter(_readable(f"has {_with_article(words[words[0] == 'has' :])}")), None)


def _readable(text: str) -> tuple[Wording, ...]:
    try:
        return read_wording(text)
    except InputError:
        return ()


def _of_noun(noun: str) -> list[Wording]:
    if (parts := re.fullmatch(r"([a-z]+s) ([a-z]+ed)", noun)) and lexicon().is_plural(parts[1]):
        noun = f"{parts[2]} {parts[1]}"  # "areas affected"
    verb = "are" if noun in _NEW_PLURALS or (lexicon().is_plural(noun) and noun[-1] != "S") else "is"
    is_code = re.search(r"(?i)\b(id|identifier|code|number|version|username|sku|serial)$", noun)
    last = noun.rpartition(" ")[2]
    is_done = " " in noun and _participle(last) and last.endswith(("ed", "held", "kept", "sold"))
    runs_on = " " in noun and (last in ("due", "remaining", "outstanding", "left") or " of " in noun or " to " in noun)
    link = "for" if is_done or runs_on else "of"
    is_one_of_many = last in _MEMBERS and re.fullmatch("[a-z ]+", noun)
    first = read_wording(f"{{anything}} is {lexicon().article(noun)} {noun} of {{subject}}") if is_one_of_many else ()
    owner, of, *_ = noun_wordings(noun, "code" if is_code else "anything", verb, link=link)
    return [*first, owner, of]


def _is_noun_phrase(words: list[str]) -> bool:
    words = words[1:] if words[:1] == ["has"] else words
    if not words or len(words) > 10 or (not any(map(str.isalpha, words[0])) and len(words) == 1):
        return False
    if words[0] in FUNCTION_WORDS or words[-1] in FUNCTION_WORDS - {"no"} or re.search("[?!:=]", "".join(words)):
        return False
    if len(words) > 1:
        return not _is_verb(words) or "noun" in word_classes(words[0])
    return "noun" in word_classes(words[0]) or words[0] in _NEW_PLURALS or not is_common_word(words[0])


def _with_article(words: list[str]) -> str:
    phrase = " ".join(words)
    bare = words[0] in FUNCTION_WORDS or words[0] == "part" or phrase.endswith("ing") or not is_count_noun(phrase)
    return phrase if bare else f"{lexicon().article(phrase)} {phrase}"


def _participle(word: str) -> bool:
    return lexicon().verb_lemma(word, "VBN") is not None and (
        word.endswith("ed") or word in _STATES or "noun" not in word_classes(word)
    )


def _describes(word: str) -> bool:
    """Say whether a word can follow "is" with no article."""
    return _participle(word) or "adjective" in word_classes(word) or word in _DIETS


def _is_verb(words: list[str]) -> bool:
    """Say whether the words start with a verb in the third person, and not with a plural noun."""
    if lexicon().verb_lemma(words[0], "VBZ") is None or words[1:2] in (["of"], ["per"]):
        return False
    if words[0] in _NEW_PLURALS or (len(words) > 1 and _participle(words[1])):
        return False
    if words[0] in _VERBS_BEFORE_PREPOSITIONS and len(words) == 2:
        return words[1] in PREPOSITIONS
    return words[0] in _VERBS or "noun" not in word_classes(words[0])


def _yes_or_no(words: list[str]) -> list[str]:
    first, last, phrase = words[0], words[-1], " ".join(words)
    if len(words) == 2 and _participle(first) and last in ("in", "out", "on", "off", "up"):
        return [f"is {phrase}"]
    if last in PREPOSITIONS:
        return []
    if first in ("is", "was", "are", "has", "have") and words[1:]:
        verb = {"are": "is", "have": "has"}.get(first, first)
        describes = verb != "has" and _describes(last)
        return [f"{verb} {' '.join(words[1:]) if describes else _with_article(words[1:])}"]
    if first in ("can", "does", "did") or _is_verb(words):
        return [phrase] if words[1:] or first not in FUNCTION_WORDS else []
    if words[1:] and last in ("allowed", "included", "required", "accepted", "offered", "supported", "provided"):
        return [f"{lexicon().verb_form(str(lexicon().verb_lemma(last, 'VBN')), 'VBZ')} {_with_article(words[:-1])}"]
    if words[1:] and last in ("available", "enabled", "installed"):
        return [f"has {phrase}"]
    if first in PREPOSITIONS or (_participle(first) and words[1:2] and words[1] in PREPOSITIONS):
        return [f"is {phrase}"] if words[1:] else []
    if (
        len(words) == 2
        and word_classes(first) == {"adverb"}
        and (_participle(last) or "adjective" in word_classes(last))
    ):
        return [f"is {phrase}"]
    if len(words) == 1 and first in _INTRANSITIVE:
        return [f"has {phrase}"]
    if len(words) == 1 and _describes(first):
        return [f"is {phrase}"]
    if len(words) == 1 and re.fullmatch("[A-Za-z]{3,}([ai]ble|proof)", first) and not word_classes(first.lower()):
        return [f"is {first.lower()}"]
    if last in ("friendly", "free", "compatible", "accessible", "certified", "resistant", "safe", "ready", "compliant"):
        return [f"is {'-'.join(words)}"]
    if "noun" in word_classes(last) and lexicon().is_person(phrase):
        return [f"{'has' if lexicon().is_plural(phrase) else 'is'} {_with_article(words)}"]
    if "noun" in word_classes(last) and (lexicon().noun_class(phrase) == "artifact" or lexicon().is_plural(phrase)):
        return [f"has {_with_article(words)}"]
    return [f"is marked {{answer}} for {phrase}"]


def _valued(words: list[str]) -> list[str]:
    if words[0] in ("first", "last") and words[1:] and _participle(words[1]) and words[2:] in ([], ["at"], ["on"]):
        verb, active = words[1], words[1] in _INTRANSITIVE
        if words[0] == "last":  # "for the last time" would say that there will be no other
            return [f"{verb} most recently on {{date}}" if active else f"was most recently {verb} on {{date}}"]
        return [f"{verb if active else f'was {verb}'} for the first time on {{date}}"]
    if len(words) == 1 and words[0] in _TIMED:
        return [f"{words[0]} on {{date}}"]
    if len(words) == 3 and words[0] in _PURPOSES and words[1] == "to" and "verb" in word_classes(words[2]):
        return [f"is {' '.join(words)} {{anything}}"]
    lead = f"{words[0]} " if words[1:] and words[0].endswith("ly") and word_classes(words[0]) == {"adverb"} else ""
    rest = words[bool(lead) :]
    if rest[0] in ("is", "was", "are", "has", "does", "did", "can") and rest[1:]:
        return _after_auxiliary(rest)
    if _is_verb(rest):
        return [f"{lead}{_governing(rest)}"]
    if len(rest) == 2 and _participle(rest[0]) and rest[1] in ("up", "down", "out", "off"):
        return [f"was {' '.join(rest)} on {{date}}"]
    if _participle(rest[0]) and (len(rest) == 1 or rest[1] in PREPOSITIONS):
        return _from_participle(lead, rest)
    if words[0] in ("from", "in") and words[1:] and PREPOSITIONS.isdisjoint(words[1:]):
        return [f"is {words[0]} the {' '.join(word for word in words[1:] if word != 'the')} {VALUE}"]
    return _linking(words) if words[-1] in PREPOSITIONS else _counted(words)


def _governing(words: list[str]) -> str:
    """Return words that govern the value: "decays to X", and with a last noun "cites the work X"."""
    if len(words) == 1 or words[-1] in PREPOSITIONS:
        return f"{' '.join(words)} {{anything}}"
    start = max(n for n, word in enumerate(words) if n == 0 or (word in PREPOSITIONS and word != "of")) + 1
    noun = [word for word in words[start:] if word not in ("a", "an", "the")]
    return f"{' '.join(words[:start])} the {' '.join(noun)} {{name}}"


def _after_auxiliary(words: list[str]) -> list[str]:
    verb, rest = words[0].replace("are", "is"), words[1:]
    if verb in ("does", "did", "can"):
        if "verb" not in word_classes(rest[min(rest[0] == "not", len(rest) - 1)]):
            return []
        return [f"{verb} {'not ' * (rest[0] == 'not')}{_governing(rest[rest[0] == 'not' :] or ['do'])}"]
    if rest[-1] in PREPOSITIONS:
        describes = len(rest) == 1 or _participle(rest[-2]) or "noun" not in word_classes(rest[-2])
        return [f"{verb} {' '.join(rest[:-1] if describes else [_with_article(rest[:-1])])} {rest[-1]} {{anything}}"]
    if verb == "has" and PREPOSITIONS.isdisjoint(rest):
        return _counted(rest)
    if PREPOSITIONS.isdisjoint(rest):
        return [f"{verb} {rest[0]} {{anything}}"] if len(rest) == 1 and _participle(rest[0]) else []
    if rest[0] in PREPOSITIONS and rest[1] == "its":
        return [f"{verb} {VALUE} {' '.join(rest)}"]
    last = max(n for n, word in enumerate(rest) if word in PREPOSITIONS)
    noun = " ".join(word for word in rest[last + 1 :] if word not in ("a", "the"))
    return [f"{verb} {' '.join(rest[: last + 1])} the {noun} {{name}}"]


def _from_participle(lead: str, words: list[str]) -> list[str]:
    verb, by = words[0], "by" in words
    active = verb in _INTRANSITIVE and not by
    start = lead if active else f"{'is' if verb in _STATES and not lead else 'was'} {lead}"
    dated = (
        [f"{lead if active else f'was {lead}'}{verb} on {{date}}"] if words[1:] in ([], ["at"], ["on"], ["in"]) else []
    )
    if len(words) > 1:
        return [*dated, start + _governing(words)]
    return [*dated, f"{start}{verb} {{name}}"] if verb in _NAMING else dated


def _linking(words: list[str]) -> list[str]:
    """For a name that ends in a preposition: "enemy of", "similar to", "lyrics by", "territory claimed by"."""
    head, link = words[:-1], words[-1]
    if not head or head[0] in PREPOSITIONS:
        return [f"is {' '.join(words)} {{anything}}"] if link != "of" or head else []
    # Which of the two is the "level above", or the "surface played on"? Such a name is quoted instead.
    links = (
        ("by", "to")
        if _participle(head[-1]) and head[1:]
        else ("of", "for", "in", "to", "at", "on", "from", "by", "with", "since")
    )
    if (link not in links and "noun" in word_classes(head[0])) or not AUXILIARIES.isdisjoint(head):
        return []
    if len(head) > 1 and _participle(head[-1]):
        verb = "has" if lexicon().is_plural(" ".join(head[:-1])) else "is"
        return [f"{verb} {_with_article(head[:-1])} {head[-1]} {link} {{anything}}"]
    if link == "since":
        return [
            f"has been {_with_article(head) if lexicon().is_person(head[-1]) else ' '.join(head)} since {{anything}}"
        ]
    classes = word_classes(head[-1])
    if "adjective" in classes and ("noun" not in classes or link != "of"):
        return [f"is {' '.join(words)} {{anything}}"]
    if "noun" not in classes and (classes or link != "of"):
        return []
    if link in ("by", "with") or lexicon().is_plural(" ".join(head)):
        return [f"has {_with_article(head)} {link} {VALUE}"]
    phrase = " ".join(head)
    article = (
        ""
        if head[0] == "part"
        else "the "
        if head[-1] in ("opposite", "inverse", "seat")
        else f"{lexicon().article(phrase)} "
    )
    return [f"is {article}{phrase} {link} {{anything}}"]


def _counted(words: list[str]) -> list[str]:
    """For numbers: "has 12 rooms", "has a boiling point of 78"."""
    phrase = " ".join(words)
    counted = re.fullmatch(r"(?:total )?(?:number|num|no|nb|count|n) (?:of )?(.+)|(.+) count", phrase)
    things = (counted[1] or lexicon().plural(counted[2])) if counted else phrase
    head = re.split(" (?:of|in|per|at|on|for|to|above) ", things)[0].rpartition(" ")[2]
    if head in ("digits", "numbers", "codes", "coordinates", "initials"):
        return []
    if head in _NEW_PLURALS or (lexicon().singular(head) != head and head not in _SUMS):
        first, _, rest = things.partition(" ")
        if rest and (bound := _BOUNDS.get(first, first)) in _BOUNDS.values():
            return [f"has {lexicon().article(bound)} {bound} of {{count}} {rest}"]
        return [f"has {{count}} {things}"]
    if not counted and " of " not in phrase and words[1:] and _NUMBERED.search(phrase):
        return [f"has {lexicon().article(phrase)} {phrase} of {{number}}"]
    if counted or _CODES.search(phrase) or re.search(" (of|to) ", phrase) or "noun" not in word_classes(head):
        return []
    if head in _SUMS:
        return [f"has {phrase} of {{amount}}"]
    measured = head in _MEASURES or lexicon().noun_class(head) in _MEASURED
    return [f"has {lexicon().article(phrase)} {phrase} of {{amount}}"] if measured else []
