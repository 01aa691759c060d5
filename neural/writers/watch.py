"""Say so when a network has stopped being of any use, since the grammar's fallback would otherwise hide that."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass

PATIENCE = 30  # a working model has one of this many sentences accepted


@dataclass(slots=True)
class FailureWatch:
    """Counts the sentences in a row of which every draft was refused. It changes no text."""

    failures: int = 0

    def count(self, writer: str, accepted: Iterable[bool]) -> None:
        """Record for some sentences whether a draft was accepted, and warn once when too many in a row were not."""
        for passed in accepted:
            self.failures = 0 if passed else self.failures + 1
            if self.failures == PATIENCE:
                warnings.warn(
                    f"every draft of the {writer} backend's last {PATIENCE} sentences failed the check, so the TAG "
                    "wrote them; the model may be damaged, or trained on other kinds of input",
                    RuntimeWarning,
                    stacklevel=2,
                )
