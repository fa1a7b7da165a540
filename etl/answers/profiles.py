"""Everything on one entity."""

import logging

from duckdb import DuckDBPyConnection

from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.names import Meaning, classes_of, closest, entities_for, titles_of
from suchas.etl.answers.questions import Selection, over
from suchas.etl.answers.quotes import all_quotes, hold, with_best
from suchas.etl.choices import check_range
from suchas.etl.errors import UserError
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, value
from suchas.sql import script

log = logging.getLogger(__name__)

SENSE = "select any_value(sense) from own_senses where sense = ?"  # null for a name's main entity
PAIRS = "select place, subject as instance, detail as label from answer where section = 'class'"
FACTS = "select place, relation, subject, object from answer where section = 'fact'"


def profile(
    connection: DuckDBPyConnection,
    text: str,
    selection: Selection,
    documents: Documents,
    most: int | None,
) -> Query:
    """Return at most `most` rows of each section. An ambiguous name is its likeliest entity."""
    check_range("--limit", most, 0)
    spare_verdicts(connection)
    is_cut = documents.choose(connection)
    if not (entities := entities_for(connection, text)):
        raise UserError(
            f'The file knows nothing called "{text}". '
            "To look for the words themselves, use: suchas query WORDS --sentences"
        )
    meant = [own for own in entities if own.is_meant]
    entity = closest(meant, text)[0]
    others = [own for own in entities if own != entity]
    if len(meant) > 1:
        log.warning(
            f'"{text}" could mean {titles_of(meant)}. This is "{entity.title}"; '
            "give a title for another."
        )
    connection.execute(script("answers/about/senses"), {"name": entity.name})
    wanted = {"id": entity.entity_id, "least": selection.least}
    connection.execute(script("answers/about/held"), wanted)
    connection.execute(script("answers/about/evidence"), {"name": entity.name})
    sense = value(connection, SENSE, entity.entity_id)
    senses = [own.entity_id for own in others if own.name == entity.name]
    classes = classes_of(connection, Meaning([entity.name], senses, [entity.entity_id]), selection)
    facts = Query(script("answers/about/facts"))
    rows = over(
        "answers/about/profile",
        {"own_classes": classes, "own_facts": facts},
        id=entity.entity_id,
        name=entity.name,
        namesakes=[own.entity_id for own in others],
        is_cut=is_cut,
        most=most,
    )
    hold(connection, rows)
    both = {"any_quotes": all_quotes(Query(PAIRS), Query(FACTS), "own_extractions")}
    return with_best(over("answers/about/quotes", both, sense=sense, title=entity.title), is_cut)
