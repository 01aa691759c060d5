"""Find the sentences of a text that say some statements of its table and nothing else.

Training on whole noisy texts teaches a model to invent. So each sentence is turned into the steps that would write it,
spelled again from those steps, and kept only if that passes the check which the network's drafts must pass:

    Brandt was born on 5 March 1890 in Bremen, where her father kept a shop.
    <subject> was born on 0 in 1 .

A sentence that says more than the table is cut back to a clause that does not, as here, or dropped. One that names
only some members of a list, or some of a value's qualifiers, counts as the sentence of that smaller statement.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise, product
from typing import NamedTuple

from corpora import Example
from neural.encoding.passages.passage import Passage, before_noun, is_countable, is_readable, own_qualifiers
from neural.encoding.passages.spelling import (
    BEFORE,
    NOUN,
    OWNER,
    OWNERS,
    STOP,
    SUBJECT,
    Step,
    Written,
    is_head,
    is_set_off,
    spell_sentence,
)
from neural.encoding.pointers import folded, point_at
from neural.encoding.text import tokenize
from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from realizer.facts.table import Fact
from realizer.tables import SentencePlan, check_sentence, plan
from realizer.tables.frames.words import stem
from realizer.tables.interpret.statements import Statement

_MAX_STEPS = 48
_MAX_READINGS = 4  # of a sentence in which one value could be that of several slots
_CUTS = frozenset({",", ";", "and", "where", "but", "who", "which", "before", "after", "while"})
_CLAUSE_STARTS = frozenset({",", ";", "and", "but", "where", "when", "while", "before", "after", "until", "though"})
_BETWEEN_MEMBERS = frozenset({",", "and", "&", *ARTICLES})
_PUNCTUATION = frozenset({",", ";", "(", ")", "-", "/", "–", "'s", STOP})


class _Value(NamedTuple):
    """Something that a text can mention: an item of a statement, or a qualifier of that item."""

    statement: int
    item: int
    qualifier: int | None = None
    before: bool = False  # in the spelling that it has before a noun


_Token = str | _Value


@dataclass(frozen=True, slots=True)
class Aligned:
    """A sentence as the steps that write it. Its pointers count the records of `passage`, which is all it says.

    `pronoun` is the subject's pronoun if the sentence needs that, and `whole` is False if it was cut short.
    """

    passage: Passage
    steps: tuple[Step, ...]
    written: Written
    pronoun: str | None
    first: bool
    whole: bool


class Aligner:
    """Aligns texts with one subject's passage."""

    def __init__(self, passage: Passage) -> None:
        self.passage, entity = passage, passage.entity
        meanings: defaultdict[str, list[_Token]] = defaultdict(list)
        self.spellings: list[str] = []
        names = [entity.name.text, *(entity.name.text.split()[-1:] if entity.kind == "person" else ())]
        named: list[tuple[str, _Token]] = [(name, SUBJECT) for name in names]
        for text, meaning in (*named, *_spellings(passage.statements)):
            if (key := folded(text)) and meaning not in meanings[key]:
                meanings[key].append(meaning)
                self.spellings.append(text)
        self.meanings = [meanings[folded(text)] for text in self.spellings]
        wordings = (option.text for statement in passage.statements for option in statement.options)
        self.own_words = {word for text in wordings for word in tokenize(text)}
        self.stems = [_stems(statement) for statement in passage.statements]
        self.answers = [index for index, statement in enumerate(passage.statements) if statement.answer is not None]

    def sentences(self, text: str) -> list[Aligned | None]:
        """Return each sentence of a text, or None for one that teaches nothing."""
        tokens = point_at(self.spellings, tokenize(text.replace("’", "'")))
        sentences = [list(group) for is_stop, group in groupby(tokens, lambda token: token == STOP) if not is_stop]
        return [self._longest(sentence, first=not number) for number, sentence in enumerate(sentences)]

    def _longest(self, tokens: list[str | int], first: bool) -> Aligned | None:
        """Align a sentence, or else the longest of its beginnings that can be."""
        if isinstance(tokens[0], str) and tokens[0] not in self.own_words - {tokens[0].title()}:
            tokens[0] = tokens[0].lower()
        strange = (index for index, token in enumerate(tokens) if isinstance(token, str) and self._is_strange(token))
        limit = min(next(strange, len(tokens)), _MAX_STEPS)
        for end in range(limit, 1, -1):
            if end == len(tokens) or _can_cut(tokens, end):
                choices = [self.meanings[token] if isinstance(token, int) else [token] for token in tokens[:end]]
                for reading in islice(product(*choices), _MAX_READINGS * 4):
                    if aligned := self._aligned(self._with_references(reading), first, end == len(tokens)):
                        return aligned
        return None

    def _is_strange(self, word: str) -> bool:
        """Say whether a word is a name, number or sign, which the network must never learn to write."""
        return not (word.isalpha() and word.islower()) and word not in _PUNCTUATION and word not in self.own_words

    def _with_references(self, reading: Sequence[_Token]) -> list[_Token]:
        """Replace each mention of the subject, by name, pronoun or noun, and each use of its noun."""
        entity, tokens = self.passage.entity, list(reading)
        noun = tokenize(entity.noun)
        for index in reversed(range(len(tokens))) if noun else ():
            if tokens[index : index + len(noun)] == noun:
                refers = index and tokens[index - 1] in ("the", "this") and SUBJECT not in tokens
                tokens[index : index + len(noun)] = [SUBJECT if refers else NOUN]
        pronouns = {"it": OWNERS["it"]} if entity.kind != "person" else {key: OWNERS[key] for key in ("he", "she")}
        result: list[_Token] = []
        for previous, token in zip(["", *tokens], tokens, strict=False):
            if token == SUBJECT and result[-1:] in (["the"], ["this"]):
                result.pop()
            if token == "'s" and previous in pronouns:
                result.append("is")
            elif token == "'s" and previous == SUBJECT:
                result[-1] = OWNER
            else:
                result.append(SUBJECT if token in pronouns else OWNER if token in pronouns.values() else token)
        return result

    def _aligned(self, tokens: list[_Token], first: bool, whole: bool) -> Aligned | None:
        """Return a sentence if it passes the check, with each yes or no that it turns out to say."""
        if not _can_refer(tokens, first) or (gathered := _gathered(tokens, self.passage.statements)) is None:
            return None
        tokens, statements = gathered
        if self._guesses_a_calling(tokens):
            return None
        cues = {number: cue for number in self.answers if (cue := self._cue(tokens, number)) is not None}
        while statements or cues:
            passage, steps = self._with_cues(tokens, statements, cues)
            if not all(is_readable(s, passage.entity) for s in passage.statements):
                break
            missing: tuple[Fact, ...] = ()
            for trial in _without_and_with_pronoun(passage):
                if written := spell_sentence(steps, trial, first):
                    if (report := check_sentence(*written)).ok:
                        return Aligned(passage, steps, written, trial.entity.pronoun, first, whole)
                    missing = report.missing
            said = {n: cue for n, cue in cues.items() if self.passage.statements[n].items[0].facts[0] not in missing}
            if said == cues:
                break
            cues = said
        return None

    def _guesses_a_calling(self, tokens: Sequence[_Token]) -> bool:
        """Say whether a noun for a person follows a value, and no wording has it: "a Polish mountaineer"."""
        lexicon = self.passage.plans[0].frames.words.lexicon
        nouns = (word for before, word in pairwise(tokens) if isinstance(before, _Value) and isinstance(word, str))
        is_person = self.passage.entity.kind == "person"
        return is_person and any(lexicon.is_person(word) and word not in self.own_words for word in nouns)

    def _with_cues(
        self, tokens: Sequence[_Token], statements: dict[int, Statement], cues: dict[int, int]
    ) -> tuple[Passage, tuple[Step, ...]]:
        """Return the passage of some statements and answers, and the steps, with a pointer before each answer's cue."""
        marked = list(tokens)
        for number, place in sorted(cues.items(), key=lambda cue: -cue[1]):
            marked.insert(place, _Value(number, 0))
        order = sorted([*statements, *cues])
        said = tuple(statements.get(number, self.passage.statements[number]) for number in order)
        passage = replace(self.passage, statements=said)
        return passage, (*_steps(marked, passage, order), STOP)

    def _cue(self, tokens: Sequence[_Token], number: int) -> int | None:
        """Return the place of a word that may say a yes or no: the one that the fewest other slots have too."""
        own = self.stems[number]
        found = [
            (sum(stem(token) in stems for stems in self.stems), place)
            for place, token in enumerate(tokens)
            if isinstance(token, str) and stem(token) in own
        ]
        return min(found)[1] if found else None


