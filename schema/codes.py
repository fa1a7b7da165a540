"""Constants of the stored format."""

from enum import IntEnum

REVISION = "0002"  # the newest migration; kept here so that reading needs no Alembic
# Every connection to DuckDB gets these.
SETTINGS = {
    "storage_compatibility_version": "v1.4.0",  # so that DuckDB 1.4 clients open the file
    "default_block_size": "65536",  # a look-up unpacks whole blocks, so small ones are quicker
    "autoinstall_known_extensions": "false",  # or a query could start a download
    "python_enable_replacements": "false",
}
SENTENCE = 1000  # positions set aside for each sentence
GLUE = "\x1f"

# DuckDB takes as long to store a column of flags as one of large numbers. So a posting's small
# numbers share the column `shape`, with these many bits each, from the lowest.
WORD_SHAPE = {
    "right_class": 3,
    "splits_name": 1,
    "ends_phrase": 1,
    "right_name_length": 5,
    "right_head_length": 5,
    "right_length": 5,
}
PHRASE_SHAPE = {
    "splits_name": 1,
    "precedes_phrase": 1,
    "role": 3,
    "kind": 4,
    "head_length": 5,
    "length": 5,
    "rest": 5,
}
# One more bit says that a list adds nothing: no member follows a word's right phrase, or none
# precedes a phrase. It only saves time, so postings of the first format may lack it.
NO_LATER_MEMBER = 1 << sum(WORD_SHAPE.values())
NO_EARLIER_MEMBER = 1 << sum(PHRASE_SHAPE.values())


class WordClass(IntEnum):
    OTHER = 0
    COMMON_NOUN = 1
    PROPER_NOUN = 2
    VERB = 3
    ADJECTIVE = 4
    NUMBER = 5


class Stance(IntEnum):
    ASSERTED = 0
    NEGATED = 1
    REPORTED = 2
    POSSIBLE = 3
    ASKED = 4


class Reference(IntEnum):
    """How a mention refers to its thing. From PRONOUN on, that is a guess."""

    FULL_NAME = 0
    SHORT_NAME = 1  # Ruiz, for Selma Ruiz
    ABBREVIATION = 2
    SPEAKER = 3  # "we" or "the Company", where the document says who that is
    PRONOUN = 4
    DESCRIPTION = 5  # the firm


# A predicate's words are bits of one number: this one is the verb, and higher ones come before it.
VERB_BIT = 7
