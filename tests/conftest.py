import csv
import io
import json
import shutil
import subprocess
import sys

import duckdb
import pytest


class Suchas:
    """The real command, in a process of its own, on one database file."""

    def __init__(self, folder):
        self.folder = folder
        self.db = folder / "test.duckdb"

    def command(self, *arguments):
        return [sys.executable, "-m", "suchas", *map(str, arguments), "--db", str(self.db)]

    def __call__(self, *arguments, code=0):
        done = subprocess.run(
            self.command(*arguments), capture_output=True, encoding="utf-8", cwd=self.folder
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == code, done.stderr
        return done

    def error(self, *arguments):
        return self(*arguments, code=1).stderr

    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self(*arguments, "--format", "csv").stdout)))

    def column(self, name, *arguments):
        return [row[name] for row in self.rows(*arguments)]

    def sql(self, query, *parameters):
        with duckdb.connect(self.db, read_only=True) as connection:
            return connection.execute(query, parameters).fetchall()

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def documents(self, name, *documents):
        """Write JSON Lines. A plain text gets its place as its id."""
        records = [
            {"id": str(place), "text": document} if isinstance(document, str) else document
            for place, document in enumerate(documents)
        ]
        return self.file(name, "".join(json.dumps(record) + "\n" for record in records))


@pytest.fixture
def suchas(tmp_path):
    return Suchas(tmp_path)


@pytest.fixture(scope="session")
def new_suchas(tmp_path_factory):
    """For fixtures that several tests share."""
    return lambda: Suchas(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="session")
def sample(new_suchas):
    """The built-in sample, fully built. Only read it."""
    built = new_suchas()
    built.demo = built("demo")
    return built


@pytest.fixture
def sample_copy(sample, suchas):
    shutil.copy(sample.db, suchas.db)
    return suchas
