"""Every speed figure, each with its baseline in the same run.

    python -m benchmarks.speed CORPUS en_core_web_sm FOLDER [--only PART...] [--genres GENRES]

FOLDER gets the databases. The later parts use those that "pipeline" leaves there.
"""

import argparse
import json
import statistics
from pathlib import Path

from spacy.language import Language

from benchmarks.baselines import (
    make_plain_index,
    parser_pipeline,
    sampled_paragraphs,
    tagging_seconds,
)
from benchmarks.changes import time_changes
from benchmarks.costs import Cost, cost_of, documents_of, fresh, words_in, written
from benchmarks.interfaces import time_interfaces, time_lookups
from benchmarks.queries import time_queries
from benchmarks.scaling import time_cluster, time_long_document, time_many_words

PARTS = ("pipeline", "queries", "interfaces", "changes", "document", "cluster", "billion")


def time_run(corpus: Path, nlp: Language, file: Path) -> None:
    """The machine's pace drifts, so spaCy is timed before and after."""
    paragraphs = sampled_paragraphs(corpus)
    sampled = sum(len(text.split()) for text in paragraphs)
    text_bytes = sum(len(own.text.encode()) for own in documents_of(corpus, 1))
    paces = [sampled / tagging_seconds(nlp, paragraphs)]
    cost = cost_of("run", corpus, "--db", fresh(file))
    paces.append(sampled / tagging_seconds(nlp, paragraphs))
    file.with_suffix(".json").write_text(json.dumps(cost))
    own, pace = words_in(file) / cost.cpu_seconds, statistics.mean(paces)
    print(
        f"run on {words_in(file):,} words, {text_bytes:,} bytes: {cost.seconds:.0f} s\n"
        f"  {own:,.0f} words a CPU-second, {own / pace:.1f} times spaCy's {pace:,.0f}\n"
        f"  {cost.peak_bytes / 1e9:.2f} GB at most; the file is "
        f"{file.stat().st_size / text_bytes:.2f} times the text\n"
        f"  of {cost.cpu_seconds:.0f} CPU-seconds the writer takes {cost.ingest_seconds:.0f} to "
        f"read and store, and {cost.own_seconds - cost.ingest_seconds:.0f} to build\n",
        flush=True,
    )


def cost_of_making(file: Path) -> Cost:
    return Cost(*json.loads(file.with_suffix(".json").read_text()))


def time_pipeline(corpus: Path, nlp: Language, files: dict[str, Path]) -> None:
    print(f"demo: {cost_of('demo', '--db', fresh(files['sample'])).seconds:.1f} s")
    text = written(documents_of(corpus, 100), files["hundredth"].with_suffix(".jsonl"))
    cost = cost_of("run", text, "--db", fresh(files["hundredth"]))
    print(f"run on every hundredth document: {cost.seconds:.1f} s")
    time_run(corpus, nlp, files["full"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pipeline")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", type=int, default=0, help="for drawing the queries")
    parser.add_argument("--genres", type=Path, nargs="*", default=[], help="more text to copy")
    parser.add_argument("--words", type=int, default=10**9, help="in all the copies")
    arguments = parser.parse_args()
    corpus, folder, nlp = arguments.corpus, arguments.folder, parser_pipeline(arguments.pipeline)
    folder.mkdir(exist_ok=True)
    files = {name: folder / f"{name}.duckdb" for name in ("sample", "hundredth", "full")}
    full, plain, large = files["full"], folder / "plain.duckdb", folder / "large.duckdb"
    if "pipeline" in arguments.only:
        fresh(plain)
        time_pipeline(corpus, nlp, files)
    if "queries" in arguments.only:
        if not plain.exists():
            make_plain_index(full, plain)
        time_queries(full, plain, nlp, arguments.seed)
    if "interfaces" in arguments.only:
        time_interfaces(files, folder)
    if "changes" in arguments.only:
        time_changes(corpus, full, cost_of_making(full).seconds)
    if "document" in arguments.only:
        time_long_document(corpus, folder)
    if "cluster" in arguments.only:
        time_cluster(corpus, full)
    if "billion" in arguments.only:
        texts = [corpus, *arguments.genres]
        time_many_words(texts, arguments.words, large, {full: cost_of_making(full)})
        time_lookups(large)


if __name__ == "__main__":
    main()