def _stems(statement: Statement) -> frozenset[str]:
    texts = (*statement.frame.spellings, *(option.text for option in statement.options))
    words = (word for text in texts for word in tokenize(text.lower()))
    return frozenset(stem(word) for word in words if word.isalpha() and word not in FUNCTION_WORDS)


def _without_and_with_pronoun(passage: Passage) -> Iterator[Passage]:
    """A sentence that passes with no gender known suits every person."""
    if passage.entity.pronoun in ("he", "she"):
        yield replace(passage, plans=(replace(passage.plans[0], entity=replace(passage.entity, pronoun=None)),))
    yield passage


def subjects(plans: Sequence[SentencePlan]) -> list[Passage]:
    """Return a passage for each subject, with all its statements that the network can read."""
    passages = [Passage.of(list(group)) for _, group in groupby(plans, lambda each: each.entity)]
    return [
        replace(p, statements=tuple(each for each in p.statements if is_readable(each, p.entity))) for p in passages
    ]


def aligned_sentences(example: Example) -> Iterator[Written]:
    """Yield the faithful sentences of an example's references, each with its plan."""
    for aligner in map(Aligner, subjects(plan(example.table))):
        for reference in example.references:
            yield from (aligned.written for aligned in aligner.sentences(reference) if aligned)


