"""Make etl/data/commonest_terms.txt, by which the join planner guesses how common a word is.

    python -m training.commonest FILE...

Each FILE is a database of one kind of text, and each weighs the same.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from suchas.etl.engine.planner import COMMONEST
from suchas.etl.store.files import connect

TERMS = 3000
SHARES = """
select term, count(*) / sum(count(*)) over () from word_postings
inner join terms using (term_key)
group by term
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    shares: defaultdict[str, float] = defaultdict(float)
    for file in parser.parse_args().files:
        with connect(file, read_only=True) as connection:
            for term, share in connection.execute(SHARES).fetchall():
                shares[term] += share
    ranked = sorted(shares, key=lambda term: (-shares[term], term))
    COMMONEST.write_text("".join(f"{term}\n" for term in ranked[:TERMS]), encoding="utf-8")


if __name__ == "__main__":
    main()
