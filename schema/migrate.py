"""Creates a file's tables, or brings them up to the newest format."""

from copy import copy
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from suchas.schema.codes import SETTINGS


def engine_of(file: Path) -> Engine:
    url = URL.create("duckdb", database=str(file))
    return create_engine(url, connect_args={"config": dict(SETTINGS)}, poolclass=NullPool)


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", "suchas.schema:migrations")
    return config


def upgrade(file: Path) -> None:
    config = alembic_config()
    try:
        with engine_of(file).begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DBAPIError as error:  # its message would quote the statement's values
        raise copy(error.orig or error) from None  # the original would be its own cause
