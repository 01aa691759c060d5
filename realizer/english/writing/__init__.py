"""How a finished sentence is written down: its style, its spelling and its markup."""
