"""Ways to load data that nobody has described yet, each tried on a sample by the real readers."""
