"""The project's SQL files, by name."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def script(name: str) -> str:
    """Return the text of a file, named like "views/label_spread"."""
    return (FOLDER / f"{name}.sql").read_text(encoding="utf-8")


def scripts_in(*folders: str) -> list[str]:
    """Return the names of the files in some folders."""
    return sorted(f"{own}/{file.stem}" for own in folders for file in (FOLDER / own).glob("*.sql"))
