"""The parts of the second migration, one for each module of tables."""
