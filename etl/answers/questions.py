"""The queries behind the commands that answer a question."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from suchas.etl.answers.assessors.ranking import Candidates
from suchas.etl.answers.conditions import Documents
from suchas.etl.choices import check_range
from suchas.etl.errors import UserError
from suchas.etl.extract.verbs import relation_names
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, is_behind, value
from suchas.sql import script

log = logging.getLogger(__name__)

IS_INSTANCE = "select true from instances where lookup_key = ? and instance = ?"
MOST_NAMED = 50
STREAMED = ("chosen", "scoped", "wanted_facts")  # large tables, which each reader narrows


def over(name: str, tables: Mapping[str, Query], /, **parameters: object) -> Query:
    """Return an SQL file's query, with other queries as the tables that it reads."""
    named = (
        query.wrapped(f"{table} as {'not materialized' * (table in STREAMED)}").sql
        for table, query in tables.items()
    )
    given = {key: own for query in tables.values() for key, own in query.parameters.items()}
    return Query(script(name), given | parameters).wrapped(f"with {', '.join(named)} select * from")


@dataclass(frozen=True)
class Selection:
    """Which rows make the answer: those likely enough, or those that the cluster filter keeps."""

    everything: bool = False
    min_probability: float | None = None
    j: float | None = None
    k: int | None = None

    def __post_init__(self) -> None:
        check_range("--min-probability", self.min_probability, 0, 1)
        check_range("--j", self.j, 0, 1)
        check_range("--k", self.k, 1)
        if self.everything + (self.min_probability is not None) + self.by_clusters > 1:
            raise UserError("Use only one of --all, --min-probability, and --j with --k.")

    @property
    def by_clusters(self) -> bool:
        return self.j is not None or self.k is not None

    @property
    def least(self) -> float | None:
        return 0 if self.everything else self.min_probability

    def query(self, name: str, **parameters: object) -> Query:
        """Return an SQL file's query, with the selected pairs (of any `labels`) as `chosen`."""
        if self.by_clusters:
            limits = {"j": self.j or 0, "k": self.k, "labels": parameters.get("labels")}
            pairs = Query(script("answers/by_clusters"), limits)
        else:
            pairs = Query(script("answers/by_probability"), {"least": self.least})
        return over(name, {"chosen": pairs}, **parameters)


def warn_if_behind(connection: DuckDBPyConnection) -> None:
    if is_behind(connection):
        log.warning(
            "The results are behind the ingested text. Bring them up to date with: suchas build"
        )


def recall_verdicts(connection: DuckDBPyConnection, memory: dict[str, str]) -> None:
    """Matching verdicts takes longer than a look-up, so it is done once while the file is the same.

    The matches stand in for the file's macro until the transaction is rolled back.
    """
    if not value(connection, "select count(*) from judgements"):
        return
    if "verdicts" not in memory:
        memory["verdicts"] = value(connection, "select to_json(list(own)) from pairs_judged() own")
    connection.execute(script("answers/known_verdicts"), {"verdicts": memory["verdicts"]})
    connection.execute("create temporary macro pairs_judged() as table from suchas_verdicts")


def stored_names(connection: DuckDBPyConnection, what: str, text: str) -> list[str]:
    key = value(connection, "select lookup_key(?)", text)
    if what == "instance" and value(connection, IS_INSTANCE, key, text):
        return [text]  # none can be closer, and the search takes long to plan
    rows = connection.execute(script(f"answers/find_{what}"), {"text": text, "key": key})
    return [name for (name,) in rows.fetchall()]


def stored_relations(connection: DuckDBPyConnection, text: str) -> list[str]:
    if names := stored_names(connection, "relation", text):
        return names
    forms = (stored_names(connection, "relation", name) for name in relation_names(text))
    return next(filter(None, forms), [])  # a verb in another form


def found(connection: DuckDBPyConnection, what: str, *texts: str) -> list[str]:
    """Return the stored labels, instances or relations for what the user typed."""
    spare_verdicts(connection)
    names: list[str] = []
    for text in texts:
        if what == "relation":
            own = stored_relations(connection, text)
        else:
            own = stored_names(connection, what, text)
        if not own:
            log.warning(f'The file has no {what} "{text}".')
        names += own
    return names


def quoted(names: Iterable[str]) -> list[str]:
    return [f'"{name}"' for name in names]


def some_of(names: list[str], most: int = MOST_NAMED) -> str:
    more = f", and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def with_members(members: Query, name: str, **parameters: object) -> Query:
    return over(name, {"members": members}, **parameters)


def rejected_from(connection: DuckDBPyConnection, labels: list[str]) -> list[str]:
    rows = connection.execute(script("answers/rejected"), {"labels": labels}).fetchall()
    return [name for (name,) in rows]


def members(
    connection: DuckDBPyConnection,
    labels: list[str],
    selection: Selection,
    documents: Documents | None = None,
    with_subclasses: bool = False,
    keeps_wrong: bool = True,
) -> Candidates:
    names = found(connection, "label", *labels)
    below = (
        value(connection, "select list(label) from subclasses(?)", names)
        if with_subclasses
        else None
    )
    is_cut = (documents or Documents()).choose(connection)
    query = selection.query("answers/members", labels=below or names, is_cut=is_cut)
    if not value(connection, "select count(*) from judgements"):  # which spares their planning
        return Candidates("instance", names, query)
    rejected = rejected_from(connection, names)
    keeps_wrong &= selection.least == 0
    judged = with_members(
        query, "answers/judged_members", rejected=rejected, keeps_wrong=keeps_wrong
    )
    return Candidates("instance", names, judged)


def status(connection: DuckDBPyConnection) -> Query:
    spare_verdicts(connection)
    return Query(script("answers/status"))
