"""Scripts that measure the project. Run each as `python -m benchmarks.NAME`."""
