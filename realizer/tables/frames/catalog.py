"""The frames in use: the shipped ones, and a user's own over them."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from typing import Any

from realizer.documents.document import read_document
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.tables.frames.frame import Frame, RecordKind
from realizer.tables.frames.frame_files import read_frames
from realizer.tables.frames.general import Index, entries, frame_for, general_frames, indexed
from realizer.tables.frames.kinds import kind_like
from realizer.tables.frames.words import Words, shipped_words


@dataclass(frozen=True, eq=False)
class Frames:
    """How tables are read: the frames, the words, and the date that tense goes by. `load_frames` makes one.

    `today` is None for the day of each call. With `strict`, a table that needs a guess is refused.
    """

    words: Words
    own: RecordKind = field(default_factory=RecordKind)
    today: date | None = None
    strict: bool = False

    def __iter__(self) -> Iterator[Frame]:
        yield from self.own.frames
        yield from (frame for frame in general_frames(self.words).frames() if frame.kind != "qualifier")

    @cached_property
    def own_index(self) -> Index:
        return indexed(self.own.frames)

    def kinds(self, key: str) -> list[str]:
        """Return the kinds of subject that a slot points to."""
        found = entries(self.own_index, key)
        if all(frame.role and frame.kind == "any" for frame, _ in found):  # a reworded "sex" still shows a person
            found = entries(general_frames(self.words), key)
        kinds = [frame.kind for frame, weak in found if not weak and frame.kind != "qualifier"]
        return [] if "any" in kinds else kinds

    def find(self, key: str, kind: str) -> Frame | None:
        """Return the user's or the general frame of a slot, for a subject of this kind."""
        return frame_for(self.own_index, key, kind) or frame_for(general_frames(self.words), key, kind)


FrameSource = Frames | Mapping[str, Any] | str | os.PathLike[str] | None


def load_frames(
    source: FrameSource = None, lexicon: Lexicon | None = None, *, today: date | None = None, strict: bool = False
) -> Frames:
    """Return the shipped frames with a user's own over them, from a mapping or a JSON or YAML file.

    `lexicon` has the user's own words, by which slots and values are then read and inflected.
    """
    if isinstance(source, Frames):
        frames = source if lexicon is None else _with_words(source, Words(lexicon))
    else:
        words = shipped_words() if lexicon is None else Words(lexicon)
        frames = _shipped() if source is None and lexicon is None else Frames(words, _own(source, words))
    return replace(frames, today=today or frames.today, strict=strict or frames.strict) if today or strict else frames


@cache
def _shipped() -> Frames:
    return Frames(shipped_words())


def _own(source: Mapping[str, Any] | str | os.PathLike[str] | None, words: Words) -> RecordKind:
    if source is None:
        return RecordKind()
    is_file = isinstance(source, str | os.PathLike)
    document = read_document(source) if isinstance(source, str | os.PathLike) else source
    try:
        own = read_frames(document, words)
        if own.like:
            kind_like(own.like, words)
        return own
    except InputError as error:
        raise (error.within(str(source)) if is_file else error.within("frames", ".")) from None


def _with_words(frames: Frames, words: Words) -> Frames:
    renewed = {frame: replace(frame, words=words) for frame in frames.own.frames}
    index = {key: renewed[frame] for key, frame in frames.own.index.items()}
    return replace(frames, words=words, own=replace(frames.own, frames=tuple(renewed.values()), index=index))
