"""What import writes, and build only reads."""

from sqlalchemy import (
    ARRAY,
    BigInteger,
    Boolean,
    String,
)

from suchas.schema.tables.declaring import table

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
