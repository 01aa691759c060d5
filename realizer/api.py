"""`Realizer`, the front door to every backend."""

import copy
import heapq
import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import TYPE_CHECKING, Any, TypeVar

from realizer.backends import load_backend
from realizer.discourse.aggregation import aggregate
from realizer.discourse.choice import Chooser
from realizer.discourse.context import Context
from realizer.english.lexicon import Lexicon
from realizer.english.writing import markup
from realizer.english.writing.style import LOCALES
from realizer.errors import InputError, shown, suggestion
from realizer.facts.cells import needs_conversion
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.forms.parsing import parse_form
from realizer.limits import MAX_ALTERNATIVES, MAX_NODES
from realizer.realization import Backend, Realization
from realizer.tag.backend import TagBackend
from realizer.tag.derivation import Derivation
from realizer.tag.grammar import Grammar

if TYPE_CHECKING:
    from realizer.tables.backend import GrammarBackend

File = str | os.PathLike[str]
Item = Mapping[str, Any] | LogicalForm | Table | str
_T = TypeVar("_T")


class Realizer:
    """Turns logical forms and tables into English. It holds no state, so threads can share one.

    Args:
        genre: "dialog" or "text", whose grammar and dative weights to use.
        contractions: write "didn't" and "I'm".
        backend: "tag", or the name of an installed backend such as "neural".
        grammar: a file from `realizer induce`, in place of the shipped grammar.
        lexicon: your own words, as a mapping or a file.
        choices: False to choose datives and particles by corpus frequency, or a file from `realizer dative train`.
        frames: your own slot frames for tables, as a mapping or a file.
        model: the model folder of a backend that has one.
        faithful: False for a neural backend's own unchecked text. The grammar is always faithful.
        today: the date that tense and relative dates go by; by default the day of each call.
        strict: refuse a table whose subject, or any of whose slots, has to be guessed.
        locale: "en-US", or "en-GB" for British spelling, dates and punctuation.
        output: "plain", "markdown", "html" or "ssml".
    """

    def __init__(
        self,
        genre: str = "dialog",
        contractions: bool = False,
        backend: str = "tag",
        *,
        grammar: File | Grammar | None = None,
        lexicon: Mapping[str, Any] | File | None = None,
        choices: bool | File | Chooser = True,
        frames: Mapping[str, Any] | File | None = None,
        model: File | None = None,
        faithful: bool = True,
        today: date | str | None = None,
        strict: bool = False,
        locale: str = "en-US",
        output: str = "plain",
    ) -> None:
        _expect("contractions", contractions, bool, "True or False")
        _expect("strict", strict, bool, "True or False")
        _expect("faithful", faithful, bool, "True or False")
        _expect("backend", backend, str, "a backend's name")
        _expect("grammar", grammar, str | os.PathLike | Grammar | None, "a path")
        _expect("choices", choices, bool | str | os.PathLike | Chooser, "True, False or a path")
        self._today = _day(today)
        self._output = _one_of("output", output, markup.FORMATS)
        self._locale = _one_of("locale", locale, LOCALES)
        british = locale == "en-GB"
        self._lexicon = Lexicon(lexicon)
        if not isinstance(choices, Chooser):
            choices = Chooser(self._lexicon, genre, bool(choices), None if isinstance(choices, bool) else choices)
        if grammar is not None and not isinstance(grammar, Grammar):
            grammar = Grammar.load(grammar)
        forms = TagBackend(grammar, self._lexicon, choices, genre, contractions, british=british, today=self._today)
        self._forms, self._own_words, self._strict = forms, None if lexicon is None else self._lexicon, strict
        self._backend: Backend | None = None  # None for the grammar
        if frames is not None:  # a fault in them is reported now
            self._grammar = self._with_frames(frames)
        if backend != "tag":
            options = {"genre": genre, "contractions": contractions, "lexicon": lexicon, "frames": self._grammar.frames}
            options |= {} if faithful else {"faithful": False}
            loaded = load_backend(backend, model=model, fallback=self._grammar, **options)
            self._backend = None if british else loaded  # a network writes the English that it was taught
        elif model is not None:
            raise InputError("the 'tag' backend takes a grammar, not a model; did you mean backend='neural'?", "model")

    @cached_property
    def _grammar(self) -> "GrammarBackend":
        return self._with_frames(None)

    def _with_frames(self, frames: Mapping[str, Any] | File | None) -> "GrammarBackend":
        """Load the table stages, which would add half to the time of a first logical form."""
        from realizer.tables import load_frames
        from realizer.tables.backend import GrammarBackend

        return GrammarBackend(self._forms, load_frames(frames, self._own_words, today=self._today, strict=self._strict))

    @property
    def lexicon(self) -> Lexicon:
        """The shipped words together with the user's own."""
        return self._lexicon

    @property
    def locale(self) -> str:
        """The variety of English that it writes."""
        return self._locale

    @property
    def output(self) -> str:
        """The format that it writes."""
        return self._output

    def for_turns(self) -> tuple["Realizer", Callable[[Any], str | None] | None]:
        """Return what `ActRealizer` needs: these settings with the grammar alone, and the backend's `write_turn`."""
        grammar = copy.copy(self)
        grammar._backend = None
        return grammar, getattr(self._backend, "write_turn", None)

    def for_rows(self) -> "GrammarBackend | None":
        """Return what `RowWriter` needs: the grammar, if these settings write plain text with it alone."""
        return self._grammar if self._backend is None and self._output == "plain" else None

    def realize(
        self,
        form: Item | Sequence[Item | Sequence[Item]],
        context: Context | None = None,
        *,
        slots: Sequence[str] | None = None,
        aggregate: bool = False,
    ) -> str:
        """Return the best text for a form, a table, a list of them or a list of such lists, and record it in `context`.

        `slots` names the only slots of a table to say. `aggregate` joins neighbouring forms that have parts in common.
        """
        _expect("context", context, Context | None, "a Context")
        if type(form) is dict and context is None and aggregate is False:  # the usual case, kept fast
            return self._written([self._rank(_item(form), 1, None, slots)[:1]])
        said: list[list[Realization]] = []
        for paragraph in _paragraphs(form, aggregate):
            said.append([])
            for item in paragraph:
                said[-1].append(best := self._rank(item, 1, context, slots)[0])
                if context is not None:
                    context.record(best)
        return self._written(said)

    def rank(
        self,
        form: Item | Sequence[Item | Sequence[Item]],
        n: int = 5,
        context: Context | None = None,
        *,
        slots: Sequence[str] | None = None,
        aggregate: bool = False,
    ) -> list[Realization]:
        """Return up to `n` different ways to say the same, best first. `context` is left as it was."""
        _expect("context", context, Context | None, "a Context")
        _check_count(n)
        paragraphs = _paragraphs(form, aggregate)
        items = [item for paragraph in paragraphs for item in paragraph]
        if len(items) == 1:
            return self._in_format(self._rank(items[0], n, context, slots))
        context = None if context is None else context.copy()
        texts = [Realization("", 0.0, ())]
        for item in items:
            ranked = self._rank(item, n, context, slots)
            if context is not None:
                context.record(ranked[0])
            longer = (_joined(start, end) for rank, start in enumerate(texts, 1) for end in ranked[: n // rank])
            texts = heapq.nlargest(n, longer, key=lambda text: text.logprob)
        bounds = list(pairwise(accumulate(map(len, paragraphs), initial=0)))
        return [replace(each, text=self._written([each.derivation[a:b] for a, b in bounds])) for each in texts]

    def rank_many(
        self, forms: Iterable[Item], n: int = 1, *, slots: Sequence[str] | None = None
    ) -> list[list[Realization]]:
        """Rank each of many unrelated inputs, in one batch where the backend has batches."""
        _check_count(n)
        if isinstance(forms, str | Mapping | Table) or not isinstance(forms, Iterable):
            raise InputError(f"expected a list of forms or tables, got {shown(forms)}", "forms")
        items = _each(list(forms), _item)
        if self._backend is not None and hasattr(self._backend, "rank_many") and not any(map(_has_markup, items)):
            return [self._in_format(ranked) for ranked in self._backend.rank_many(items, n, None, slots=slots)]
        return [self._in_format(self._rank(item, n, None, slots)) for item in items]

    def _in_format(self, ranked: list[Realization]) -> list[Realization]:
        return ranked if self._output == "plain" else [replace(each, text=self._written([[each]])) for each in ranked]

    def _written(self, paragraphs: Sequence[Sequence[Realization]]) -> str:
        """Lay sentences out in the output format. Only the grammar's carry emphasis and lists; any text is escaped."""
        if self._output == "plain" and len(paragraphs) == 1 == len(paragraphs[0]):
            return paragraphs[0][0].text
        pieces = [
            [each.derivation.pieces if isinstance(each.derivation, Derivation) else (each.text,) for each in paragraph]
            for paragraph in paragraphs
        ]
        return markup.write(pieces, self._output)

    def _rank(
        self, item: LogicalForm | Table, n: int, context: Context | None, slots: Sequence[str] | None
    ) -> list[Realization]:
        if not isinstance(item, LogicalForm):
            backend = self._grammar if self._backend is None else self._backend
            return backend.rank(item, n, context, **({} if slots is None else {"slots": slots}))
        if slots is not None:
            raise InputError("only a table has slots to choose from", "slots")
        rank = self._forms.rank if self._backend is None or _has_markup(item) else self._backend.rank
        return rank(item if context is None else context.prepare(item, self._lexicon), n, context)


def _has_markup(item: LogicalForm | Table) -> bool:
    """Whether a form asks for emphasis or a list, which only the grammar can mark."""
    keys = ("focus", "strong", "corrects", "bulleted", "numbered")
    return isinstance(item, LogicalForm) and any(getattr(node, key, None) for node in item.walk() for key in keys)


def _expect(name: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        raise InputError(f"expected {wanted}, got {shown(value)}", name)


def _one_of(name: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        raise InputError(f"expected one of {', '.join(known)}, got {shown(value)}{suggestion(value, known)}", name)
    return value


def _day(today: object) -> date | None:
    if today is None:
        return None
    try:
        day = today if isinstance(today, date) else date.fromisoformat(str(today))
        return date(day.year, day.month, day.day)  # a datetime is a date too, but cannot be compared with one
    except (TypeError, ValueError):
        raise InputError(f"expected a date such as '2027-03-05', got {shown(today)}", "today") from None


def _check_count(n: object) -> None:
    if type(n) is not int or not 1 <= n <= MAX_ALTERNATIVES:
        raise InputError(f"expected a whole number from 1 to {MAX_ALTERNATIVES:,}, got {shown(n)}", "n")


def _paragraphs(given: object, aggregate: bool) -> list[list[LogicalForm | Table]]:
    """Check every item before any is said, so that a bad one leaves the context alone."""
    _expect("aggregate", aggregate, bool, "True or False")
    if not isinstance(given, list | tuple) or _is_rows(given) or not any(map(_is_paragraph, given)):
        paragraphs = [_parsed(given)]
    elif sum(len(each) if _is_paragraph(each) else 1 for each in given) > MAX_NODES:
        raise InputError(f"expected at most {MAX_NODES:,} forms, got more")
    else:
        paragraphs = _each(given, _parsed)
    return [_aggregated(paragraph) for paragraph in paragraphs] if aggregate else paragraphs


def _is_paragraph(given: object) -> bool:
    return isinstance(given, list | tuple) and not _is_rows(given)


def _aggregated(items: list[LogicalForm | Table]) -> list[LogicalForm | Table]:
    result: list[LogicalForm | Table] = []
    for _, group in groupby(items, key=lambda item: isinstance(item, LogicalForm)):
        run = list(group)
        result += aggregate([item for item in run if isinstance(item, LogicalForm)]) or run
    return result


def _parsed(given: object) -> list[LogicalForm | Table]:
    if not isinstance(given, list | tuple) or _is_rows(given):
        return [_item(given)]
    if len(given) > MAX_NODES:
        raise InputError(f"expected at most {MAX_NODES:,} forms, got {len(given):,}")
    return _each(given, _item)


def _is_rows(given: Sequence[object]) -> bool:
    """Whether a list is a table's pairs or triples, which no list of forms can be."""
    return bool(given) and all(isinstance(row, list | tuple) and row and isinstance(row[0], str) for row in given)


def _each(given: Sequence[object], read: Callable[[object], _T]) -> list[_T]:
    items = []
    for index, item in enumerate(given):
        try:
            items.append(read(item))
        except InputError as error:
            raise error.within(f"[{index}]", ".") from None
    return items


def _item(given: object) -> LogicalForm | Table:
    if isinstance(given, LogicalForm | Table):
        return given
    if isinstance(given, str) and given.lstrip().startswith("("):
        return LogicalForm.from_sexpr(given)
    if needs_conversion(given) or (isinstance(given, list | tuple) and _is_rows(given)):
        return Table(given)
    try:
        return parse_form(given)
    except InputError as error:
        if not error.path and isinstance(given, Mapping) and "verb" not in given and "unknown key" in error.reason:
            if "did you mean" not in error.reason:
                raise InputError(f"{error.reason}; if this is a table, pass Table(...)") from None
        raise


def _joined(start: Realization, end: Realization) -> Realization:
    """Add a sentence to a text that is still to be written. Its derivation is the tuple of its sentences."""
    constructions = start.constructions + end.constructions
    return Realization("", start.logprob + end.logprob, (*start.derivation, end), None, constructions)
