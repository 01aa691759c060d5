"""Say a turn's dialog acts.

`meaning` finds out from the files in data/ what the acts mean, and puts them in order. `saying` builds logical forms
from that, unless a team's `own` responses or the backend's network say the turn.
"""

from realizer.responses.acts.speaker import ActRealizer

__all__ = ["ActRealizer"]
