"""Who is meant by names, pronouns and descriptions, within one document."""

import json
import random
import tracemalloc

import duckdb
import numpy as np
import pyarrow as pa
import pytest

import suchas
from suchas.etl.build import catching_up
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents import keys
from suchas.etl.extract.referents.abbreviations import long_form_size
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.referents.table import name_mentions
from suchas.etl.extract.statements import Statements
from suchas.etl.tagging.annotations import ARCS, SIZES
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.tokens import tokenize
from suchas.etl.tagging.trees import tree_of
from suchas.schema.codes import Reference

# "title | text", and every mention that is not a full name, as "words = name".
CASES = {
    "Irene Corvin runs a bakery. Ms. Corvin opened it in May.": "Corvin = Irene Corvin",
    "Irene Corvin runs a bakery. Mr. Corvin is a dentist.": "",
    "Paul Corvin met Irene Corvin. Mrs. Corvin smiled.": "Corvin = Irene Corvin",
    "Paul Corvin met Hugo Corvin. Corvin smiled.": "",
    "Senator Holt and First Lady Mara Holt arrived. Senator Holt spoke.": "",
    "First Lady Mara Holt and President Holt arrived.": "",
    "Peter Lind came with his wife, Eva Lind. Lind won the race.": """
        his = Peter Lind
        Lind = Peter Lind""",
    "Thomas Ashby was a surveyor. Ashby is a town in Ohio. Many people live in Ashby.": "",
    "Anna van der Meer paints. Van der Meer lives in Delft.": "Van der Meer = Anna van der Meer",
    "Ruth K. Osei is a judge. Ruth Osei keeps bees.": "Ruth Osei = Ruth K. Osei",
    "Ruth K. Osei met Ruth B. Osei. Ruth Osei keeps bees.": "",
    "Bill Tarrow | William Henry Tarrow III (born 1950) is a chemist. Tarrow teaches.": """
        William Henry Tarrow III = Bill Tarrow
        Tarrow = Bill Tarrow""",
    'Wilma "Billie" Roth (born 1950) is a chemist. Roth teaches.': """
        Roth = Wilma Roth
        Roth = Wilma Roth""",
    "Stow on the Wold | Stow on the Wold is a town in England. It has a market.": """
        Stow = Stow on the Wold
        It = Stow on the Wold""",
    "Quercus tarna | Quercus tarna is a tree. It grows in Spain.": """
        Quercus = Quercus tarna
        It = Quercus tarna""",
    "Remembering Ada Voss | Ada Voss was a pianist.": "",
    "Ada Voss | Ada Voss is a pianist. Karl Voss is a cook. Voss toured Chile.": "Voss = Ada Voss",
    "Belmar Systems, Inc. makes pumps. Belmar hired staff. Belmar Systems grew.": """
        Belmar = Belmar Systems, Inc.
        Belmar Systems = Belmar Systems, Inc.""",
    "The Tulsa Red Hawks won. Fans cheered the Hawks.": "Hawks = Tulsa Red Hawks",
    "Low Tide is a rock band from Leeds. They released an album.": "They = Low Tide",
    "Google hired staff. Google Research grew. Google paid.": "",
    "Tolan Corporation sued Tolan LLC. Tolan Corp. won.": "Tolan Corp. = Tolan Corporation",
    'Orvane Holdings, Inc., a Delaware corporation ("Parent"), bought a mill.': """
        Parent " = Orvane Holdings, Inc.""",
    "The National Rail Agency (NRA) met. The NRA voted.": """
        NRA = National Rail Agency
        NRA = National Rail Agency""",
    "The National Rail Agency met. Later the NRA voted.": "NRA = National Rail Agency",
    "Slow wave sleep (SWS) is deep. Adults need SWS.": """
        SWS = slow wave sleep
        SWS = slow wave sleep""",
    "Doctors treat DVT (deep vein thrombosis) with drugs.": "DVT = deep vein thrombosis",
    "Nora Quill met Daniel Roth in Oslo. She thanked him.": """
        She = Nora Quill
        him = Daniel Roth""",
    "In her first book, Nora Quill described Oslo.": "her = Nora Quill",
    "Daniel Roth is a pilot. She lives in Oslo.": "",
    "Kestrel Foods is a company in Leeds. It was founded in 1920. Its products include jam.": """
        It = Kestrel Foods
        Its = Kestrel Foods""",
    "Kestrel Foods is a company. It is said that prices will rise. It is hard to say.": "",
    "Kestrel Foods is a company. Harlow Mills is smaller. It was founded by a miller.": """
        It = Harlow Mills""",
    "Night Ferry (film) | Night Ferry was made in 1950. Critics liked the film.": """
        film = Night Ferry""",
    "The University of Tarn has a library. The university opened in 1820.": """
        university = University of Tarn""",
    "Zelkin is a retailer. The company employs 90 people.": "company = Zelkin",
    "Zelkin is a retailer. A company sued. The company lost.": "",
    "Zelkin is a retailer. The mayor and the city agreed.": "",
    'Halden Corp. (the "Company") sells salt. We own mines. "We are proud," said a miner.': """
        Company " = Halden Corp.
        We = Halden Corp.""",
    'In this report, "we" and "our" refer to Halden Corp. and its units. Our mines are deep.': """
        its = Halden Corp.
        Our = Halden Corp.""",
    "HALDEN CORP 10-K 2019-03-01 | We sell salt in the US. The Company has mines.": """
        We = HALDEN CORP
        Company = HALDEN CORP""",
    "HALDEN CORP 8-K | Halden Corporation sells salt. We own mines.": "We = Halden Corporation",
    "Halden Corp. sued by miners | We asked for a comment.": "",
    'The Board of Directors of Halden Corp. (the "Company") met. Our sales rose.': """
        Company " = Halden Corp.
        Our = Halden Corp.""",
}
RECORDS = [
    {"id": str(place), "title": case.rpartition(" | ")[0] or None, "text": case.split(" | ")[-1]}
    for place, case in enumerate(CASES)
]
STORED = """
    select document_id, place, first, last, name, kind, way
    from name_mentions
    inner join tagged_sentences using (sentence_id, document_number)
    inner join documents using (document_number)
    order by all"""


