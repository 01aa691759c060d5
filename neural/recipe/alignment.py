"""Find the sentences of a text that say some statements of its table and nothing else.

Training on whole noisy texts teaches a model to invent. So each sentence is turned into the steps that would write it,
spelled again from those steps, and kept only if that passes the check which the network's drafts must pass:

    Brandt was born on 5 March 1890 in Bremen, where her father kept a shop.
    <subject> was <own> 0 in 1 .

A sentence that says more than the table is cut back to a clause that does not, as here, or dropped. One that names
only some members of a list counts as the sentence of that smaller statement.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice, pairwise, product
from typing import NamedTuple

from corpora import Example
from neural.encoding.passages.own_words import OWNER, Say, ends_set_off, is_set_off
from neural.encoding.passages.passage import Passage, Told, is_countable, own_preposition, read_sentence, tell
from neural.encoding.passages.spelling import Written, spell_sentence
from neural.encoding.passages.steps import AFTER, BEFORE, NOUN, OWN, STOP, SUBJECT, Step, is_head, rewordings
from neural.encoding.pointers import folded, point_at
from neural.encoding.text import tokenize
from realizer import Realizer
from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from realizer.facts.table import Fact
from realizer.tables import SentencePlan, check_sentence, plan
from realizer.tables.frames.words import stem
from realizer.tables.interpret.statements import Statement

_MAX_STEPS = 48
_MAX_READINGS = 12  # of a sentence in which one value could be that of several slots
_CUTS = frozenset({",", ";", "and", "where", "but", "who", "which", "before", "after", "while"})
_CLAUSE_STARTS = frozenset({",", ";", "and", "but", "where", "when", "while", "before", "after", "until", "though"})
_BETWEEN_MEMBERS = frozenset({",", "and", "&", *ARTICLES})
_PERSONS = {"he": "his", "she": "her", "they": "their"}
_PUNCTUATION = frozenset({",", ";", "(", ")", "-", "/", "–", "'s", STOP})


class _Value(NamedTuple):
    """Something that a text can mention: an item of a statement, or after a marker the statement's own words."""

    statement: int
    item: int = 0
    marker: str = ""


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

    def __init__(self, passage: Passage, say: Say) -> None:
        self.passage, self.say, entity = passage, say, passage.entity
        names = [entity.name.text, *([entity.short.text] if entity.short and not entity.short.article else [])]
        names += [entity.name.text.split()[at] for at in (-1, 0) if entity.kind == "person"]
        self.displayed = {name: name for name in names}
        self.displayed |= {each: text for each, text in _displayed(passage) if folded(each) not in ARTICLES}
        wordings = (option.text for statement in passage.statements for option in statement.options)
        self.own_words = {word for text in wordings for word in tokenize(text)}
        meanings: defaultdict[str, list[tuple[_Token, ...]]] = defaultdict(list)
        self.spellings: list[str] = []
        named: list[tuple[str, _Token]] = [(name, SUBJECT) for name in names]
        for text, meaning in (*named, *_spellings(passage)):
            if (key := folded(text)) and key not in ARTICLES and (meaning,) not in meanings[key]:
                meanings[key].append((meaning,))
                self.spellings.append(text)
        for text, meaning in _spellings(passage):
            if isinstance(meaning, _Value) and meaning.marker in (OWN, AFTER) and folded(text):
                meanings[folded(text)] += self._word_by_word(text, meaning.statement)
        self.meanings = [meanings[folded(text)] for text in self.spellings]
        self.stems = [_stems(statement) for statement in passage.statements]
        self.answers = [index for index, statement in enumerate(passage.statements) if statement.answer is not None]

    def sentences(self, text: str) -> list[Aligned | None]:
        """Return each sentence of a text, or None for one that teaches nothing."""
        spellings, displayed = list(self.displayed), list(self.displayed.values())
        found = point_at(spellings, tokenize(text.replace("’", "'")))
        words = [word for each in found for word in (tokenize(displayed[each]) if isinstance(each, int) else [each])]
        tokens = point_at(self.spellings, words, loosely=False)
        sentences = [list(group) for is_stop, group in groupby(tokens, lambda token: token == STOP) if not is_stop]
        return [self._longest(sentence, first=not number) for number, sentence in enumerate(sentences)]

    def _word_by_word(self, own: str, number: int) -> list[tuple[_Token, ...]]:
        """Return own words as words around a value, for where they cannot stand whole: "serving tea at a low price"."""
        values = [item.shown.text for item in self.passage.statements[number].items]
        tokens = [
            _Value(number, each) if isinstance(each, int) else each for each in point_at(values, tokenize(own), False)
        ]
        return [] if any(isinstance(each, str) and self._is_strange(each) for each in tokens) else [tuple(tokens)]

    def _longest(self, tokens: list[str | int], first: bool) -> Aligned | None:
        """Align a sentence, or else the longest of its beginnings that can be."""
        if isinstance(tokens[0], str) and tokens[0] not in self.own_words - {tokens[0].title()}:
            tokens[0] = tokens[0].lower()
        strange = (index for index, token in enumerate(tokens) if isinstance(token, str) and self._is_strange(token))
        limit = min(next(strange, len(tokens)), _MAX_STEPS)
        for end in range(limit, 1, -1):
            if end == len(tokens) or _can_cut(tokens, end):
                choices = [self.meanings[token] if isinstance(token, int) else [(token,)] for token in tokens[:end]]
                for reading in _readings(choices):
                    if aligned := self._aligned(self._with_references(chain(*reading)), first, end == len(tokens)):
                        return aligned
        return None

    def _is_strange(self, word: str) -> bool:
        """Say whether a word is a name, number or sign, which the network must never learn to write."""
        return not (word.isalpha() and word.islower()) and word not in _PUNCTUATION and word not in self.own_words

    def _with_references(self, reading: Iterable[_Token]) -> list[_Token]:
        """Replace each mention of the subject, by name, pronoun or noun, and each use of its noun."""
        entity, tokens = self.passage.entity, list(reading)
        for noun in map(tokenize, filter(None, (entity.noun, entity.short and entity.short.text))):
            for index in reversed(range(len(tokens))):
                if tokens[index : index + len(noun)] == noun:
                    refers = index and tokens[index - 1] in ("the", "this") and SUBJECT not in tokens
                    meaning = [SUBJECT] if refers else [NOUN] if noun == tokenize(entity.noun) else noun
                    tokens[index : index + len(noun)] = meaning
        pronouns = _PERSONS if entity.kind == "person" else {"it": "its"}
        result: list[_Token] = []
        for previous, token in zip(["", *tokens], tokens, strict=False):
            if token == SUBJECT and result[-1:] in (["the"], ["this"]):
                result.pop()
            if token == "'s" and previous in pronouns:
                result.append("is")
            elif token == "were" and previous == "they" and previous in pronouns:
                result.append("was")
            elif token == "'s" and previous == SUBJECT:
                result[-1] = OWNER
            else:
                result.append(SUBJECT if token in pronouns else OWNER if token in pronouns.values() else token)
        return result

    def _aligned(self, tokens: list[_Token], first: bool, whole: bool) -> Aligned | None:
        """Return a sentence if it passes the check, with each yes or no that it turns out to say."""
        if not _can_refer(tokens, first) or (gathered := self._gathered(tokens)) is None:
            return None
        tokens, told = gathered
        if self._guesses_a_calling(tokens):
            return None
        answers = (number for number in self.answers if number not in told)
        cues = {number: cue for number in answers if (cue := self._cue(tokens, number)) is not None}
        while told or cues:
            passage, steps = self._with_cues(tokens, told, cues)
            if not all(passage.told[number].lesson for number, _ in rewordings(steps, passage.told)):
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

    def _gathered(self, tokens: Sequence[_Token]) -> tuple[list[_Token], dict[int, Told]] | None:
        """Let the first member of each list stand for it, and cut each statement down to the values that are mentioned.

        Return None if a value comes twice, or a list is torn apart.
        """
        values = [token for token in tokens if isinstance(token, _Value)]
        if len({value[:2] for value in values}) < len(values):
            return None
        kept, said = list(tokens), {}
        for number in dict.fromkeys(value.statement for value in values):
            members = [value for value in values if value.statement == number]
            start, end = kept.index(members[0]), kept.index(members[-1])
            between = all(token in members or token in _BETWEEN_MEMBERS for token in kept[start:end])
            if not between or (members[1:] and any(each.marker for each in members)):
                return None
            juxtaposed = end > start and "and" not in kept[start:end]
            del kept[start + 1 : end + 1]
            told: Told | None = self.passage.told[number]
            statement = self.passage.statements[number]
            items = tuple(statement.items[each.item]._replace(qualifiers=()) for each in members)
            if not members[0].marker and (len(items) < len(statement.items) or statement.qualified):
                told = tell(replace(statement, items=items), self.passage.plans[0], self.say)
            if told is None:
                return None
            said[number] = told
            kept[start] = members[0]._replace(marker=BEFORE) if juxtaposed and told.own.before else members[0]
        return kept, said

    def _guesses_a_calling(self, tokens: Sequence[_Token]) -> bool:
        """Say whether a noun for a person follows a value, and no wording has it: "a Polish mountaineer"."""
        lexicon = self.passage.plans[0].frames.words.lexicon
        nouns = (word for before, word in pairwise(tokens) if isinstance(before, _Value) and isinstance(word, str))
        is_person = self.passage.entity.kind == "person"
        return is_person and any(lexicon.is_person(word) and word not in self.own_words for word in nouns)

    def _with_cues(
        self, tokens: Sequence[_Token], told: dict[int, Told], cues: dict[int, int]
    ) -> tuple[Passage, tuple[Step, ...]]:
        """Return the passage of some statements and answers, and the steps, with a pointer before each answer's cue."""
        marked = list(tokens)
        for number, place in sorted(cues.items(), key=lambda cue: -cue[1]):
            marked.insert(place, _Value(number))
        order = sorted([*told, *cues])
        passage = replace(self.passage, told=tuple(told.get(number, self.passage.told[number]) for number in order))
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


