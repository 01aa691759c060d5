"""The network that writes a turn of dialog from its acts, and the check that stands behind it."""
