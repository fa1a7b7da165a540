"""One self-contained HTML page to browse the results."""
