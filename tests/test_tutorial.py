"""The commands of docs/tutorial.md run in order, and give the rows that its prose names."""

import csv
import io
import re
import shlex
import shutil
from contextlib import chdir, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import networkx
import pandas
import pytest

from suchas.cli import app

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "tutorial.md").read_text(encoding="utf-8")
SETUP, *BLOCKS = re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)
FALSE_DEAL = ("Tidewell", "Ampersol")


def fill_in(sample):
    """Do the reader's part. The false deal is left for the page's own correction."""
    with sample.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with sample.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        for row in rows:
            is_left = {row["subject"], row["object"]} == set(FALSE_DEAL)
            writer.writerow(row | {"verdict": "" if is_left else "right"})


def output_of(command):
    program, *arguments = shlex.split(command)
    assert program == "suchas"
    with redirect_stdout(io.StringIO()) as printed:
        app.main(arguments, standalone_mode=False)
    if arguments[:2] == ["evaluate", "sample"]:
        fill_in(Path(arguments[-1]))
    return printed.getvalue()


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    """The folder, what each command printed, and the Python example's variables."""
    folder, printed, names = tmp_path_factory.mktemp("tutorial"), {}, {}
    shutil.copytree(DOCS.parent / re.search(r"cp -r (\S+)", SETUP[1])[1], folder / "articles")
    with chdir(folder):
        for language, code in BLOCKS:
            if language == "sh":
                printed |= {line: output_of(line) for line in code.splitlines()}
            elif language == "csv":
                Path("corrections.csv").write_text(code)
            else:
                exec(code, names)
    return SimpleNamespace(folder=folder, printed=printed, names=names)


def has_row(done, command, *cells):
    lines = done.printed[f"suchas {command}"].splitlines()
    return any(re.search(".*".join(map(re.escape, cells)), line) for line in lines)


def test_looking_around(done):
    assert has_row(done, "classes", "company")
    assert has_row(done, "instances company", "Voltmere")
    assert has_row(done, "relation", "founded")
    assert has_row(done, "about Norvane", "She founded Norvane", "guess", "Astrid Kolvane")
    assert has_row(done, "about Norvane", "Astrid Kolvane was the CEO", "former")
    assert has_row(done, "about Norvane", "Pavel Dunmore is the CEO")


def test_who_bought_whom(done):
    deals, statements = "relation acquired --sentences", "statements --relation acquire"
    shown = re.findall(r"(?m)^\| (.*) \| (.*) \| (.*\.) \|$", PAGE)
    assert len(shown) == 3
    assert [row for row in shown if not has_row(done, deals, *row)] == []
    assert not has_row(done, deals, "Harbin Quay")
    assert has_row(done, statements, "Harbin Quay", "reported")
    assert has_row(done, statements, *FALSE_DEAL, "negated")
    assert has_row(done, "why Tidewell Ampersol --relation acquired", "frequency 1")


def test_the_sample_and_its_verdicts(done):
    sample = pandas.read_csv(done.folder / "sample.csv")
    assert (sample["label"].count(), sample["relation"].count()) == (10, 10)
    assert has_row(done, "evaluate precision sample.csv", "facts")
    assert has_row(done, "status", "not refitted")


def test_the_checked_table_is_the_same_from_the_shell_and_from_python(done):
    table = pandas.read_excel(done.folder / "deals.xlsx", engine="calamine")
    deals = set(zip(table["subject"], table["object"], strict=True))
    assert ("Norvane", "Keelson") in deals and FALSE_DEAL not in deals
    assert table[["sentence", "source"]].notna().all(axis=None)
    assert deals == set(done.names["deals"].select("subject, object").fetchall())


def test_the_graph(done):
    graph = networkx.read_graphml(done.folder / "norvane.graphml")
    sentences = {edge.get("wording"): edge.get("sentence") for *_, edge in graph.edges(data=True)}
    assert sentences["Ines Calloway founded Keelson"] == "Ines Calloway founded Keelson in 2016."
    assert done.names["graph"].has_edge("Ines Calloway", "Keelson")
    assert (done.folder / "report.html").exists()
