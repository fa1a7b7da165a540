"""The tables. They have no keys or indexes, which in DuckDB block ALTER TABLE and slow writing."""

from typing import Any

from duckdb_sqlalchemy import Dialect
from duckdb_sqlalchemy.datatypes import TinyInteger, UBigInteger, UTinyInteger
from sqlalchemy import (
    ARRAY,
    JSON,
    BigInteger,
    Boolean,
    Column,
    Computed,
    Date,
    Double,
    Integer,
    MetaData,
    Numeric,
    SmallInteger,
    String,
    Table,
)
from sqlalchemy.schema import CreateTable

from suchas.schema.codes import PHRASE_SHAPE, WORD_SHAPE
from suchas.schema.types import Prose, Scattered, SortKey

metadata = MetaData()


def table(name: str, comment: str, /, **columns: Any) -> Table:
    """A column is given by its type, or by that and the expression that it is computed from."""
    made = (
        Column(own, kind[0], Computed(kind[1])) if isinstance(kind, tuple) else Column(own, kind)
        for own, kind in columns.items()
    )
    return Table(name, metadata, *made, comment=comment)


def unpacked(shape: dict[str, int]) -> dict[str, tuple[Any, str]]:
    columns: dict[str, tuple[Any, str]] = {}
    shift = 0
    for name, bits in shape.items():
        number = f"(shape >> {shift}) & {2**bits - 1}"
        columns[name] = (Boolean, f"({number}) = 1") if bits == 1 else (Integer, number)
        shift += bits
    return columns


def definition_of(name: str) -> str:
    return str(CreateTable(metadata.tables[name]).compile(dialect=Dialect()))


# A score is log odds, in tenths. Copies of the words round a reading have the same wording.
SCORED = {
    "wording": Integer,
    "names_score": TinyInteger,
    "label_score": TinyInteger,
    "said_score": TinyInteger,
    "is_own": Boolean,
}
READING = {
    "sentence_id": BigInteger,
    "document_number": BigInteger,
    "text_hash": UBigInteger,
    "pattern": String,
    **SCORED,
}

# What ingest writes.

table(
    "suchas_settings",
    "A fact about this file, such as its tagger.",
    name=String,
    value=String,
)
table(
    "documents",
    "A document. Its key is source and document_id; document_number is for joins.",
    document_id=String,
    title=String,
    source=String,
    metadata=JSON,
    sentence_count=Integer,
    word_count=Integer,
    digest=String,
    document_number=BigInteger,
    date=Date,
)
table(
    "skipped",
    "A record or file that was not ingested, and why.",
    source=String,
    line=BigInteger,
    reason=String,
)
table(
    "input_files",
    "Internal: a file that was read. Ingest passes over it while its stamp holds.",
    source=String,
    stamp=String,
    documents=BigInteger,
    inode=String,
)
table(
    "suchas_places",
    "Internal: the order of a file's documents when it last held them.",
    document_number=BigInteger,
    place=BigInteger,
)
table(
    "suchas_missing",
    "A document whose file is gone, or no longer holds it.",
    document_number=BigInteger,
    file_is_gone=Boolean,
)
table(
    "posting_runs",
    "Internal: a range of sentences whose postings are sorted together.",
    first_sentence=BigInteger,
    last_sentence=BigInteger,
    words=BigInteger,
)
table(
    "tagged_sentences",
    "Internal: a sentence as stored. Read the view sentences.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    place=Integer,
    marked_text=Prose,
    tags=String,
    heads=String,
    arcs=String,
)
table(
    "clauses",
    "Internal: a clause, as places of words in its sentence. Read the view statements.",
    sentence_id=BigInteger,
    subject_first=SmallInteger,
    subject_last=SmallInteger,
    verb=SmallInteger,
    verb_words=Integer,
    middle_first=SmallInteger,
    middle_last=SmallInteger,
    link_first=SmallInteger,
    link_last=SmallInteger,
    object_first=SmallInteger,
    object_last=SmallInteger,
    relation=String,
    is_reversed=Boolean,
    stance=UTinyInteger,
)
table(
    "name_spans",
    "Internal: words that a reading names, and what they stand for in their document.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    span=Integer,
    first_word=SmallInteger,
    last_word=SmallInteger,
    alias=String,
    form=String,  # null if it is the alias
    sort=String,
    pointer=String,
    guess=String,
    is_case_unsure=Boolean,
    is_topic=Boolean,
    is_own=Boolean,  # from an imported pattern
)
table(
    "pair_readings",
    "Internal: one way to take some words as a pair, with its scores.",
    **READING,
    span=Integer,
    label=String,
    label_word=SmallInteger,
    list_word=SmallInteger,  # the same for the rival readings of one list of examples
    opens_document=Boolean,
    noun_score=TinyInteger,  # the label's score, if it were its bare noun
)
table(
    "fact_readings",
    "Internal: one way to take some words as a fact, with its scores.",
    **READING,
    relation=String,
    is_verb=Boolean,
    subject_span=Integer,
    object_span=Integer,
    object_is_left=Boolean,
    qualifier=String,
    is_past=Boolean,
    is_former=Boolean,
    is_one_of_many=Boolean,  # "a founder", not "the founder"
    first_year=SmallInteger,
    last_year=SmallInteger,
)
table(
    "name_mentions",
    "Internal: words that refer to a named thing, and its fullest name in their document.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    first=SmallInteger,
    last=SmallInteger,
    name=String,
    kind=UTinyInteger,
    way=UTinyInteger,
)
table(
    "terms",
    "Internal: a term of the index, and the key that its postings are filed under.",
    term=String,
    term_key=UBigInteger,
)
table(
    "word_postings",
    "Internal: a word's occurrence, the word to its left and the phrase to its right.",
    term_key=SortKey,
    left_text=String,  # the word's term, class and any other spelling, with a space between
    position=BigInteger,
    right_text=String,
    shape=Integer,
    **unpacked(WORD_SHAPE),
)
table(
    "phrase_postings",
    "Internal: a noun phrase up to one of its nouns, filed under the two terms that follow.",
    next_key=SortKey,
    second_key=SortKey,
    position=BigInteger,
    marked_text=String,
    shape=Integer,
    **unpacked(PHRASE_SHAPE),
)
table(
    "list_members",
    "Internal: a noun phrase in a coordinated list.",
    position=BigInteger,
    list_end=BigInteger,
    marked_text=Scattered,
    length=UTinyInteger,
    head_length=UTinyInteger,
)

