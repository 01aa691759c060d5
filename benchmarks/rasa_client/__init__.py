"""The service beside Rasa itself, in an environment of its own."""
