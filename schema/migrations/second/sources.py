"""Notes where documents came from, and drops the credentials in their URLs."""

import sqlalchemy as sa
from alembic import op

from suchas.schema.credentials import without_credentials

MAY_HOLD_URLS = {
    "documents": ("source", "document_id"),
    "skipped": ("source", "reason"),
    "input_files": ("source",),
}
# One URL under two signatures was two sources. Their newest documents stand for both.
JOIN_SOURCES = """
    create temporary table doubles as
    select document_number from documents
    qualify document_number < max(document_number) over (partition by source, document_id);

    create temporary table doubled_sentences as
    select sentence_id from tagged_sentences semi join doubles using (document_number);

    delete from word_postings where position // 1000 in (from doubled_sentences);
    delete from phrase_postings where position // 1000 in (from doubled_sentences);
    delete from list_members where position // 1000 in (from doubled_sentences);
    delete from tagged_sentences where sentence_id in (from doubled_sentences);
    delete from documents where document_number in (from doubles);
    delete from terms where term_key not in (select distinct term_key from word_postings);
    update suchas_settings set value = 'behind' where name = 'results' and exists (from doubles);

    delete from skipped where reason = 'a copy: the same id and text are in ' || source;
    delete from skipped
    where rowid not in (select min(rowid) from skipped group by source, line, reason);
    delete from input_files where rowid not in (select max(rowid) from input_files group by source);
"""
# Documents were numbered in their files' order. A file that was read in part had no row.
NOTE_FILES = """
    insert into suchas_places
    select document_number, document_number from documents where source != 'stdin';

    delete from input_files where source = 'stdin';
    insert into input_files (source)
    select source from documents where source != 'stdin' except select source from input_files;
"""


def clean(table: str, column: str) -> bool:
    """Return whether the column held credentials."""
    connection = op.get_bind()
    urls = connection.scalars(
        sa.text(f"select distinct {column} from {table} where {column} ~ :url"),
        {"url": "(?s).*(://|url: /).*"},
    )
    changes = {url: own for url in urls if (own := without_credentials(url)) != url}
    if changes:
        statement = f"""
            update {table} set {column} = changes.clean
            from (select unnest(:urls) as url, unnest(:clean) as clean) as changes
            where {column} = changes.url
        """
        connection.execute(sa.text(statement), {"urls": [*changes], "clean": [*changes.values()]})
    return bool(changes)


def upgrade() -> None:
    op.add_column("input_files", sa.Column("inode", sa.String))
    op.create_table(
        "suchas_places",
        sa.Column("document_number", sa.BigInteger),
        sa.Column("place", sa.BigInteger),
        comment="Internal: the order of a file's documents when it last held them.",
    )
    op.create_table(
        "suchas_missing",
        sa.Column("document_number", sa.BigInteger),
        sa.Column("file_is_gone", sa.Boolean),
        comment="A document whose file is gone, or no longer holds it.",
    )
    if sum(clean(table, own) for table, columns in MAY_HOLD_URLS.items() for own in columns):
        op.execute(JOIN_SOURCES)
        op.execute("insert into suchas_settings values ('rewrite', 'upgrade')")
    op.execute(NOTE_FILES)
