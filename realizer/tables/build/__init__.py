"""From a sentence plan to its logical form."""
