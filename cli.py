"""The command line: it parses arguments, calls the API, and prints.

An option has the name of its keyword in the API, so a command passes its options on as they are.
"""

import gc
import io
import logging
import os
import shlex
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO, get_args

import click
from click import argument, option

import suchas
from suchas.etl import choices
from suchas.etl.errors import own_errors
from suchas.etl.text import printable

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation as Rows

    from suchas import Corpus

log = logging.getLogger("suchas")

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]

TERMINAL_ROWS = 25
TERMINAL_ROWS_A_SECTION = 12
FOR_MORE = "Use --limit N, --output FILE or a pipe for more."
INTERRUPTED = 130
DEMO_SHOWN = ("classes", "instances cities", "relation capital", "query 'such <NP> as <NPList>'")
DEMO_NEXT = (
    "why Lisbon city",
    "classes copper",
    "query 'made of <NP>' --sentences",
    "export class_instances classes.csv",
)

PATH = click.Path(path_type=Path, readable=False)
FILE = click.Path(path_type=Path, dir_okay=False)
INPUT = click.Path(path_type=Path, dir_okay=False, exists=True)
SHARE = click.FloatRange(0, 1)
COUNT, POSITIVE = click.IntRange(0), click.IntRange(1)


class Name(str):
    """An argument that the API takes for a path or URL, even if it reads as a sentence."""

    def __fspath__(self) -> str:
        return str(self)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order in which they are used, not by the alphabet."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> None:
        """Click would take these two for failures, and exit with 1."""
        try:
            super().invoke(ctx)
            print(end="", flush=True)  # or a closed pipe is met only as Python ends
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except BrokenPipeError:  # the reader of a pipe, such as head, has seen enough
            silence(sys.stdout)


