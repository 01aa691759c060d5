"""Rasa's NLG callback: what it posts, what of that matters here, and the answer."""

import logging
from typing import Any

from pydantic import BaseModel, Field

from realizer.api import Realizer
from realizer.errors import InputError, shown
from realizer.limits import MAX_VALUE_LENGTH
from realizer.responses import Conversation, Responses
from realizer.serve.messages import Sender

# Rasa's own actions ask for these whether or not the assistant has them, and an error would abort the action.
OPTIONAL_RESPONSES = ("utter_restart", "utter_back", "utter_default", "utter_ask_rephrase")
# rasa_sdk's `utter_message` sends all of these with every response, empty unless the action set them.
_SDK_ARGUMENTS = ("text", "buttons", "elements", "custom", "image", "attachment")

_log = logging.getLogger(__name__)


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
        """Return the tracker's slots, and over them the arguments that the action itself gave."""
        slots = dict(self.tracker.slots or {})
        for name, value in (self.arguments or {}).items():
            empty = name in _SDK_ARGUMENTS and value in (None, [], {})
            if name not in slots or not (empty or (name == "template" and value == self.response)):
                slots[name] = value
        return slots


class RasaMessage(BaseModel, extra="allow"):
    """The text, if the response has one, and beside it the response's extras, such as buttons."""

    text: str = ""


def answer(request: RasaRequest, responses: Responses, realizer: Realizer, context: Conversation) -> RasaMessage:
    """Where Rasa's own generator would log an error and say nothing, a server that holds its domain does the same."""
    name, domains = request.response, [file for file in responses.files if file.version is None]
    if name not in responses and name in OPTIONAL_RESPONSES:
        return RasaMessage() if domains else RasaMessage(text="")
    if name not in responses and domains:
        _log.warning("Rasa asked for the unknown response %s", shown(name))
        return RasaMessage()
    channel = (request.channel or {}).get("name")
    fields = {"variant": request.id, "channel": channel, "tracked": request.tracker.slots or {}}
    message = responses.answer(
        name, responses.query(request.slots(), realizer=realizer, conversation=context, **fields)
    )
    if not isinstance(message, str):
        return RasaMessage.model_validate(
            {**({"text": message.text} if message.text or not message.extras else {}), **message.extras}
        )
    if not domains:
        raise InputError(message, name)
    _log.warning("%s: %s", name, message)
    return RasaMessage()
