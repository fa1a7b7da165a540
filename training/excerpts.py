"""Write small corpora that hold the judged cases, for fit.py to see them with few counts.

python training/excerpts.py all.duckdb FOLDER
"""

import argparse
import json
from pathlib import Path

from suchas.etl.store.database import database_at
from suchas.etl.store.scripts import run

HERE = Path(__file__).parent
SIZES = (300, 300, 600, 3000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    with database_at(arguments.file).reading() as connection:
        run(connection, judged=str(HERE / "judged"))
        rows = connection.execute((HERE / "cases" / "excerpts.sql").read_text())
        for number, size in enumerate(SIZES):
            records = (
                dict(zip(("id", "title", "text"), row, strict=True)) for row in rows.fetchmany(size)
            )
            lines = "".join(json.dumps(record) + "\n" for record in records)
            (arguments.folder / f"excerpts_{number}.jsonl").write_text(lines)


if __name__ == "__main__":
    main()
