"""Benchmarks check for their corpora before they start work."""

import corpora
from realizer import InputError


def need(*names: str) -> None:
    """Stop with one line that says how to get whichever of these corpora are missing."""
    try:
        corpora.require(*names)
    except InputError as error:
        raise SystemExit(str(error)) from None


def is_here(name: str) -> bool:
    """Say whether a set that no one can download is here. If not, print that it is passed over."""
    corpus = corpora.catalogue()[name]
    if not corpus.is_whole():
        print(f"{name} is passed over: {corpus.obtain}")
    return corpus.is_whole()
