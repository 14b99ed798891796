"""A run: full or incremental, its budgets, and why it found nothing or too much."""
