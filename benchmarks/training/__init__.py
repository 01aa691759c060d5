"""Networks trained from scratch, to compare with published results. None of them ships."""
