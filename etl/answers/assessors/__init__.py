"""Ways to rank the candidates for a class or a relation."""
