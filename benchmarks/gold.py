"""Statements, pairs and links against public benchmarks, each whole and in a third set aside.

    python -m benchmarks.gold GOLD

GOLD has statements.jsonl (BenchIE), isa_sentences.jsonl and linked_documents.jsonl (Re-DocRED),
and a scorer for each. The errors of the third that is set aside are never read.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import suchas

BENCHMARKS = {
    "statements": ("score_statements", "from statements"),
    "isa_sentences": (
        "score_sentences",
        "from evidence semi join class_instances using (instance, label)",
    ),
    "linked_documents": (
        "score_links",
        "from relation_evidence semi join facts using (relation, subject, object)",
    ),
}


def is_set_aside(name: str, place: int, record_id: str) -> bool:
    if name == "isa_sentences":
        return place % 3 == 2
    return int(hashlib.md5(record_id.encode()).hexdigest(), 16) % 3 == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path)
    gold = parser.parse_args().gold
    for name, (scorer, query) in BENCHMARKS.items():
        records = list(map(json.loads, (gold / f"{name}.jsonl").read_bytes().splitlines()))
        texts = [{key: own.get(key) for key in ("id", "title", "text")} for own in records]
        aside = [own for place, own in enumerate(records) if is_set_aside(name, place, own["id"])]
        with suchas.extract(texts) as corpus, tempfile.TemporaryDirectory() as folder:
            for part, chosen in (("all", records), ("set aside", aside)):
                answers, found = Path(folder, f"{part}.jsonl"), Path(folder, f"{part}.csv")
                answers.write_text("".join(json.dumps(own) + "\n" for own in chosen))
                ids = [own["id"] for own in chosen]
                corpus.sql(query).filter(f"document_id in {ids}").write_csv(str(found))
                command = [sys.executable, str(gold / f"{scorer}.py"), str(answers), str(found)]
                score = subprocess.check_output(command, text=True).splitlines()[-1]
                print(f"{name}, {part}: {score}")


if __name__ == "__main__":
    main()