def parsed(records, garble=None):
    tokens = tokenize([record["text"] for record in records])
    labels = Network()(tokens)
    if garble:
        garble(labels)
    analysis = analyse(tokens, labels)
    statements = Statements(Parse(tokens, labels, analysis, tree_of(labels, analysis.sentences)))
    titles = pa.array([record.get("title") for record in records], pa.string())
    return statements, Documents(tokens.paragraphs[:-1], titles)


def mentions_in(records, garble=None):
    """Return each record's mentions as (words, name, way)."""
    statements, documents = parsed(records, garble)
    tokens, sentences = statements.parse.tokens, statements.parse.analysis.sentences
    words = tokens.vocabulary.take(tokens.ids).to_pylist()
    table, referred = name_mentions(statements, documents)
    found, pointers = [[] for _ in records], []
    for row in table.to_pylist():
        start, stop = (own[row["sentence_id"]] for own in sentences)
        assert 1 <= row["first"] <= row["last"] <= stop - start
        text = " ".join(words[start + row["first"] - 1 : start + row["last"]])
        found[row["document_number"]].append((text, row["name"], row["way"]))
        pointers += [start + row["last"] - 1] * (row["way"] >= Reference.SPEAKER)
    assert np.flatnonzero(referred).tolist() == pointers
    return found


@pytest.fixture(scope="module")
def together():
    return dict(zip(CASES, mentions_in(RECORDS), strict=True))


@pytest.mark.parametrize("case", CASES)
def test_mentions_lead_to_their_names(together, case):
    wanted = [line.strip() for line in CASES[case].strip().splitlines()]
    assert [f"{words} = {name}" for words, name, way in together[case] if way] == wanted


def test_names_are_bare_and_titles_and_roles_are_no_names():
    text = 'Mr. Paul Ott sang "Blue Rain" in the Hague\'s parks. The Company paid Mayor Fox in May.'
    (found,) = mentions_in([{"text": text}])
    assert [name for _, name, _ in found] == ["Paul Ott", "Blue Rain", "Hague", "Fox"]


def test_a_document_does_not_depend_on_its_neighbours(together):
    others = [{"text": '"She said (as we knew'}, {"text": "", "title": "Ada Voss"}]
    shuffled = random.Random(0).sample(RECORDS, len(RECORDS))
    records = [own for record in shuffled for own in (record, *others)]
    found = {own.get("id"): rows for own, rows in zip(records, mentions_in(records), strict=True)}
    assert [found[record["id"]] for record in RECORDS] == list(together.values())
    for place in (11, 27, 40):
        assert mentions_in([RECORDS[place]]) == [list(together.values())[place]]


