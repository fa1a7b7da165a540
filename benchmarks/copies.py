"""More text than there is: copies in which most names are respelled, and so are new."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, permutations
from pathlib import Path

import pyarrow as pa

from suchas.etl.readers import Document

CAPITALISED = re.compile(r"\b([A-Z][a-z]{2,})\b")
FAMOUS = 2000  # names that every copy keeps, as more text would speak of them again
# In each order, "a" and "e" both change.
VOWELS = [own for own in map("".join, permutations("aeiou")) if own[0] != "a" and own[1] != "e"]


def rare_names(documents: Iterable[Document]) -> set[str]:
    """Return the capitalised words that are neither famous nor often written in lower case."""
    names, words = Counter[str](), Counter[str]()
    for number, document in enumerate(documents):
        names.update(CAPITALISED.findall(document.text))
        if number % 10 == 0:
            words.update(document.text.split())
    ranked = (name for name, count in names.most_common() if 10 * words[name.lower()] < count)
    return set(islice(ranked, FAMOUS, None))


def respelled(documents: Iterable[Document], names: set[str], copy: int) -> Iterator[Document]:
    vowels = str.maketrans("aeiou", VOWELS[copy])
    spellings = {name: name.translate(vowels) for name in names}

    def text_of(text: str) -> str:
        pieces = CAPITALISED.split(text)
        pieces[1::2] = map(spellings.get, pieces[1::2], pieces[1::2])
        return "".join(pieces)

    for own in documents:
        yield own._replace(text=text_of(own.text), title=own.title and text_of(own.title))


def write_copies(documents: list[Document], words: int, folder: Path) -> None:
    """Write the documents, and then copies of them, until there are this many words."""
    names = rare_names(documents)
    sizes = [len(own.text.split()) for own in documents]
    for copy in range(-(-words // sum(sizes))):
        texts = respelled(documents, names, copy) if copy else documents
        with pa.output_stream(folder / f"copy-{copy}.jsonl.zst") as lines:
            for number, (own, size) in enumerate(zip(texts, sizes, strict=True)):
                row = {"id": f"{copy}-{number}", "title": own.title, "text": own.text}
                lines.write(f"{json.dumps(row, ensure_ascii=False)}\n".encode())
                if (words := words - size) <= 0:
                    return
