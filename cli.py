"""The command line: it parses arguments, calls the API, and prints."""

import io
import logging
import os
import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal

from typer import Argument, Context, Option, Typer

import suchas
from suchas.etl import choices
from suchas.etl.errors import own_errors
from suchas.etl.text import printable

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

log = logging.getLogger("suchas")

TERMINAL_ROWS = 25
TERMINAL_ROWS_A_SECTION = 12
INTERRUPTED = 130
DEMO_SHOWN = ("classes", "instances cities", "relation capital", "query 'such <NP> as <NPList>'")
DEMO_NEXT = (
    "why Lisbon city",
    "classes copper",
    "query 'made of <NP>' --sentences",
    "export class_instances classes.csv",
)

app = Typer(
    help="Classes and facts from English text, each with its sentences, in one DuckDB file.\n\n"
    'A pair says that an instance is in a class, which a label names: "Paris is a city". '
    'A fact joins two things by a relation: "Paris is the capital of France". '
    "Commands show the pairs and facts that are likely to be right, unless you give --all.\n\n"
    "Start with: suchas demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
evaluate = Typer(help="Measure how right the results are.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")

DB = Path(choices.DEFAULT_FILE)
Db = Annotated[Path, Option("--db", envvar="SUCHAS_DB", dir_okay=False, help="The database file.")]
Format = Annotated[choices.Format | None, Option(help="How to print the rows.")]
File = Annotated[
    Path | None, Option(help="Write a .csv, .tsv, .xlsx, .jsonl or .parquet file instead.")
]
Limit = Annotated[int | None, Option(min=0, help="At most this many rows.")]
All = Annotated[bool, Option("--all", help="Also show the rows that are less likely right.")]
Least = Annotated[
    float | None,
    Option(min=0, max=1, help="Keep rows at least this likely, in place of the default threshold."),
]
J = Annotated[
    float | None,
    Option(
        "--j",
        min=0,
        max=1,
        help="Choose pairs by clusters (groups of names that the text uses alike), not by "
        "probability: keep a pair only if more than this share of the instance's cluster has "
        "the label.",
    ),
]
K = Annotated[
    int | None,
    Option(
        "--k",
        min=1,
        help="Choose pairs by clusters, as --j does: keep a pair only if its label occurs in "
        "fewer than this many clusters.",
    ),
]
Source = Annotated[str | None, Option(help="Only documents whose path or URL matches this glob.")]
Where = Annotated[
    str | None,
    Option(
        metavar="CONDITION",
        help="Only documents that meet this SQL condition, such as \"date >= '2020-01-01'\".",
    ),
]
Quoted = Annotated[
    bool, Option("--sentences", help="Add each row's clearest sentence, and its document.")
]
Of = Annotated[list[str] | None, Option(help="Only subjects of this class.")]
Assessor = Annotated[
    choices.Assessor,
    Option(
        help="How to order the rows. combined: probability times frequency. noisy-or and urns: "
        "a chance of being right, from the number of sentences. pmi: from how often the name "
        'stands in phrases like "cities such as".'
    ),
]
Table = Annotated[Path, Argument(exists=True, dir_okay=False)]


class Name(str):
    """An argument that the API takes for a path or URL, even if it reads as a sentence."""

    def __fspath__(self) -> str:
        return str(self)


def print_from(write: Callable[[BinaryIO], object], format: str) -> None:
    """A pipe gets CSV and JSON as they are. Text for people is in the terminal's encoding."""
    if format in choices.BINARY_FORMATS:
        raise suchas.UserError(f"--format {format} goes to a file. Name a .{format} file.")
    sys.stdout.flush()
    if format == "table" or sys.stdout.isatty():
        write(buffer := io.BytesIO())
        print(printable(buffer.getvalue().decode()), end="", flush=True)
    else:
        write(sys.stdout.buffer)


def show(
    corpus: "suchas.Corpus",
    rows: "DuckDBPyRelation",
    format: choices.Format | Literal["spacy"] | None,
    output: Path | None,
    limit: int | None,
) -> None:
    """Write the rows to a file, or print them. A terminal gets only the top of a table."""
    if output:
        corpus.save(rows, output, format)
        return
    format = format or "table"
    is_cut = format == "table" and sys.stdout.isatty() and limit is None
    top = rows.limit(TERMINAL_ROWS) if is_cut else rows
    print_from(lambda stream: corpus.save(top, stream, format), format)
    if is_cut and (total := len(rows)) > TERMINAL_ROWS:
        log.info(
            f"{TERMINAL_ROWS} of {total:,} rows. Use --limit N, --output FILE or a pipe for more."
        )


@app.command()
def demo(db: Db = DB) -> None:
    """Run on the built-in sample, and show what to try next.

    Example: suchas demo --db demo.duckdb
    """
    with suchas.open(db) as corpus:
        corpus.demo()
    for command in DEMO_SHOWN:
        print(f"\n$ suchas {command}")
        app([*shlex.split(command), "--limit", "6", "--db", str(db)], standalone_mode=False)
    option = "" if db == DB else f" --db {shlex.quote(str(db))}"
    print("\nTry next:", *(f"  suchas {command}{option}" for command in DEMO_NEXT), sep="\n")
    print("  suchas run YOUR_FOLDER --db yours.duckdb")


@app.command(
    "run",
    help="Read text and find its classes and facts: ingest, then build.\n\n"
    "Example: suchas run articles/ notes.jsonl.gz",
)
@app.command()
def ingest(
    context: Context,
    paths: Annotated[list[str], Argument(help="Files, folders, globs, URLs, or - for a pipe.")],
    text_field: Annotated[str, Option(help="The column that holds the text.")] = "text",
    id_field: Annotated[str | None, Option(help="The column of ids. Default: id.")] = None,
    title_field: Annotated[str | None, Option(help="The column of titles. Default: title.")] = None,
    date_field: Annotated[
        str | None,
        Option(help="The column of dates, such as posted, or posted:dmy. Default: a usual name."),
    ] = None,
    reader: Annotated[str | None, Option(help="Read every file as this, such as csv.")] = None,
    tagger: Annotated[
        str | None, Option(help="Parse with this spaCy pipeline: a name or folder.")
    ] = None,
    workers: Annotated[int | None, Option(min=1, help="Processes. Default: one a core.")] = None,
    scheduler: Annotated[str | None, Option(help="A Dask scheduler's address.")] = None,
    db: Db = DB,
) -> None:
    """Parse and index text. Then query works; the other results wait for build.

    Example: suchas ingest reviews.csv --text-field body
    """
    with suchas.open(db) as corpus:
        method = corpus.run if context.info_name == "run" else corpus.ingest
        method(
            map(Name, paths),
            text_field=text_field,
            id_field=id_field,
            title_field=title_field,
            date_field=date_field,
            reader=reader,
            tagger=tagger,
            workers=workers,
            scheduler=scheduler,
        )


@app.command()
def build(db: Db = DB) -> None:
    """Work out classes, facts and entities from the ingested text.

    Example: suchas build --db news.duckdb
    """
    with suchas.open(db) as corpus:
        corpus.build()


@app.command()
def remove(
    ids: Annotated[list[str] | None, Argument(help="Ids, or the paths of whole files.")] = None,
    missing: Annotated[
        bool, Option("--missing", help="Every document whose file is gone or no longer holds it.")
    ] = False,
    db: Db = DB,
    source: Source = None,
) -> None:
    """Take documents out, with all that came from them.

    Example: suchas remove doc-17 notes/old.txt
    """
    with suchas.open(db) as corpus:
        corpus.remove(ids or [], source=source, missing=missing)


@app.command()
def status(db: Db = DB, format: Format = None, output: File = None, limit: Limit = None) -> None:
    """What the file holds, what was skipped and why, and what is out of date.

    Example: suchas status --db news.duckdb
    """
    with suchas.open(db) as corpus:
        rows = corpus.status(limit=limit)
        show(corpus, rows, format, output, limit)


@app.command()
def query(
    pattern: Annotated[str, Argument(help="Words to find, with blanks such as <NP> or <Verb>.")],
    sentences: Annotated[bool, Option("--sentences", help="Each match, in context.")] = False,
    association: Annotated[
        bool,
        Option("--association", help="Rank by how typical of the pattern, not by count."),
    ] = False,
    by: Annotated[
        str | None,
        Option(metavar="FIELD", help="Count by year, month or a document's field."),
    ] = None,
    sql: Annotated[bool, Option("--sql", help="Print the SQL instead.")] = False,
    source: Source = None,
    where: Where = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Search for a pattern, and count what fills its blanks.

    <NP> is a noun phrase, <NPList> each member of a list, and <Name> a name. <Noun>, <Verb>,
    <Adjective>, <Adverb>, <Number> and <Word> are one word. (a|b) is either, and {a} is optional.

    Examples: suchas query 'cities such as <NPList>'; suchas query sanctions --by year
    """
    if sql and (format or output):
        raise suchas.UserError("--sql prints text, not rows. Leave out --output and --format.")
    with suchas.open(db) as corpus:
        answer = partial(
            corpus.query,
            pattern,
            sentences=sentences,
            association=association,
            by=by,
            source=source,
            where=where,
            limit=limit,
        )
        if sql:
            print(answer(sql=True))
        else:
            show(corpus, answer(lazy=True), format, output, limit)


@app.command()
def instances(
    labels: Annotated[list[str], Argument(help="The class, such as city, and any synonyms.")],
    everything: All = False,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    assessor: Assessor = "combined",
    source: Source = None,
    where: Where = None,
    subclasses: Annotated[
        bool, Option("--subclasses", help="Add the members of its subclasses.")
    ] = False,
    like: Annotated[list[str] | None, Option(help="Only members that are like this one.")] = None,
    expand: Annotated[
        bool, Option("--expand", help="Add names that are used as the members are.")
    ] = False,
    sentences: Quoted = False,
    separate: Annotated[
        bool, Option("--separate", help="Each label is a class of its own. Commas join synonyms.")
    ] = False,
    db: Db = DB,
    format: Annotated[
        Literal[choices.Format, "spacy"] | None,
        Option(help="How to print the rows. spacy: as patterns for its EntityRuler."),
    ] = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The members of a class, best first.

    Examples: suchas instances country nation; suchas instances drug disease --separate
    """
    with suchas.open(db) as corpus:
        rows = corpus.instances(
            labels,
            all=everything,
            min_probability=min_probability,
            j=j,
            k=k,
            assessor=assessor,
            source=source,
            where=where,
            subclasses=subclasses,
            like=like,
            expand=expand,
            sentences=sentences,
            separate=separate,
            format="spacy" if format == "spacy" else None,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)


@app.command()
def relation(
    names: Annotated[list[str] | None, Argument(help="A relation, and any synonyms.")] = None,
    subject: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only facts with this subject.")
    ] = None,
    object: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only facts with this object.")
    ] = None,
    of: Of = None,
    subjects: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="Only the subjects in this file.")
    ] = None,
    everything: All = False,
    min_probability: Least = None,
    assessor: Assessor = "combined",
    source: Source = None,
    where: Where = None,
    sentences: Quoted = False,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The facts of a relation, best first. With no name, list the relations.

    A relation is a noun or a verb. A row of "capital" reads "object is the capital of subject",
    and a row of "acquired" reads "subject acquired object".

    Examples: suchas relation capital --of country; suchas relation president --subject France
    """
    with suchas.open(db) as corpus:
        rows = corpus.relation(
            names or [],
            subject=subject,
            object=object,
            of=of,
            subjects=subjects,
            all=everything,
            min_probability=min_probability,
            assessor=assessor,
            source=source,
            where=where,
            sentences=sentences,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)


@app.command()
def about(
    name: Annotated[str, Argument(help="Any of its names, or a title that tells namesakes apart.")],
    everything: All = False,
    min_probability: Least = None,
    source: Source = None,
    where: Where = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Annotated[int | None, Option(min=0, help="At most this many of each section.")] = None,
) -> None:
    """Everything on one thing: other names, namesakes, classes and facts, with a sentence each.

    Examples: suchas about Paris; suchas about 'Georgia (country)'
    """
    is_cut = format in (None, "table") and not output and limit is None and sys.stdout.isatty()
    limit = TERMINAL_ROWS_A_SECTION if is_cut else limit
    with suchas.open(db) as corpus:
        rows = corpus.about(
            name,
            all=everything,
            min_probability=min_probability,
            source=source,
            where=where,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)
        if is_cut and (limit,) in rows.aggregate("count(*)", "section").fetchall():
            log.info(f"The first {limit} of each. Use --limit N, --output FILE or a pipe for more.")


@app.command()
def statements(
    subject: Annotated[str | None, Option(help="Only subjects that contain these words.")] = None,
    relation: Annotated[str | None, Option(help="A verb, in any form.")] = None,
    object: Annotated[str | None, Option(help="Only objects that contain these words.")] = None,
    stance: Annotated[
        choices.StanceName | None, Option(help="Only clauses that the text puts in this way.")
    ] = None,
    source: Source = None,
    where: Where = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Who did what, in the text's own words. Denied and reported clauses are included.

    Example: suchas statements --subject Microsoft --relation acquire
    """
    with suchas.open(db) as corpus:
        rows = corpus.statements(
            subject=subject,
            relation=relation,
            object=object,
            stance=stance,
            source=source,
            where=where,
            limit=limit,
            lazy=True,
        )
        show(corpus, rows, format, output, limit)


