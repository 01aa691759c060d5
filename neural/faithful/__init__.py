"""Checked generation: a network drafts each sentence, and the TAG writes those that fail the check."""
