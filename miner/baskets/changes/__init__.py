"""Finding which baskets changed without reading them all."""
