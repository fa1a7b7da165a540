"""The time and memory that it takes to export a whole graph, in each format.

python -m benchmarks.graphs DATABASE
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.costs import cost_of

TARGETS = ("graph.graphml", "graph.ttl", "neo4j")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    database = parser.parse_args().database
    print("| target | seconds | CPU seconds | peak GB | GB written |")
    print("|---|--:|--:|--:|--:|")
    for name in TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            cost = cost_of("export", "graph", Path(folder, name), "--db", database)
            size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())
        print(
            f"| {name} | {cost.seconds:.0f} | {cost.cpu_seconds:.0f} "
            f"| {cost.peak_bytes / 1e9:.2f} | {size / 1e9:.2f} |"
        )


if __name__ == "__main__":
    main()
