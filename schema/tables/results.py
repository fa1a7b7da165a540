"""What build writes."""

from duckdb_sqlalchemy.datatypes import TinyInteger, UInteger, USmallInteger
from sqlalchemy import (
    ARRAY,
    BigInteger,
    Boolean,
    Double,
    Integer,
    Numeric,
    String,
)

from suchas.schema.tables.declaring import table
from suchas.schema.tables.readings import SCORED
from suchas.schema.types import Prose

table(
    "builtin_patterns",
    "Internal: a pattern that comes with suchas. Read the view patterns.",
    name=String,
    construction=String,
    pattern=String,
)
table(
    "weights",
    "What each unit of a cue adds to the log odds in one of the fitted models.",
    model=String,
    cue=String,
    weight=Numeric(8, 3),
    place=Integer,  # of the cue's amount, in a pair's or a fact's list of them
)
table(
    "irregular_plurals",
    "Internal: a word whose singular the regular rules would miss.",
    plural=String,
    singular=String,
)
table(
    "extractions",
    "Internal: an is-a extraction as stored. Read the view evidence.",
    instance=String,
    label=String,
    pattern=String,
    sentence_id=BigInteger,
    document_number=BigInteger,
    text_hash=UInteger,
    first_word=Integer,
    last_word=Integer,
    label_word=Integer,
    other_alias=String,
    sort=String,
    instance_is_left=Boolean,
    score=Numeric(8, 3),
    short_guess=String,
    **SCORED,
    noun_score=TinyInteger,
    opens_document=Boolean,
    is_pointer=Boolean,
    noun_key=USmallInteger,
    alias=(String, "coalesce(nullif(other_alias, ''), instance)"),
    guess=(String, "replace(short_guess, chr(31), instance)"),
)
table(
    "extracted_pairs",
    "Internal: a pair that the patterns found. Read the view isa_pairs.",
    instance=String,
    label=String,
    frequency=BigInteger,
)
table(
    "computed_clusters",
    "Internal: a clustered phrase with its context vector. Read the view clusters.",
    cluster_id=Integer,
    instance=String,
    vector=ARRAY(TinyInteger),
)
table(
    "refinements",
    "A label and a class that it counts towards: itself, and writer for French writer.",
    label=String,
    class_label=String,
)
table(
    "labels",
    "Internal: a label of scored_pairs, and the key that finds it.",
    label=String,
    lookup_key=String,
)
table(
    "pair_scores",
    "Internal: a pair as scored, before judgements. Read the view scored_pairs.",
    label=String,
    instance=String,
    frequency=BigInteger,
    probability=Double,
    amounts=ARRAY(TinyInteger),  # of the cues, in tenths
)
table(
    "relation_extractions",
    "Internal: a relation extraction as stored. Read the view relation_evidence.",
    relation=String,
    subject=String,
    object=String,
    pattern=String,
    sentence_id=BigInteger,
    document_number=BigInteger,
    text_hash=UInteger,
    first_word=Integer,
    other_alias=String,
    object_is_pointer=Boolean,
    object_is_left=Boolean,
    other_subject_alias=String,
    subject_sort=String,
    object_sort=String,
    qualifier=String,
    is_past=Boolean,
    year=Integer,
    score=Numeric(8, 3),
    is_verb=Boolean,
    is_twin=Boolean,
    short_guess=String,
    first_year=Integer,
    last_year=Integer,
    is_former=Boolean,
    subject_word=Integer,
    wording=Integer,
    is_own=Boolean,
    is_one_of_many=Boolean,
    alias=(String, "case other_alias when '' then object else other_alias end"),
    subject_alias=(
        String,
        "case other_subject_alias when '' then subject else other_subject_alias end",
    ),
    guess=(String, "replace(short_guess, chr(31), subject)"),
)
table(
    "fact_scores",
    "Internal: a fact as scored. Read the view relation_facts.",
    relation=String,
    subject=String,
    object=String,
    frequency=BigInteger,
    probability=Double,
    model=String,
    form=String,
    first_year=Integer,
    last_year=Integer,
    is_former=Boolean,
    subject_id=BigInteger,
    object_id=BigInteger,
    amounts=ARRAY(TinyInteger),
)
table(
    "found_entities",
    "Internal: an entity of the text. Read the view entities.",
    entity_id=BigInteger,
    name=Prose,
    other_title=String,
    kind=String,
    mentions=BigInteger,
    is_main=Boolean,  # of those that share its name
    is_instance=Boolean,
    title=(String, "coalesce(other_title, name)"),
)
table(
    "known_names",
    "Internal: a name. Read the views entity_names, instances and aliases.",
    lookup_key=String,
    name=Prose,
    entity_id=BigInteger,
    role=String,  # null if it is only an alias
    mentions=Integer,
    occurrences=Integer,  # null if it is no instance
    frequency=BigInteger,  # null if it is no alias
    other_instance=String,  # that it is an alias of, unless that is itself
)
table(
    "added_entities",
    "Internal: an entity that only an import or a judgement gives. Read the view entities.",
    entity_id=BigInteger,
    name=String,
    lookup_key=String,
)
table(
    "namesakes",
    "Internal: the entity that a name stands for in a document, where that is not its main one.",
    instance=String,
    document_number=BigInteger,
    entity_id=BigInteger,
)
table(
    "entity_mentions",
    "Internal: words that refer to an entity. Read the view mentions.",
    entity_id=BigInteger,
    sentence_id=BigInteger,
    shape=Integer,
    way=(Integer, "shape & 7"),
    first=(Integer, "(shape >> 3) & 1023"),
    last=(Integer, "((shape >> 3) & 1023) + (shape >> 13)"),
)
table(
    "entity_classes",
    "A pair of the default answer, under the entity that most of its evidence is about.",
    entity_id=BigInteger,
    label=String,
    probability=Double,
    frequency=BigInteger,
)
table(
    "fact_verdicts",
    "Internal: a verdict on a fact, under the file's spellings. Read facts_judged().",
    relation=String,
    subject=String,
    object=String,
    is_right=Boolean,
    is_twin=Boolean,
    form=String,
)
table(
    "refits",
    "What came of fitting the weights of pairs, or of facts, to the user's verdicts.",
    kind=String,
    is_kept=Boolean,
    outcome=String,
)
table(
    "refitted_pairs",
    "Internal: a pair under a refit, and the offsets that it has. Read the view pair_cues.",
    instance=String,
    label=String,
    offsets=ARRAY(String),
    probability=Double,
)
table(
    "refitted_facts",
    "Internal: a fact under a refit, and the offsets that it has.",
    relation=String,
    subject=String,
    object=String,
    offsets=ARRAY(String),
    probability=Double,
)
table(
    "judged_facts",
    "Internal: a fact that a verdict overrides or adds. Read the view scored_facts.",
    relation=String,
    subject=String,
    object=String,
    frequency=BigInteger,
    probability=Double,
    form=String,
    first_year=Integer,
    last_year=Integer,
    is_former=Boolean,
    subject_id=BigInteger,
    object_id=BigInteger,
    is_added=Boolean,
    is_twin=Boolean,
)
table(
    "relation_synonyms",
    "Two relations that join the same pairs of names. The higher the score, the more alike.",
    relation=String,
    synonym=String,
    is_reversed=Boolean,
    score=Double,
)
table(
    "relations",
    "A relation of the text, with how many facts it has and how many are likely.",
    relation=String,
    facts=BigInteger,
    likely_facts=BigInteger,
    lookup_key=String,
)
table(
    "listings",
    "An instance in a coordinated list. list_id is the position where the list ends.",
    list_id=BigInteger,
    instance=String,
)
table(
    "class_links",
    "Internal: a class under another, the surest link first. Read the view taxonomy.",
    label=String,
    parent=String,
    place=BigInteger,
)
table(
    "attribute_mentions",
    "How often the text gives an instance an attribute in one way.",
    instance=String,
    attribute=String,
    template=String,
    frequency=BigInteger,
)
table(
    "class_attributes",
    "Something that people say or ask about a class's members. The best one scores 1.",
    label=String,
    attribute=String,
    score=Double,
)
