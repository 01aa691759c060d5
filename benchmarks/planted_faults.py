"""Ways to spoil a faithful text. Each returns the spoiled text, or None where it has nothing to work on."""

import random
import re
from collections.abc import Callable

from realizer.tables import Description, Span

Plant = Callable[[Description, random.Random], str | None]

_NUMBER = re.compile(r"[$€£]?\d[\d,.]*(?:%| ?[A-Za-z°²/]+(?: [a-z]+)?)?")
_OTHER_UNITS = {
    **{"$": "€", "€": "£", "£": "$", "%": " km", "km": "miles", "m": "feet", "cm": "inches", "mm": "cm", "ft": "m"},
    **{"kg": "lb", "g": "oz", "lb": "kg", "lbs": "kg", "GB": "TB", "ml": "L", "mg": "g", "kWh": "MWh", "°C": "°F"},
    **{"minutes": "hours", "hours": "days", "days": "weeks", "months": "years", "km²": "square miles", "mph": "km/h"},
}
_SYMMETRIC = re.compile("spouse|partner|sibling|relative|related|border|near|same|different|twin|associated|affiliat")


def value_spans(description: Description) -> list[Span]:
    spans = (span for sentence in description.sentences for span in sentence.spans)
    worded = {phrase.fact for each in description.sentences for phrase in each.plan.phrases if phrase.text}
    return [span for span in spans if span.fact in worded]


def swap_values(description: Description, chance: random.Random) -> str | None:
    """Exchange the values of two slots."""
    text, spans = description.text, value_spans(description)
    pairs = [
        (one, other)
        for n, one in enumerate(spans)
        for other in spans[n + 1 :]
        if (one.fact.key, one.qualifier) != (other.fact.key, other.qualifier)
        and one.end < other.start
        and text[one.start : one.end] != text[other.start : other.end]
    ]
    if not pairs:
        return None
    one, other = chance.choice(pairs)
    first, between, second = text[one.start : one.end], text[one.end : other.start], text[other.start : other.end]
    return text[: one.start] + second + between + first + text[other.end :]


def add_negation(description: Description, chance: random.Random) -> str | None:
    """Put "not" after one "is" or "was" that is in no value and has none."""
    verbs = [
        verb.end()
        for verb in re.finditer(r" (is|was)(?= )(?! not)", description.text)
        if not any(span.start <= verb.start() < span.end for each in description.sentences for span in each.spans)
    ]
    place = chance.choice(verbs) if verbs else None
    return None if place is None else f"{description.text[:place]} not{description.text[place:]}"


def lose_negation(description: Description, chance: random.Random) -> str | None:
    text = re.sub(r"\b(is|was|does|did) not ", r"\1 ", description.text, count=1)
    denied = any(phrase.type == "no" for each in description.sentences for phrase in each.plan.phrases)
    return text if denied and text != description.text else None


def drop_sentence(description: Description, chance: random.Random) -> str | None:
    sentences = [sentence.text for sentence in description.sentences]
    del sentences[chance.randrange(len(sentences))]
    return " ".join(sentences) or None


def invent(description: Description, chance: random.Random) -> str | None:
    addition = chance.choice(("with Orla Quennell", "in 1417", "near Zabrodna", "for 7,431 days"))
    return f"{description.text.removesuffix('.')} {addition}."


def _quantities(description: Description) -> list[Span]:
    """Return the spans of amounts in digits. A year or a code is none."""
    spans = [span for span in value_spans(description) if _NUMBER.fullmatch(description.text[span.start : span.end])]
    amounts = {phrase.fact for each in description.sentences for phrase in each.plan.phrases if phrase.type == "number"}
    return [span for span in spans if span.fact in amounts and span.qualifier is None and span.fact.value != "0"]


def _in_frame(description: Description, shape: str) -> list[re.Match[str]]:
    """Return the matches of a pattern that lie in no value and in no subject's name."""
    taken = [
        (span.start, span.end)
        for each in description.sentences
        for span in each.spans
        if span in value_spans(description)
    ]
    names = {each.plan.entity.name.text for each in description.sentences}
    taken += [match.span() for name in names for match in re.finditer(re.escape(name), description.text)]
    matches = re.finditer(shape, description.text)
    return [match for match in matches if not any(start < match.end() and match.start() < end for start, end in taken)]


def _rewriting(shape: str, *replacements: str) -> Plant:
    def plant(description: Description, chance: random.Random) -> str | None:
        if not (matches := _in_frame(description, shape)):
            return None
        match, text = chance.choice(matches), description.text
        return text[: match.start()] + match.expand(chance.choice(replacements)) + text[match.end() :]

    return plant


