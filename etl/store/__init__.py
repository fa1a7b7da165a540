"""Opening, migrating and running SQL on the file."""
