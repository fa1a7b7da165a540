"""The queries behind the commands that answer a question."""

from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.assessors.ranking import Candidates
from suchas.etl.answers.output import Query
from suchas.etl.errors import UserError
from suchas.etl.progress import say
from suchas.etl.store.database import is_behind, value
from suchas.sql import script

WIDE_J, WIDE_K = 0.01, 30


@dataclass(frozen=True)
class Selection:
    """Which rows make the answer: those likely enough, or those that Figure 1 keeps."""

    everything: bool = False
    min_probability: float | None = None
    j: float | None = None
    k: int | None = None

    def __post_init__(self) -> None:
        if self.everything + (self.min_probability is not None) + self.by_figure_1 > 1:
            raise UserError("Use only one of --all, --min-probability, and --j with --k.")

    @property
    def by_figure_1(self) -> bool:
        return self.j is not None or self.k is not None

    @property
    def least(self) -> float | None:
        return 0 if self.everything else self.min_probability

    def query(self, name: str, **parameters: object) -> Query:
        """Return an SQL file's query, with the selected pairs as `chosen`."""
        if self.by_figure_1:
            pairs = Query(script("answers/by_figure_1"), {"j": self.j or 0, "k": self.k})
        else:
            pairs = Query(script("answers/by_probability"), {"least": self.least})
        prefix = pairs.wrapped("with chosen as not materialized", "select * from")
        return Query(script(name), {**pairs.parameters, **parameters}).wrapped(prefix.sql)


def warn_if_behind(connection: DuckDBPyConnection) -> None:
    if is_behind(connection):
        say("The results are behind the ingested text. Bring them up to date with: suchas build")


def found(connection: DuckDBPyConnection, what: str, *texts: str) -> list[str]:
    """Return the stored labels, instances or relations for what the user typed."""
    names: list[str] = []
    for text in texts:
        key = value(connection, "select lookup_key(?)", text)
        rows = connection.execute(script(f"answers/find_{what}"), {"text": text, "key": key})
        own = [name for (name,) in rows.fetchall()]
        if not own:
            say(f'The file has no {what} "{text}".')
        names += own
    return names


def documents_in(connection: DuckDBPyConnection, source: str | None) -> str | None:
    """Return the glob as SQL takes it, having checked that it matches a source."""
    if source and not value(connection, "select true from documents_in(?) limit 1", source):
        raise UserError(f'No source matches "{source}". List them with: suchas export documents')
    return source or None


def members(
    connection: DuckDBPyConnection,
    labels: list[str],
    selection: Selection,
    source: str | None = None,
    with_subclasses: bool = False,
) -> Candidates:
    names = found(connection, "label", *labels)
    below = (
        value(connection, "select list(label) from subclasses(?)", names)
        if with_subclasses
        else None
    )
    query = selection.query(
        "answers/members", labels=below or names, source=documents_in(connection, source)
    )
    return Candidates("instance", names, query)


def facts(
    connection: DuckDBPyConnection,
    relations: list[str],
    selection: Selection,
    of: list[str] | None = None,
    subjects: Path | None = None,
    source: str | None = None,
) -> Candidates:
    names = found(connection, "relation", *relations)
    parameters = {
        "relations": names,
        "least": selection.least,
        "labels": found(connection, "label", *of) if of else None,
        "source": documents_in(connection, source),
    }
    query = Query(script("answers/facts"), parameters)
    if subjects:
        from suchas.etl.answers.tabular import (
            read_names,  # imports Arrow, which other answers do without
        )

        known = Query(script("answers/known_subjects")).wrapped("where subject in").sql
        query = Query(query.sql, {**parameters, "subjects": read_names(subjects)}).wrapped(
            "select * from", known
        )
    return Candidates("fact", names, query)


def classes(connection: DuckDBPyConnection, instance: str | None, selection: Selection) -> Query:
    if instance is None:
        return selection.query("answers/classes")
    return selection.query("answers/classes_of", names=found(connection, "instance", instance))


def relations(everything: bool) -> Query:
    return Query(script("answers/relations"), {"everything": everything})


def status() -> Query:
    return Query(script("answers/status"))


def why(
    connection: DuckDBPyConnection,
    first: str,
    second: str,
    relation: str | None,
    selection: Selection,
) -> Query:
    """Explain an instance and a label, or with a relation, a subject and an object."""
    names = found(connection, "instance", first)
    if relation:
        parameters = {
            "relations": found(connection, "relation", relation),
            "subjects": names,
            "objects": found(connection, "instance", second),
            "least": selection.least,
        }
        return Query(script("answers/why_fact"), parameters)
    j, k = (selection.j or 0, selection.k) if selection.by_figure_1 else (WIDE_J, WIDE_K)
    labels = found(connection, "label", second)
    written = value(connection, script("answers/written_labels"), names, labels)
    return selection.query(
        "answers/why_pair", names=names, labels=labels, written=written, shown_j=j, shown_k=k
    )


def own_query(connection: DuckDBPyConnection, sql: str) -> Query:
    statements = connection.extract_statements(sql)
    if len(statements) != 1 or statements[0].type.name != "SELECT":
        raise UserError("Give one query that only reads, such as: select * from classes")
    return Query(statements[0].query)
