"""A user's small table (CSV, TSV, JSON Lines or Parquet) into text columns."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json
import pyarrow.parquet

from suchas.etl.errors import UserError
from suchas.etl.output import FORMULA
from suchas.etl.readers import decoded

DELIMITERS = ",\t;|"
HEADER_WITHIN = 20  # lines: a title and notes may stand above it
ESCAPE = re.compile(f"^'(?={FORMULA[1:]})")


class NoSuchColumn(UserError):
    pass


def column_name(text: str) -> str:
    return "_".join(text.lower().split())


def missing_columns(file: Path, required: Sequence[str], found: Sequence[str]) -> UserError:
    missing = " or ".join(f'"{name}"' for name in required if name not in found)
    return NoSuchColumn(
        f"{file} has no column {missing} (it has: {', '.join(found)[:200]}). "
        f"Its header must name {' and '.join(required)}."
    )


def text_of(file: Path) -> str:
    text = decoded(file.read_bytes())
    if text is None or "\0" in text:
        raise UserError(f"{file} is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV.")
    return text


def delimited(file: Path, required: Sequence[str]) -> pa.Table:
    """The header is the first line that has the required columns, under any delimiter."""
    lines = io.StringIO(text_of(file), newline="")
    headers = [
        (number, delimiter, [column_name(cell) for cell in cells])
        for number, line in enumerate(islice(lines, HEADER_WITHIN), start=1)
        for delimiter in DELIMITERS
        for cells in csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    ]
    number, delimiter, names = max(
        headers,
        key=lambda header: (len({*required} & {*header[2]}), -header[0], len(header[2])),
        default=(0, ",", []),
    )
    if not {*required} <= {*names}:
        raise missing_columns(file, required, names)
    lines.seek(0)
    rows = csv.reader(islice(lines, number, None), delimiter=delimiter, skipinitialspace=True)
    places, columns = [], [list[str]() for _ in names]
    for cells in rows:
        if any(cell.strip() for cell in cells[len(names) :]):
            raise UserError(
                f"{file}:{number + rows.line_num}: more cells than the header has. "
                f'Put a cell that holds "{delimiter}" in double quotes.'
            )
        if any(map(str.strip, cells)) and [column_name(cell) for cell in cells] != names:
            places.append(number + rows.line_num)
            for column, cell in zip(columns, cells + [""] * len(names), strict=False):
                column.append(ESCAPE.sub("", cell))
    arrays = [pa.array(places, pa.int64()), *(pa.array(column, pa.string()) for column in columns)]
    return pa.table(arrays, names=["line", *names])


def read_table(file: Path, required: Sequence[str], optional: Sequence[str] = ()) -> pa.Table:
    """Return the columns as trimmed text, null where empty, after each row's `line`."""
    readers = {".parquet": pyarrow.parquet.read_table, ".jsonl": pyarrow.json.read_json}
    try:
        if reader := readers.get(file.suffix.lower()):
            table = reader(file)
            table = table.rename_columns([column_name(name) for name in table.column_names])
            table = table.add_column(0, "line", pa.arange(1, len(table) + 1))
        else:
            table = delimited(file, required)
        names = table.column_names
        if not {*required} <= {*names}:
            raise missing_columns(file, required, names[1:])
        columns = {"line": table.column(0)}
        for name in (*required, *optional):
            if names.count(name) > 1:
                raise UserError(f'{file} has two columns named "{name}". Rename one.')
            cells = table[name] if name in names else pa.nulls(len(table))
            cells = pc.utf8_trim_whitespace(cells.cast(pa.string()))
            columns[name] = pc.if_else(pc.equal(cells, ""), None, cells)
    except (pa.ArrowException, csv.Error) as error:
        raise UserError(f"Cannot read {file}: {error}") from error
    if not len(table):
        raise UserError(f"{file} has no rows.")
    return pa.table(columns)


def read_names(file: Path) -> list[str]:
    """Return a list of names: a table's column of them, or else one from each line."""
    for column in ("subject", "instance", "name"):
        try:
            names: list[str] = read_table(file, [column])[column].drop_null().to_pylist()
        except NoSuchColumn:
            continue
        return names
    lines = [line.strip() for line in text_of(file).splitlines()]
    names = [re.sub(r'^"(.*)"$', r"\1", line).strip() for line in lines if line.strip(DELIMITERS)]
    if not names:
        raise UserError(f"{file} has no names.")
    return names
