"""Array arithmetic and threads, which know nothing of baskets."""
