"""Give up the wordings that the rest of a row makes false. The rules are in data/frames/cautions.toml."""

from realizer.tables.interpret.cautions.cautions import Cautions

__all__ = ["Cautions"]
