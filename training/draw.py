"""Draw readings for blind judging, then add their verdicts to training/judged/readings.tsv.gz.

    python -m training.draw CLAIMS FOLDER news:5000 filings:2000 --seed 1

The first run writes FOLDER/to_judge.txt. The judge follows training/judged/rubric.md, and writes
FOLDER/out*.txt with `id:y` for each right row, and the letters of its faults for each other. The
same command then stores the verdicts.
"""

import argparse
import re
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from suchas.etl.scoring.network import built_in_scorer
from suchas.schema.codes import GLUE
from training.readings import CASES, JUDGED, readings_in

BEFORE, AFTER = 26, 18  # words of the sentence that the judge sees round the reading


def line_of(number: int, row: dict[str, Any]) -> str:
    words = row["marked_text"].split(" ")
    start, stop = max(min(row["ends"]) - BEFORE, 0), max(row["ends"]) + AFTER
    words = ["…"] * (start > 0) + words[start:stop] + ["…"] * (stop < len(words))
    sentence = " ".join(words).replace(f"{GLUE} ", "").replace(GLUE, "")
    title = f"[{row['title'][:50]}] " if row["guess"] and row["title"] else ""
    context = f"(…{row['context']}) " if row["context"] else ""
    return f"{number}\t{row['wording']}\t{title}{context}{sentence}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claims", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("draws", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    connection, drawn = readings_in(arguments.claims), arguments.folder / "drawn.parquet"
    if not drawn.exists():
        sizes = {genre: int(size) for genre, size in (own.split(":") for own in arguments.draws)}
        parameters = {"genres": list(sizes), "sizes": list(sizes.values()), "seed": arguments.seed}
        query = (CASES / "unjudged.sql").read_text()
        rows = connection.sql(query, params=parameters).to_arrow_table()
        for name, scores in built_in_scorer()(rows).items():
            rows = rows.append_column(name, pa.array(scores))
        connection.register("unjudged", rows)
        rows = connection.sql((CASES / "drawn.sql").read_text()).to_arrow_table()
        arguments.folder.mkdir(exist_ok=True)
        pq.write_table(rows, drawn)
        lines = map(line_of, range(len(rows)), rows.to_pylist())
        (arguments.folder / "to_judge.txt").write_text("".join(lines), encoding="utf-8")
        return
    text = " ".join(file.read_text() for file in arguments.folder.glob("out*.txt"))
    verdicts = dict(re.findall(r"(\d+):(y|[nls]+)\b", text))
    rows = pq.read_table(drawn).take(list(map(int, verdicts)))
    connection.register("new", rows.append_column("verdict", pa.array(verdicts.values())))
    connection.sql((CASES / "all_verdicts.sql").read_text()).write_csv(
        str(JUDGED / "readings.tsv.gz"), sep="\t", quotechar="", use_tmp_file=True
    )


if __name__ == "__main__":
    main()