def silence(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def one_of(names: Any, *more: str) -> "click.Choice[str]":
    return click.Choice([*get_args(names), *more])


def flag(name: str, help: str) -> Decorator:
    return option(name, is_flag=True, help=help)


def together(*decorators: Decorator) -> Decorator:
    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


ALL = flag("--all", "Also show the rows that are less likely right.")
LEAST = option(
    "--min-probability",
    type=SHARE,
    metavar="P",
    help="Keep rows at least this likely, in place of the default threshold.",
)
CLUSTERS = together(
    option(
        "--j",
        type=SHARE,
        metavar="SHARE",
        help="Choose pairs by clusters (groups of names that the text uses alike), not by "
        "probability: keep a pair only if more than this share of the instance's cluster has "
        "the label.",
    ),
    option(
        "--k",
        type=POSITIVE,
        metavar="N",
        help="Choose pairs by clusters, as --j does: keep a pair only if its label occurs in "
        "fewer than this many clusters.",
    ),
)
SOURCE = option("--source", metavar="GLOB", help="Only documents whose path or URL matches this.")
WHERE = option(
    "--where",
    metavar="CONDITION",
    help="Only documents that meet this SQL condition, such as \"date >= '2020-01-01'\".",
)
DOCUMENTS = together(SOURCE, WHERE)
QUOTED = flag("--sentences", "Add each row's clearest sentence, and its document.")
ASSESSOR = option(
    "--assessor",
    type=one_of(choices.Assessor),
    default="combined",
    help="How to order the rows. combined: probability times frequency. noisy-or and urns: "
    "a chance of being right, from the number of sentences. pmi: from how often the name "
    'stands in phrases like "cities such as".',
)
FORMAT = option("--format", type=one_of(choices.Format), help="How to print the rows.")
OUTPUT = option(
    "--output",
    type=PATH,
    metavar="FILE",
    help="Write a .csv, .tsv, .xlsx, .jsonl or .parquet file instead.",
)
LIMIT = option("--limit", type=COUNT, metavar="N", help="At most this many rows.")
LABELS = argument("labels", nargs=-1, required=True, help="The class, and any synonyms.")
READING = together(
    argument("paths", nargs=-1, required=True, help="Files, folders, globs, URLs; - for a pipe."),
    option("--text-field", metavar="NAME", default="text", help="The column that holds the text."),
    option("--id-field", metavar="NAME", help="The column of ids. Default: id."),
    option("--title-field", metavar="NAME", help="The column of titles. Default: title."),
    option(
        "--date-field",
        metavar="NAME",
        help="The column of dates, such as posted, or posted:dmy if the day comes first. "
        "Default: one with a usual name, such as date.",
    ),
    option("--reader", metavar="FORMAT", help="Read every file in this format, such as csv."),
    option("--tagger", metavar="NAME", help="Parse with this spaCy pipeline: a name or folder."),
    option("--workers", type=POSITIVE, metavar="N", help="Processes. Default: one for each core."),
    option("--scheduler", metavar="ADDRESS", help="Parse on the Dask cluster of this scheduler."),
)


def with_corpus(function: Function) -> Function:
    """Give a command the option --db, and that file as its first argument."""

    @wraps(function)
    def command(db: Path, **options: Any) -> None:
        with suchas.open(db) as corpus:
            function(corpus, **options)

    return option(
        "--db",
        type=FILE,
        default=choices.DEFAULT_FILE,
        envvar="SUCHAS_DB",
        show_envvar=True,
        help="The database file.",
    )(command)


def shown(function: Function) -> Function:
    """Give a command the options of output, and show the rows that it returns."""

    @wraps(function)
    def command(corpus: "Corpus", format: str | None, output: Path | None, **options: Any) -> None:
        show(corpus, function(corpus, **options), format, output, options["limit"])

    return together(FORMAT, OUTPUT, LIMIT, with_corpus)(command)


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


def is_top_enough(format: str | None, output: Path | None, limit: int | None) -> bool:
    """A terminal gets only the top of a table."""
    return format in (None, "table") and not output and limit is None and sys.stdout.isatty()


def show(
    corpus: "Corpus", rows: "Rows", format: Any, output: Path | None, limit: int | None
) -> None:
    """Write the rows to a file, or print them."""
    if output:
        corpus.save(rows, output, format)
        return
    is_cut, format = is_top_enough(format, output, limit), format or "table"
    top = rows.limit(TERMINAL_ROWS) if is_cut else rows
    print_from(lambda stream: corpus.save(top, stream, format), format)
    if is_cut and (total := len(rows)) > TERMINAL_ROWS:
        log.info(f"{TERMINAL_ROWS} of {total:,} rows. {FOR_MORE}")


@click.group(cls=Commands, context_settings={"show_default": True, "max_content_width": 100})
def app() -> None:
    """Classes and facts from English text, each with its sentences, in one DuckDB file.

    A pair says that an instance is in a class, which a label names: "Paris is a city". A fact
    joins two things by a relation: "Paris is the capital of France". Commands show the pairs and
    facts that are likely to be right, unless you give --all.

    \b
    Start with:     suchas demo
    Your own text:  suchas run FOLDER
    On a command:   suchas COMMAND --help
    """


@app.command()
@with_corpus
def demo(corpus: "Corpus") -> None:
    """Run on the built-in sample, and show what to try next.

    Example: suchas demo --db demo.duckdb
    """
    corpus.demo()
    db = str(click.get_current_context().params["db"])
    for command in DEMO_SHOWN:
        print(f"\n$ suchas {command}")
        app([*shlex.split(command), "--limit", "6", "--db", db], standalone_mode=False)
    file = "" if db == choices.DEFAULT_FILE else f" --db {shlex.quote(db)}"
    print("\nTry next:", *(f"  suchas {command}{file}" for command in DEMO_NEXT), sep="\n")
    print("  suchas run YOUR_FOLDER --db yours.duckdb")


@app.command()
@READING
@with_corpus
def run(corpus: "Corpus", paths: list[str], **options: Any) -> None:
    """Read text and find its classes and facts.

    This is ingest, then build. Run it again to add new or changed text.

    Example: suchas run articles/ notes.jsonl.gz
    """
    corpus.run(map(Name, paths), **options)


@app.command()
@READING
@with_corpus
def ingest(corpus: "Corpus", paths: list[str], **options: Any) -> None:
    """The first half of run: parse and index text.

    Then query works. The other results wait for build.

    Example: suchas ingest reviews.csv --text-field body
    """
    corpus.ingest(map(Name, paths), **options)


@app.command()
@with_corpus
def build(corpus: "Corpus") -> None:
    """The second half of run: work out classes and facts.

    Example: suchas build --db news.duckdb
    """
    corpus.build()


@app.command()
@argument("ids", nargs=-1, help="Ids of documents, or the paths of whole files.")
@flag("--missing", "Every document whose file is gone or no longer holds it.")
@SOURCE
@with_corpus
def remove(corpus: "Corpus", ids: list[str], **options: Any) -> None:
    """Take documents out, with all that came from them.

    Example: suchas remove doc-17 notes/old.txt
    """
    corpus.remove(ids, **options)


@app.command()
@shown
def status(corpus: "Corpus", **options: Any) -> "Rows":
    """What the file holds, and what is skipped or out of date.

    Example: suchas status --db news.duckdb
    """
    return corpus.status(**options)


@app.command()
@argument("name", help="Any of its names, or a title that tells namesakes apart.")
@together(ALL, LEAST, DOCUMENTS, FORMAT, OUTPUT)
@option("--limit", type=COUNT, metavar="N", help="At most this many rows of each section.")
@with_corpus
def about(
    corpus: "Corpus", format: str | None, output: Path | None, limit: int | None, **options: Any
) -> None:
    """Everything on one thing.

    It shows its other names, its namesakes, and its classes and facts with a sentence each.

    \b
    Examples:
      suchas about Paris
      suchas about 'Georgia (country)'
    """
    is_cut = is_top_enough(format, output, limit)
    limit = TERMINAL_ROWS_A_SECTION if is_cut else limit
    rows = corpus.about(limit=limit, **options)
    show(corpus, rows, format, output, limit)
    if is_cut and (limit,) in rows.aggregate("count(*)", "section").fetchall():
        log.info(f"The first {limit} of each. {FOR_MORE}")


@app.command()
@together(LABELS, ALL, LEAST, QUOTED, DOCUMENTS)
@flag("--subclasses", "Add the members of its subclasses.")
@option("--like", metavar="NAME", multiple=True, help="Only members that are like this one.")
@flag("--expand", "Add names that the text uses as it uses the members.")
@flag("--separate", "Each label is a class of its own. Commas join synonyms.")
@together(ASSESSOR, CLUSTERS)
@option(
    "--format",
    type=one_of(choices.Format, "spacy"),
    help="How to print the rows. spacy: as patterns for its EntityRuler.",
)
@together(OUTPUT, LIMIT, with_corpus)
def instances(
    corpus: "Corpus", labels: list[str], format: str | None, output: Path | None, **options: Any
) -> None:
    """The members of a class, best first.

    \b
    Examples:
      suchas instances country nation
      suchas instances drug disease --separate
    """
    rows = corpus.instances(labels, format="spacy" if format == "spacy" else None, **options)
    show(corpus, rows, format, output, options["limit"])


@app.command()
@argument("instance", required=False, help="A thing. With --tree, the class at the top.")
@flag("--tree", "Show classes under classes.")
@together(ALL, LEAST, CLUSTERS, shown)
def classes(corpus: "Corpus", **options: Any) -> "Rows":
    """All classes by size, or those of one thing.

    \b
    Examples:
      suchas classes Paris
      suchas classes --tree animal
    """
    return corpus.classes(**options)


@app.command()
@argument("names", nargs=-1, help="A relation, and any synonyms.")
@option("--subject", metavar="NAME", multiple=True, help="Only facts with this subject.")
@option("--object", metavar="NAME", multiple=True, help="Only facts with this object.")
@option("--of", metavar="LABEL", multiple=True, help="Only subjects of this class.")
@option("--subjects", type=INPUT, help="Only the subjects in this file.")
@together(ALL, LEAST, QUOTED, DOCUMENTS, ASSESSOR, shown)
def relation(corpus: "Corpus", names: list[str], **options: Any) -> "Rows":
    """The facts of a relation, best first.

    A relation is a noun or a verb. A row of "capital" reads "object is the capital of subject",
    and a row of "acquired" reads "subject acquired object". With no name, it lists the relations.

    \b
    Examples:
      suchas relation capital --of country
      suchas relation president --subject France
    """
    return corpus.relation(names, **options)


@app.command()
@option("--subject", metavar="WORDS", help="Only subjects that contain these words.")
@option("--relation", metavar="VERB", help="Only this verb, in any form.")
@option("--object", metavar="WORDS", help="Only objects that contain these words.")
@option(
    "--stance",
    type=one_of(choices.StanceName),
    help="Only what the text states, denies, reports of others, calls possible, or asks.",
)
@together(DOCUMENTS, FORMAT, OUTPUT, LIMIT, with_corpus)
def statements(
    corpus: "Corpus", format: str | None, output: Path | None, limit: int | None, **options: Any
) -> None:
    """Who did what, in the text's own words.

    Unlike facts, these include what the text denies or only reports.

    Example: suchas statements --subject Microsoft --relation acquire
    """
    is_cut = is_top_enough(format, output, limit)  # there may be millions, so they go uncounted
    limit = TERMINAL_ROWS if is_cut else limit
    rows = corpus.statements(limit=limit, lazy=not is_cut, **options)
    show(corpus, rows, format, output, limit)
    if is_cut and len(rows) == limit:
        log.info(f"The first {limit} rows. {FOR_MORE}")


@app.command()
@argument("pattern", help="Words to find, with blanks such as <NP> or <Verb>.")
@flag("--sentences", "Show each match in its sentence.")
@flag("--association", "Rank by how typical of the pattern a row is, not by its count.")
@option("--by", metavar="FIELD", help="Count by year, month or a field of the documents.")
@flag("--sql", "Print the SQL instead.")
@together(DOCUMENTS, FORMAT, OUTPUT, LIMIT, with_corpus)
def query(
    corpus: "Corpus", sql: bool, format: str | None, output: Path | None, **options: Any
) -> None:
    """Search for a pattern, and count what fills its blanks.

    <NP> is a noun phrase, <NPList> each member of a list, and <Name> a name. <Noun>, <Verb>,
    <Adjective>, <Adverb>, <Number> and <Word> are one word. (a|b) is either, and {a} is optional.

    \b
    Examples:
      suchas query 'cities such as <NPList>'
      suchas query sanctions --by year
    """
    if not sql:
        # Lazy rows would be counted once for their top and again for their total.
        lazy = options["sentences"] or not is_top_enough(format, output, options["limit"])
        show(corpus, corpus.query(lazy=lazy, **options), format, output, options["limit"])
    elif format or output:
        raise suchas.UserError("--sql prints text, not rows. Leave out --output and --format.")
    else:
        print(corpus.query(sql=True, **options))


@app.command()
@argument("names", nargs=-1, required=True, help="Some examples. More of them narrow the sense.")
@shown
def similar(corpus: "Corpus", names: list[str], **options: Any) -> "Rows":
    """More things like these.

    Example: suchas similar Paris London Rome
    """
    return corpus.similar(names, **options)


@app.command()
@together(LABELS, shown)
def attributes(corpus: "Corpus", labels: list[str], **options: Any) -> "Rows":
    """What people say or ask about the members of a class.

    A country has a capital, an economy and a flag.

    Example: suchas attributes country
    """
    return corpus.attributes(labels, **options)


@app.command()
@argument("instance", help="A thing, or a fact's subject.")
@argument("label", help="Its class, or the fact's object.")
@option("--relation", metavar="NAME", help="Explain a fact of this relation.")
@together(LEAST, CLUSTERS, shown)
def why(corpus: "Corpus", **options: Any) -> "Rows":
    """Explain a pair or fact: its sentences and its probability.

    \b
    Examples:
      suchas why Paris city
      suchas why France Paris --relation capital
    """
    return corpus.why(**options)


@app.command()
@argument("query", help="One query in DuckDB's SQL.")
@shown
def sql(corpus: "Corpus", **options: Any) -> "Rows":
    """Run any read-only SQL.

    \b
    Examples:
      suchas sql 'select wording, probability from facts'
      suchas sql 'show tables'
    """
    return corpus.sql(lazy=True, **options)


@app.command()
@argument("name", required=False, help="A table or view, or: graph.")
@argument(
    "file",
    type=PATH,
    required=False,
    help="A .csv, .tsv, .xlsx, .jsonl or .parquet file. "
    "For the graph, a .graphml or .ttl file, or a folder for Neo4j.",
)
@option("--all", type=PATH, metavar="FOLDER", help="Write every result into this folder.")
@option("--format", type=one_of(choices.Format), help="For --all or a pipe. Default: csv.")
@option(
    "--class",
    "class_",
    metavar="LABEL",
    multiple=True,
    help="Graph: only this class and its members' facts.",
)
@option("--relation", metavar="NAME", multiple=True, help="Graph: only the facts of this relation.")
@option("--around", metavar="NAME", multiple=True, help="Graph: only what is near this thing.")
@option(
    "--steps",
    type=COUNT,
    metavar="N",
    help="Graph: how many facts to follow from --around. Default: 1.",
)
@together(DOCUMENTS, LIMIT, with_corpus)
def export(corpus: "Corpus", name: str | None, file: Path | None, **options: Any) -> None:
    """Write a table to a file, or the results as a graph.

    \b
    Examples:
      suchas export facts facts.xlsx
      suchas export graph paris.graphml --around Paris
    """
    if name and not file and not options["all"]:
        print_from(lambda pipe: corpus.export(name, pipe, **options), options["format"] or "csv")
    else:
        corpus.export(name, file, **options)


@app.command()
@argument("file", type=FILE, help="The .html file to write.")
@with_corpus
def report(corpus: "Corpus", file: Path) -> None:
    """Write one page, which works offline, to browse the results.

    Example: suchas report results.html
    """
    corpus.report(file)


@app.command("import")
@argument("kind", type=one_of(choices.ImportKind), metavar="KIND", help="One of those above.")
@argument("file", type=INPUT, help="A table with those columns, such as a .csv or .xlsx file.")
@flag("--replace", "Drop earlier imports of this kind.")
@with_corpus
def import_(corpus: "Corpus", **options: Any) -> None:
    """Load corrections or lists of your own, and update the results.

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

    \b
    Examples:
      suchas import judgements judged.csv
      suchas import aliases names.csv
    """
    corpus.import_(**options)


@app.group(cls=Commands)
def evaluate() -> None:
    """Measure how right the results are."""


@evaluate.command()
@argument("labels", nargs=-1, help="Only these classes.")
@option("--kind", type=one_of(choices.SampleKind), help="What to draw. Default: pairs.")
@option("--relation", metavar="NAME", multiple=True, help="Draw facts, of this relation only.")
@flag("--teach", "Draw doubtful rows. Your verdicts on those improve the other scores most.")
@option("--size", type=POSITIVE, metavar="N", default=100, help="How many rows to draw.")
@option("--seed", metavar="N", default=0, help="Another number gives another draw.")
@together(ALL, LEAST, CLUSTERS, shown)
def sample(corpus: "Corpus", labels: list[str], **options: Any) -> "Rows":
    """Draw pairs or facts to judge.

    Fill the verdict column with right or wrong. Then give the file to "suchas evaluate precision"
    to measure the results, or to "suchas import judgements" to correct them.

    \b
    Examples:
      suchas evaluate sample --output judged.csv
      suchas evaluate sample --kind both --teach
    """
    return corpus.evaluate_sample(labels, **options)


@evaluate.command()
@argument("file", type=INPUT, required=False, help="A sample with its verdicts filled in.")
@shown
def precision(corpus: "Corpus", **options: Any) -> "Rows":
    """The share of a judged sample that is right, with a 95% interval.

    With no file, it counts the judgements that you have imported.

    Example: suchas evaluate precision judged.csv
    """
    return corpus.evaluate_precision(**options)


@evaluate.command("list")
@argument("file", type=INPUT, help="The right answers, one on each line.")
@together(LABELS, flag("--relation", "Test a relation. The file has a subject and an object."))
@option(
    "--show",
    type=one_of(choices.ListView),
    default="summary",
    help="Totals, every rank, or the effect of more text.",
)
@shown
def against_list(corpus: "Corpus", file: Path, labels: list[str], **options: Any) -> "Rows":
    """Compare a class or relation with a complete list of your own.

    It gives precision and recall for each order that --assessor offers.

    Example: suchas evaluate list countries.txt country nation
    """
    return corpus.evaluate_list(file, labels, **options)


class Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        over_the_bar = "\r\x1b[K" if sys.stderr.isatty() else ""
        try:
            print(over_the_bar + printable(record.getMessage()), file=sys.stderr)
        except BrokenPipeError:  # nobody reads the messages, but the work must be finished
            silence(sys.stderr)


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
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except suchas.Error as error:
        log.error(error)
        sys.exit(1)
    finally:
        gc.freeze()  # or Python looks through every object before it ends
