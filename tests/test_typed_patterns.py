"""Patterns as people type them: what they find, and the advice and errors that they get."""

import re

import duckdb
import pytest

from suchas.etl.engine.inflections import forms_of
from suchas.etl.engine.queries import query_sql
from suchas.etl.errors import UserError


def answer(connection, pattern):
    rows = connection.execute(query_sql(connection, pattern)).fetchall()
    return {tuple(bindings): count for *bindings, count in rows if count}


@pytest.fixture(scope="module")
def typed(new_suchas):
    suchas = new_suchas()
    texts = (
        "On Monday President Bush vetoed the bill. Later, president Bush signed another.",
        "We toured cities such as New York and cities such as the ones nearby.",
        "Jane Roe is the CEO of Acme Corp.",
        "St. Louis has the world’s tallest arch. They drove an F-150 to St Louis.",
        "They grow such fruits as mangoes, figs and dates. The end is near. Is it?",
        "Paris (the capital) is a city.",
        "The WHO said so. Those who said no were few. Who said that? O’Hara told us the US won.",
        "Ann quickly bought two companies. Her company buys shares and is not buying bonds.",
        'The sanction* note says "never again" twice. Sanctions work.',
    )
    suchas("ingest", suchas.documents("texts.jsonl", *texts))
    with duckdb.connect(suchas.db, read_only=True) as opened:
        yield opened


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("president Bush <Verb>", {("vetoed",): 1, ("signed",): 1}),
        ("cities such as ProperNoun(Head(<NounPhrase>))", {("New York",): 1}),
        ("<NounPhrase> is the CEO of <NounPhrase>", {("Jane Roe", "Acme Corp."): 1}),
        ("st. louis", {(): 2}),
        ("world's <Adjective>", {("tallest",): 1}),
        ("f-150 to <Name>", {("St Louis",): 1}),
        ("such <NP> as <NPList>", {("fruits", name): 1 for name in ("mangoes", "figs", "dates")}),
        ("near . is", {}),
        ("<Start> is", {(): 1}),
        ("{the} end is", {(): 1}),
        ("cities {,} (such as|like) {the} <NP>", {("New York",): 1, ("ones",): 1}),
        ("the {<Adjective>} end", {(None,): 1}),
        (r"<Name> \( ... \) is a <Noun>", {("Paris", "city"): 1}),
        ("o'; drop table documents; --", {}),
        (
            "<verb:Lemma(bought)> <NP>",
            {("bought", "two companies"): 1, ("buys", "shares"): 1, ("buying", "bonds"): 1},
        ),
        ("<Prefix(Compan)>", {("companies",): 1, ("company",): 1}),
        ("an <Prefix(f)> to", {("F-150",): 1}),
        ("an Prefix(f-) to", {(): 1}),
        ("Prefix(zzz|comp) Lemma(buy)", {(): 1}),
        ("said <Prefix(s|n|tha)>", {("so",): 1, ("no",): 1, ("that",): 1}),
        ("Case(WHO) said Prefix(s|n)", {(): 1}),
        ("shares Prefix(an)", {(): 1}),
        ("toured (Prefix(ci)|towns)", {(): 1}),
        ("Case(WHO) said", {(): 1}),
        ("Case(WHO|Who) said", {(): 2}),
        ("Case(the US)", {(): 1}),
        ("Case(O'Hara) told Case(us)", {(): 1}),
        ("<Word> who", {("the",): 1, ("those",): 1}),
        ("said <Word>", {("so",): 1, ("no",): 1, ("that",): 1}),
        ("toured <Word> <Word> <Word> <Word>", {("cities", "such", "as", "New"): 1}),
        ("few . <Word>", {}),
        ("few . Not(who)", {}),
        ("Not(the) who", {(): 1}),
        ("<Start> Not(the|those) said", {(): 1}),
        ("(ann|is) {<Adverb>} Lemma(buy)", {("quickly",): 1, ("not",): 1}),
        ("company {<Adverb>} Lemma(buy)", {(None,): 1}),
        ("is not(buying|selling)", {(): 1}),
    ],
)
def test_patterns_as_people_type_them(typed, pattern, expected):
    assert answer(typed, pattern) == expected


def test_phrase_gives_neighbours(typed):
    rows = typed.execute("select left_phrase, right_phrase from phrase('IS THE ceo of')").fetchall()
    assert rows == [("Jane Roe", "Acme Corp.")]


@pytest.mark.parametrize(
    ("pattern", "message", "place"),
    [
        ("cities such as <Town>", 'no type "Town"', 16),
        ("cities <NP", '">" is missing', 10),
        ("(and|or other", '")" is missing', 13),
        ("cities } such", 'not "}"', 7),
        ("Paris (France)", "alternatives", 6),
        ("<a:NP> and <a:NP>", "two variables", 12),
        ("of Tail(<NP>)", "functions are", 3),
        ("of <frequency:NP>", "column", 4),
        ("cities ...", "between", 7),
        ("{the}", "not optional", 0),
        ("as {<NPList>}", "cannot be optional", 5),
        ("a {b} {c} {d} {e} {f} {g} {h}", "readings", 0),
        ("", "missing", 0),
        ("buy|sell", "in brackets", 3),
        ("they lemma(buy)", "write Lemma(", 5),
        ("they Lemma (buy)", "no space", 5),
        ("they not(<Verb>)", "write Not(", 5),
        ("a Not(of the)", "single words", 6),
        ("a Not(<NP>)", "single words", 7),
        ("a Not(<Start>)", "single words", 7),
        ("a Case(<Noun>)", "plain words", 2),
        ("a Prefix(\u200b)", "can be seen", 2),
        ("a <x:Case(New York)>", "one word", 5),
        ("a Head(Lemma(buy))", "functions are", 2),
    ],
)
def test_a_malformed_pattern_points_at_the_place(typed, pattern, message, place):
    with pytest.raises(UserError) as raised:
        query_sql(typed, pattern)
    problem, shown, pointer = str(raised.value).split("\n")
    assert message in problem
    assert (shown[2:], pointer[2:]) == (pattern, " " * place + "^")


