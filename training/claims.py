"""Write every reading of some text, as the scorer sees it, for judging and for training.

    python -m training.claims TEXT FOLDER/news.parquet

The file's name is taken for the text's genre.
"""

import argparse
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from suchas.etl.build.readings import read_until
from suchas.etl.indexing.ingest import LARGEST_SEGMENT, grouped
from suchas.etl.indexing.segments import parsed, with_keys
from suchas.etl.readers import Document, read
from suchas.etl.tagging.taggers import BUILT_IN

CASES = Path(__file__).parent / "cases"


def claims_of(documents: list[Document], genre: str) -> pa.Table:
    index = with_keys(parsed(documents, BUILT_IN)[0])
    with read_until("claims", index) as batch:
        query = (CASES / "claims.sql").read_text()
        return batch.connection.sql(query, params={"text": genre}).to_arrow_table()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    documents = (own for own in read(arguments.text) if isinstance(own, Document))
    parts = [claims_of(own, arguments.file.stem) for own in grouped(documents, LARGEST_SEGMENT)]
    pq.write_table(pa.concat_tables(parts), arguments.file)


if __name__ == "__main__":
    main()
