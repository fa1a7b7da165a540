"""How a table is declared."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Computed,
    Integer,
    MetaData,
    Table,
)

metadata = MetaData()


def table(name: str, comment: str, /, **columns: Any) -> Table:
    """A column is given by its type, or by that and the expression that it is computed from."""
    made = (
        Column(own, kind[0], Computed(kind[1])) if isinstance(kind, tuple) else Column(own, kind)
        for own, kind in columns.items()
    )
    return Table(name, metadata, *made, comment=comment)


def unpacked(shape: dict[str, int]) -> dict[str, tuple[Any, str]]:
    columns: dict[str, tuple[Any, str]] = {}
    shift = 0
    for name, bits in shape.items():
        number = f"(shape >> {shift}) & {2**bits - 1}"
        columns[name] = (Boolean, f"({number}) = 1") if bits == 1 else (Integer, number)
        shift += bits
    return columns
