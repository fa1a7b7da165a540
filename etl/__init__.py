"""Everything that reads, tags, indexes, extracts and answers."""
