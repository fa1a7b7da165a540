import duckdb
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from suchas.etl.store.files import create, upgrade
from suchas.schema.codes import REVISION
from suchas.schema.migrate import alembic_config, engine_of
from suchas.schema.tables import metadata

COLUMNS = """
    select table_name, t.comment, column_name, data_type, column_index
    from duckdb_columns() inner join duckdb_tables() as t using (table_oid, table_name)
    order by all
"""


def test_the_migrations_make_the_declared_tables(suchas):
    upgrade(suchas.db)
    with engine_of(suchas.db).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    declared = suchas.folder / "declared.duckdb"
    create(declared)
    with duckdb.connect(declared) as connection:
        assert suchas.sql(COLUMNS) == connection.execute(COLUMNS).fetchall()


def test_the_revision_is_the_newest_migration():
    assert ScriptDirectory.from_config(alembic_config()).get_current_head() == REVISION


def test_everything_has_a_comment(sample):
    objects = sample.sql("""
        select table_name, comment from duckdb_tables() where table_name != 'alembic_version'
        union all select view_name, comment from duckdb_views() where not internal
        union all select function_name, comment from duckdb_functions() where not internal
    """)
    assert {"documents", "label_support", "jk_pairs", "phrase"} <= {name for name, _ in objects}
    assert [name for name, comment in objects if not comment] == []


def test_the_file_is_in_the_format_of_duckdb_1_4(sample):
    tags = sample.sql("select tags from duckdb_databases() where path is not null")
    assert tags[0][0]["storage_version"].startswith("v1.4.0")


def test_an_analysts_own_objects_survive_and_old_views_are_renewed(sample_copy):
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("""
            create table readings as select 'mine' as note;  -- the name of a step's table too
            create view cities as from class_instances where label = 'city';
            drop view classes;
            update suchas_settings set value = 'older' where name = 'definitions';
        """)
    assert "city" in sample_copy.column("label", "classes")
    sample_copy("build")
    assert sample_copy.sql("from readings") == [("mine",)]
    assert ("Lisbon",) in sample_copy.sql("select instance from cities")


def test_a_limit_holds_on_every_filtered_view(sample):
    columns = sample.sql("""
        select table_name, column_name from duckdb_columns()
        where table_oid in (select view_oid from duckdb_views() where not internal)
    """)
    with duckdb.connect(sample.db, read_only=True) as connection:
        for view, column in columns:
            commonest = f"select mode({column}) from {view}"
            [(value,)] = connection.execute(commonest).fetchall()
            rows = connection.execute(f"from {view} where {column} = ? limit 1", [value])
            assert len(rows.fetchall()) == (value is not None), (view, column)


def test_a_limit_holds_where_a_file_has_no_lists(suchas):
    suchas("ingest", suchas.file("a.txt", "Bees like clover. Cows like grass. Cats like fish."))
    assert len(suchas.rows("query", "like <NPList>", "--limit", 2)) == 2
