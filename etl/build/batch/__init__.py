"""The steps of a batch's readings that walk over its words, and the database for the rest."""
