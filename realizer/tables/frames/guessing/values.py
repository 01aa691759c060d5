"""Word a slot that has a value, where its name makes a clause.

rebuilt by         was rebuilt by {anything}
number of rooms    has {number} rooms
bill depth         has a bill depth of {amount}
"""

import re

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, PARTICLES, PREPOSITIONS, PRONOUNS
from realizer.tables.frames.guessing.shapes import (
    describes,
    is_participle,
    starts_with_verb,
    with_article,
)
from realizer.tables.frames.vocabulary import pattern, word_list, word_map
from realizer.tables.frames.wording import VALUE
from realizer.tables.frames.words import Words


def value_clauses(tokens: list[str], words: Words) -> list[str]:
    """Return the clauses that the words make with a value, the most natural first."""
    if tokens[-1] in PRONOUNS:
        return []  # "named after him" has its object already
    if (
        tokens[0] in ("first", "last")
        and tokens[1:]
        and is_participle(tokens[1], words)
        and tokens[2:] in ([], ["at"], ["on"])
    ):
        verb, active = tokens[1], tokens[1] in word_list("intransitives")
        if tokens[0] == "last":  # "for the last time" would say that there will be no other
            return [f"last {verb} on {{date}}" if active else f"was last {verb} on {{date}}"]
        return [f"{verb if active else f'was {verb}'} for the first time on {{date}}"]
    if len(tokens) == 1 and tokens[0] in word_list("timed_verbs"):
        return [f"{tokens[0]} on {{date}}"]
    if len(tokens) == 2 and tokens[0] in word_list("errands") and tokens[1] in PREPOSITIONS - {"by", "of"}:
        done = words.lexicon.verb_form(tokens[0], "VBN")
        return [f"should be {done} {tokens[1]} {{{placeholder}}}" for placeholder in ("date", "anything")]
    if tokens[0] == "per" and len(tokens) == 2:
        return [f"comes to {{amount}} per {tokens[1]}"]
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
    if starts_with_verb(rest, words):
        return [f"{lead}{_governing(rest)}"]
    if len(rest) == 2 and is_participle(rest[0], words) and rest[1] in PARTICLES:
        return [f"was {' '.join(rest)} on {{date}}"]
    if is_participle(rest[0], words) and (len(rest) == 1 or rest[1] in PREPOSITIONS):
        return _from_participle(lead, rest)
    if tokens[0] in ("from", "in") and tokens[1:] and PREPOSITIONS.isdisjoint(tokens[1:]):
        return [f"is {tokens[0]} the {' '.join(word for word in tokens[1:] if word != 'the')} {VALUE}"]
    return _linking(tokens, words) if tokens[-1] in PREPOSITIONS else _counted(tokens, words)


def possession_clauses(tokens: list[str], words: Words, quantity: bool) -> list[str]:
    """Return "has a bill depth of {amount}" or "has a {adjective} finish", which can share their verb with others."""
    tokens = tokens[tokens[0] == "has" :]
    phrase, last = " ".join(tokens), tokens[-1]
    if last in word_list("described_nouns") and len(tokens) <= 2 and not quantity:
        return [f"has a {{quality}} {phrase}"]
    if len(tokens) == 2 and last in word_list("qualities") and words.lexicon.noun_class(tokens[0]) == "artifact":
        return [f"has a {{genre}} {tokens[0]}"] if words.is_count_noun(tokens[0]) else []  # "a paper filter"
    if timed := pattern("timed_slots").fullmatch(phrase):
        return [
            f"{each} {timed[2]}" for each in possession_clauses(timed[1].split(), words, quantity) if "amount" in each
        ]
    head = re.split(" (?:per|at|on|in|for) ", phrase)[0].rpartition(" ")[2]
    is_noun = "noun" in words.classes(head.lower()) or not words.is_common(head.lower()) or head.isupper()
    if not quantity or not is_noun or re.search(" (of|to) ", phrase) or last.isdigit() or last == "no":
        return []
    if tokens == [head] and head in word_list("outcomes"):
        return [f"has {{amount}} {head}"]
    if head == last and head in word_list("stuffs"):
        return [f"has a {phrase} content of {{share}}", f"has {{measure}} of {phrase}"]
    if head == last and words.lexicon.noun_class(head) == "substance" and words.lexicon.is_mass(head):
        return [f"has a {phrase} content of {{amount}}"]
    return [f"has {'' if words.lexicon.is_plural(head) and not head.isupper() else 'a '}{phrase} of {{amount}}"]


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
        is_adjective = len(rest) == 1 or is_participle(rest[-2], words) or "noun" not in words.classes(rest[-2])
        said = " ".join(rest[:-1]) if is_adjective else with_article(rest[:-1], words)
        return [f"{verb} {said} {rest[-1]} {{anything}}"]
    if verb == "has" and PREPOSITIONS.isdisjoint(rest):
        return _counted(rest, words)
    if PREPOSITIONS.isdisjoint(rest):
        return [f"{verb} {rest[0]} {{anything}}"] if len(rest) == 1 and is_participle(rest[0], words) else []
    if rest[0] in PREPOSITIONS and rest[1] == "its":
        return [f"{verb} {VALUE} {' '.join(rest)}"]
    last = max(n for n, word in enumerate(rest) if word in PREPOSITIONS)
    noun = " ".join(word for word in rest[last + 1 :] if word not in ("a", "the"))
    return [f"{verb} {' '.join(rest[: last + 1])} the {noun} {{name}}"]


