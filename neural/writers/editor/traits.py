"""What the editor sees of a text: its words, and where its values stand, but not the values themselves.

    Born in Bilbao, he died in Lima.    is read as    born in [place of birth] , <pronoun> died in [place of death] .

That has traits such as "a participle of birth leads to a death", "two values in the last sentence" and "born in".
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from realizer.english.closed_classes import FUNCTION_WORDS, PRONOUNS
from realizer.tables.frames.frame import TOPICS, Frame
from realizer.tables.frames.words import stem
from realizer.tables.interpret import Entity, Statement

Token = str | Frame  # a word, or a value of that slot
NAME, PRONOUN, OTHER = "<name>", "<pronoun>", "<other>"
_TOKEN = re.compile(r"'s|\w+|\S")
_LINKS = (".", PRONOUN, NAME, "who", "that", "which", "and", "with", "(", ",")  # the first that fits names a gap
_WORDS_IN_A_STEP = 6  # lengths are counted in such steps
_MOST = 6  # larger counts are alike
_DOUBT = 4  # nats that count as one


def traits(
    sentences: Sequence[str], logprob: float | None, statements: Sequence[Statement], entity: Entity
) -> dict[str, float]:
    """Return how much a text has of each trait. Those of its shape count again for its sort of subject."""
    read = _read(sentences, statements, entity)
    tokens = [token for sentence in read for token in sentence]
    sort = "record" if any(each.frame.topic == "record" for each in statements) else str(entity.kind == "person")
    shape = [*_lengths(sentences, read), *_repeats(sentences, read), *_order(read)]
    shape += ["planned"] * (logprob is None)
    counts = Counter([*shape, *(f"{sort}: {each}" for each in shape), *_wording(tokens), *_company(read)])
    doubt = min(-(logprob or 0), 2 * _DOUBT) / _DOUBT
    return {**counts, "doubt": doubt, f"{sort}: doubt": doubt, "any doubt": doubt**0.5}


def _read(sentences: Sequence[str], statements: Sequence[Statement], entity: Entity) -> list[list[Token]]:
    """Return each sentence's tokens, in which a value or a list is its slot's frame."""
    meanings: dict[str, list[Token]] = {}
    for statement in (each for whole in statements for each in (whole, *whole.partners)):
        for item in statement.items:
            meanings.setdefault(item.shown.text, []).append(statement.frame)
    meanings |= {name.text: [NAME] for name in (entity.name, entity.short) if name}
    known = "|".join(map(re.escape, sorted(filter(None, meanings), key=len, reverse=True)))
    finder = re.compile(rf"(?<!\w)(?:{known})(?!\w)|{_TOKEN.pattern}")
    read = []
    for sentence in sentences:
        tokens: list[Token] = []
        for text in finder.findall(sentence):
            options = meanings.get(text) or [_word(text, not tokens)]
            token = options.pop(0) if options[1:] else options[0]  # two slots can have one value
            if isinstance(token, Frame) and token in tokens[-4:]:
                del tokens[tokens.index(token, -4) :]
            tokens.append(token)
        read.append(tokens)
    return read


def _word(text: str, first: bool) -> str:
    word = text.lower() if first else text
    return PRONOUN if PRONOUNS.get(word) == word else OTHER if word != word.lower() or word.isdigit() else word


def _values(tokens: Sequence[Token]) -> list[Frame]:
    return [token for token in tokens if isinstance(token, Frame)]


def _slot(frame: Frame) -> str:
    return frame.name if frame.known else "?"


def _lengths(sentences: Sequence[str], read: Sequence[Sequence[Token]]) -> Iterator[str]:
    """Yield the size of each sentence, in values, words and joints, and how uneven the sentences are."""
    lengths = [len(sentence.split()) // _WORDS_IN_A_STEP for sentence in sentences]
    for number, (sentence, tokens) in enumerate(zip(sentences, read, strict=True)):
        place = "first" if not number else "last" if number == len(read) - 1 else "middle"
        yield "sentence"
        yield f"{place} values {min(len(_values(tokens)), _MOST)}"
        yield f"{place} length {min(lengths[number], _MOST)}"
        yield f"ands {sentence.count(' and ')}"
        yield f"commas {min(sentence.count(','), _MOST)}"
        yield f"{place} joints {' '.join(token for token in tokens if isinstance(token, str) and token in _LINKS)}"
    yield from ["uneven"] * (max(lengths) - min(lengths))


def _repeats(sentences: Sequence[str], read: Sequence[Sequence[Token]]) -> Iterator[str]:
    """Yield each word that comes again, in its sentence or a later one, and each start that is like the last."""
    said: set[str] = set()
    for sentence in sentences:
        words = [stem(word) for word in re.findall(r"[^\W\d]{3,}", sentence.lower()) if word not in FUNCTION_WORDS]
        yield from ["again in a sentence"] * (len(words) - len(set(words)))
        yield from ["again"] * len(said.intersection(words))
        said.update(words)
    own = Counter(token for tokens in read for token in tokens if isinstance(token, str) and token.isalpha())
    for word, count in own.items():
        yield from [f"again {word if word in FUNCTION_WORDS else 'a word of its own'}"] * (count - 1)
    yield from ("same start" for one, other in pairwise(read) if one[0] == other[0])


def _order(read: Sequence[Sequence[Token]]) -> Iterator[str]:
    """Yield how far a text keeps the frames' order, and keeps a topic together."""
    placed = [(frame, number) for number, tokens in enumerate(read) for frame in _values(tokens)]
    ranks = sorted({(TOPICS.index(frame.topic), frame.rank) for frame, _ in placed})
    places = [(ranks.index((TOPICS.index(frame.topic), frame.rank)), frame.topic, n) for frame, n in placed]
    for (rank, topic, number), (later_rank, later_topic, later_number) in combinations(places, 2):
        yield from ["out of order"] * (later_rank < rank and number > 0)
        yield from ["topic split"] * (topic == later_topic != "record" and number != later_number)
    for (rank, topic, number), (next_rank, next_topic, next_number) in pairwise(places):
        yield f"step {max(-2, min(next_rank - rank, 3))} {number == next_number}"
        yield f"same topic {topic == next_topic} {number == next_number}"


