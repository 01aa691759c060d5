"""What training minimises: the three losses, optimal transport and the noun tagger."""