@app.command()
def classes(
    instance: Annotated[
        str | None, Argument(help="A thing. With --tree, the class at the top.")
    ] = None,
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
    with suchas.open(db) as corpus:
        rows = corpus.classes(
            instance,
            tree=tree,
            all=everything,
            min_probability=min_probability,
            j=j,
            k=k,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)


@app.command()
def similar(
    names: list[str], db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """More things like these.

    Example: suchas similar Paris London Rome
    """
    with suchas.open(db) as corpus:
        show(corpus, corpus.similar(names, limit=limit), format, output, limit)


@app.command()
def attributes(
    labels: list[str], db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """What people say or ask about the members of a class.

    Example: suchas attributes country
    """
    with suchas.open(db) as corpus:
        show(corpus, corpus.attributes(labels, limit=limit), format, output, limit)


@app.command()
def why(
    instance: Annotated[str, Argument(help="A thing, or a fact's subject.")],
    label: Annotated[str, Argument(help="Its class, or the fact's object.")],
    relation: Annotated[str | None, Option(help="Explain a fact of this relation.")] = None,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Explain a pair or fact. It shows the sentences, and what set the probability.

    Examples: suchas why Paris city; suchas why France Paris --relation capital
    """
    with suchas.open(db) as corpus:
        rows = corpus.why(
            instance,
            label,
            relation=relation,
            min_probability=min_probability,
            j=j,
            k=k,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)


@app.command()
def sql(
    query: str, db: Db = DB, format: Format = None, output: File = None, limit: Limit = None
) -> None:
    """Run any read-only SQL.

    Example: suchas sql 'select wording, probability from facts'
    """
    with suchas.open(db) as corpus:
        show(corpus, corpus.sql(query, limit=limit, lazy=True), format, output, limit)


@app.command()
def export(
    name: Annotated[str | None, Argument(help="A table or view, or: graph.")] = None,
    file: Annotated[
        Path | None,
        Argument(
            help="A .csv, .tsv, .xlsx, .jsonl or .parquet file. "
            "For the graph, a .graphml or .ttl file, or a folder for Neo4j."
        ),
    ] = None,
    folder: Annotated[
        Path | None, Option("--all", help="Write every result into this folder.")
    ] = None,
    format: Annotated[
        choices.Format | None, Option(help="For --all or a pipe. Default: csv.")
    ] = None,
    labels: Annotated[
        list[str] | None,
        Option("--class", metavar="LABEL", help="Graph: only this class and its members' facts."),
    ] = None,
    relation: Annotated[
        list[str] | None, Option(metavar="NAME", help="Graph: only the facts of this relation.")
    ] = None,
    around: Annotated[
        list[str] | None, Option(metavar="NAME", help="Graph: only what is near this thing.")
    ] = None,
    steps: Annotated[
        int | None, Option(min=0, help="Graph: how many facts to follow from --around. Default: 1.")
    ] = None,
    source: Source = None,
    where: Where = None,
    db: Db = DB,
    limit: Limit = None,
) -> None:
    """Write a table or view to a file, or the entities, classes and facts as a graph.

    Examples: suchas export facts facts.xlsx; suchas export graph paris.graphml --around Paris
    """
    with suchas.open(db) as corpus:
        export = partial(
            corpus.export,
            name,
            all=folder,
            format=format,
            class_=labels,
            relation=relation,
            around=around,
            steps=steps,
            source=source,
            where=where,
            limit=limit,
        )
        if name and not file and not folder:
            print_from(export, format or "csv")
        else:
            export(file)


@app.command()
def report(file: Annotated[Path, Argument(dir_okay=False)], db: Db = DB) -> None:
    """Write one page, which works offline, to browse the results.

    Example: suchas report results.html
    """
    with suchas.open(db) as corpus:
        corpus.report(file)


@app.command("import")
def import_(
    kind: choices.ImportKind,
    file: Table,
    replace: Annotated[
        bool, Option("--replace", help="Drop earlier imports of this kind.")
    ] = False,
    db: Db = DB,
) -> None:
    """Load a table of your own, and bring the results up to date.

    \b
    KIND        COLUMNS                   WHAT IT DOES
    judgements  verdict, instance, label  marks pairs as right or wrong
                verdict, relation,        marks facts as right or wrong
                  subject, object
    aliases     name, entity              merges or splits names
    pairs       instance, label           adds members to classes
    patterns    pattern                   finds pairs or facts in other wordings
    clusters    cluster_id, instance      replaces the clusters of --j and --k
    queries     query                     gives attributes a search log to read
    seeds       label, attribute          gives attributes good examples

    With 50 verdicts on pairs, or on facts, of which 10 are right and 10 wrong, suchas also tries
    to refit the probabilities of the other rows to your text.

    Examples: suchas import pairs my_pairs.csv; suchas import aliases names.csv
    """
    with suchas.open(db) as corpus:
        corpus.import_(kind, file, replace=replace)


@evaluate.command()
def sample(
    labels: Annotated[list[str] | None, Argument(help="Only these classes.")] = None,
    kind: Annotated[choices.SampleKind | None, Option(help="What to draw. Default: pairs.")] = None,
    relation: Annotated[
        list[str] | None, Option(metavar="NAME", help="Draw facts, of this relation only.")
    ] = None,
    teach: Annotated[
        bool, Option("--teach", help="Draw doubtful rows, which help a refit most.")
    ] = False,
    size: Annotated[int, Option(min=1, help="How many rows to draw.")] = 100,
    seed: Annotated[int, Option(help="Another number gives another draw.")] = 0,
    everything: All = False,
    min_probability: Least = None,
    j: J = None,
    k: K = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Draw pairs or facts to judge. Fill the verdict column with right or wrong.

    Examples: suchas evaluate sample --output judged.csv; suchas evaluate sample --kind both --teach
    """
    with suchas.open(db) as corpus:
        rows = corpus.evaluate_sample(
            labels or [],
            kind=kind,
            relation=relation,
            teach=teach,
            size=size,
            seed=seed,
            all=everything,
            min_probability=min_probability,
            j=j,
            k=k,
            limit=limit,
        )
        show(corpus, rows, format, output, limit)


@evaluate.command()
def precision(
    file: Annotated[Path | None, Argument(exists=True, dir_okay=False)] = None,
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """The share of a judged sample that is right, with a 95% interval.

    With no file, it counts the judgements that you have imported.

    Example: suchas evaluate precision judged.csv
    """
    with suchas.open(db) as corpus:
        show(corpus, corpus.evaluate_precision(file, limit=limit), format, output, limit)


@evaluate.command("list")
def against_list(
    file: Table,
    names: Annotated[list[str], Argument(help="The class, such as city, and any synonyms.")],
    relation: Annotated[bool, Option("--relation", help="Test a relation, not a class.")] = False,
    view: Annotated[
        choices.ListView, Option("--show", help="Totals, every rank, or the effect of more text.")
    ] = "summary",
    db: Db = DB,
    format: Format = None,
    output: File = None,
    limit: Limit = None,
) -> None:
    """Compare a class or relation with your complete list of right answers.

    It gives precision and recall for each order that --assessor offers.

    Example: suchas evaluate list countries.txt country nation
    """
    with suchas.open(db) as corpus:
        rows = corpus.evaluate_list(file, names, relation=relation, show=view, limit=limit)
        show(corpus, rows, format, output, limit)


class Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        over_the_bar = "\r\x1b[K" if sys.stderr.isatty() else ""
        print(over_the_bar + printable(record.getMessage()), file=sys.stderr)


def main() -> None:
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # its own keeps what is freed
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack some of the text's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    log.addHandler(Messages())
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        with own_errors():
            app()
    except BrokenPipeError:  # the reader of a pipe, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except suchas.Error as error:
        log.error(error)
        sys.exit(1)
