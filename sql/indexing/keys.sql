select key_of(text) as term_key from strings;
