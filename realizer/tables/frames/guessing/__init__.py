"""Frames for slots that have none, made from the words of their names."""
