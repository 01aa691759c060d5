"""Settle, once for a line, what part of speech each <word> is and which slot it agrees with.

    {count} direct <flight> to {cities} <matches>. <It> <leaves> at {time:time}.

- A noun agrees with the slot before it, across adjectives: <flight> with {count}. With none there, it agrees with the
  slot that it introduces, as in "your <card> {cards}", or else with what was counted last.
- A verb agrees with its subject: the nearest slot or <word> before it that follows no preposition. That is <flight>
  for <matches>, since {cities} follows "to". After "there", or with nothing before it, it looks ahead.
- A pronoun agrees with what was counted last: <It> with {count}.

These rules read neighbouring words and build no parse. Where they choose wrongly, the line names the slot: <is:count>.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from realizer.english.closed_classes import PREPOSITIONS
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.forms.schema import MODALS
from realizer.responses.lines.pieces import Article, Controller, Optional, Piece, Role, Slot, Word
from realizer.responses.words import BEFORE_ZERO, CLAUSE_OPENERS, DETERMINERS, POINTERS, PRONOUNS, RELATIVES, VERBS

_TOKEN = re.compile(r"[\w'’-]+|[.!?](?!\w)|[,;:()\n]")
_ENDS = frozenset(".!?\n")
_MOST_BETWEEN = 3  # words between a count and its noun, or between a preposition and its object
_AMOUNTS = ("money", "duration")  # formats that say one thing, whatever their number
_PAIRS: dict[str, tuple[Role, tuple[str, str]]] = {
    **{word: ("verb", pair) for pair in VERBS.items() for word in pair},
    **{word: ("pronoun", pair) for pair in PRONOUNS.items() for word in pair},
    "them": ("pronoun", ("it", "them")),
}


class _Item(NamedTuple):
    piece: str | Slot | Word  # a string is one lower-case word or mark
    within: tuple[int, ...]  # the alternatives of optional parts that hold it


def link(pieces: Sequence[Piece]) -> None:
    """Give each word its role and its controller, and tell each slot what stands around it."""
    line = _Line(list(_flattened(pieces, ())))
    for index, (piece, _) in enumerate(line.items):
        if isinstance(piece, Word):
            line.classify(index, piece)
        elif isinstance(piece, Slot):
            before, after = line.at(index - 1), line.at(index + 1)
            piece.determined = before in DETERMINERS
            piece.zero = "zero" if piece.determined or before in BEFORE_ZERO else "no"
            piece.article = before in ("a", "an")
            piece.ends_phrase = isinstance(after, str) and _ends_phrase(after)
            link(piece.each)
    for index, (piece, _) in enumerate(line.items):
        if isinstance(piece, Word):
            line.mark_counts(index, piece)
            piece.controller = piece.controller or line.controller(index, piece)
            if piece.controller is None:
                word = "|".join(piece.forms)
                advice = f"name one, as in <{word}:count>, or write << for a plain <"
                raise InputError(f"<{word}> has no slot to agree with; {advice} (column {piece.column})")


def _flattened(pieces: Sequence[Piece], within: tuple[int, ...]) -> Iterator[_Item]:
    for piece in pieces:
        if isinstance(piece, Optional):
            for alternative in piece.alternatives:
                yield from _flattened(alternative, (*within, id(alternative)))
        elif isinstance(piece, Slot | Word):
            if isinstance(piece, Slot) and piece.preposition:
                yield _Item(piece.preposition, within)
            yield _Item(piece, within)
        elif isinstance(piece, str | Article):
            text = piece if isinstance(piece, str) else piece.word
            yield from (_Item(token, within) for token in _TOKEN.findall(text.lower()))


@lru_cache(maxsize=1)
def _lexicon() -> Lexicon:
    return Lexicon()


class _Line:
    def __init__(self, items: list[_Item]) -> None:
        self.items = items

    def at(self, index: int) -> str | Slot | Word:
        return self.items[index].piece if 0 <= index < len(self.items) else "."

    def classify(self, index: int, word: Word) -> None:
        """Set a word's role. A word of the closed classes also gets both its forms."""
        text, before = word.forms[0].lower().replace("’", "'"), self.at(index - 1)
        if word.source:
            word.role = "noun"
        elif len(word.forms) > 1:
            one, many = (form.lower().partition(" ")[0] for form in word.forms[-2:])
            is_verb = _lexicon().verb_lemma(one, "VBZ") == many
            word.role = _PAIRS[one][0] if one in _PAIRS else "verb" if is_verb else "given"
        elif text in _PAIRS:
            word.role, forms = _PAIRS[text]
            forms = ("it", "them") if text == "it" and not self._is_subject(index) else forms
            word.forms = tuple(form.capitalize() if word.forms[0][0].isupper() else form for form in forms)
        elif self._follows_subject(index):
            word.role = "verb"
        elif before not in DETERMINERS and _lexicon().verb_lemma(text, "VBZ"):
            word.role = "verb"
            word.may_be_noun = _lexicon().is_plural(text) and bool(self._counts(index)) and not self._has_subject(index)

    def _has_subject(self, index: int) -> bool:
        """Whether a subject stands further back, before a prepositional phrase: "{n} <bus> to {city} <leaves>"."""
        earlier = self._visible(index, range(index - 1, -1, -1), sentence=True)
        return self._after_preposition(index) and any(not self._after_preposition(other) for other, _ in earlier)

    def _follows_subject(self, index: int) -> bool:
        before = self.at(index - 1)
        if isinstance(before, Word) and before.may_be_noun:
            return True
        if isinstance(before, Word):
            return before.role in ("noun", "pronoun") and not _determines(before)
        return self._follows_relative(index)

    def _follows_relative(self, index: int) -> bool:
        head = self.at(index - 3 if self.at(index - 2) == "," else index - 2)
        return self.at(index - 1) in RELATIVES and isinstance(head, Word | Slot)

    def _is_subject(self, index: int) -> bool:
        before, after = self.at(index - 1), self.at(index + 1)
        if isinstance(before, Word):
            return before.forms[0].lower() in VERBS and self._opens_clause(index - 1)  # "<Is> <it> ready?"
        return self._opens_clause(index) or isinstance(after, Word) or after in MODALS or before in MODALS

    def _opens_clause(self, index: int) -> bool:
        before = self.at(index - 1)
        return isinstance(before, str) and (not before[0].isalnum() or before in CLAUSE_OPENERS or before in POINTERS)

    def _counts(self, index: int) -> tuple[Slot, ...]:
        """Return the slots in the noun phrase that ends here, nearest first."""
        slots: list[Slot] = []
        for distance, (piece, within) in enumerate(reversed(self.items[:index])):
            if isinstance(piece, Slot):
                slots += (
                    [piece] if piece.format in ("", "count", "number", "words") and self._sees(index, within) else []
                )
            elif isinstance(piece, Word) or distance >= _MOST_BETWEEN or not _describes(piece, surely=bool(slots)):
                break
        return tuple(slots)

    def mark_counts(self, index: int, word: Word) -> None:
        if word.role == "noun" or word.may_be_noun or (word.role == "given" and len(word.forms) == 2):
            counts = self._counts(index)
            for place, slot in enumerate(counts):
                if word.controller is None:
                    slot.counts, slot.nearer = True, counts[:place]
                else:
                    slot.counts = slot.path == word.controller.slots[0].path

    def controller(self, index: int, word: Word) -> Controller | None:
        before, after = self.at(index - 1), self.at(index + 1)
        if (word.role in ("noun", "given") or word.may_be_noun) and (counts := self._counts(index)):
            # "to {city} <for|totalling>" and "with {m} <stop|stops>" differ only in whether the slot holds a number.
            subject = self._subject(index) if word.role == "given" and self._has_subject(index) else None
            return Controller(counts + (subject.slots if subject else ()))
        if word.role == "pronoun" and not (_determines(word) and isinstance(after, Slot | Word)):
            return self._last_counted(index) or self._subject(index, anywhere=True) or self._ahead(index)
        if word.role == "verb" and self._follows_relative(index):
            return self._last_counted(index, sentence=True) or self._subject(index, anywhere=True)
        if word.role in ("verb", "given") and before not in POINTERS and (subject := self._subject(index)):
            return subject
        introduced = self._ahead(index, by_length=word.role == "noun", objects=False)
        return (
            introduced or self._last_counted(index) or self._subject(index, anywhere=True) or self._ahead(index, True)
        )

    def _sees(self, index: int, within: tuple[int, ...]) -> bool:
        """Whether what stands in these optional parts is said whenever the word at `index` is."""
        return within == self.items[index].within[: len(within)]

    def _visible(self, index: int, others: range, sentence: bool) -> Iterator[tuple[int, Slot | Word]]:
        """Yield the slots and words at these places that are said whenever the word at `index` is."""
        for other in others:
            piece, within = self.items[other]
            if isinstance(piece, str):
                if sentence and piece in _ENDS:
                    return
            elif self._sees(index, within):
                yield other, piece

    def _last_counted(self, index: int, sentence: bool = False) -> Controller | None:
        """Return the controller of the nearest earlier word, or else of the nearest `:count`."""
        earlier = list(self._visible(index, range(index - 1, -1, -1), sentence))
        heads = [(other, piece) for other, piece in earlier if sentence or not self._after_preposition(other)]
        for _, piece in (*heads, *earlier):
            if isinstance(piece, Word):
                return piece.controller
            if piece.format == "count":
                return Controller((piece,))
        return None

    def _subject(self, index: int, anywhere: bool = False) -> Controller | None:
        for other, piece in self._visible(index, range(index - 1, -1, -1), sentence=not anywhere):
            if anywhere or not self._after_preposition(other):
                if isinstance(piece, Word) and piece.controller:
                    return piece.controller._replace(joined=self._is_joined(other - len(self._counts(other))))
                if isinstance(piece, Slot) and piece.format not in _AMOUNTS and not self._is_named_by_word(other):
                    return Controller((piece,), joined=self._is_joined(other))
        return None

    def _is_joined(self, index: int) -> bool:
        """Whether what starts here is the second half of "{a} and {b}", in a part that is always said."""
        if self.at(index - 1) != "and" or not isinstance(self.at(index - 2), Slot):
            return False
        return not self._after_preposition(index) and self._sees(index, self.items[index - 2].within)

    def _is_named_by_word(self, index: int) -> bool:
        """Whether a slot belongs to the noun before it, which then is the subject: "<seat> {seats}"."""
        before = self.at(index - 1)
        return isinstance(before, Word) and before.role == "noun"

    def _ahead(self, index: int, by_length: bool = False, objects: bool = True) -> Controller | None:
        for other, piece in self._visible(index, range(index + 1, len(self.items)), sentence=not objects):
            if isinstance(piece, Word):
                by_length = by_length or piece.role == "noun"
                if piece.controller:
                    return piece.controller
            elif piece.format not in _AMOUNTS and (objects or not self._after_preposition(other)):
                following = self.at(other + 1)
                counts = piece.format == "count" or (isinstance(following, Word) and following.role == "noun")
                return Controller((piece,), by_length and not counts)
        return None

    def _after_preposition(self, index: int) -> bool:
        """Whether a slot or word stands in a prepositional phrase, as both do in "from {a} and {b}"."""
        between = 0
        for other in range(index - 1, -1, -1):
            piece = self.at(other)
            if piece in PREPOSITIONS:
                return True
            if isinstance(piece, Word) and piece.role == "verb":
                return False
            if isinstance(piece, str):
                joins = piece in ("and", "or") and isinstance(self.at(other - 1), Slot)
                between += 1
                if not piece[0].isalnum() or (piece in CLAUSE_OPENERS and not joins) or between > _MOST_BETWEEN:
                    return False
        return False


def _ends_phrase(token: str) -> bool:
    return not token[0].isalnum() or token in PREPOSITIONS or token in CLAUSE_OPENERS


def _describes(token: str, surely: bool) -> bool:
    """Whether a word can stand between a count and its noun. The verb of "order {id} has {n} <item>" cannot."""
    if _ends_phrase(token) or token in DETERMINERS:
        return False
    return not surely or "adjective" in _lexicon().word_classes(token)


def _determines(word: Word) -> bool:
    return word.role == "pronoun" and word.forms[-2].lower() in DETERMINERS
