"""The command line. Each command imports what it needs, so that none waits for the others'."""

import io
import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Context, Option, Typer

from suchas.etl.errors import UserError
from suchas.etl.progress import say

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from suchas.etl.answers.output import Query

app = Typer(
    help="Classes and relations from English text, in one DuckDB file. Start with: suchas demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
evaluate = Typer(help="Measure how right the results are.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")

DB = Path("suchas.duckdb")
Db = Annotated[Path, Option("--db", envvar="SUCHAS_DB", dir_okay=False, help="The database file.")]
Format = Annotated[Literal["table", "csv", "jsonl"] | None, Option(help="How to print the rows.")]
File = Annotated[Path | None, Option(help="Write a .csv, .tsv, .jsonl or .parquet file instead.")]
Limit = Annotated[int | None, Option(min=0, help="At most this many rows.")]
All = Annotated[bool, Option("--all", help="Add the doubtful ones.")]
Least = Annotated[float | None, Option(min=0, max=1, help="Move the default threshold.")]
J = Annotated[float | None, Option("--j", min=0, max=1, help="Answer by Figure 1 with this J.")]
K = Annotated[int | None, Option("--k", min=1, help="Answer by Figure 1 with this K.")]
Source = Annotated[str | None, Option(help="Only documents whose source matches this glob.")]
Of = Annotated[list[str] | None, Option(help="Only subjects of this class.")]
Assessor = Annotated[
    Literal["combined", "probability", "frequency", "noisy-or", "urns", "pmi"],
    Option(help="What ranks the rows."),
]
Table = Annotated[Path, Argument(exists=True, dir_okay=False)]


@contextmanager
def results(db: Path) -> Iterator["DuckDBPyConnection"]:
    from suchas.etl.answers import questions as answers
    from suchas.etl.store import database

    with database.reader(db) as connection:
        answers.warn_if_behind(connection)
        yield connection


def show(
    connection: "DuckDBPyConnection",
    rows: "Query",
    format: str | None,
    output: File,
    limit: Limit,
    read: Path | None = None,
) -> None:
    from suchas.etl.answers.output import send

    send(connection, rows, format, output, limit, read)


@app.command()
def demo(db: Db = DB) -> None:
    """Run on the built-in sample, and show what to try next."""
    from suchas.etl.answers import demo
    from suchas.etl.store import database

    with database.writer(db) as connection:
        demo.check_is_spare(connection)
    app(["run", str(demo.SAMPLE), "--db", str(db)], standalone_mode=False)
    for command in demo.SHOWN:
        print(f"\n$ suchas {shlex.join(command)}")
        app([*command, "--limit", "6", "--db", str(db)], standalone_mode=False)
    option = "" if db == DB else f" --db {shlex.quote(str(db))}"
    print("\nTry next:", *(f"  suchas {command}{option}" for command in demo.NEXT), sep="\n")
    print("  suchas run YOUR_FOLDER --db yours.duckdb")


@app.command("run", help="Ingest, then build.\n\nExample: suchas run articles/ notes.jsonl.gz")
@app.command()
def ingest(
    context: Context,
    paths: Annotated[list[str], Argument(help="Files, folders, globs, URLs, or - for a pipe.")],
    text_field: Annotated[str, Option(help="The column that holds the text.")] = "text",
    id_field: Annotated[str | None, Option(help="The column of ids. Default: id.")] = None,
    title_field: Annotated[str | None, Option(help="The column of titles. Default: title.")] = None,
    reader: Annotated[str | None, Option(help="Read every file as this, such as csv.")] = None,
    tagger: Annotated[str | None, Option(help="A spaCy pipeline's name or folder.")] = None,
    workers: Annotated[int | None, Option(min=1, help="Processes. Default: one a core.")] = None,
    scheduler: Annotated[str | None, Option(help="A Dask scheduler's address.")] = None,
    db: Db = DB,
) -> None:
    """Tag and index text, ready for query.

    Example: suchas ingest reviews.csv --text-field body
    """
    from suchas.etl.answers import demo
    from suchas.etl.indexing import ingest
    from suchas.etl.readers.records import Fields
    from suchas.etl.store import database

    if db == DB:
        demo.make_way(db, paths)
    fields = Fields(text_field, id_field, title_field)
    ingest.ingest(db, paths, ingest.Options(fields, reader, tagger, workers, scheduler))
    with database.reader(db) as connection:
        is_behind = database.is_behind(connection)
    if is_behind and context.info_name == "run":
        build(db)


@app.command()
def build(db: Db = DB) -> None:
    """Compute pairs, relations, clusters and scores from what is ingested."""
    from suchas.etl.build import steps as build
    from suchas.etl.store import database

    with database.writer(db, create=False) as connection:
        build.build(connection)


@app.command()
def remove(ids: list[str], db: Db = DB, source: Source = None) -> None:
    """Take documents out, with all that came from them.

    Example: suchas remove doc-17 notes/old.txt
    """
    from suchas.etl.indexing import removal
    from suchas.etl.store import database

    with database.writer(db, create=False) as connection:
        removal.remove(connection, ids, source)


@app.command()
def status(db: Db = DB, format: Format = None, output: File = None, limit: Limit = None) -> None:
    """What the file holds, what was skipped and why, and what is out of date."""
    from suchas.etl.answers import questions as answers

    with results(db) as connection:
        show(connection, answers.status(), format, output, limit)


@app.command()
def query(
    pattern: str,
    sentences: Annotated[bool, Option("--sentences", help="Each match, in context.")] = False,
    sql: Annotated[bool, Option("--sql", help="Print the SQL instead.")] = False,
    source: Source = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The bindings of a pattern, with counts.

    Example: suchas query 'cities such as <NPList>'
    """
    from suchas.etl.answers import questions as answers
    from suchas.etl.answers.output import Query
    from suchas.etl.engine.queries import query_sql
    from suchas.etl.store import database

    with database.reader(db) as connection:
        text = query_sql(connection, pattern, sentences, answers.documents_in(connection, source))
        print(f"{text};") if sql else show(connection, Query(text), format, output, limit)


@app.command()
def instances(
    labels: Annotated[list[str], Argument(help="A class's label, and any synonyms.")],
    everything: All = False,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    assessor: Assessor = "combined",
    source: Source = None,
    subclasses: Annotated[bool, Option("--subclasses", help="Add the classes below.")] = False,
    like: Annotated[list[str] | None, Option(help="Only the sense that has this member.")] = None,
    expand: Annotated[bool, Option("--expand", help="Add what similar finds.")] = False,
    db: Db = DB,
    format: Annotated[
        Literal["table", "csv", "jsonl", "spacy"] | None,
        Option(help="How to print the rows. spacy: as patterns for its EntityRuler."),
    ] = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The members of a class, best first.

    Example: suchas instances country nation
    """
    from suchas.etl.answers import exploration
    from suchas.etl.answers import questions as answers
    from suchas.etl.answers.assessors.ranking import ranked

    selection = answers.Selection(everything, min_probability, j, k)
    with results(db) as connection:
        members = answers.members(connection, labels, selection, source, subclasses)
        rows = exploration.narrowed_and_expanded(
            connection, ranked(connection, members, assessor), like, expand
        )
        if format == "spacy":
            rows = exploration.spacy_patterns(rows, (members.names or labels)[0], limit)
            format, limit = "jsonl", None
        show(connection, rows, format, output, limit)


@app.command()
def relation(
    names: Annotated[list[str] | None, Argument(help="A relation, and any synonyms.")] = None,
    of: Of = None,
    subjects: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="Only the subjects in this file.")
    ] = None,
    everything: All = False,
    min_probability: Least = None,
    assessor: Assessor = "combined",
    source: Source = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Facts "object is the NAME of subject", best first. With no name, the relations.

    Example: suchas relation capital --of country
    """
    from suchas.etl.answers import questions as answers
    from suchas.etl.answers.assessors.ranking import ranked

    selection = answers.Selection(everything, min_probability)
    with results(db) as connection:
        if names:
            facts = answers.facts(connection, names, selection, of, subjects, source)
            rows = ranked(connection, facts, assessor)
        else:
            rows = answers.relations(everything)
        show(connection, rows, format, output, limit, subjects)


@app.command()
def classes(
    instance: Annotated[str | None, Argument(help="With --tree, the class at the top.")] = None,
    tree: Annotated[bool, Option("--tree", help="Show classes under classes.")] = False,
    everything: All = False,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """All classes by size, or those of one instance.

    Example: suchas classes Paris
    """
    from suchas.etl.answers import exploration
    from suchas.etl.answers import questions as answers

    selection = answers.Selection(everything, min_probability, j, k)
    with results(db) as connection:
        rows = (exploration.tree if tree else answers.classes)(connection, instance, selection)
        show(connection, rows, format, output, limit)


@app.command()
def similar(
    names: list[str], db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """More things like these.

    Example: suchas similar Paris London Rome
    """
    from suchas.etl.answers import exploration

    with results(db) as connection:
        show(connection, exploration.similar(connection, names), format, output, limit)


@app.command()
def attributes(
    labels: list[str], db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """What people say or ask about the members of a class.

    Example: suchas attributes country
    """
    from suchas.etl.answers import exploration

    with results(db) as connection:
        show(connection, exploration.attributes(connection, labels), format, output, limit)


@app.command()
def why(
    instance: Annotated[str, Argument(help="An instance, or a fact's subject.")],
    label: Annotated[str, Argument(help="Its label, or the fact's object.")],
    relation: Annotated[str | None, Option(help="Explain a fact of this relation.")] = None,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The verdict, sentences and cues behind a pair or a fact.

    Examples: suchas why Paris city; suchas why France Paris --relation capital
    """
    from suchas.etl.answers import questions as answers

    selection = answers.Selection(False, min_probability, j, k)
    with results(db) as connection:
        rows = answers.why(connection, instance, label, relation, selection)
        show(connection, rows, format, output, limit)


@app.command()
def sql(
    query: str, db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """Run any read-only SQL.

    Example: suchas sql 'select * from jk_pairs(0.1, 10)'
    """
    from suchas.etl.answers import questions as answers

    with results(db) as connection:
        show(connection, answers.own_query(connection, query), format, output, limit)


@app.command()
def export(
    name: Annotated[str | None, Argument(help="A table or view.")] = None,
    file: Annotated[Path | None, Argument(help="A .csv, .tsv, .jsonl or .parquet file.")] = None,
    folder: Annotated[
        Path | None, Option("--all", help="Write every result into this folder.")
    ] = None,
    format: Annotated[
        Literal["csv", "jsonl", "parquet"], Option(help="For --all or a pipe.")
    ] = "csv",
    db: Db = DB,
    limit: Limit = None,
) -> None:
    """Write a table or view to a file.

    Example: suchas export class_instances classes.parquet
    """
    from suchas.etl.answers import exports

    if bool(name) == bool(folder):
        raise UserError("Give a table or view and a file, or --all and a folder.")
    with results(db) as connection:
        if name:
            rows = exports.contents(connection, name)
            show(connection, rows, None if file else format, file, limit)
        elif folder:
            exports.export_all(connection, folder, format)


@app.command()
def report(file: Annotated[Path, Argument(dir_okay=False)], db: Db = DB) -> None:
    """Write one page, which works offline, to browse the results.

    Example: suchas report results.html
    """
    from suchas.etl.report.page import write_report

    with results(db) as connection:
        write_report(connection, file)


@app.command("import")
def import_(
    kind: Literal["pairs", "clusters", "patterns", "queries", "seeds", "judgements"],
    file: Table,
    replace: Annotated[
        bool, Option("--replace", help="Drop earlier imports of this kind.")
    ] = False,
    db: Db = DB,
) -> None:
    """Load your own pairs, clusters, patterns, search log, seed attributes or judgements.

    Example: suchas import pairs my_pairs.csv
    """
    from suchas.etl.answers import imports
    from suchas.etl.answers.output import protect
    from suchas.etl.store import database

    rows = imports.rows_of(kind, file)
    with database.writer(db) as connection:
        imports.load(connection, kind, file, rows, replace)
        protect(connection, file)


@evaluate.command()
def sample(
    labels: Annotated[list[str] | None, Argument(help="Only these classes.")] = None,
    size: Annotated[int, Option(min=1)] = 100,
    seed: int = 0,
    everything: All = False,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Draw pairs to judge. Fill the verdict column with right or wrong.

    Example: suchas evaluate sample --size 200 --output judged.csv
    """
    from suchas.etl.answers import evaluation
    from suchas.etl.answers import questions as answers

    selection = answers.Selection(everything, min_probability, j, k)
    with results(db) as connection:
        rows = evaluation.sample(connection, selection, labels, size, seed)
        show(connection, rows, format, output, limit)


@evaluate.command()
def precision(
    file: Annotated[Path | None, Argument(exists=True, dir_okay=False)] = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The precision of a judged sample, or of the imported judgements, with a 95% interval.

    Example: suchas evaluate precision judged.csv
    """
    from suchas.etl.answers import evaluation

    with results(db) as connection:
        show(connection, evaluation.precision(connection, file), format, output, limit, file)


@evaluate.command("list")
def against_list(
    file: Table,
    names: Annotated[list[str], Argument(help="A class's label, and any synonyms.")],
    relation: Annotated[bool, Option("--relation", help="The names are a relation's.")] = False,
    view: Annotated[Literal["summary", "curve", "growth"], Option("--show")] = "summary",
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Each assessor's precision and recall against a complete list of right answers.

    Example: suchas evaluate list countries.txt country nation
    """
    from suchas.etl.answers import evaluation

    with results(db) as connection:
        rows = evaluation.against_list(connection, file, names, relation, view)
        show(connection, rows, format, output, limit, file)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack some of the text's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except BrokenPipeError:  # the reader of a pipe, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from suchas.etl.failures import explained

        message, code = explained(error)
        say(message)
        sys.exit(code)
