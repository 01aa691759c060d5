"""Options that several commands share."""

import argparse
from collections.abc import Iterator
from typing import Any, NoReturn

from realizer.english.writing.markup import FORMATS
from realizer.english.writing.style import LOCALES
from realizer.errors import InputError, MissingExtraError
from realizer.inputs.files import LAYOUTS
from realizer.plugins import load


class Parser(argparse.ArgumentParser):
    """A parser for which a wrong option is bad input like any other: one line, and status 2."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def positive(text: str) -> int:
    """Parse a count."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, got {text!r}")
    return int(text)


def add_realizer_options(parser: argparse.ArgumentParser, genre: str = "dialog") -> None:
    """Add the options of `Realizer`, but for the backend."""
    add = parser.add_argument_group("how to say it").add_argument
    add("--genre", choices=("dialog", "text"), default=genre, help="(default: %(default)s)")
    add("--contractions", action="store_true", help="write didn't and I'm")
    add("--today", metavar="DATE", help="the date that tense and relative dates go by, such as 2027-03-05")
    add("--locale", choices=LOCALES, default="en-US", help="(default: %(default)s)")
    add("--output-format", dest="output", choices=FORMATS, default="plain", help="(default: %(default)s)")
    add("--grammar", metavar="FILE", help="a grammar from realizer induce")
    add("--lexicon", metavar="FILE", help="your own words, in YAML or JSON")
    add("--frames", metavar="FILE", help="your own slot frames, in YAML or JSON")
    add("--model", metavar="FOLDER", help="a model from realizer train")
    add("--choices", metavar="FILE", default=True, help="weights from realizer dative train")
    add("--no-classifier", dest="choices", action="store_false", help="choose datives by corpus frequency alone")


def realizer_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return those options as keywords of `Realizer`."""
    names = ("genre", "contractions", "grammar", "lexicon", "frames", "model", "choices", "today", "locale", "output")
    return {name: getattr(args, name) for name in names}


def add_table_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of `load_tables`."""
    add = parser.add_argument_group("how to read tables").add_argument
    add("--layout", choices=LAYOUTS, help="what each row of a sheet holds: an entity (rows), or one fact")
    add("--subject", metavar="SLOT", help="the slot that names the subject")
    add("--labels", metavar="FILE", help="English labels for the ids in Wikidata's entity JSON")
    add("--encoding", metavar="NAME", help="such as cp1251 (default: UTF-8, UTF-16 or Windows-1252)")


def table_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return those options as keywords of `load_tables`."""
    return {name: getattr(args, name) for name in ("layout", "subject", "labels", "encoding")}


def corpus_examples(path: str, args: argparse.Namespace) -> Iterator[Any]:
    """Read a table-to-text corpus with `corpora.read_tables`, which the run-time library does not import."""
    from importlib.metadata import entry_points

    if given := [name for name, value in table_options(args).items() if value is not None]:
        raise InputError("does not go with --corpus, whose format settles how its tables are read", f"--{given[0]}")
    for point in entry_points(group="realizer.readers", name="tables"):
        examples: Iterator[Any] = load(point)(path)
        return examples
    raise MissingExtraError("the corpus readers are not installed; run: pip install --force-reinstall realizer")