# What import writes, and build only reads.

table(
    "imported_pairs",
    "A pair that the user imported, as written.",
    instance=String,
    label=String,
    frequency=BigInteger,
)
table(
    "imported_clusters",
    "A member of a cluster that the user imported.",
    cluster_id=String,
    instance=String,
)
table(
    "imported_patterns",
    "A pattern that the user imported.",
    name=String,
    construction=String,
    pattern=String,
    label=String,
)
table(
    "imported_queries",
    "A search query that the user imported, and how often it was asked.",
    query=String,
    frequency=BigInteger,
)
table(
    "imported_seeds",
    "A seed attribute that the user imported.",
    label=String,
    attribute=String,
)
table(
    "imported_aliases",
    "The user's word on a name: the entity that it stands for, everywhere or in some documents.",
    name=String,
    entity=String,
    source=String,
    document_id=String,
)
table(
    "judgements",
    "The user's verdict on a pair. It overrides the score.",
    instance=String,
    label=String,
    is_right=Boolean,
)
table(
    "fact_judgements",
    "The user's verdict on a fact. It overrides the score, and a later place an earlier one.",
    relation=String,
    subject=String,
    object=String,
    is_right=Boolean,
    place=BigInteger,
    form=String,
    other_names=ARRAY(String),
)

# What build writes.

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
    text_hash=UBigInteger,
    first_word=Integer,
    last_word=Integer,
    label_word=Integer,
    alias=String,
    sort=String,
    instance_is_left=Boolean,
    score=Numeric(8, 3),
    guess=String,
    **SCORED,
    noun_score=TinyInteger,
    opens_document=Boolean,
    is_pointer=Boolean,
)
table(
    "extracted_pairs",
    "Internal: a pair that the patterns found. Read the view isa_pairs.",
    instance=String,
    label=String,
    frequency=BigInteger,
)
table(
    "instances",
    "A name or term that is in a pair, a fact or a cluster, and how often the text has it.",
    instance=String,
    occurrences=Integer,
    lookup_key=String,
)
table(
    "aliases",
    "A written form of an instance, and how many extractions have it so.",
    instance=String,
    alias=String,
    frequency=BigInteger,
    lookup_key=String,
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
    text_hash=UBigInteger,
    first_word=Integer,
    alias=String,
    object_is_pointer=Boolean,
    object_is_left=Boolean,
    subject_alias=String,
    subject_sort=String,
    object_sort=String,
    qualifier=String,
    is_past=Boolean,
    year=Integer,
    score=Numeric(8, 3),
    is_verb=Boolean,
    is_twin=Boolean,
    guess=String,
    first_year=Integer,
    last_year=Integer,
    is_former=Boolean,
    subject_word=Integer,
    wording=Integer,
    is_own=Boolean,
    is_one_of_many=Boolean,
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
    amounts=ARRAY(TinyInteger),
)
table(
    "found_entities",
    "Internal: an entity of the text. Read the view entities.",
    entity_id=BigInteger,
    name=String,
    title=String,
    kind=String,
    mentions=BigInteger,
    is_main=Boolean,  # of those that share its name
    is_instance=Boolean,
)
table(
    "found_names",
    "Internal: a name or the title of an entity of the text. Read the view entity_names.",
    entity_id=BigInteger,
    name=String,
    mentions=BigInteger,
    lookup_key=String,
    role=String,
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
    first=SmallInteger,
    last=SmallInteger,
    way=UTinyInteger,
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
    "fact_entities",
    "Internal: the entities that most of a fact's evidence is about. Read the view facts.",
    relation=String,
    subject=String,
    object=String,
    subject_id=BigInteger,
    object_id=BigInteger,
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
