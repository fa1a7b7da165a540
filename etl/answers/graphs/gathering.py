"""A graph, or a part of it, into the temporary tables `graph_nodes` and `graph_edges`."""

from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection

from suchas.etl.answers import quotes
from suchas.etl.answers.conditions import Documents, in_chosen_documents
from suchas.etl.answers.names import meaning_of
from suchas.etl.answers.questions import found, over
from suchas.etl.choices import check_range
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, run, value
from suchas.sql import script

BATCH = 500_000  # edges whose sentences are chosen at a time, in memory
START = "insert into reached select unnest(?::bigint[])"
FACTS = Query("select place, relation, subject, object from answer where type = 'fact'")
PAIRS = Query("select place, instance, class_label as label from answer where type = 'instance'")


@dataclass(frozen=True)
class Cut:
    """Which part of the graph is wanted. Each field narrows it further."""

    labels: list[str] | None = None
    relations: list[str] | None = None
    around: list[str] | None = None
    steps: int | None = None  # from the names in `around`: 1 unless it is given
    documents: Documents = field(default_factory=Documents)

    def __post_init__(self) -> None:
        check_range("--steps", self.steps, 0)
        if self.steps is not None and not self.around:
            raise UserError("--steps counts from a name. Give one with --around.")


def query(name: str, **parameters: object) -> Query:
    return Query(script(f"answers/graphs/{name}"), parameters)


def walk(connection: DuckDBPyConnection, facts: Query, texts: list[str], steps: int) -> None:
    connection.execute(START, [meaning_of(connection, texts).ids])
    step = over("answers/graphs/step", {"wanted_facts": facts}).wrapped("insert into reached")
    for _ in range(steps):
        if step.run(connection).fetchall() == [(0,)]:
            break


def add_edges(connection: DuckDBPyConnection, is_cut: bool) -> None:
    """Add those of the table `bare_edges`, each with its best sentence."""
    quoted = quotes.with_best(quotes.all_quotes(PAIRS, FACTS), is_cut)
    cited = over("answers/graphs/cited_edges", {"quoted": quoted}, is_cut=is_cut)
    for start in range(0, value(connection, "select count(*) from bare_edges"), BATCH):
        quotes.hold(connection, Query(f"from bare_edges limit {BATCH} offset {start}"))
        cited.wrapped("insert into graph_edges by name").run(connection)


def gather(connection: DuckDBPyConnection, cut: Cut) -> None:
    labels = found(connection, "label", *cut.labels) if cut.labels else None
    relations = found(connection, "relation", *cut.relations) if cut.relations else None
    is_cut, is_walk = cut.documents.choose(connection), bool(cut.around)
    run(connection, "answers/graphs/begin", "answers/graphs/escapes")
    query("members", labels=labels).run(connection)
    wanted = query("facts", labels=labels, relations=relations)
    wanted = in_chosen_documents(wanted) if is_cut else wanted
    if cut.around:
        walk(connection, wanted, cut.around, 1 if cut.steps is None else cut.steps)
    facts = over("answers/graphs/fact_edges", {"wanted_facts": wanted}, is_walk=is_walk)
    facts.wrapped("create or replace temporary table bare_edges as").run(connection)
    members = query("member_edges", labels=labels, relations=relations, is_walk=is_walk)
    members.wrapped("insert into bare_edges by name").run(connection)
    add_edges(connection, is_cut)
    is_whole = not (cut.labels or cut.relations or is_walk or is_cut)
    query("classes", is_whole=is_whole).run(connection)
    query("subclass_edges", is_whole=is_whole).run(connection)
    query("nodes").run(connection)
