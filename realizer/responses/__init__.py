"""An assistant's responses: lines of text and logical forms with slots, from a response file or a Rasa domain."""

from realizer.responses.catalog import Message, Reply, Responses
from realizer.responses.conversation import Conversation

__all__ = ["Conversation", "Message", "Reply", "Responses"]
