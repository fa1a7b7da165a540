select term_of(text) as term from strings;
