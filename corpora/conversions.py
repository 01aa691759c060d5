"""Turn upstream's files into those that the readers take, where the two differ.

Each function gets the checked files that go into one local file, in the order of their pins, and yields its text.
"""

import csv
import json
import pickle
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import Any, NoReturn

Files = Sequence[Path]
_TEST_PEOPLE = 300


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _json_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def _lines(records: Iterable[object]) -> Iterator[str]:
    return (json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def cmudict(files: Files) -> Iterator[str]:
    """The dictionary itself, out of NLTK's archive."""
    with zipfile.ZipFile(files[0]) as archive:
        yield archive.read("cmudict/cmudict").decode()


def dais(files: Files) -> Iterator[str]:
    """The pairs of every second verb."""
    header, *lines = files[0].read_text("utf-8").splitlines(keepends=True)
    verbs = [row["verb_id"] for row in csv.DictReader([header, *lines])]
    kept = set(list(dict.fromkeys(verbs))[::2])
    yield header
    yield from (line for line, verb in zip(lines, verbs, strict=True) if verb in kept)


def infotabs(files: Files) -> Iterator[str]:
    """Each infobox with its id, which upstream is its file's name."""
    return _lines({"table_id": file.stem, "table": _json(file)} for file in files)


def pararel(files: Files) -> Iterator[str]:
    """Each pattern with its Wikidata property, which upstream is its file's name."""
    return _lines({"relation": file.stem, **pattern} for file in files for pattern in _json_lines(file))


def quintd(files: Files) -> Iterator[str]:
    """Each model's text about every second test entity, with the errors that a crowd worker marked in it."""
    texts = {file.stem: _json(file)["generated"] for file in files[1:] if file.suffix == ".json"}
    judgements = (row for file in files if file.suffix == ".jsonl" for row in _json_lines(file))
    errors = {
        (row["table_idx"], row["model"]): row["annotations"] for row in judgements if row["dataset"] == "wikidata"
    }
    return _lines(
        {
            "table": [["name", entity["entity"]], *entity["properties"]],
            "model": model,
            "text": texts[model][index]["out"],
            "errors": [{key: error[key] for key in ("type", "start", "text")} for error in errors[index, model]],
        }
        for index, entity in islice(enumerate(_json(files[0])), 0, None, 2)
        for model in texts
    )


def sgd(files: Files) -> Iterator[str]:
    """One array of a split's dialogs, without the states and service results that are most of their size."""
    opening = "["
    for dialog in (dialog for file in files for dialog in _json(file)):
        for turn in dialog["turns"]:
            turn["frames"] = [{key: frame[key] for key in ("service", "actions", "slots")} for frame in turn["frames"]]
        yield opening + json.dumps(dialog, separators=(",", ":"))
        opening = ","
    yield "]"


def taskmaster(files: Files) -> Iterator[str]:
    """Each dialog as its speakers and their words."""
    return _lines(
        {"id": dialog["conversation_id"], "turns": [[turn["speaker"], turn["text"]] for turn in dialog["utterances"]]}
        for file in files
        for dialog in _json(file)
    )


def topical_chat(files: Files) -> Iterator[str]:
    """Each dialog as its speakers and their words."""
    return _lines(
        {"id": name, "turns": [[turn["agent"], turn["message"]] for turn in dialog["content"]]}
        for name, dialog in _json(files[0]).items()
    )


def wikiperson(files: Files, start: int, end: int) -> Iterator[str]:
    """A part of the first file's people in the full release's shape, less any test people of a second file."""
    people, *others = map(_people, files)
    held_out = {person["Name_ID"] for other in others for person in islice(other, _TEST_PEOPLE)}
    return _lines(islice((person for person in people if person["Name_ID"] not in held_out), start, end))


class _PlainData(pickle.Unpickler):
    """Reads lists, strings and numbers. A pickle that names any class or function is refused, so no code runs."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"expected plain data, got {module}.{name}")


def _people(path: Path) -> Iterator[dict[str, Any]]:
    """A table is (slot, value, row) triples: the name, then in each row a statement and its qualifiers."""
    with path.open("rb") as file:
        data = _PlainData(file).load()
    for ((_, name, _), *triples), tokens in zip(data["source"], data["target"], strict=True):
        person: dict[str, Any] = {"Name_ID": name}
        for _, ((slot, value, _), *qualifiers) in groupby(triples, key=lambda triple: triple[2]):
            person.setdefault(slot, []).append(statement := {"mainsnak": value})
            for qualifier, detail, _ in qualifiers:
                statement.setdefault("qualifiers", {}).setdefault(qualifier, []).append(detail)
        ends = sorted({index + 1 for index, token in enumerate(tokens) if token == "."} | {len(tokens)})
        yield person | {"TEXT": [tokens[start:end] for start, end in zip([0, *ends], ends, strict=False)]}


CONVERSIONS: dict[str, Callable[[Files], Iterator[str]]] = {
    **{each.__name__: each for each in (cmudict, dais, infotabs, pararel, quintd, sgd, taskmaster, topical_chat)},
    "wikiperson_first_300": partial(wikiperson, start=0, end=300),
    "wikiperson_next_150": partial(wikiperson, start=300, end=450),
}
