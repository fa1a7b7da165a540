"""Constants of the stored format."""

from enum import IntEnum

REVISION = "0001"  # the newest migration; kept here so that reading needs no Alembic
STORAGE = {"storage_compatibility_version": "v1.4.0"}  # so that DuckDB 1.4 clients open the file
SENTENCE = 1000  # positions set aside for each sentence
GLUE = "\x1f"


class WordClass(IntEnum):
    OTHER = 0
    COMMON_NOUN = 1
    PROPER_NOUN = 2
    VERB = 3
    ADJECTIVE = 4
    NUMBER = 5
