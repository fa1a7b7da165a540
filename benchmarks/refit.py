"""How many errors some verdicts take out of the rows that were not among them.

    python -m benchmarks.refit filings.duckdb judged.csv

The CSV is a filled-in `suchas evaluate sample`. Draw it with `--min-probability 0.5`, so that it
has rows which a refit may let in. Each split imports 200 of its pairs and 200 of its facts, which
are fitted apart, into a copy of the file. That scores the rows as a build does. The other rows are
then ranked by the old and by the new scores, and the errors are counted among equally many: as
many as the default answer had, or a share of that. The last line is the default answer itself.
"""

import argparse
import csv
import random
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import suchas
from suchas.etl.answers.tabular import FACT, PAIR
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import value

KINDS = {"pairs": (PAIR, "default_probability()"), "facts": (FACT, "default_fact_probability()")}
SHARES = (1, 0.8, 0.5)

Row = tuple[str, ...]
Verdicts = dict[Row, bool]


def scores_in(file: Path, kind: str) -> tuple[dict[Row, float], float]:
    """Return the probabilities of the rows that have no verdict, and the default threshold."""
    columns, threshold = KINDS[kind]
    query = f"select ({', '.join(columns)}), probability from scored_{kind} where not is_judged"
    with connect(file, read_only=True) as connection:
        least = value(connection, f"select {threshold}::double")
        return dict(connection.execute(query).fetchall()), least


def verdicts_in(file: Path, kind: str) -> Verdicts:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        rows = [row for row in csv.DictReader(lines) if row["verdict"]]
    if odd := {row["verdict"] for row in rows} - {"right", "wrong"}:
        raise SystemExit(f"{file} has the verdict {min(odd)}. Write right or wrong.")
    columns = KINDS[kind][0]
    named = (row for row in rows if row.get(columns[0]))
    return {tuple(row[own] for own in columns): row["verdict"] == "right" for row in named}


def teach(file: Path, taught: dict[str, Verdicts]) -> set[str]:
    """Import the verdicts, and return the kinds whose refit was kept."""
    with (sheet := file.with_suffix(".csv")).open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, [*PAIR, *FACT, "verdict"])
        writer.writeheader()
        for kind, verdicts in taught.items():
            for row, is_right in verdicts.items():
                writer.writerow(dict(zip(KINDS[kind][0], row, strict=True), verdict=is_right))
    with suchas.open(file) as corpus:
        corpus.import_("judgements", sheet)
        return {kind for (kind,) in corpus.sql("select kind from refits where is_kept").fetchall()}


def counts(
    others: Verdicts, before: dict[Row, float], after: dict[Row, float], least: float
) -> Iterator[tuple[str, list[int]]]:
    """Yield each cut's rows and errors, before and then after."""
    sizes = [sum(scores[row] >= least for row in others) for scores in (before, after)]
    rankings = [sorted(others, key=scores.__getitem__, reverse=True) for scores in (before, after)]
    cuts = {f"{share:.0%} of the yield": [round(share * sizes[0])] * 2 for share in SHARES}
    for name, cut in (cuts | {"default answer": sizes}).items():
        kept = [ranking[:size] for ranking, size in zip(rankings, cut, strict=True)]
        yield name, [n for rows in kept for n in (len(rows), sum(not others[row] for row in rows))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("judged", type=Path)
    parser.add_argument("--verdicts", type=int, default=200)
    parser.add_argument("--splits", type=int, default=5)
    options = parser.parse_args()
    before = {kind: scores_in(options.database, kind)[0] for kind in KINDS}
    judged = {}
    for kind in KINDS:
        found = [own for own in verdicts_in(options.judged, kind).items() if own[0] in before[kind]]
        print(f"{len(found):,} judged {kind} are in the file.")
        if len(found) > options.verdicts:
            judged[kind] = sorted(found)
    if not judged:
        raise SystemExit(f"Judge more than {options.verdicts} pairs or facts.")
    results = defaultdict(list)
    kept: list[str] = []
    for split in range(options.splits):
        mixed = {kind: random.Random(split).sample(own, len(own)) for kind, own in judged.items()}
        with TemporaryDirectory() as folder:
            copy = Path(shutil.copy(options.database, folder))
            kept += teach(
                copy, {kind: dict(own[: options.verdicts]) for kind, own in mixed.items()}
            )
            for kind, verdicts in mixed.items():
                after, least = scores_in(copy, kind)
                others = {row: is_right for row, is_right in verdicts if row in after}
                for name, figures in counts(others, before[kind], after, least):
                    results[kind, name].append(figures)
    for kind in judged:
        print(f"{kind}: the refit was kept in {kept.count(kind)} of {options.splits} splits")
    for (kind, name), splits in results.items():
        rows, errors, new_rows, new_errors = map(mean, zip(*splits, strict=True))
        change = f" ({new_errors / errors - 1:+.0%})" if errors else ""
        print(
            f"{kind}, {name}: {errors:.1f} errors in {rows:.0f} rows before, "
            f"{new_errors:.1f} in {new_rows:.0f} after{change}"
        )


if __name__ == "__main__":
    main()