def _spellings(statements: Sequence[Statement]) -> Iterator[tuple[str, _Value]]:
    for number, statement in enumerate(statements):
        for index, item in enumerate(statement.items if statement.answer is None else ()):
            yield from ((text, _Value(number, index)) for text in (item.shown.text, item.value))
            yield from ((each.shown.text, _Value(number, index, at)) for at, each in enumerate(item.qualifiers))
        if len(statement.items) == 1 and (attributive := before_noun(statement)):
            yield attributive, _Value(number, 0, None, True)


def _can_cut(tokens: Sequence[str | int], end: int) -> bool:
    """Say whether a sentence can stop before a token. "She studied, taught, and wrote" cannot after "taught"."""
    in_series = tokens[end] in (",", "and") and any(
        token == "," and isinstance(after, str) and after not in FUNCTION_WORDS
        for token, after in pairwise(tokens[:end])
    )
    return tokens[end] in _CUTS and tokens[end - 1] not in _CUTS and not in_series


def _can_refer(tokens: Sequence[_Token], first: bool) -> bool:
    """Say whether every mention that may be spelled as a pronoun stands where "she" can, and not only "her"."""
    mentions = [index for index, token in enumerate(tokens) if token in (SUBJECT, OWNER)]
    later = (index for index in mentions[first:] if index and tokens[index] == SUBJECT)
    return bool(mentions) and all(tokens[index - 1] in _CLAUSE_STARTS for index in later)


def _gathered(
    tokens: Sequence[_Token], statements: Sequence[Statement]
) -> tuple[list[_Token], dict[int, Statement]] | None:
    """Let the first member of each list stand for it, and cut each statement down to the values that are mentioned.

    Return None if a value comes twice, a list is torn apart, or a qualifier stands without its value.
    """
    values = [token for token in tokens if isinstance(token, _Value)]
    if len({value[:3] for value in values}) < len(values):
        return None
    kept, said = list(tokens), {}
    for number in dict.fromkeys(value.statement for value in values):
        members = [value for value in values if value.statement == number and value.qualifier is None]
        qualifiers = [value for value in values if value.statement == number and value.qualifier is not None]
        if not members or any(each.item != members[0].item or members[1:] for each in qualifiers):
            return None
        start, end = kept.index(members[0]), kept.index(members[-1])
        if not all(token in members or token in _BETWEEN_MEMBERS for token in kept[start:end]):
            return None
        juxtaposed = end > start and "and" not in kept[start:end]
        del kept[start + 1 : end + 1]
        items = [statements[number].items[member.item] for member in members]
        places = sorted(each.qualifier or 0 for each in qualifiers)
        own = tuple(items[0].qualifiers[place] for place in places)
        said[number] = replace(statements[number], items=tuple(item._replace(qualifiers=own) for item in items))
        if juxtaposed and before_noun(said[number]):
            kept[start] = members[0]._replace(before=True)
        if own != own_qualifiers(said[number]):
            return None
        for each in qualifiers:
            kept[kept.index(each)] = each._replace(qualifier=places.index(each.qualifier or 0))
    return kept, said


def _steps(tokens: Sequence[_Token], passage: Passage, order: list[int]) -> list[Step]:
    """Return the steps of a sentence, without the articles and commas that a pointer writes by itself."""
    steps: list[Step] = []
    closed = False  # by the last value's own comma
    for token, following in zip(tokens, (*tokens[1:], STOP), strict=True):
        if isinstance(token, str):
            goes_on = following in PREPOSITIONS or (following == "and" and "," not in steps)
            steps += [] if closed and token == "," and goes_on else ["a" if token == "an" else token]
            closed = False
            continue
        number = order.index(token.statement)
        statement = passage.statements[number]
        in_wording = steps and f"{steps[-1]} {{" in statement.wording.text  # "plays the {instrument}"
        articles = ARTICLES if statement.items[0].shown.article else ("the",)
        if steps and steps[-1] in articles and is_head(following) and not (in_wording or is_countable(statement)):
            steps.pop()
        steps += [*([BEFORE] if token.before else []), passage.origins.index((number, token.qualifier))]
        shown = statement.items[0] if token.qualifier is None else statement.items[0].qualifiers[token.qualifier]
        closed = is_set_off(shown.shown.text)
    return steps
