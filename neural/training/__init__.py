"""What a training run needs: examples, batches, optimisers, checkpoints, processes and reports."""
