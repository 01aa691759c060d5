"""The `realizer` command. Other packages add sub-commands through the entry point group `realizer.commands`."""

import io
import os
import stat
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from realizer.cli.lines import one_line
from realizer.errors import InputError, InputWarning, MissingExtraError, shown, suggestion
from realizer.plugins import load
from realizer.version import __version__

__all__ = ["main"]

_BUILT_IN = {  # each command's module
    "realize": "generate",
    "describe": "generate",
    "frames": "frames",
    "check": "check",
    "score": "score",
    "responses": "responses",
    "serve": "serve",
}
_SUMMARIES = {
    "realize": "say logical forms",
    "describe": "say tables",
    "frames": "draft a frames file from a table file, to edit",
    "check": "check texts against their tables",
    "score": "score outputs against references and tables",
    "extract": "turn a treebank's sentences into logical forms",
    "induce": "learn a grammar from treebanks",
    "dative": "train and evaluate the dative classifier",
    "train": "train a table-to-text model",
    "corpora": "list, find and download corpora",
    "responses": "check a response file or a Rasa domain",
    "serve": "run the HTTP service and the playground",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 2, after one line on standard error, for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            with warnings.catch_warnings(action="always", category=InputWarning):
                warnings.showwarning = partial(_show_warning, warnings.showwarning)
                return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # as from `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more when it exits
        return 141
    except KeyboardInterrupt:
        return 130
    except (InputError, InputWarning, MissingExtraError, OSError) as error:
        print(f"realizer: {one_line(str(error))}", file=sys.stderr)
        return 2


def _show_warning(show_other: Callable[..., None], message: Warning | str, *details: Any) -> None:
    """Print a warning about an input as one line."""
    if isinstance(message, InputWarning):
        print(f"realizer: {one_line(str(message))}", file=sys.stderr)
    else:
        show_other(message, *details)


def _run(arguments: list[str]) -> int:
    if not arguments:
        raise InputError(f"expected a command: {', '.join(_names())}; see realizer --help")
    if arguments[0] == "--version":
        print(f"realizer {__version__}")
    elif arguments[0] in ("-h", "--help"):
        commands = "".join(f"  {name:<10}{_SUMMARIES.get(name, '')}\n" for name in _names())
        print(f"usage: realizer COMMAND [OPTION ...]\n\n{commands}\nrealizer COMMAND --help lists a command's options.")
    else:
        _refuse_printing_into(arguments[1:])
        return _command(arguments[0])(arguments[1:]) or 0
    return 0


def _refuse_printing_into(arguments: list[str]) -> None:
    """Stop `realizer extract own.mrg >> own.mrg`, which would spoil its input and might never end."""
    for name in arguments:
        try:
            output, named = os.fstat(sys.stdout.fileno()), Path(name).stat()
        except (OSError, ValueError):  # no file has this name, or the output is not a file
            continue
        if stat.S_ISREG(output.st_mode) and output.st_size and os.path.samestat(output, named):
            raise InputError("is also where the output goes; send the output to another file", name)


def _command(name: str) -> Callable[[list[str]], int]:
    if name in _BUILT_IN:
        command: Callable[[list[str]], int] = getattr(import_module(f"realizer.cli.{_BUILT_IN[name]}"), name)
    elif point := _registered().get(name):
        command = load(point)
    else:
        raise InputError(f"unknown command {shown(name)}{suggestion(name, _names()) or '; see realizer --help'}")
    return command


def _registered() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="realizer.commands")}


def _names() -> list[str]:
    return [*_BUILT_IN, *sorted(_registered().keys() - _BUILT_IN.keys())]
