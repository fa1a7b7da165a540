"""Every speed figure, each with its baseline in the same run.

    python -m benchmarks.speed CORPUS en_core_web_sm FOLDER [--only PART...]

FOLDER gets the databases. The parts "queries" and "interfaces" use those that "pipeline" leaves.
"""

import argparse
import statistics
from pathlib import Path

from spacy.language import Language

from benchmarks.baselines import (
    make_plain_index,
    parser_pipeline,
    sampled_paragraphs,
    tagging_seconds,
)
from benchmarks.costs import cost_of, documents_of, words_in, written
from benchmarks.interfaces import time_interfaces
from benchmarks.queries import time_queries

PARTS = ("pipeline", "queries", "interfaces")
COMMANDS = ("ingest --workers 1", "ingest --workers 2", "run")


def fresh(file: Path) -> Path:
    file.unlink(missing_ok=True)
    return file


def time_pipeline(corpus: Path, nlp: Language, folder: Path, commands: list[str]) -> None:
    """The machine's pace drifts, so spaCy is timed before and after each command."""
    paragraphs = sampled_paragraphs(corpus)
    sampled = sum(len(text.split()) for text in paragraphs)
    text_bytes = sum(len(own.text.encode()) for own in documents_of(corpus, 1))
    paces = [sampled / tagging_seconds(nlp, paragraphs)]
    print("| command | seconds | words per CPU-second | spaCy's | times | peak GB | file / text |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for command in commands:
        file = fresh(folder / "full.duckdb")
        cost = cost_of(*command.split(), corpus, "--db", file)
        paces.append(sampled / tagging_seconds(nlp, paragraphs))
        own, pace = words_in(file) / cost.cpu_seconds, statistics.mean(paces[-2:])
        print(
            f"| `{command}` | {cost.seconds:.0f} | {own:,.0f} | {pace:,.0f} | {own / pace:.1f} "
            f"| {cost.peak_bytes / 1e9:.2f} | {file.stat().st_size / text_bytes:.2f} |",
            flush=True,
        )
    print(f"\n{words_in(file):,} words, {text_bytes:,} bytes of text")
    fresh(folder / "plain.duckdb")
    print(f"suchas demo: {cost_of('demo', '--db', fresh(folder / 'sample.duckdb')).seconds:.1f} s")
    hundredth = written(documents_of(corpus, 100), folder / "hundredth.jsonl")
    cost = cost_of("run", hundredth, "--db", fresh(folder / "hundredth.duckdb"))
    print(f"suchas run on every hundredth document: {cost.seconds:.1f} s\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pipeline")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", type=int, default=0, help="for drawing the queries")
    parser.add_argument("--commands", nargs="+", default=COMMANDS, help="of the pipeline")
    arguments = parser.parse_args()
    folder, nlp = arguments.folder, parser_pipeline(arguments.pipeline)
    folder.mkdir(exist_ok=True)
    files = {name: folder / f"{name}.duckdb" for name in ("sample", "hundredth", "full")}
    if "pipeline" in arguments.only:
        time_pipeline(arguments.corpus, nlp, folder, arguments.commands)
    if "queries" in arguments.only:
        if not (plain := folder / "plain.duckdb").exists():
            make_plain_index(files["full"], plain)
        time_queries(files["full"], plain, nlp, arguments.seed)
    if "interfaces" in arguments.only:
        time_interfaces(files, folder)


if __name__ == "__main__":
    main()
