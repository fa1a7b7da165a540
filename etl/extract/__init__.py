"""What a text says: its readings."""
