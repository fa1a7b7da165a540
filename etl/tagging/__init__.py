"""Text into words, and words into tags, phrases and sentences."""
