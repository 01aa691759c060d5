"""Read dialogs whose turns are annotated with acts: Schema-Guided Dialogue, and MultiWOZ 2.1."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from corpora.members import open_members
from realizer.documents.document import parse_json
from realizer.documents.text import PathLike
from realizer.errors import InputError

_SPLIT_OFF = re.compile(r" (?=[.,?!:;%)]|n't\b|'(s|m|d|ll|re|ve)\b)|(?<=[($£]) |(?<=\bcan) (?=not\b)")


@dataclass(frozen=True, slots=True)
class DialogTurn:
    """What one speaker said, and its acts as (intent, domain, slot, value), with one act for each value."""

    dialog: str
    is_user: bool
    acts: tuple[tuple[str, str, str, str], ...]
    text: str


def read_dialogs(path: PathLike) -> Iterator[DialogTurn]:
    """Yield the turns in a JSON file, a folder or an archive. A `schema.json` among them is passed over."""
    with open_members(path) as members:
        for member in members:
            if member.path.suffix != ".json" or member.path.name == "schema.json":
                continue
            try:
                document = parse_json("".join(member.pieces()))
                yield from _multiwoz(document) if isinstance(document, Mapping) else _sgd(document)
            except InputError as error:
                raise error.within(member.name) from None
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                raise InputError(f"expected dialogs of SGD or MultiWOZ ({error!r})", member.name) from None


def _sgd(dialogs: list[dict[str, Any]]) -> Iterator[DialogTurn]:
    for dialog in dialogs:
        for turn in dialog["turns"]:
            acts = tuple(
                (action["act"].lower(), frame["service"], action["slot"], value)
                for frame in turn["frames"]
                for action in frame["actions"]
                for value in action["values"] or [""]
            )
            yield DialogTurn(dialog["dialogue_id"], turn["speaker"] == "USER", acts, turn["utterance"])


def _multiwoz(dialogs: Mapping[str, Any]) -> Iterator[DialogTurn]:
    """The user speaks first. The texts are tokenised, and are joined again here."""
    for name, dialog in dialogs.items():
        for index, turn in enumerate(dialog["log"]):
            acts = tuple(
                (key.partition("-")[2], key.partition("-")[0], slot, value)
                for key, pairs in turn.get("dialog_act", {}).items()
                for slot, value in pairs
            )
            yield DialogTurn(name, index % 2 == 0, acts, _SPLIT_OFF.sub("", " ".join(turn["text"].split())))
