import suchas
from suchas.etl.report.contents import Limits, contents
from suchas.etl.store.database import database_at

TEXTS = [
    *(f"Nairobi is the capital of Kenya{end}" for end in (".", " today.", " now.", " as well.")),
    *(f"Mombasa is the capital of Kenya{end}" for end in (".", " today.")),
    *(f"Lima is the capital of Peru{end}" for end in (".", " today.")),
    *(f"Bonn was the capital of Germany{end}" for end in (".", " then.", " for years.")),
    "Oslo is the capital of Norway.",
    "Cities such as Oslo, Lima and Bonn are old. Lima is a city.",
]


def test_the_report_ranks_as_the_commands_do(tmp_path):
    with suchas.open(tmp_path / "own.duckdb") as corpus:
        corpus.run([{"text": text} for text in TEXTS])
        facts = corpus.relation("capital").select("subject, object").fetchall()
        members = corpus.instances("city").select("instance").fetchall()
        with database_at(corpus.path).reading() as connection:
            shown = contents(connection, Limits())
    assert facts.index(("Norway", "Oslo")) < facts.index(("Germany", "Bonn"))
    capitals = [row for row in shown["facts"] if row["relation"] == "capital"]
    assert [(row["subject"], row["object"]) for row in capitals] == facts
    assert [(row["instance"],) for row in shown["members"] if row["label"] == "city"] == members
