"""The values that options take. The command line reads them without loading anything else."""

from typing import Any, Literal, get_args

from suchas.etl.errors import UserError

DEFAULT_FILE = "suchas.duckdb"

Assessor = Literal["combined", "probability", "frequency", "noisy-or", "urns", "pmi"]
ImportKind = Literal["pairs", "clusters", "patterns", "queries", "seeds", "judgements", "aliases"]
ListView = Literal["summary", "curve", "growth"]
SampleKind = Literal["pairs", "facts", "both"]
StanceName = Literal["asserted", "negated", "reported", "possible", "asked"]
Format = Literal["table", "csv", "tsv", "jsonl", "parquet", "xlsx"]
BINARY_FORMATS = ("parquet", "xlsx")  # these cannot be printed


def check_choice(name: str, given: object, choices: Any) -> None:
    if given not in get_args(choices):
        raise UserError(
            f'There is no {name} "{given}". Choose from: {", ".join(get_args(choices))}.'
        )


def check_range(name: str, given: float | None, least: float, most: float | None = None) -> None:
    if given is not None and not (least <= given and (most is None or given <= most)):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise UserError(f"{name} must be {allowed}, not {given}.")
