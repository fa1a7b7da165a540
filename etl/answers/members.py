"""The members of one class or of several, with all that `instances` can do to them."""

from dataclasses import dataclass
from typing import Literal

from duckdb import DuckDBPyConnection

from suchas.etl.answers import exploration
from suchas.etl.answers.assessors.ranking import ranked
from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.questions import Selection, members
from suchas.etl.answers.quotes import with_sentences
from suchas.etl.choices import Assessor, check_choice, check_range
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, literal


@dataclass(frozen=True, kw_only=True)
class Listing:
    """How a class is listed. `limit` is for each class, and counts members, not their patterns."""

    selection: Selection
    assessor: Assessor
    documents: Documents
    subclasses: bool
    like: list[str]
    expand: bool
    sentences: bool
    format: Literal["spacy"] | None
    limit: int | None

    def __post_init__(self) -> None:
        check_choice("format", self.format or "spacy", Literal["spacy"])
        check_range("--limit", self.limit, 0)
        if self.like and self.assessor != "combined":
            raise UserError("--like ranks by likeness. Leave out --assessor.")
        if self.sentences and self.format:
            raise UserError("Patterns for spaCy hold no sentences. Leave out --sentences.")

    def of_class(self, connection: DuckDBPyConnection, labels: list[str]) -> tuple[str, Query]:
        """Return the name and the rows of the class that some synonyms stand for."""
        candidates = members(
            connection, labels, self.selection, self.documents, self.subclasses, not self.format
        )
        name = (candidates.names or labels)[0]
        best = ranked(connection, candidates, self.assessor)
        rows = exploration.narrowed(connection, best, self.like)
        if self.expand:
            rows = exploration.expanded(connection, rows, candidates.names)
        if self.format:
            return name, exploration.spacy_patterns(rows, name, self.limit)
        if self.sentences:
            return name, with_sentences(connection, rows, candidates, self.limit)
        if self.limit is None:
            return name, rows
        return name, rows.wrapped("from", f"limit (select {self.limit:d})")

    def of_classes(self, connection: DuckDBPyConnection, labels: list[str]) -> Query:
        """Each label is a class of its own, and commas join synonyms."""
        if self.like:
            raise UserError("--like chooses a sense of one class. Leave out --separate.")
        groups = ([own.strip() for own in label.split(",")] for label in dict.fromkeys(labels))
        classes = (self.of_class(connection, synonyms) for synonyms in groups)
        if self.format:
            return exploration.joined_patterns(connection, (rows for _, rows in classes))
        for place, (name, rows) in enumerate(classes):
            start = "insert into separate" if place else "create temporary table separate as"
            rows.wrapped(f"{start} select {literal(name)} as label, * from").run(connection)
        return Query("select * from separate")