@pytest.mark.parametrize("seed", range(12))
def test_any_words_and_labels_give_rows_inside_their_sentences(seed):
    draw, numbers = random.Random(seed), np.random.default_rng(seed)
    words = " ".join(CASES).replace("(", "( ").split()

    def phrase(most):
        starts = draw.choices(range(len(words)), k=draw.randrange(most))
        return " ".join(word for start in starts for word in words[start : start + 3])

    def garble(labels):
        for codes, size in zip((*labels[:6], labels.arc), (*SIZES, len(ARCS)), strict=True):
            is_changed = numbers.random(len(codes)) < 0.04 * (seed % 4)
            codes[is_changed] = numbers.integers(size, size=is_changed.sum())

    records = [{"text": phrase(12), "title": phrase(3)} for _ in range(150)]
    records += [{"text": f"{own} {phrase(3)}", "title": own} for own in map(phrase, [2] * 50)]
    names = [name for rows in mentions_in(records, garble) for _, name, _ in rows]
    assert len(names) > 100
    assert all(names)


def test_memory_grows_no_faster_than_a_document_of_namesakes():
    def peak(count):
        text = " ".join(
            f"Anna K{n}. Lund met Bo Lund at Lund{n} Inc. (LI{n}), a bank. She left the bank."
            for n in range(count)
        )
        batch = parsed([{"text": text}])
        tracemalloc.start()
        name_mentions(*batch)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(2000) < 5 * peak(500)


@pytest.mark.parametrize(
    ("short", "words", "size"),
    [
        ("HMM", "we fit a hidden markov model", 3),
        ("DoT", "the department of transport", 3),
        ("CNNs", "deep convolutional neural networks", 3),
        ("PVC", "pipes of polyvinyl chloride", 2),
        ("CA", "the company owns mills in fontana", 0),
        ("USA", "a bank in ohio", 0),
    ],
)
def test_a_long_form_spells_its_abbreviation(short, words, size):
    assert long_form_size(short, words.split()) == size


@pytest.mark.parametrize("seed", range(10))
def test_joins_on_keys_agree_with_loops(seed):
    draw = np.random.default_rng(seed)
    size = draw.integers(60)
    known, values, words = (
        draw.integers(9, size=size),
        draw.integers(3, size=size),
        draw.permutation(size),
    )
    wanted, at = draw.integers(11, size=8), draw.integers(60, size=8)
    last, other = keys.latest(wanted, at, known, words, values)
    for row, key in enumerate(wanted):
        equal = np.flatnonzero(known == key)
        own = values[equal].tolist()
        assert keys.found(wanted, known, values)[row] == [*own, -1][0]
        assert keys.sole(wanted, known, values)[row] == (own[0] if len(set(own)) == 1 else -1)
        earlier = sorted(equal[words[equal] < at[row]], key=words.__getitem__, reverse=True)
        assert last[row] == [*earlier, -1][0]
        assert other[row] == [*(own for own in earlier if values[own] != values[earlier[0]]), -1][0]


def test_stored_mentions_follow_titles_removal_and_catching_up(tmp_path, monkeypatch):
    file, source = tmp_path / "a.duckdb", tmp_path / "a.jsonl"

    def ingested(records):
        source.write_text("".join(json.dumps(record) + "\n" for record in records))
        with suchas.open(file) as corpus:
            corpus.ingest(source)
        with duckdb.connect(file) as connection:
            rows = connection.sql(STORED).fetchall()
            assert len(rows) == len(connection.sql("from name_mentions").fetchall())
            return rows

    filing = {"id": "x", "title": "Ostra Inc 10-K", "text": "We sell salt."}
    assert ingested([*RECORDS, filing])[-1][4] == "Ostra Inc"
    before = ingested([*RECORDS, filing | {"title": "Verla Inc 10-K"}])
    assert [row[4] for row in before if row[0] == "x"] == ["Verla Inc"]

    def caught_up(batch):
        monkeypatch.setattr(catching_up, "BATCH", batch)
        with duckdb.connect(file) as connection:
            connection.execute("update tagged_sentences set heads = null, arcs = null")
            connection.execute("delete from name_mentions")
            catching_up.catch_up(connection)
            return connection.sql(STORED).fetchall()

    # The tagger now sees each sentence alone, and may find a name more or less.
    after = caught_up(1000)
    assert caught_up(25) == after
    assert after[-1] == before[-1]
    assert len(set(after) ^ set(before)) < 0.15 * len(before)