@pytest.mark.parametrize(
    ("word", "forms", "others"),
    [
        ("buy", "buy buys buying bought", "buyer"),
        ("are", "be am is was were been being", "ares 's"),
        ("companies", "company", "companion"),
        ("child", "children", "childhood"),
        ("mice", "mouse", "mic"),
        ("women", "woman", "men"),
        ("person", "people persons", "peoples"),
        ("travel", "traveled travelled travelling", "traveller"),
        ("found", "founded founds", "find"),
        ("car", "cars", "cared caring"),
        ("upvote", "upvotes upvoted upvoting", "vote"),
        ("new", "new", "news"),
    ],
)
def test_a_lemma_has_its_forms_before_any_build(typed, word, forms, others):
    found = set(forms_of(typed, word))
    assert found >= {word, *forms.split()}
    assert not found & set(others.split())


@pytest.mark.parametrize(
    ("pattern", "remedy", "count"),
    [
        ("the sanction* note", "Prefix(sanction)", 1),
        ('says "never again"', "so write: never again", 1),
        ("“such as”", "so write: such as", 0),
        ("'such as' <NP>", "so write: such as", 0),
        ("sanction.*", "Prefix(sanction)", 0),
        ("*tion", "Only the end", 0),
        ("organi[sz]e", "list them", 0),
        ("the * note", "<Word>", 0),
        ("ann...bought", "three full stops", 0),
        ("ann … bought", "three full stops", 0),
        ("buys OR sells", "(buys|sells)", 0),
        ("shares AND bonds", "(shares ... bonds|bonds ... shares)", 0),
        ('[lemma="buy"]', "Lemma(buy)", 0),
        ("is not(buying|selling)", "one capital", 1),
    ],
)
def test_a_likely_slip_gets_advice_and_is_searched_for(typed, caplog, pattern, remedy, count):
    assert sum(answer(typed, pattern).values()) == count
    [advice] = caplog.messages
    assert remedy in advice
    slip, meant = re.findall(r"(.*) is searched .*\n.*text, (.*) finds", advice)[0]
    assert sum(answer(typed, pattern.replace(slip, meant)).values()) == count
    assert caplog.messages == [advice]


@pytest.mark.parametrize(
    "pattern",
    [
        'called "<NP>"',
        '" never',
        "A* search",
        "2 * 3",
        "rock 'n' roll",
        "is it?",
        "WAR AND PEACE",
        "50%",
    ],
)
def test_a_plain_use_of_such_marks_gets_none(typed, caplog, pattern):
    answer(typed, pattern)
    assert not caplog.messages


def test_a_class_that_the_file_lacks_is_named(typed, caplog):
    assert answer(typed, "Class(president) <Verb>") == {}
    assert 'no class "president"' in caplog.text
    assert "suchas build" in caplog.text


def test_a_class_is_for_queries_and_the_other_forms_can_be_imported(suchas):
    text = (
        "Senators such as Selma Ruiz spoke. Ruiz is a senator. They thanked Senator Selma Ruiz. "
        "They thanked Tom Ruiz. Ann quickly bought Globex. They grow fruits such as figs and "
        "pears. Figs are a fruit. Figs sold. They thanked the dried figs."
    )
    suchas("ingest", suchas.documents("texts.jsonl", text))
    own = "name,pattern\npurchase,<subject:Name> <Adverb> (Lemma(buy)|Prefix(acq)) <object:Name>\n"
    suchas("import", "patterns", suchas.file("own.csv", own))
    found = "select subject, object from relation_evidence where relation = 'purchase'"
    assert suchas.sql(found) == [("Ann", "Globex")]
    refused = suchas.file("refused.csv", "pattern\n<subject:Class(senator)> met <object:Name>\n")
    assert "only in a query" in suchas.error("import", "patterns", refused)
    assert suchas.sql("select name from imported_patterns") == [("purchase",)]
    with duckdb.connect(suchas.db, read_only=True) as opened:
        assert answer(opened, "thanked Class(Senators|fruit)") == {("Selma Ruiz",): 1, ("figs",): 1}
        assert answer(opened, "Class(senator) <Verb>") == {
            ("Selma Ruiz", "spoke"): 1,
            ("Ruiz", "is"): 1,
        }
        assert answer(opened, "Class(fruit) sold") == {("Figs",): 1}


@pytest.mark.parametrize(
    ("phrase", "name_length", "names", "member"),
    [
        ("New York", 2, ["York"], None),
        ("upstate New York", 2, ["New York", "York"], "New York"),
        ("The Hague", 2, ["Hague", "The Hague"], "The Hague"),
        ("chronic heart disease", 0, ["heart disease", "disease"], "heart disease"),
        ("anti\x1f -\x1f matter", 0, ["matter"], None),
        ('the play "\x1f Hamlet\x1f "', 3, ["Hamlet"], "Hamlet"),
        ("Apple", 1, ["apple"], None),
        ("He", 0, ["He"], None),
        ("He", 1, ["He"], "He"),
    ],
)
def test_which_member_a_phrase_ends_in(typed, phrase, name_length, names, member):
    given = [phrase, name_length, [f" {name}" for name in names]]
    sql = "select closing_member(a, b, c) from (select ? as a, ? as b, ? as c)"
    assert typed.execute(sql, given).fetchall() == [(member,)]
