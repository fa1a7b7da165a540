"""The facts of a relation, and the list of relations."""

import logging
import re
import shlex
from itertools import chain
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.assessors.ranking import Candidates
from suchas.etl.answers.conditions import Documents, in_chosen_documents
from suchas.etl.answers.names import meaning_of
from suchas.etl.answers.questions import (
    Selection,
    found,
    over,
    quoted,
    some_of,
    stored_names,
    stored_relations,
)
from suchas.etl.errors import UserError
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query
from suchas.sql import script

log = logging.getLogger(__name__)

SEPARATOR = re.compile("[,;\t]")
SCOPED = Query(script("answers/scoped"))


class Scope(NamedTuple):
    """Which facts count: those of a class's members, of some things, or of some documents."""

    of: list[str] | None = None
    listed: list[str] | None = None  # the subjects in a file
    subjects: list[str] | None = None
    objects: list[str] | None = None
    documents: Documents = Documents()

    def parameters(self, connection: DuckDBPyConnection) -> dict[str, object]:
        subjects = meaning_of(connection, self.subjects or [])
        objects = meaning_of(connection, self.objects or [])
        listed = known_subjects(connection, self.listed)
        has_subjects = bool(self.subjects) or listed is not None
        return {
            "labels": found(connection, "label", *self.of) if self.of else None,
            "subjects": subjects.instances + (listed or []) if has_subjects else None,
            "objects": objects.instances if self.objects else None,
            "other_subjects": subjects.others,
            "other_objects": objects.others,
            "is_cut": self.documents.choose(connection),
        }


def known_subjects(connection: DuckDBPyConnection, names: list[str] | None) -> list[str] | None:
    """A name with commas is looked up whole ("Korea, South"), and else as several names."""
    if names is None:
        return None
    parts = {name: [own.strip() for own in SEPARATOR.split(name) if own.strip()] for name in names}
    wanted = [*names, *chain.from_iterable(parts.values())]
    rows = connection.execute(script("answers/known_subjects"), {"subjects": wanted}).fetchall()
    known = dict(rows)
    split = {name: own for name, own in parts.items() if name not in known and known.keys() & own}
    meant = [own for name in names for own in split.get(name, [name])]
    if split:
        log.info(f"Taken as several subjects: {some_of(quoted(split))}.")
    if missing := [name for name in dict.fromkeys(meant) if name not in known]:
        log.warning(f"The file does not have these subjects: {some_of(quoted(missing))}.")
    return sorted({instance for name in meant for instance in known.get(name, ())})


def mention_synonyms(connection: DuckDBPyConnection, relations: list[str]) -> None:
    rows = connection.execute(script("answers/synonyms"), {"relations": relations}).fetchall()
    if names := [
        f'"{name}"' + " (the other way round)" * is_reversed for name, is_reversed in rows
    ]:
        log.info(f"The file also has {', '.join(names)}, which may say the same.")


def refuse_an_end(connection: DuckDBPyConnection, relations: list[str], text: str) -> None:
    """Stop if what was given as a synonym is a name that has facts of the relation."""
    names = [own for own in stored_names(connection, "instance", text) if not own.islower()]
    parameters = {"relations": relations, "names": names}
    sides = connection.execute(script("answers/sides"), parameters).fetchall()
    if options := [f"--{side} {shlex.quote(text)}" for (side,) in sides]:
        command = shlex.join(["suchas", "relation", *relations])
        raise UserError(
            f'"{text}" is no relation. For its facts, write: {command} {" or ".join(options)}'
        )


def relations_meant(connection: DuckDBPyConnection, texts: list[str]) -> list[str]:
    spare_verdicts(connection)
    stored = {text: stored_relations(connection, text) for text in texts}
    names = list(chain.from_iterable(stored.values()))
    for text in (text for text, own in stored.items() if not own):
        refuse_an_end(connection, names, text)
        log.warning(
            f'The file has no relation "{text}". '
            "For the facts of one thing, use --subject or --object, or: suchas about NAME"
        )
    return names


def facts(
    connection: DuckDBPyConnection,
    relations: list[str],
    selection: Selection,
    scope: Scope | None = None,
) -> Candidates:
    names = relations_meant(connection, relations)
    mention_synonyms(connection, names)
    parameters: dict[str, object] = {"relations": names, "least": selection.least}
    parameters |= (scope or Scope()).parameters(connection)
    return Candidates("fact", names, over("answers/facts", {"scoped": SCOPED}, **parameters))


def relations(connection: DuckDBPyConnection, selection: Selection, scope: Scope) -> Query:
    if scope != Scope([], None, [], []) or selection.min_probability is not None:
        parameters = scope.parameters(connection) | {"least": selection.min_probability}
        scoped = in_chosen_documents(SCOPED) if parameters.pop("is_cut") else SCOPED
        counts = over("answers/relations", {"scoped": scoped}, relations=None, **parameters)
    else:  # the build has counted them
        counts = Query("select relation, likely_facts, facts from relations")
    shown = "true" if selection.everything else "likely_facts > 0"
    return counts.wrapped("from", f"where {shown} order by likely_facts desc, facts desc, relation")