def _from_participle(lead: str, tokens: list[str]) -> list[str]:
    verb, by = tokens[0], "by" in tokens
    active = verb in word_list("intransitives") and not by
    is_held = verb in word_list("held_on_a_day")
    copula = "is" if verb in word_list("states") and not lead else "was"
    start = lead if active else f"{copula} {lead}"
    dated = (
        [f"{lead if active and not is_held else f'was {lead}'}{verb} on {{date}}"]
        if tokens[1:] in ([], ["at"], ["on"], ["in"])
        else []
    )
    if len(tokens) > 1:
        return [*dated, start + _governing(tokens)]
    dated.append(dated[0].replace("on {date}", "from {span}"))
    return [*dated, f"{start}{verb} {{name}}"] if verb in word_list("naming_participles") else dated


def _linking(tokens: list[str], words: Words) -> list[str]:
    """For a name that ends in a preposition: "enemy of", "similar to", "lyrics by", "territory claimed by"."""
    head, link = tokens[:-1], tokens[-1]
    if not head or head[0] in PREPOSITIONS | PARTICLES:
        return [f"is {' '.join(tokens)} {{anything}}"] if link != "of" or head else []
    # Which of the two is the "level above", or the "surface played on"? Such a name is quoted instead.
    links = (
        ("by", "to")
        if is_participle(head[-1], words) and head[1:]
        else ("of", "for", "in", "to", "at", "on", "from", "by", "with", "since")
    )
    is_noun = "noun" in words.classes(head[0]) or (head[0].isupper() and "noun" in words.classes(head[-1]))
    if (link not in links and is_noun) or not AUXILIARIES.isdisjoint(head):
        return []
    if len(head) > 1 and is_participle(head[-1], words):
        verb = "has" if words.lexicon.is_plural(" ".join(head[:-1])) else "is"
        return [f"{verb} {with_article(head[:-1], words)} {head[-1]} {link} {{anything}}"]
    if len(head) == 1 and link != "of" and words.lexicon.verb_lemma(head[0], "VBD") and link in ("to", "with"):
        return []  # "spoke to"
    if link == "since":
        state = with_article(head, words) if words.lexicon.is_person(head[-1]) else " ".join(head)
        return [f"has been {state} since {{anything}}"]
    classes = words.classes(head[-1])
    if "adjective" in classes and ("noun" not in classes or link != "of"):
        return [f"is {' '.join(tokens)} {{anything}}"]
    if "noun" not in classes and (classes or link != "of"):
        return []
    if link in ("by", "with") or words.lexicon.is_plural(" ".join(head)):
        return [f"has {with_article(head, words)} {link} {VALUE}"]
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
    if counted and counted[2] and counted[2].rpartition(" ")[2] in word_list("uncounted_nouns"):
        return [f"has {words.lexicon.article(phrase)} {phrase} of {{number}}"]  # a stock count counts no stocks
    things = (counted[1] or words.lexicon.plural(counted[2])) if counted else phrase
    head = re.split(" (?:of|in|per|at|on|for|to|above) ", things)[0].rpartition(" ")[2]
    if head in word_list("uncounted_plurals"):
        return []
    if (
        len(tokens) == 2
        and tokens[0] in word_list("counted_units")
        and words.classes(tokens[1]) >= {"noun"}
        and not is_participle(tokens[1], words)
    ):
        return [f"has {{number}} {tokens[0]} of {tokens[1]}"]  # "years experience"
    if len(tokens) == 2 and tokens[1] in word_list("spent_units"):
        if words.lexicon.verb_lemma(tokens[0], "VBD") and tokens[0] in word_list("measuring_verbs"):
            return [f"{tokens[0]} {{number}} {tokens[1]}"]  # "lasted hours"
        if "noun" in words.classes(tokens[0]) and "adjective" not in words.classes(tokens[0]):
            return [f"has {{number}} {tokens[1]} of {tokens[0]}"]  # "rest seconds"
    if (
        len(tokens) == 2
        and words.lexicon.is_plural(tokens[0])
        and tokens[0] not in word_list("sums")
        and describes(tokens[1], words)
        and (is_participle(tokens[1], words) or tokens[1] in word_list("trailing_adjectives"))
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
