"""Rasa's NLG callback: what it posts, and what of that matters here."""

from typing import Any

from pydantic import BaseModel, Field

from realizer.limits import MAX_VALUE_LENGTH
from realizer.serve.messages import Said, Sender

# Rasa's own actions ask for these whether or not the assistant has them, and an error would abort the action.
OPTIONAL_RESPONSES = ("utter_restart", "utter_back", "utter_default")


class Tracker(BaseModel):
    sender_id: Sender | None = None
    slots: dict[str, Any] | None = None
    events: list[dict[str, Any]] | None = None

    def session(self) -> float | None:
        """Return when the conversation last started or restarted."""
        return _timestamp(self._latest("session_started", "restart"))

    def last_message(self) -> tuple[str | None, float | None]:
        """Return what the user said last, unless it is a button's payload, and when."""
        event = self._latest("user")
        text = event.get("text")
        return text[:MAX_VALUE_LENGTH] if isinstance(text, str) and text[:1] != "/" else None, _timestamp(event)

    def _latest(self, *kinds: str) -> dict[str, Any]:
        return next((event for event in reversed(self.events or []) if event.get("event") in kinds), {})


def _timestamp(event: dict[str, Any]) -> float | None:
    stamp = event.get("timestamp")
    return stamp if isinstance(stamp, int | float) else None


class RasaRequest(BaseModel):
    """Keys that are not listed are ignored, since Rasa's releases add them freely."""

    response: str = Field(description="A name in the server's response file.", examples=["utter_greet"])
    id: str | None = Field(default=None, description="The id of the variant to say.")
    arguments: dict[str, Any] | None = Field(default=None, description="These overrule the tracker's slots.")
    tracker: Tracker = Field(default=Tracker(), description="Its sender_id, slots and events are read.")
    channel: dict[str, Any] | None = Field(
        default=None, description="Its name is the slot `channel`, unless one is set."
    )

    @property
    def sender(self) -> str | None:
        return self.tracker.sender_id

    def slots(self) -> dict[str, Any]:
        tracked = {name: value for name, value in (self.tracker.slots or {}).items() if value is not None}
        return {"channel": (self.channel or {}).get("name"), **tracked, **(self.arguments or {})}


class RasaMessage(Said, extra="allow"):
    """The text, and beside it the response's `extras`, such as buttons."""
