"""Association rules mined where the data lives."""
