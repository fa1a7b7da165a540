"""The queries behind the commands that answer a question."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.assessors.ranking import Candidates
from suchas.etl.choices import check_range
from suchas.etl.errors import UserError
from suchas.etl.extract.verbs import relation_names
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, is_behind, value
from suchas.etl.store.sources import documents_in
from suchas.sql import script

log = logging.getLogger(__name__)

IS_INSTANCE = "select true from instances where lookup_key = ? and instance = ?"
MOST_NAMED = 50
SEPARATOR = re.compile("[,;\t]")


@dataclass(frozen=True)
class Selection:
    """Which rows make the answer: those likely enough, or those that Figure 1 keeps."""

    everything: bool = False
    min_probability: float | None = None
    j: float | None = None
    k: int | None = None

    def __post_init__(self) -> None:
        check_range("--min-probability", self.min_probability, 0, 1)
        check_range("--j", self.j, 0, 1)
        check_range("--k", self.k, 1)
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


def found(connection: DuckDBPyConnection, what: str, *texts: str) -> list[str]:
    """Return the stored labels, instances or relations for what the user typed."""
    spare_verdicts(connection)
    names: list[str] = []
    for text in texts:
        own = stored_names(connection, what, text)
        if not own and what == "relation":  # a verb in another form
            forms = (stored_names(connection, what, name) for name in relation_names(text))
            own = next(filter(None, forms), [])
        if not own:
            log.warning(f'The file has no {what} "{text}".')
        names += own
    return names


def quoted(names: Iterable[str]) -> list[str]:
    return [f'"{name}"' for name in names]


def some_of(names: list[str]) -> str:
    more = f", and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def with_members(members: Query, name: str, **parameters: object) -> Query:
    prefix = members.wrapped("with members as", "select * from").sql
    return Query(script(name), {**members.parameters, **parameters}).wrapped(prefix)


def rejected_from(connection: DuckDBPyConnection, labels: list[str]) -> list[str]:
    rows = connection.execute(script("answers/rejected"), {"labels": labels}).fetchall()
    return [name for (name,) in rows]


def members(
    connection: DuckDBPyConnection,
    labels: list[str],
    selection: Selection,
    source: str | None = None,
    with_subclasses: bool = False,
    keeps_wrong: bool = True,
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
    if not value(connection, "select count(*) from judgements"):  # which spares their planning
        return Candidates("instance", names, query)
    rejected = rejected_from(connection, names)
    keeps_wrong &= selection.least == 0
    judged = with_members(
        query, "answers/judged_members", rejected=rejected, keeps_wrong=keeps_wrong
    )
    return Candidates("instance", names, judged)


class Scope(NamedTuple):
    """Which facts count: those of a class's members, of listed subjects, or of some sources."""

    of: list[str] | None = None
    subjects: list[str] | None = None
    source: str | None = None

    def parameters(self, connection: DuckDBPyConnection) -> dict[str, object]:
        return {
            "labels": found(connection, "label", *self.of) if self.of else None,
            "subjects": known_subjects(connection, self.subjects),
            "source": documents_in(connection, self.source),
        }


def known_subjects(connection: DuckDBPyConnection, names: list[str] | None) -> list[str] | None:
    """A name with commas is looked up whole ("Korea, South"), and else as several names."""
    if names is None:
        return None
    parts = {name: [own.strip() for own in SEPARATOR.split(name) if own.strip()] for name in names}
    wanted = [*names, *chain.from_iterable(parts.values())]
    rows = connection.execute(script("answers/known_subjects"), {"subjects": wanted}).fetchall()
    known = dict(rows)
    split = {name: own for name, own in parts.items() if name not in known and known.keys() & own}
    meant = [own for name in names for own in split.get(name, [name])]
    if split:
        log.info(f"Taken as several subjects: {some_of(quoted(split))}.")
    if missing := [name for name in dict.fromkeys(meant) if name not in known]:
        log.warning(f"The file does not have these subjects: {some_of(quoted(missing))}.")
    return sorted({instance for name in meant for instance in known.get(name, ())})


def mention_synonyms(connection: DuckDBPyConnection, relations: list[str]) -> None:
    rows = connection.execute(script("answers/synonyms"), {"relations": relations}).fetchall()
    if names := [
        f'"{name}"' + " (the other way round)" * is_reversed for name, is_reversed in rows
    ]:
        log.info(f"The file also has {', '.join(names)}, which may say the same.")


def facts(
    connection: DuckDBPyConnection,
    relations: list[str],
    selection: Selection,
    scope: Scope | None = None,
) -> Candidates:
    names = found(connection, "relation", *relations)
    mention_synonyms(connection, names)
    parameters: dict[str, object] = {"relations": names, "least": selection.least}
    parameters |= (scope or Scope()).parameters(connection)
    return Candidates("fact", names, Query(script("answers/facts"), parameters))


def classes(connection: DuckDBPyConnection, instance: str | None, selection: Selection) -> Query:
    if instance is None:
        return selection.query("answers/classes")
    return selection.query("answers/classes_of", names=found(connection, "instance", instance))


def relations(connection: DuckDBPyConnection, selection: Selection, scope: Scope) -> Query:
    parameters = {"everything": selection.everything, "least": selection.min_probability}
    return Query(script("answers/relations"), parameters | scope.parameters(connection))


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
    if relation is not None:
        if selection.by_figure_1:
            raise UserError("--j and --k choose among pairs. Leave them out with --relation.")
        parameters = {
            "relations": found(connection, "relation", relation),
            "subjects": names,
            "objects": found(connection, "instance", second),
            "least": selection.least,
        }
        return Query(script("answers/why_fact"), parameters)
    [wide] = connection.execute("select wide_j(), wide_k()").fetchall()
    j, k = (selection.j or 0, selection.k) if selection.by_figure_1 else wide
    labels = found(connection, "label", second)
    written = value(connection, script("answers/written_labels"), names, labels)
    return selection.query(
        "answers/why_pair", names=names, labels=labels, written=written, shown_j=j, shown_k=k
    )