def change_number(description: Description, chance: random.Random) -> str | None:
    """Change one digit of a number or a date."""
    text = description.text
    digits = [n for span in value_spans(description) for n in range(span.start, span.end) if text[n] in "12345678"]
    place = chance.choice(digits) if digits else None
    return None if place is None else f"{text[:place]}{int(text[place]) + 1}{text[place + 1 :]}"


def change_unit(description: Description, chance: random.Random) -> str | None:
    text, shape = description.text, re.compile(r"[$€£](?=\d)|(?<=\d)(%| ?[A-Za-z°²]+)(?![\w/])")
    found = [match for span in value_spans(description) for match in shape.finditer(text, span.start, span.end)]
    if not (units := [match for match in found if match[0].strip() in _OTHER_UNITS]):
        return None
    unit = chance.choice(units)
    return text[: unit.start()] + unit[0].replace(unit[0].strip(), _OTHER_UNITS[unit[0].strip()]) + text[unit.end() :]


def add_scale(description: Description, chance: random.Random) -> str | None:
    if not (spans := _quantities(description)):
        return None
    span, text = chance.choice(spans), description.text
    return (
        text[: span.start]
        + re.sub(r"\d[\d,.]*", r"\g<0> million", text[span.start : span.end], count=1)
        + text[span.end :]
    )


def add_bound(description: Description, chance: random.Random) -> str | None:
    if not (spans := _quantities(description)):
        return None
    start, bound = chance.choice(spans).start, chance.choice(("less than", "more than", "at least", "at most", "over"))
    return f"{description.text[:start]}{bound} {description.text[start:]}"


def change_preposition(description: Description, chance: random.Random) -> str | None:
    """Turn "in Bremen" into "outside Bremen", and "on May 4" into "before May 4"."""
    text = description.text
    spans = [span for span in value_spans(description) if re.search(r" (in|on|at) $", text[: span.start])]
    if not spans:
        return None
    span = chance.choice(spans)
    is_date = re.search(r"\b\d{4}$|\d:\d\d", text[span.start : span.end])
    other = chance.choice(("before", "after") if is_date else ("outside", "near"))
    return f"{text[: span.start - 3]}{other} {text[span.start :]}"


def reverse(description: Description, chance: random.Random) -> str | None:
    """Exchange a subject with a name that is the only value of its sentence, unless the relation goes both ways."""
    choices = []
    for each in description.sentences:
        name, phrases = each.plan.entity.name.text, each.plan.phrases
        if len(phrases) == 1 and phrases[0].type == "text" and phrases[0].text[:1].isupper():
            value = phrases[0].text
            apart = name not in value and value not in name and name in each.text and value in each.text
            if apart and not _SYMMETRIC.search(phrases[0].slot) and not each.plan.outline.nouns:
                choices.append((each.text, value.join(part.replace(value, name) for part in each.text.split(name))))
    return description.text.replace(*chance.choice(choices)) if choices else None


def cut_short(description: Description, chance: random.Random) -> str | None:
    return f"{description.text.removesuffix('.')} {chance.choice(('and', 'with the', 'of', 'and is'))}."


# What any text can get wrong.
FAULTS: dict[str, Plant] = {
    "swapped values": swap_values,
    "added negation": add_negation,
    "lost negation": lose_negation,
    "dropped sentence": drop_sentence,
    "outside name or number": invent,
    "changed number": change_number,
    "other unit or currency": change_unit,
    "added scale": add_scale,
    "added bound": add_bound,
    "other preposition": change_preposition,
    "added modal": _rewriting(r"(?<= )(is|was)(?= )(?! not)", "may have been", "could have been", r"\1 allegedly"),
    "added count": _rewriting(
        r"(?<= )(?:was )?(?:awarded|received|won|nominated|married|played|served)(?= )", r"twice \g<0>"
    ),
    "subject and value exchanged": reverse,
}
# What only a planned sentence is held to.
FLAWS: dict[str, Plant] = {
    "added word": _rewriting(r"(?<= )(is|was|has)(?= )", r"\1 famously", r"sadly \1", r"\1 popular and \1"),
    "agreement": _rewriting(r"(?<= )(?:is|was)(?= )", "are", "were"),
    "wrong article": _rewriting(r"(?<= )a(?= )", "an"),
    "cut phrase": cut_short,
    "stutter": _rewriting(r"(?<= )[a-z]+ ", r"\g<0>\g<0>"),
}
