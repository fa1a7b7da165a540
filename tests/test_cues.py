from fnmatch import fnmatchcase

import pytest

import suchas
from suchas.etl.build import cues
from suchas.etl.store import references
from suchas.etl.store.files import connect


def forget():
    cues.declared.cache_clear()
    cues.unweighed.cache_clear()


@pytest.fixture
def reword(monkeypatch):
    def reworded(old, new):
        original = cues.script
        for module in (cues, references):
            monkeypatch.setattr(module, "script", lambda name: original(name).replace(old, new))
        forget()

    yield reworded
    forget()


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("cue(x = 'no cue', 'plain')", {"plain"}),
        ("if(x, 'a', null) || ' of ' || y", {"a of *"}),
        ("case when x then 'a' else coalesce(y, 'b') end", {"a", "b", "*"}),
        ("at_least(x, [2, 10], 'in #')", {"in 2", "in 10"}),
        ("at_least(x, [-0.65, 3], 'by #')", {"by -0.65", "by 3.00"}),
    ],
)
def test_the_cues_of_an_expression(expression, expected):
    with connect() as parser:
        [node] = references.tree_of(parser, "test", f"select {expression}")["select_list"]
    assert cues.texts_of(node, {}) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("label stands on both sides", "label is on both sides"),
        ("'relation is a noun for '", "'relation names '"),
        ("the match opens its sentence", "the match comes first"),
        ("[2, 3, 5, 10], 'in #", "[2, 4], 'in #"),
    ],
)
def test_a_reworded_cue_fails_any_build(reword, old, new):
    reword(old, new)
    with pytest.raises(ValueError, match=r"weights\.tsv has no .* weight for"):
        suchas.open().build()


def test_one_filling_of_a_cue_is_enough():
    filled = frozenset(cue.replace("*", "x") for cue in cues.declared()["fact"])
    assert cues.unweighed("fact", filled) == []
    assert cues.unweighed("fact", filled - {"any fact"}) == ["any fact"]


def test_every_cue_of_a_fact_is_declared(sample):
    query = "select distinct unnest(string_split(cues, '|')) from fact_scores where model = 'fact'"
    seen = sample.sql(query)
    # test_clauses.py checks those of the parse. A word is a cue only if it has a weight.
    declared = cues.declared()["fact"] | {"the parse: *", 'the relation is "*"', '"*" of a *'}
    assert seen
    assert [cue for (cue,) in seen if not any(fnmatchcase(cue, own) for own in declared)] == []
