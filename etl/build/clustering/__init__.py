"""Phrases into clusters, by the contexts that they share."""
