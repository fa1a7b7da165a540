"""Of the filers whose text names a competitor, a seat or an acquisition, who has that fact?

    python -m benchmarks.filers filings.duckdb [--errors]

filers.tsv is model-labelled, from up to seven likely sentences for each filer and relation.
A filer has the fact if a default one from its own filings has its name as the subject. The errors
of the third that is set aside are never shown.
"""

import argparse
from pathlib import Path

from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()
    with connect(arguments.file, read_only=True) as connection:
        run(connection, labelled=str(HERE / "filers.tsv"))
        rows = connection.sql((HERE / "filers.sql").read_text())
        if arguments.errors:
            for row in rows.filter("not has_fact and not is_set_aside").fetchall():
                print(*row[:3], sep=" | ")
        counts = "count(*), count_if(has_fact), count_if(has_labelled_object)"
        parts = {"all": "true", "set aside": "is_set_aside"}
        parts |= {
            own: f"relation = '{own}'" for own in ("competitor", "headquartered in", "acquired")
        }
        for part, condition in parts.items():
            [(total, found, named)] = rows.filter(condition).aggregate(counts).fetchall()
            print(
                f"{part}: {found} of {total}, {found / total:.0%}; {named} with a labelled object"
            )


if __name__ == "__main__":
    main()
