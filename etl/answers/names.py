"""The entities that a typed name or title means."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.questions import Selection, found, over, quoted, some_of
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, value
from suchas.sql import script

log = logging.getLogger(__name__)

MOST_TITLES = 8
# Probability hardly tells likely classes apart, so the order is that of `instances`.
CLASS_ORDER = "order by combined_score(score, frequency, false) desc, frequency desc, 1, 2"


class Entity(NamedTuple):
    entity_id: int
    name: str
    title: str
    is_meant: bool  # or else it only shares its name with one that is


class Meaning(NamedTuple):
    """Some instances, less those of their entities that are not meant."""

    instances: list[str]
    others: list[int]
    ids: list[int]  # of those that are meant


def entities_for(connection: DuckDBPyConnection, text: str) -> list[Entity]:
    """Return what the text may mean, the likeliest first, and then their namesakes."""
    key = value(connection, "select lookup_key(?)", text)
    rows = connection.execute(script("answers/find_entity"), {"text": text, "key": key})
    return [Entity(*row) for row in rows.fetchall()]


def closest(meant: list[Entity], text: str) -> list[Entity]:
    """Mercury is a planet or a god before it is Freddie. A stray "Obama" does not hide Barack."""
    own = [entity for entity in meant if entity.name.casefold() == text.casefold()]
    is_known = any(entity.title != entity.name or entity == meant[0] for entity in own)
    return own if is_known else meant


def titles_of(entities: Iterable[Entity]) -> str:
    return some_of(quoted(own.title for own in entities), MOST_TITLES)


def meaning_of(connection: DuckDBPyConnection, texts: list[str]) -> Meaning:
    """An ambiguous name means all that are called so, and says what it could mean."""
    spare_verdicts(connection)
    instances: list[str] = []
    every: list[Entity] = []
    for text in texts:
        entities = entities_for(connection, text)
        meant = [own for own in entities if own.is_meant]
        if len(meant) > 1:
            log.warning(f'"{text}" could mean {titles_of(meant)}. Give a title to choose one.')
        elif meant and meant != entities:
            log.info(f'This is "{meant[0].title}". The file also has {titles_of(entities[1:])}.')
        instances += [own.name for own in closest(meant, text)] or found(
            connection, "instance", text
        )
        every += entities
    others = {own.entity_id for own in every} - {own.entity_id for own in every if own.is_meant}
    ids = {own.entity_id for own in every if own.name in instances} - others
    return Meaning(list(dict.fromkeys(instances)), sorted(others), sorted(ids))


def classes_of(connection: DuckDBPyConnection, meaning: Meaning, selection: Selection) -> Query:
    if meaning.ids and selection == Selection():  # these are stored by entity, which spares a scan
        return Query(script("answers/classes_of_entities"), {"ids": meaning.ids})
    given = {"names": meaning.instances}
    if selection.by_clusters:  # which is then worked out for these classes alone
        every = Selection(everything=True).query("answers/classes_of", **given)
        labels = every.wrapped("select label from").run(connection).fetchall()
        given["labels"] = [label for (label,) in labels]
    classes = selection.query("answers/classes_of", **given)
    if not meaning.others:
        return classes
    senses = {"ids": meaning.ids, "others": meaning.others}
    return over("answers/classes_of_sense", {"every_sense": classes}, **senses)


def classes(connection: DuckDBPyConnection, text: str | None, selection: Selection) -> Query:
    if text is None:
        spare_verdicts(connection)
        return selection.query("answers/classes")
    meaning = meaning_of(connection, [text])
    return classes_of(connection, meaning, selection).wrapped("from", CLASS_ORDER)
