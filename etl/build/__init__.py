"""The steps that need the whole corpus, and their runner."""
