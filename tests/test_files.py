import gzip
import shutil

import duckdb
import pytest

from suchas.etl.readers import files_in, read

ROWS = "id,text\n1,Bees hum.\n2,Cats purr.\n"


@pytest.mark.parametrize(
    ("link", "target"),
    [("rows.csv", "blobs/9f2c"), ("rows.csv", "blobs/a.txt"), ("latest", "blobs/rows.csv")],
)
def test_a_link_goes_by_its_own_ending_if_that_tells(suchas, link, target):
    (suchas.folder / link).symlink_to(suchas.file(target, ROWS))
    assert [own.document_id for own in read(suchas.folder / link)] == ["1", "2"]


def test_a_link_and_its_target_are_one_file(suchas):
    (suchas.folder / "rows.csv").symlink_to(suchas.file("blobs/9f2c", ROWS))
    assert [own.document_id for own in read(suchas.folder)] == ["1", "2"]


def test_a_file_that_is_compressed_twice(suchas):
    file = suchas.file("a.csv.gz", gzip.compress(gzip.compress(ROWS.encode())))
    assert [own.document_id for own in read(file)] == ["1", "2"]


def test_outputs_and_databases_are_read_only_when_named(sample_copy):
    suchas = sample_copy
    suchas("report", "report.html")
    suchas("export", "--all", "out")
    with duckdb.connect(suchas.folder / "other.db") as other:
        other.execute("create table notes as select 1")
        shutil.copy(suchas.folder / "other.db.wal", suchas.folder / "kept")
    (suchas.folder / "kept").rename(suchas.folder / "other.db.wal")
    own = suchas.file("mine.csv", ROWS).resolve()
    assert files_in([suchas.folder]) == files_in([suchas.folder / "**/*"]) == [own]
    assert [file.name for file in files_in([suchas.folder / "report.html"])] == ["report.html"]


@pytest.mark.parametrize("first", ["```json", "# exported today"])
def test_json_without_an_ending_is_known_below_a_comment(suchas, first):
    file = suchas.file("rows", first + '\n{"id": 1, "text": "Bees hum."}\n')
    assert list(read(file))[-1].document_id == "1"
