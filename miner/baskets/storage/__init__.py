"""Where baskets last between commands: as rows, as chunks, or only as checksums."""
