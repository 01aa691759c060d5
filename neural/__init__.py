"""Describe tables and logical forms with a copy Transformer, and check every sentence before it is returned."""

from neural.api import describe, describe_many, rank

__all__ = ["describe", "describe_many", "rank"]