def _wording(tokens: Sequence[Token]) -> Iterator[str]:
    """Yield the short runs of words, with a value as any value, as its topic, and as its slot."""
    plain = [token if isinstance(token, str) else "_" for token in tokens]
    for size in (1, 2, 3):
        yield from (" ".join(plain[at : at + size]) for at in range(len(plain) - size + 1))
    for at, token in enumerate(tokens):
        if isinstance(token, Frame):
            yield f"{' '.join(plain[max(0, at - 2) : at])} [{_slot(token)}]"
            yield f"[{token.topic}] {' '.join(plain[at + 1 : at + 2])}"


def _company(read: Sequence[Sequence[Token]]) -> Iterator[str]:
    """Yield which slots and topics open the text, share a sentence and follow each other, and what joins them."""
    for number, tokens in enumerate(read):
        values = _values(tokens)
        if not number:
            yield from (each for frame in values for each in (f"opens [{_slot(frame)}]", f"opens {frame.topic}"))
        yield f"topics {' '.join(dict.fromkeys(frame.topic for frame in values))}"
        yield from {f"with {sorted((one.topic, other.topic))}" for one, other in combinations(values, 2)}
        if values[1:] and str(tokens[0]).endswith(("ed", "n")) and isinstance(tokens[0], str):
            yield from ("participle", f"participle {values[0].topic} {values[-1].topic}")
    tokens = [token for sentence in read for token in sentence]
    places = [(at, token) for at, token in enumerate(tokens) if isinstance(token, Frame)]
    yield from {f"{one.topic} before {other.topic}" for one, other in combinations(_values(tokens), 2)}
    for (start, one), (end, other) in pairwise(places):
        link = next((each for each in _LINKS if each in tokens[start + 1 : end]), "")
        yield from (f"[{_slot(one)}] [{_slot(other)}] {link == '.'}", f"{one.topic} {link} {other.topic}")
        yield f"{one.topic} {link}"
