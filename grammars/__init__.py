"""Makes grammars: headed trees, form and tree extraction, estimation and classifier training."""
