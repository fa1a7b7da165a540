"""The files of sql/extract that change each other's tables, and so run in a fixed order."""

from dataclasses import replace
from functools import partial

from suchas.etl.build.step import Action, Step, execute
from suchas.etl.extract.matches import match_attributes, match_patterns
from suchas.sql import script

ORDER = """
    titles forms candidates members compounds readings spans labels mentions spellings instances
    pairings attachments attached cues evidence topics relation_nouns relations relation_evidence
    attribute_matches
"""
MATCHERS: dict[str, Action] = {"candidates": match_patterns, "attribute_matches": match_attributes}
READS = """
    documents tagged_sentences terms word_postings phrase_postings list_members patterns
    nouns adjectives agents doubted_clauses noun_readings parsed_members verb_readings
    only_year()
    singular() is_listed() is_capitalised() kind_code() role_code() without_article() form_of()
    cue() at_least() log_odds() fit_of() plainness()
"""
MAKES = """
    extractions extracted_pairs noun_extractions named_spans
    forms spellings document_topics attribute_matches
    topics compounds listed_forms lowered full_names long_forms attached
"""


def chained() -> list[Step]:
    """Return a step for each file, which waits for the one before. The last hands on the tables."""
    steps: list[Step] = []
    for name in ORDER.split():
        file, before = f"extract/{name}", [step.name for step in steps[-1:]]
        take = MATCHERS.get(name) or partial(execute, script(file))
        steps.append(Step(file, take, frozenset(READS.split() + before), frozenset([file]), "none"))
    return [*steps[:-1], replace(steps[-1], makes=frozenset(MAKES.split()), kind="table")]


EXTRACTION = chained()