def subjects(plans: Sequence[SentencePlan], say: Say) -> Iterator[Passage]:
    """Yield a passage for each subject, with all its statements that the network can read."""
    for _, group in groupby(plans, lambda each: each.entity):
        own = list(group)
        yield Passage.of(own, [told for each in own for told in read_sentence(each, say) if told])


def aligned_sentences(example: Example, grammar: Realizer) -> Iterator[Written]:
    """Yield the faithful sentences of an example's references, each with its plan."""
    for passage in subjects(plan(example.table), grammar.realize):
        aligner = Aligner(passage, grammar.realize)
        for reference in example.references:
            yield from (aligned.written for aligned in aligner.sentences(reference) if aligned)


def _displayed(passage: Passage) -> Iterator[tuple[str, str]]:
    """Yield the spellings of each value, with the one in which it is displayed."""
    for told in passage.told:
        yield from [(told.own.before, told.own.before)] if told.own.before else []
        for item in (item for each in (told.statement, *told.statement.partners) for item in each.items):
            yield from ((text, text) for text in item.texts if text)
    for item in (item for statement in passage.statements for item in statement.items if item.shown.text):
        if not any(item.value == told.own.before for told in passage.told):
            yield item.value, item.shown.text


def _spellings(passage: Passage) -> Iterator[tuple[str, _Token]]:
    """Yield each run of words that a pointer can write. The subject's noun is always a bare value, to be modified."""
    entity = passage.entity
    nouns = [each for each, _, _, lesson in passage.told if lesson and each.wording.classifies and is_countable(each)]
    heads = [each.items[0].shown.text for each in nouns] + [entity.noun]
    for number, (statement, own, _, _) in enumerate(passage.told):
        before = min((own.before.removesuffix(f" {head}") for head in heads), key=len)
        yield before, _Value(number, marker=BEFORE)
        if before == own.before or before not in own.clause:
            if statement not in nouns:
                yield own.clause, _Value(number, marker=OWN)
            for index, item in enumerate(statement.items if statement.answer is None else ()):
                yield item.shown.text, _Value(number, index)
                if statement in nouns and entity.short and item.shown.text == entity.short.text:
                    yield item.shown.text, item.shown.text  # "the film" may also be the subject
        if not own_preposition(statement, "after"):
            yield own.after, _Value(number, marker=AFTER)


