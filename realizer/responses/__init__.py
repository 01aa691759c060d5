"""Response files: named logical forms with slots, as dialog frameworks ask for them."""

from realizer.responses.catalog import Reply, Responses

__all__ = ["Reply", "Responses"]
