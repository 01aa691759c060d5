"""The copy Transformer: its layers, its vocabulary, its files and its run-time decoder."""
