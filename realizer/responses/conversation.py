"""A context that also remembers which variants of each response have been said."""

from collections.abc import Mapping, Sequence
from typing import Any, cast
from zlib import crc32

from realizer.discourse.context import Context
from realizer.errors import InputError, shown

_MOST_VARIANTS = 1_000  # remembered of one conversation


class Conversation(Context):
    """A `Context` in which a response's variants take turns: the one said least recently comes next.

    The same `seed` and the same calls give the same texts. With no seed the variants start in the file's order, and
    with one, such as a user's id, each response starts at a place of its own. Other options are those of `Context`.
    """

    def __init__(self, seed: str = "", **options: Any) -> None:
        if not isinstance(seed, str):
            raise InputError(f"expected a string, got {shown(seed)}", "seed")
        super().__init__(**options)
        self._seed = seed
        self._variants_said: tuple[str, ...] = ()  # oldest first

    def in_rotation(self, keys: Sequence[str], lead: int | None = None) -> list[int]:
        """Return the positions of variants, by their keys, in the order in which they are due.

        Among those not yet said, the one at `lead` is first.
        """
        if lead is None:
            lead = crc32(f"{self._seed}\n{keys[0]}".encode(errors="replace")) if self._seed else 0
        ages = {key: age for age, key in enumerate(self._variants_said)}
        return sorted(range(len(keys)), key=lambda index: (ages.get(keys[index], -1), (index - lead) % len(keys)))

    def note_variant(self, key: str) -> None:
        """Remember that a variant was said."""
        self._variants_said = (*(said for said in self._variants_said if said != key), key)[-_MOST_VARIANTS:]

    def copy(self) -> "Conversation":
        return self.from_dict(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"seed": self._seed, "variants": list(self._variants_said)}

    @classmethod
    def from_dict(cls, content: object) -> "Conversation":
        """Restore a conversation, or start one from a stored `Context`."""
        conversation = cast(Conversation, super().from_dict(content))
        fields = cast(Mapping[str, object], content)
        seed, said = fields.get("seed", ""), fields.get("variants", [])
        if not isinstance(seed, str) or not isinstance(said, list) or not all(isinstance(key, str) for key in said):
            raise InputError("expected a string as 'seed' and a list of strings as 'variants'; start a new one")
        conversation._seed, conversation._variants_said = seed, tuple(said[-_MOST_VARIANTS:])
        return conversation

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_dict, (self.to_dict(),)
