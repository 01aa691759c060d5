"""One response laid over another, so that a team can upgrade a bot a response at a time."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace

from realizer.errors import InputError
from realizer.responses.drafts import Draft, Outline, Query, Response

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Layered:
    """The upper response gives the text, and keeps the buttons and other extras of the lower that it does not set.

    The lower answers alone when the upper does not apply or cannot read a value.
    """

    name: str
    upper: Response
    lower: Response

    def draft(self, query: Query) -> Draft | str:
        try:
            upper = self.upper.draft(query)
        except InputError as error:
            if isinstance(lower := self.lower.draft(query), str):
                raise
            _log.warning("%s; the response underneath was said", error.within(self.name))
            return lower
        if isinstance(upper, str):
            return lower if isinstance(lower := self.lower.draft(query), Draft) else upper
        try:
            lower = self.lower.draft(query)
        except InputError:
            return upper
        if isinstance(lower, str) or not lower.extras:
            return upper
        return replace(upper, extras={**lower.extras, **upper.extras}, keys=upper.keys + lower.keys)

    def outlines(self) -> Iterator[Outline]:
        return self.upper.outlines()
