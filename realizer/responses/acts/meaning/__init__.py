"""What a turn's acts mean: their forces, their domain, and the role of each slot. No wording is chosen here."""
