"""A ConvLab-3 NLG module. It needs neither ConvLab nor FastAPI."""

import os
from collections.abc import Mapping
from typing import Any

from realizer import Context, Realizer
from realizer.responses import Responses
from realizer.responses.acts import ActRealizer
from realizer.responses.acts.meaning.schema import SchemaSource


class ConvLabNLG(ActRealizer):
    """An `ActRealizer` with the methods that ConvLab calls. It remembers one conversation at a time."""

    def __init__(
        self,
        responses: Responses | str | os.PathLike[str] | Mapping[str, Any] | None = None,
        *,
        realizer: Realizer | None = None,
        schema: SchemaSource | None = None,
        is_user: bool = False,
    ) -> None:
        super().__init__(responses, realizer=realizer, schema=schema, is_user=is_user)
        self.info_dict: dict[str, Any] = {}  # ConvLab's agents look for it
        self.init_session()

    def init_session(self) -> None:
        """Forget the conversation so far."""
        self._context = Context()

    def generate(self, action: object, **kwargs: object) -> str:
        """Return the text of a turn. An intent that nothing says is an `InputError`."""
        return self.realize(action, self._context)

    def to_cache(self, *args: object, **kwargs: object) -> dict[str, Any]:
        """Return the conversation as JSON-shaped data. ConvLab's deploy server keeps that between turns."""
        return self._context.to_dict()

    def from_cache(self, cache: Mapping[str, Any] | None = None, *args: object, **kwargs: object) -> None:
        """Go on with a conversation that `to_cache` returned, or start afresh if there is none."""
        self._context = Context.from_dict(cache) if cache else Context()