def _readings(choices: Sequence[Sequence[tuple[_Token, ...]]]) -> list[tuple[tuple[_Token, ...], ...]]:
    """Return the likeliest ways to read a sentence: those that take the first meaning of most of its parts."""
    picks = sorted(islice(product(*(range(len(each)) for each in choices)), _MAX_READINGS**3), key=sum)
    return [tuple(each[at] for each, at in zip(choices, pick, strict=True)) for pick in picks[:_MAX_READINGS]]


def _can_cut(tokens: Sequence[str | int], end: int) -> bool:
    """Say whether a sentence can stop before a token. "She studied, taught, and wrote" cannot after "taught"."""
    in_series = tokens[end] in (",", "and") and any(
        token == "," and after not in FUNCTION_WORDS for token, after in pairwise(tokens[:end])
    )
    return tokens[end] in _CUTS and tokens[end - 1] not in _CUTS and not in_series


def _can_refer(tokens: Sequence[_Token], first: bool) -> bool:
    """Say whether every mention that may be spelled as a pronoun stands where "she" can, and not only "her"."""
    mentions = [index for index, token in enumerate(tokens) if token in (SUBJECT, OWNER)]
    later = (index for index in mentions[first:] if index and tokens[index] == SUBJECT)
    return bool(mentions) and all(tokens[index - 1] in _CLAUSE_STARTS for index in later)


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
        statement, own, _, _ = passage.told[number]
        in_wording = steps and f"{steps[-1]} {{" in statement.wording.text  # "plays the {instrument}"
        articles = ARTICLES if statement.items[0].shown.article else ("the",)
        is_bare = not token.marker and is_head(following) and not (in_wording or is_countable(statement))
        if steps and steps[-1] in articles and is_bare:
            steps.pop()
        elif steps[-1:] == ["the"] and token.marker == OWN and own.lead == OWNER:
            steps[-1] = OWNER
        steps += [*filter(None, [token.marker]), number]
        words = {OWN: own.clause, AFTER: own.after}.get(token.marker)
        closed = ends_set_off(words, statement) if words else is_set_off(statement.items[0].shown.text)
    return steps
