"""The Bindings Engine: a pattern language compiled to SQL over the postings."""
