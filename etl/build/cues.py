"""The cues that the SQL declares, each of which must have a weight.

A cue may be put together from columns, as in 'label is a noun for ' || category. It is declared
with "*" for such a part, and needs a weight for one filling at least. Its other fillings were in no
judged case and weigh 0. So the check depends on the package alone, and no text can fail it.
"""

import fnmatch
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, product
from typing import Any

from duckdb import DuckDBPyConnection

from suchas.etl.build.step import Step, execute
from suchas.etl.store.files import connect
from suchas.etl.store.references import definitions_in, tree_of
from suchas.sql import script

# The files that give each model its cues. A model can be fitted once the last has run.
MODELS = {
    "attachment": ["extract/attachments"],
    "reading": ["extract/cued_readings"],
    "relation reading": ["extract/cued_relations"],
    "pair": ["extract/cued_readings", "rank/head_cues", "rank/cued_pairs"],
    "fact": ["extract/cued_relations", "rank/cued_facts"],
    "verb fact": ["resolve/verb_ends", "rank/cued_verb_facts", "resolve/cued_verbs"],
}
ANY = "*"


def steps_of(steps: list[Any]) -> list[str]:
    """Return the numbers of a list as DuckDB writes them, all with the same decimals."""
    numbers = [
        (own["value"]["value"], own["value"]["type"].get("type_info", {}).get("scale", 0))
        for own in steps
    ]
    places = max(scale for _, scale in numbers)
    return [f"{digits / 10**scale:.{places}f}" for digits, scale in numbers]


def texts_of(node: Any, macros: Mapping[str, Any]) -> set[str]:
    """Return the cues that an expression may give."""

    def union(nodes: list[Any]) -> set[str]:
        return {text for own in nodes for text in texts_of(own, macros)}

    children = node.get("children", [])
    match node.get("function_name") or node["type"]:
        case "VALUE_CONSTANT":
            return set() if node["value"]["is_null"] else {str(node["value"]["value"])}
        case "CASE_EXPR":
            return union([*(own["then_expr"] for own in node["case_checks"]), node["else_expr"]])
        case "cue" | "if" | "concat_ws":
            return union(children[1:])
        case "OPERATOR_COALESCE":
            return union(children)
        case "nullif":
            return union(children[:1])
        case "||":
            return set(map("".join, product(*(texts_of(own, macros) for own in children))))
        case "at_least":
            steps = steps_of(children[1]["children"])
            return {name.replace("#", step) for name in union(children[2:]) for step in steps}
        case name if f"{name}()" in macros:
            return union(macros[f"{name}()"]["select_list"])
    return {ANY}


def cue_lists(tree: Any) -> Iterator[Any]:
    """Yield each concat_ws('|', ...) of a tree."""
    if isinstance(tree, dict):
        is_joined = tree.get("function_name") == "concat_ws"
        if is_joined and tree["children"][0].get("value", {}).get("value") == "|":
            yield tree
        tree = list(tree.values())
    for child in tree:
        if isinstance(child, dict | list):
            yield from cue_lists(child)


def cues_in(parser: DuckDBPyConnection, file: str, macros: Mapping[str, Any]) -> set[str]:
    trees = [own.tree for own in definitions_in(parser, [file])]
    lists = cue_lists(trees or tree_of(parser, file, script(file)))
    texts = {text for node in lists for text in texts_of(node, macros)}
    return {re.sub(r"[*#]+", ANY, text) for text in texts if text.strip(ANY)}


@cache
def declared() -> dict[str, set[str]]:
    """Return each model's cues."""
    with connect() as parser:
        macros = {own.name: own.tree for own in definitions_in(parser, ["build/macros/cues"])}
        cues = {file: cues_in(parser, file, macros) for file in set(chain(*MODELS.values()))}
    return {model: set(chain(*map(cues.__getitem__, files))) for model, files in MODELS.items()}


@cache
def unweighed(model: str, weighed: frozenset[str]) -> list[str]:
    """Return the model's declared cues that none of the weighed ones fits."""
    return sorted(
        cue for cue in declared()[model].difference(weighed) if not fnmatch.filter(weighed, cue)
    )


def encode_cues(connection: DuckDBPyConnection) -> None:
    rows = connection.execute("select model, cue from weights").fetchall()
    for model in MODELS:
        if missing := unweighed(model, frozenset(cue for own, cue in rows if own == model)):
            raise ValueError(
                f"weights.tsv has no {model} weight for: {'; '.join(missing)}. "
                "Fit the weights again with training/fit.py, or add the rows."
            )
    execute(script("build/cue_codes"), connection)


CUE_CODES = Step("known_cue", encode_cues, frozenset(["weights"]), frozenset(["known_cue"]), "none")
