"""What a user can do, once. A method imports what only it needs, so that the others start fast."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal, Protocol, Self, overload

from duckdb import DuckDBPyConnection
from duckdb import DuckDBPyRelation as Rows

from suchas.etl.answers import (
    clauses,
    demo,
    exploration,
    exports,
    output,
    questions,
    reasons,
    relations,
    statements,
)
from suchas.etl.answers.assessors.ranking import Estimate, estimate, ranked
from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.members import Listing
from suchas.etl.answers.names import classes
from suchas.etl.answers.profiles import profile
from suchas.etl.answers.questions import Selection
from suchas.etl.answers.quotes import with_sentences
from suchas.etl.choices import (
    Assessor,
    Format,
    ImportKind,
    ListView,
    SampleKind,
    StanceName,
    check_choice,
    check_range,
)
from suchas.etl.errors import UserError, own_errors
from suchas.etl.report.contents import Limits
from suchas.etl.store.database import Database, database_at
from suchas.etl.store.scripts import Query, is_behind, limited, transaction

if TYPE_CHECKING:
    from networkx import MultiDiGraph

    from suchas.etl.answers.graphs.gathering import Cut
    from suchas.etl.answers.imports import Imported
    from suchas.etl.build.steps import Built
    from suchas.etl.indexing.ingest import Ingested

__all__ = ["Corpus", "Limits", "extract", "open"]


class ArrowTable(Protocol):
    def __arrow_c_stream__(self, requested_schema: None = None, /) -> object: ...


File = str | os.PathLike[str]
Names = str | Iterable[str]
Texts = str | Mapping[str, object] | ArrowTable | Iterable[str | Mapping[str, object]]


def path_of(file: File) -> Path:
    return Path(file).expanduser()


def listed(*names: Names | None) -> list[str]:
    """Return the names, whether they were given one by one or in lists."""
    groups = (
        own if isinstance(own, Iterable) and not isinstance(own, str) else [own] for own in names
    )
    return [str(name) for group in groups for name in group if name is not None]


def required(what: str, names: tuple[Names, ...]) -> list[str]:
    if not (given := listed(*names)):
        raise UserError(f"Name at least one {what}.")
    return given


def cut_of(
    labels: Names | None,
    relations: Names | None,
    around: Names | None,
    steps: int | None,
    documents: Documents,
) -> "Cut":
    from suchas.etl.answers.graphs.gathering import Cut

    return Cut(
        listed(labels) or None, listed(relations) or None, listed(around) or None, steps, documents
    )


class Corpus:
    """A database of texts and of what they say. It has a method for each command.

    A pair says that an instance is in a class, which a label names: "Paris is a city". A fact
    joins a subject and an object by a relation: "Paris is the capital of France".

    Methods give the pairs and facts that are likely to be right. These keywords choose others:

    - `min_probability` moves the threshold, and `all` drops it.
    - `j` and `k` choose pairs by clusters, which are groups of names that the text uses alike. A
      pair is kept only if more than the share `j` of its instance's cluster has the label, and the
      label occurs in fewer than `k` clusters.
    - `source`, a glob of paths or URLs, and `where`, an SQL condition on the table `documents`,
      keep the rows that those documents state.

    Rows come as DuckDB relations, which later calls do not change. `limit` keeps the first rows,
    and `output` also writes them to a .csv, .tsv, .xlsx, .jsonl or .parquet file.
    """

    def __init__(self, path: File | None = None) -> None:
        self.path = None if path is None or str(path) == ":memory:" else path_of(path)
        if self.path and self.path.is_dir():
            raise UserError(f"{self.path.absolute()} is a folder. Name a file, such as my.duckdb.")
        self._opened: Database | None = database_at(self.path)
        self._read: set[Path] = set()  # files that `save` must not replace
        if self.path and self.path.exists():
            with self._database.reading():  # so that a file that is not ours is refused here
                pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"suchas.open({str(self.path)!r})" if self.path else "suchas.open()"

    def close(self) -> None:
        """Let other programs have the file. Rows that were returned stay usable."""
        if self._opened:
            self._opened.release()
        self._opened = None

    @property
    def _database(self) -> Database:
        if not self._opened:
            raise UserError("This corpus is closed. Open it again with suchas.open.")
        return self._opened

    @contextmanager
    def _results(self) -> Iterator[DuckDBPyConnection]:
        with self._database.reading() as connection:
            questions.warn_if_behind(connection)
            yield connection

    @contextmanager
    def _look_up(self) -> Iterator[DuckDBPyConnection]:
        with self._results() as connection:
            questions.recall_verdicts(connection, self._database.memory)
            yield connection

    def _rows(
        self,
        query: Query,
        limit: int | None,
        file: File | None,
        lazy: bool = False,
        format: str | None = None,
    ) -> Rows:
        check_range("--limit", limit, 0)
        connection = self._database.connection
        rows = limited(query.rows(connection), limit)
        rows = rows if lazy else rows.materialize()
        if file is not None:
            output.write(connection, rows, path_of(file), format, self._read)
        return rows

    def _input(self, file: File) -> Path:
        if not path_of(file).exists() or path_of(file).is_dir():  # it may be a pipe
            raise UserError(f"The file {file} does not exist.")
        self._read.add(path_of(file).resolve())
        return path_of(file)

    # Writing

    def demo(self) -> "Ingested":
        """Run on the built-in sample. A corpus that holds your own documents is refused."""
        from suchas.etl.indexing.ingest import Options, ingest

        with self._database.writing(create=True) as connection:
            demo.check_is_spare(connection)
        return self._built(ingest(self._database, [str(demo.SAMPLE)], Options()))

    def ingest(
        self,
        paths: File | Iterable[File] | Texts,
        *,
        text_field: str = "text",
        id_field: str | None = None,
        title_field: str | None = None,
        date_field: str | None = None,
        reader: str | None = None,
        tagger: File | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        source: str | None = None,
    ) -> "Ingested":
        """Parse and index files, folders, globs or URLs; or a table, dicts or texts.

        `query` then works on the new text. The other results wait for `build`.

        `source` is a name for a table, dicts or texts, which have no path. A row replaces the
        document that has the same source and id. With no `source`, a call is refused if it would
        replace more texts than it repeats, since it is probably another table with the same ids.
        """
        from suchas.etl.indexing.ingest import Options, ingest
        from suchas.etl.readers.memory import input_of
        from suchas.etl.readers.records import Fields

        check_range("--workers", workers, 1)
        fields = Fields(text_field, id_field, title_field, date_field)
        options = Options(fields, reader, os.fspath(tagger) if tagger else None, workers, scheduler)
        with own_errors():
            given = input_of(paths, source, reader)
            demo.make_way(self._database)
            return ingest(self._database, given, options)

    def run(
        self,
        paths: File | Iterable[File] | Texts,
        *,
        text_field: str = "text",
        id_field: str | None = None,
        title_field: str | None = None,
        date_field: str | None = None,
        reader: str | None = None,
        tagger: File | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        source: str | None = None,
    ) -> "Ingested":
        """Read text and find its classes and facts: `ingest`, then `build` if anything changed.

        When a large corpus grows a little, its clusters and other extras wait, as `status` says.
        """
        ingested = self.ingest(
            paths,
            text_field=text_field,
            id_field=id_field,
            title_field=title_field,
            date_field=date_field,
            reader=reader,
            tagger=tagger,
            workers=workers,
            scheduler=scheduler,
            source=source,
        )
        return self._built(ingested)

    def _built(self, ingested: "Ingested") -> "Ingested":
        with self._database.reading() as connection:
            is_needed = is_behind(connection)
        if is_needed:
            self._build(is_whole=False)
        return ingested

    def build(self) -> "Built":
        """Work out the classes, facts and entities of all the text that is ingested."""
        return self._build(is_whole=True)

    def _build(self, is_whole: bool) -> "Built":
        from suchas.etl.answers.imports import settle
        from suchas.etl.build.steps import build

        with self._database.writing() as connection:
            built = build(connection, is_whole)
            with transaction(connection):
                settle(connection)
        return built

    def remove(self, *ids: Names, source: str | None = None, missing: bool = False) -> int:
        """Take documents out, with all that came from them, and return how many.

        With `missing`, take out all whose file is gone or no longer holds them.
        """
        from suchas.etl.indexing.removal import remove

        return remove(self._database, listed(*ids), source, missing)

    def import_(self, kind: ImportKind, file: File, *, replace: bool = False) -> "Imported":
        """Load a table of your own, and bring the results up to date.

        `suchas import --help` lists each kind's columns. `replace` drops that kind's earlier rows.
        """
        from suchas.etl.answers.imports import load

        check_choice("kind of import", kind, ImportKind)
        with own_errors():
            return load(self._database, kind, self._input(file), replace)

    # Asking

    def status(self, *, limit: int | None = None, output: File | None = None) -> Rows:
        """What the corpus holds, what was skipped and why, and what is out of date."""
        with self._results() as connection:
            return self._rows(questions.status(connection), limit, output)

    @overload
    def query(
        self,
        pattern: str,
        *,
        sentences: bool = False,
        association: bool = False,
        by: str | None = None,
        sql: Literal[False] = False,
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
        output: File | None = None,
        lazy: bool = False,
    ) -> Rows: ...

    @overload
    def query(
        self,
        pattern: str,
        *,
        sentences: bool = False,
        association: bool = False,
        by: str | None = None,
        sql: Literal[True],
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
    ) -> str: ...

    def query(
        self,
        pattern: str,
        *,
        sentences: bool = False,
        association: bool = False,
        by: str | None = None,
        sql: bool = False,
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
        output: File | None = None,
        lazy: bool = False,
    ) -> Rows | str:
        """Search for a pattern, such as "cities such as <NPList>", and count what fills its blanks.

        `sentences` gives each match in context, and `sql` the text of the query. `association`
        ranks by how typical of the pattern a row is (log-Dice), not by its count. `by` counts by
        "year", "month" or a field of the documents.
        """
        from suchas.etl.engine.queries import query_sql

        check_range("--limit", limit, 0)
        if sql and output is not None:
            raise UserError("--sql gives text, not rows. Leave out --output and --format.")
        with self._database.reading() as connection:
            documents = Documents(source, where).sql(connection)
            text = query_sql(connection, pattern, sentences, documents, association, by)
            text = text if limit is None else f"{text}\nlimit (select {limit:d})"
            if sql:
                return f"{text};"
            # The result of a call holds its rows, and binds the query only once.
            rows = Query(text) if lazy else Query("call query($text)", {"text": text})
            return self._rows(rows, None, output, lazy=True)

    def instances(
        self,
        *labels: Names,
        all: bool = False,
        min_probability: float | None = None,
        j: float | None = None,
        k: int | None = None,
        assessor: Assessor = "combined",
        source: str | None = None,
        where: str | None = None,
        subclasses: bool = False,
        like: Names | None = None,
        expand: bool = False,
        sentences: bool = False,
        separate: bool = False,
        format: Literal["spacy"] | None = None,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """The members of a class, best first. Several labels are synonyms.

        `assessor` sets the order, and `sentences` adds each row's clearest sentence. `subclasses`
        adds the members of the classes below, and `expand` names that are used as the members are.
        `like` keeps only the members that are like some examples.

        With `separate` each label is a class of its own, and commas join synonyms.
        With `format="spacy"` the rows are patterns for spaCy's EntityRuler.
        """
        names = required("label", labels)
        listing = Listing(
            selection=Selection(all, min_probability, j, k),
            assessor=assessor,
            documents=Documents(source, where),
            subclasses=subclasses,
            like=listed(like),
            expand=expand,
            sentences=sentences,
            format=format,
            limit=limit,
        )
        with self._look_up() as connection:
            if separate:
                rows = listing.of_classes(connection, names)
            else:
                _, rows = listing.of_class(connection, names)
            return self._rows(rows, None, output, format=format)

    def relation(
        self,
        *names: Names,
        subject: Names | None = None,
        object: Names | None = None,
        of: Names | None = None,
        subjects: File | Iterable[str] | None = None,
        all: bool = False,
        min_probability: float | None = None,
        assessor: Assessor = "combined",
        source: str | None = None,
        where: str | None = None,
        sentences: bool = False,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """The facts of a relation, best first. With no name, list the relations.

        A relation is a noun or a verb. A row of "capital" reads "object is the capital of subject",
        and a row of "acquired" reads "subject acquired object".

        `subject` and `object` are names, or titles such as "Georgia (country)". `of` keeps the
        subjects that are in a class, and `subjects` those in a list or a file of names.
        """
        selection, documents = Selection(all, min_probability), Documents(source, where)
        if not (wanted := listed(*names)) and (assessor != "combined" or sentences):
            option = "--sentences quotes" if sentences else "--assessor ranks"
            raise UserError(f"{option} the facts of one relation. Name it.")
        with self._look_up() as connection:
            if isinstance(subjects, str | os.PathLike):
                from suchas.etl.answers.tabular import read_names

                subjects = read_names(self._input(subjects))
            in_list = None if subjects is None else listed(subjects)
            scope = relations.Scope(listed(of), in_list, listed(subject), listed(object), documents)
            if not wanted:
                return self._rows(relations.relations(connection, selection, scope), limit, output)
            facts = relations.facts(connection, wanted, selection, scope)
            rows = ranked(connection, facts, assessor)
            rows = with_sentences(connection, rows, facts, limit) if sentences else rows
            return self._rows(rows, limit, output)

    def about(
        self,
        name: str,
        *,
        all: bool = False,
        min_probability: float | None = None,
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """Everything on one entity: other names, namesakes, classes and facts, with sentences.

        The column `section` says which a row is, and `limit` is for each section.
        """
        selection, documents = Selection(all, min_probability), Documents(source, where)
        with self._look_up() as connection:
            return self._rows(profile(connection, name, selection, documents, limit), None, output)

    def statements(
        self,
        *,
        subject: str | None = None,
        relation: str | None = None,
        object: str | None = None,
        stance: StanceName | None = None,
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
        output: File | None = None,
        lazy: bool = False,
    ) -> Rows:
        """Who did what, in the text's own words, even if it is denied or only reported.

        `subject` and `object` are words that those must contain, and `relation` is a verb in any
        form. `stance` keeps the clauses that the text puts in one way, such as "negated".
        """
        with self._results() as connection:
            wanted = clauses.Wanted(subject, relation, object, stance, Documents(source, where))
            return self._rows(clauses.statements(connection, wanted, limit), None, output, lazy)

    def classes(
        self,
        instance: str | None = None,
        *,
        tree: bool = False,
        all: bool = False,
        min_probability: float | None = None,
        j: float | None = None,
        k: int | None = None,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """All classes by size, or those of one instance. With `tree`, those under one class."""
        selection = Selection(all, min_probability, j, k)
        with self._look_up() as connection:
            answer = exploration.tree if tree else classes
            return self._rows(answer(connection, instance, selection), limit, output)

    def similar(self, *names: Names, limit: int | None = None, output: File | None = None) -> Rows:
        """More things like these."""
        with self._look_up() as connection:
            rows = exploration.similar(connection, required("thing", names))
            return self._rows(rows, limit, output)

    def attributes(
        self, *labels: Names, limit: int | None = None, output: File | None = None
    ) -> Rows:
        """What people say or ask about the members of a class."""
        with self._look_up() as connection:
            rows = exploration.attributes(connection, required("label", labels))
            return self._rows(rows, limit, output)

    def why(
        self,
        instance: str,
        label: str,
        *,
        relation: str | None = None,
        min_probability: float | None = None,
        j: float | None = None,
        k: int | None = None,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """Why a pair is shown or not: its sentences, and what set its probability.

        With `relation`, the same for a fact: the two names are then its subject and its object.
        """
        selection = Selection(False, min_probability, j, k)
        with self._look_up() as connection:
            rows = reasons.why(connection, instance, label, relation, selection)
            return self._rows(rows, limit, output)

    def estimate(self, *names: Names, relation: bool = False) -> Estimate:
        """Guess the full size of a class or a relation, and how much of it the text never gives.

        The guess goes by how many rows were seen once, twice and so on (the model URNS).
        """
        with self._look_up() as connection:
            find = relations.facts if relation else questions.members
            return estimate(connection, find(connection, required("name", names), Selection(True)))

    def sql(
        self,
        query: str,
        *,
        limit: int | None = None,
        output: File | None = None,
        lazy: bool = False,
    ) -> Rows:
        """Run one query that only reads.

        With `lazy`, the rows are not held in memory but read from the corpus each time they are
        fetched. Fetch them before the corpus is written to or closed.
        """
        with self._results() as connection:
            own = statements.own_query(connection, query)
            return self._rows(own, limit, output, lazy and statements.is_select(connection, query))

    # Handing over

    def save(
        self, rows: Rows, file: File | BinaryIO, format: Format | Literal["spacy"] | None = None
    ) -> int:
        """Write rows of this corpus to a file or a binary stream, and return how many."""
        check_choice("format", format or "csv", Literal[Format, "spacy"])
        with self._database.reading() as connection:
            if isinstance(file, str | os.PathLike):
                return output.write(connection, rows, path_of(file), format, self._read)
            return output.stream(connection, rows, file, format or "csv")

    def export(
        self,
        name: str | None = None,
        file: File | BinaryIO | None = None,
        *,
        all: File | None = None,
        format: Format | None = None,
        class_: Names | None = None,
        relation: Names | None = None,
        around: Names | None = None,
        steps: int | None = None,
        source: str | None = None,
        where: str | None = None,
        limit: int | None = None,
    ) -> int:
        """Write a table or view to a file, or `all` results into a folder. Return how many rows.

        The name "graph" writes what `graph` returns to a .graphml or .ttl file, or to a folder for
        Neo4j. Its rows are its edges.
        """
        from suchas.etl.answers import cuts
        from suchas.etl.answers.graphs.files import write_graph

        if (name is None) != (file is None) or (name is None) == (all is None):
            raise UserError("Give a table or view and a file, or --all and a folder.")
        check_range("--limit", limit, 0)
        check_choice("format", format or "csv", Format)
        documents = Documents(source, where)
        cut = cut_of(class_, relation, around, steps, documents)
        path = path_of(file) if isinstance(file, str | os.PathLike) else None
        with self._results() as connection:
            if target := cuts.graph_target(connection, name, path, format, limit):
                return write_graph(connection, target, cut, self._read)
            cuts.check_is_for_tables(cut)
            if name is None or file is None:
                return exports.export_all(
                    connection, path_of(all or ""), documents, format or "csv", limit, self._read
                )
            table = exports.contents(connection, name, documents, path, format, limit)
            rows = self._rows(table, limit, None, lazy=True)
        return self.save(rows, file, format)

    def graph(
        self,
        *,
        class_: Names | None = None,
        relation: Names | None = None,
        around: Names | None = None,
        steps: int | None = None,
        source: str | None = None,
        where: str | None = None,
    ) -> "MultiDiGraph":
        """The entities, classes and likely facts as a NetworkX graph.

        `class_` keeps a class's members and their facts, and `relation` the facts of some
        relations. `around` keeps what is at most `steps` facts away from a name.
        """
        from suchas.etl.answers.graphs.networks import network

        cut = cut_of(class_, relation, around, steps, Documents(source, where))
        with self._results() as connection:
            return network(connection, cut)

    def report(self, file: File, limits: Limits | None = None) -> Path:
        """Write one page, which works offline, to browse the results."""
        from suchas.etl.report.page import write_report

        with self._results() as connection:
            write_report(connection, path_of(file), limits or Limits())
        return path_of(file)

    # Measuring

    def evaluate_sample(
        self,
        *labels: Names,
        kind: SampleKind | None = None,
        relation: Names | None = None,
        teach: bool = False,
        size: int = 100,
        seed: int = 0,
        all: bool = False,
        min_probability: float | None = None,
        j: float | None = None,
        k: int | None = None,
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """Draw pairs or facts to judge. Fill the verdict column with right or wrong.

        Every row has the same chance. `teach` draws doubtful rows instead, which help a refit most.
        """
        from suchas.etl.answers.samples import Draw

        selection = Selection(all, min_probability, j, k)
        draw = Draw(kind, listed(*labels), listed(relation), selection, size, seed, teach)
        with self._results() as connection:
            return self._rows(draw.rows(connection), limit, output)

    def evaluate_precision(
        self, file: File | None = None, *, limit: int | None = None, output: File | None = None
    ) -> Rows:
        """The share of a judged sample that is right, with a 95% interval.

        With no file, it counts the judgements that you have imported.
        """
        from suchas.etl.answers import evaluation

        with self._results() as connection:
            rows = evaluation.precision(connection, None if file is None else self._input(file))
            return self._rows(rows, limit, output)

    def evaluate_list(
        self,
        file: File,
        *names: Names,
        relation: bool = False,
        show: ListView = "summary",
        limit: int | None = None,
        output: File | None = None,
    ) -> Rows:
        """Compare a class or relation with your complete list of right answers.

        It gives precision and recall for each order that `assessor` offers.
        """
        from suchas.etl.answers import evaluation

        check_choice("view", show, ListView)
        reference, own = self._input(file), required("label", names)
        with self._results() as connection:
            rows = evaluation.against_list(connection, reference, own, relation, show)
            return self._rows(rows, limit, output)


def open(path: File | None = None) -> Corpus:
    """Open a database file, which the first write creates. With no path, it is in memory."""
    return Corpus(path)


def extract(text: Texts) -> Corpus:
    """Return a corpus in memory that has read a text, several texts, or a table."""
    from suchas.etl.readers.memory import texts_of

    corpus = Corpus()
    corpus.run(texts_of(text))
    return corpus
