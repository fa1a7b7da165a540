"""Pairs and facts to judge: drawn uniformly, or where a verdict would teach most."""

import logging
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from suchas.etl.answers.questions import Selection, found, over
from suchas.etl.choices import SampleKind, check_choice, check_range
from suchas.etl.engine.inflections import DATA
from suchas.etl.errors import UserError
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, run, value
from suchas.sql import script

log = logging.getLogger(__name__)

SPARE_ROWS = 500  # a large pool is first thinned by lot, to about so many for each that is wanted
SIZES = {
    "pair": "select label as topic, size from classes",
    "fact": "select relation as topic, likely_facts as size from relations",
}


@dataclass(frozen=True)
class Draw:
    kind: SampleKind | None
    labels: list[str]
    relations: list[str]
    selection: Selection
    size: int
    seed: int
    teach: bool

    def __post_init__(self) -> None:
        check_range("--size", self.size, 1)
        check_choice("kind of sample", self.kind or "pairs", SampleKind)
        if self.labels and self.kind == "facts":
            raise UserError("A label chooses among pairs. For facts, use --relation NAME.")
        if self.relations and self.kind == "pairs":
            raise UserError("--relation chooses among facts. Leave out --kind pairs.")
        if self.selection.by_clusters and (self.teach or self.has_facts):
            raise UserError("--j and --k are for a uniform sample of pairs. Leave them out.")
        if self.selection.everything and self.teach:
            raise UserError("--teach draws from both sides of the threshold. Leave out --all.")

    @property
    def has_facts(self) -> bool:
        return self.kind in ("facts", "both") or bool(self.relations)

    @property
    def has_pairs(self) -> bool:
        return self.kind == "both" or bool(self.labels) or not self.has_facts

    @property
    def among(self) -> Selection:
        return Selection(everything=True) if self.teach else self.selection

    def drawn(self, what: str, pool: Query) -> Query:
        if not self.teach:
            return over("answers/evaluate/draw_uniformly", {"pool": pool}, size=self.size)
        tables, aim = {"pool": pool, "sizes": Query(SIZES[what])}, self.selection.min_probability
        return over("answers/evaluate/draw_to_teach", tables, size=self.size, threshold=aim)

    def hold(self, connection: DuckDBPyConnection, what: str, pool: Query, is_whole: bool) -> None:
        """Draw from the pool, into the temporary table `suchas_pairs` or `suchas_facts`."""
        rows = value(connection, f"select count(*) from {what}_scores") if is_whole else 0
        drawn = self.drawn(what, pool).wrapped("create or replace temporary table drawn as")
        for share in dict.fromkeys([min(SPARE_ROWS * self.size / (rows or 1), 1), 1]):
            connection.execute(drawn.sql, {**drawn.parameters, "share": share})
            if value(connection, "select count(*) from drawn") == self.size:
                break
        sample = Query(script(f"answers/evaluate/{what}_sample"))
        sample.wrapped(f"create or replace temporary table suchas_{what}s as").run(connection)

    def pairs(self, connection: DuckDBPyConnection) -> Query:
        labels = found(connection, "label", *self.labels) if self.labels else None
        return self.among.query("answers/evaluate/pair_pool", labels=labels, seed=self.seed)

    def facts(self, connection: DuckDBPyConnection) -> Query:
        run(connection, data=str(DATA))
        return over(
            "answers/evaluate/fact_pool",
            {"twin_relations": Query(script("lexicon/twin_relations"))},
            relations=found(connection, "relation", *self.relations) if self.relations else None,
            least=self.among.least,
            seed=self.seed,
        )

    def rows(self, connection: DuckDBPyConnection) -> Query:
        """Return the rows in shuffled order."""
        spare_verdicts(connection)
        if self.teach:
            log.info("These rows are the doubtful ones, so their precision is not the answer's.")
        if self.has_pairs:
            is_whole = not (self.labels or self.selection.by_clusters)
            self.hold(connection, "pair", self.pairs(connection), is_whole)
        if self.has_facts:
            self.hold(connection, "fact", self.facts(connection), not self.relations)
        if self.has_pairs and self.has_facts:
            return Query(script("answers/evaluate/both_samples"), {"size": self.size})
        table = "suchas_pairs" if self.has_pairs else "suchas_facts"
        return Query(f"select * exclude (lot) from {table} order by lot")
