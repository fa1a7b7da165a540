"""texts.tsv: short texts, each with exactly the pairs and facts that it must give.

The rows are model-labelled. They say what is true of a text, however it is extracted.

| pairs | `Lyon, Turin: city; Elbe: river` |
| facts | `capital, Peru, Lima; …`, as relation, subject, object. Only noun relations count. |
| also_true | pairs that may be given or not. So may a fact's object with its relation. |

All texts are read in one run, so a name in one must not be a spelling of a name in another.
"""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

import suchas

with Path(__file__).with_name("texts.tsv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))

# The rows are right, and the built-in network is not.
MISTAGGED = {
    "Trypsin is an enzyme.": "its capital is taken for a name's",
    "The house was sold to architect Lena Sorbo.": "architect is taken for a verb",
    "Cheap fuels such as coal have lost ground to the wind.": "fuels is taken for a verb",
}
# The name of a noun relation ends in a noun of its sentence, or is an agent such as "founder".
NOUN_FACTS = """
with tokens as (select sentence_id, unnest(words) as word, unnest(tags) as tag from sentences)
select distinct document_id, relation, subject, object
from relation_evidence
inner join tokens using (sentence_id)
where regexp_full_match(relation, '[a-z]+[eo]r')
    or starts_with(tag, 'NN') and lookup_key(word) = lookup_key(split_part(relation, ' ', -1))
"""


def pairs_in(cell):
    groups = [group.split(": ") for group in cell.split("; ") if group]
    return {(instance, label) for instances, label in groups for instance in instances.split(", ")}


def facts_in(cell):
    return {tuple(fact.split(", ")) for fact in cell.split("; ") if fact}


def by_text(rows):
    grouped = defaultdict(set)
    for document_id, *row in rows.fetchall():
        grouped[CASES[int(document_id)]["text"]].add(tuple(row))
    return grouped


@pytest.fixture(scope="module")
def found():
    documents = [{"id": place, "text": case["text"]} for place, case in enumerate(CASES)]
    with suchas.extract(documents) as corpus:
        pairs = corpus.sql("select document_id, instance, label from evidence")
        return by_text(pairs), by_text(corpus.sql(NOUN_FACTS))


def marked(case):
    reason = MISTAGGED.get(case["text"])
    return pytest.param(case, marks=[pytest.mark.xfail(reason=reason, strict=True)] * bool(reason))


@pytest.mark.parametrize(
    "case", list(map(marked, CASES)), ids=lambda case: f"{case['kind']}: {case['text']}"
)
def test_a_text_gives_exactly_its_rows(found, case):
    pairs, facts = (rows[case["text"]] for rows in found)
    wanted_pairs, wanted_facts = pairs_in(case["pairs"]), facts_in(case["facts"])
    roles = {(name, relation.split()[-1]) for relation, _, name in wanted_facts}
    implied = {(name, label) for name, label in pairs if (name, label.split()[-1]) in roles}
    optional = (implied | pairs_in(case["also_true"])) - wanted_pairs
    assert (pairs - optional, facts) == (wanted_pairs, wanted_facts)
