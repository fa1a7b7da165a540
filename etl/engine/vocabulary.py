"""What the words of a pattern stand for: terms of the index, their forms, and classes."""

import logging
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection

from suchas.etl.engine.inflections import forms_of
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import is_behind, value
from suchas.sql import script

log = logging.getLogger(__name__)

HAS_MEMBER = "select true from class_instances where label in (select unnest(?::varchar[])) limit 1"


@dataclass
class Vocabulary:
    connection: DuckDBPyConnection
    known_terms: dict[str, list[str]] = field(default_factory=dict)

    def terms(self, text: str) -> list[str]:
        if is_one_word(text):
            return [text.lower()]
        if text not in self.known_terms:
            sql = "[term_of(nfc_normalize(?))]" if text.isalpha() else "split_terms(?)"
            self.known_terms[text] = value(self.connection, f"select {sql}", text)
        return self.known_terms[text]

    def spellings(self, text: str) -> list[tuple[str, ...]]:
        """Return the ways to write each word of a text: as it is, with either apostrophe."""
        words = (
            [text] if is_one_word(text) else value(self.connection, "select split_words(?)", text)
        )
        return [
            tuple(dict.fromkeys([word, word.replace("'", "’"), word.replace("’", "'")]))
            for word in words
        ]

    def forms(self, term: str) -> tuple[str, ...]:
        return forms_of(self.connection, term)

    def labels(self, texts: list[str]) -> tuple[str, ...]:
        """Return the stored labels for those that were typed, in any case or number."""
        spare_verdicts(self.connection)
        labels: list[str] = []
        for text in texts:
            typed = {"text": text, "key": value(self.connection, "select lookup_key(?)", text)}
            rows = self.connection.execute(script("answers/find_label"), typed).fetchall()
            own = [label for (label,) in rows]
            if not (own and value(self.connection, HAS_MEMBER, own)):
                log.warning(f'The file has no class "{text}". To list them: suchas classes')
            labels += own
        if is_behind(self.connection):
            log.warning("Class(…) knows only what the last build found. Run: suchas build")
        return tuple(labels)


def is_one_word(text: str) -> bool:
    """A plain word is spared the tokenizer, which takes 15 ms to compile."""
    return text.isascii() and (text.isalnum() or len(text) == 1)
