"""Open-domain information extraction in one DuckDB file."""
