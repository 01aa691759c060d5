"""What a training run needs, and the recipe of the shipped model."""
