"""Choose the turns that the acts' network learns from: those whose text says its acts, and nothing else.

People often leave a slot out, or add what they remember of the conversation. A network that saw that would do it too.
"""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from corpora import DialogTurn, dialog_split, locate
from neural.acts.encoding import Encoded, Part, Tokens, encode
from neural.acts.rules import broken_rules
from neural.acts.ties import Sample, Ties, learn_ties
from neural.encoding.text import SENTENCE_ENDS, tokenize
from realizer.english.numbers import spell_count
from realizer.responses.acts.meaning.reading import read_acts
from realizer.responses.acts.meaning.schema import read_schema
from realizer.responses.acts.meaning.turn import plan_turn

CORPORA = ("sgd", "multiwoz")
_CAPITALS = re.compile(r"^(i|fahrenheit)\b")
_MOST_ALIKE = 200
_LONGEST = 60  # tokens


def usable_turns(corpus: str, split: str, limit: int | None = None) -> Iterator[Sample]:
    """Yield the system's turns whose texts keep the rules. Half of SGD's dialogs are read with their schema."""
    services = read_schema(locate(corpus) / split / "schema.json") if corpus == "sgd" else {}
    turns = (turn for turn in dialog_split(corpus, split) if turn.acts and not turn.is_user)
    for turn in islice(turns, limit):
        encoded = encode(plan_turn(read_acts(turn.acts), False, services if _is_even(turn) else {}))
        tokens = aligned(encoded, turn.text)
        if tokens and len(tokens) <= _LONGEST and not any(broken_rules(encoded, tokens)):
            yield encoded, tokens


def _is_even(turn: DialogTurn) -> bool:
    return zlib.crc32(turn.dialog.encode()) % 2 == 0


def tied_turns(samples: list[Sample]) -> tuple[list[Sample], Ties]:
    """Learn the ties, and keep the samples that have no word that their turn does not account for."""
    ties = learn_ties(samples)
    words = ((sample, {token for token in sample[1] if isinstance(token, str)}) for sample in samples)
    return [sample for sample, said in words if said <= ties.words(sample[0])], ties


def thinned(samples: list[Sample]) -> list[Sample]:
    """Keep only the first of the turns that are alike, so that training spends its steps on more than goodbyes."""
    seen: Counter[tuple[str, ...]] = Counter()
    kept = []
    for sample in samples:
        key = tuple(part.key for part in sample[0].parts)
        seen[key] += 1
        if seen[key] <= _MOST_ALIKE:
            kept.append(sample)
    return kept


def aligned(encoded: Encoded, text: str) -> Tokens | None:
    """Return a text's words, with records in place of values. None: it has a name or number that its acts lack."""
    tokens: list[str | int] = [*tokenize(text.replace("’", "'"))]
    if tokens[1:2] == [","] and str(tokens[0]).lower() in ("yes", "no"):
        del tokens[:2]  # the answer to a question that the acts do not show
    valued = [(index, part) for index, part in enumerate(encoded.parts) if part.value]
    rivals = Counter(part.value.lower() for _, part in valued)
    valued.sort(key=lambda each: (-len(each[1].value), not (each[1].detail and each[1].detail.unit)))
    for index, part in valued:
        if span := _span(tokens, part, rivals[part.value.lower()] > 1):
            tokens[span] = [index]
    words: list[str | int] = []
    for token in tokens:
        if isinstance(token, str):
            opens = not words or words[-1] in SENTENCE_ENDS or words[-1] == ":"
            word = _CAPITALS.sub(lambda found: found[0].capitalize(), token.lower())
            if any(map(str.isdigit, token)) or (token not in (word, token.lower()) and not opens):
                return None
            token = word
        words.append(token)
    return words


def _span(tokens: list[str | int], part: Part, ambiguous: bool) -> slice | None:
    """Find a value, in digits or in words. Of two equal numbers, each is the one before its own unit."""
    spellings = [tokenize(part.value.lower())]
    if part.value.isdecimal() and len(part.value) == 1:
        spellings.append([spell_count(int(part.value))])
    lowered = [token.lower() if isinstance(token, str) else "" for token in tokens]
    unit = part.detail.unit[:3] if part.detail else ""
    for words in spellings:
        spans = [slice(at, at + len(words)) for at in range(len(tokens)) if lowered[at : at + len(words)] == words]
        if ambiguous and unit:
            spans.sort(key=lambda span: not any(word.startswith(unit) for word in lowered[span.stop : span.stop + 2]))
        if spans:
            return spans[0]
    return None
