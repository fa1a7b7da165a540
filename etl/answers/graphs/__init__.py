"""Entities, classes and facts as a graph, for other programs."""
