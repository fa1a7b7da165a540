"""Who is meant by each name, pronoun and description, within its document."""
