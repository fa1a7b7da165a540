"""Documents into the index: segments on workers, then batches into the file."""
