"""From itemsets to rules: generation, measures and pruning. It knows no database."""
