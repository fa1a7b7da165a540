"""The cues, whose weights add up to every score."""

from functools import partial

from suchas.etl.build.step import Step, execute
from suchas.sql import script

CUE_CODES = Step(
    "known_cue",
    partial(execute, script("build/cue_codes")),
    reads=frozenset(["weights"]),
    makes=frozenset(["known_cue"]),
    kind="none",
)
