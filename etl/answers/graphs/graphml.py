"""GraphML, which Gephi and NetworkX read."""

from collections.abc import Iterator
from typing import TextIO

from duckdb import DuckDBPyConnection

from suchas.etl.answers.graphs.rows import flattened, types_of, write_lines
from suchas.etl.store.outputs import GRAPH_NOTE

OPENING = f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- {GRAPH_NOTE} -->
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
"""
TYPES = {"varchar": "string", "integer": "int", "bigint": "long"}
TAGS = {
    "node": """'<node id="' || id || '">'""",
    "edge": """'<edge source="' || start_id || '" target="' || end_id || '">'""",
}


def data_of(element: str, types: dict[str, str]) -> Iterator[str]:
    for name, kind in types.items():
        text = f"xml_text({name})" if kind == "varchar" else name
        yield f"""'<data key="{element}_{name}">' || {text} || '</data>'"""


def write_graphml(connection: DuckDBPyConnection, text: TextIO) -> None:
    rows = {element: flattened(connection.table(f"graph_{element}s")) for element in TAGS}
    types = {element: types_of(own, "id", "start_id", "end_id") for element, own in rows.items()}
    text.write(OPENING)
    for element, own in types.items():
        for name, kind in own.items():
            about = f'for="{element}" attr.name="{name}" attr.type="{TYPES.get(kind, kind)}"'
            text.write(f'<key id="{element}_{name}" {about}/>\n')
    text.write('<graph edgedefault="directed">\n')
    for element, tag in TAGS.items():
        write_lines(text, rows[element], tag, *data_of(element, types[element]), f"'</{element}>'")
    text.write("</graph>\n</graphml>\n")
