"""Tables as elements of the page, in blocks that its scripts unpack one at a time."""

import base64
import gzip
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa

BLOCK_LENGTH = 500  # rows
THREADS = 3


def packed(name: str, data: object) -> str:
    """Hold gzipped JSON in Base64, where no text of the corpus can be taken for markup."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    code = base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()
    return f'<script id="{name}" type="application/gzip">{code}</script>'


def blocks_of(tables: dict[str, pa.Table], summary: dict[str, object]) -> Iterator[str]:
    lengths = {name: len(table) for name, table in tables.items()}
    yield packed("summary", {**summary, "lengths": lengths, "block_length": BLOCK_LENGTH})
    blocks = {
        f"{name}-{place}": table.slice(start, BLOCK_LENGTH)
        for name, table in tables.items()
        for place, start in enumerate(range(0, lengths[name], BLOCK_LENGTH))
    }
    with ThreadPoolExecutor(THREADS) as pool:  # gzip lets other threads run
        yield from pool.map(lambda name: packed(name, blocks[name].to_pydict()), blocks)
