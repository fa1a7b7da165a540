"""What holds for any build, whatever the text."""

import random

import pytest

import suchas

NAMES = """Lyon|St. Louis|São Tomé|Zoë Ó Sé|O'Neill|Acme Inc.|AT&T|Procter & Gamble|F-150|U.S.
|Bank of Ghana|"Emma"|“The Third Man”|İzmir|Straße 9|Ann Lee|Lee|ROME|the Elbe|zinc|goats|it|X|東京
|vitamin D|World War I|Dr. Ann B. Lee|Łódź|Jean-Luc Roy
|\U0001d49clpha Labs|e\u0301clairs|Kent (UK)"""
NOUNS = "city|river|founder|capital|CEO|former mayor|kind of tree|largest port|French writer|café"
PLURALS = "cities|rivers|metals|software companies|small animals|CITIES|owners|things"
FRAMES = """{plural} such as {a}, {b} and {c}|We saw {plural}, including {a} and {b}
|{a}, {b} and other {plural}|{a} is a {noun}|{a} is the {noun} of {b}|{a} is not a {noun}
|They met {a}, the {noun} of {b}, in 1999|{a}'s {noun}, {b}, spoke|The {noun} of {a} is {b}
|{a} {noun} {b} resigned|Its {noun} is {a}|{a} was founded by {b} and {c}|{a} acquired {b}
|{a} ({b}) is a {noun} and {noun}|{plural} (e.g., {a}; {b})|It is the {noun} of {a}"""
NOISE = [*"\"'()[],;:—%|\\\t\n\u00a0\u200b\x1f😀", "...", "  ", " and ", " of ", "<b>", "[1]"]

# Each query gives the rows that break its rule.
BREACHES = {
    "a name or label is not empty or padded": r"""
        from (
            select unnest([instance, label]) as name from scored_pairs
            union select unnest([instance, label]) from evidence
            union select unnest([relation, subject, object]) from relation_evidence
            union select unnest([instance, alias]) from aliases
        )
        where name is null or not regexp_matches(name, '[\pL\pN]')
            or regexp_matches(name, '^\s|\s$|\s\s|\p{Cc}')""",
    "offsets cut out a written form of the instance, or what was guessed to be it": """
        from (
            from evidence
            where contains(guess, sentence[instance_start + 1:instance_end] || '"') is not true
        ) as evidence
        anti join aliases
        on evidence.instance = aliases.instance
            and lower(alias) = lower(sentence[instance_start + 1:instance_end])""",
    "offsets cut out whole words": r"""
        from (
            select sentence, instance_start as first, instance_end as last from evidence
            union all select sentence, object_start, object_end from relation_evidence
        )
        where (0 <= first and first < last and last <= length(sentence)) is not true
            or regexp_matches(sentence[first + 1:last], '^\s|\s$')
            or regexp_full_match(sentence[first:first + 1], '\p{Ll}\p{Ll}')
            or regexp_full_match(sentence[last:last + 1], '\p{Ll}\p{Ll}')""",
    "evidence quotes a sentence of its document": """
        select sentence_id, source, document_id, sentence from evidence
        union select sentence_id, source, document_id, sentence from relation_evidence
        except select sentence_id, source, document_id, text from sentences""",
    "a pair has evidence": """
        select instance, label from scored_pairs
        except select instance, class_label from evidence join refinements using (label)""",
    "evidence has its pair": """
        select instance, label from evidence except select instance, label from isa_pairs""",
    "a fact has evidence": """
        select relation, subject, object from relation_facts
        except select relation, subject, object from relation_evidence""",
    "a pair's frequency is at most its distinct sentences": """
        from isa_pairs join (
            select instance, label, count(distinct sentence) as said from evidence group by all
        ) using (instance, label)
        where frequency not between 1 and said""",
    "a fact's frequency is at most its distinct sentences": """
        from relation_facts join (
            select relation, subject, object, count(distinct sentence) as said
            from relation_evidence group by all
        ) using (relation, subject, object)
        where frequency not between 1 and said""",
    "a probability is from 0 to 1": """
        from (
            select probability from scored_pairs
            union select unnest([probability, smoothed_frequency]) from relation_facts
        )
        where (probability between 0 and 1) is not true""",
    "the default answer is the likely pairs": """
        from class_instances
        full join (from scored_pairs where probability >= default_probability()) as likely
            using (instance, label, probability, frequency)
        where class_instances.instance is null or likely.instance is null""",
    "a class's size is its members": """
        select label, size from classes
        except select label, count(*) from class_instances group by label""",
    "nothing is its own class or object": """
        select instance from scored_pairs where instance = label
        union select subject from relation_facts where subject = object""",
    "every name is an instance": """
        select instance from scored_pairs
        union select unnest([subject, object]) from relation_facts
        except select instance from instances""",
}
KEYS = {
    "aliases": "instance, alias",
    "class_instances": "instance, label",
    "classes": "label",
    "clusters": "cluster_id, instance",
    "evidence": "instance, label, sentence_id, instance_start, instance_end",
    "instances": "instance",
    "isa_pairs": "instance, label",
    "relation_evidence": "relation, subject, object, sentence_id, object_start",
    "relation_facts": "relation, subject, object",
    "scored_pairs": "instance, label",
    "sentences": "sentence_id",
}


def random_sentence(draw):
    def one(choices):
        return draw.choice(choices.split("|")).strip()

    names = {place: one(NAMES) for place in "abc"}
    words = one(FRAMES).format(noun=one(NOUNS), plural=one(PLURALS), **names).split(" ")
    while draw.random() < 0.3:
        words[draw.randrange(len(words))] += draw.choice(NOISE)
    text = " ".join(words)
    return text[0].upper() + text[1:] + draw.choice("....!?")


def random_texts():
    draw = random.Random(0)
    return [" ".join(random_sentence(draw) for _ in range(draw.randint(1, 5))) for _ in range(400)]


@pytest.fixture(scope="module", params=["sample", "random"])
def corpus(request):
    if request.param == "sample":
        opened = suchas.open(request.getfixturevalue("sample").db)
    else:
        opened = suchas.extract(random_texts())
    with opened:
        assert len(opened.sql("from evidence")) > 100
        assert len(opened.sql("from relation_evidence")) > 20
        yield opened


@pytest.mark.parametrize("rule", BREACHES)
def test_a_rule_holds(corpus, rule):
    assert corpus.sql(BREACHES[rule]).fetchall() == []


@pytest.mark.parametrize("view", KEYS)
def test_no_row_comes_twice(corpus, view):
    twice = corpus.sql(f"select {KEYS[view]} from {view} group by all having count(*) > 1")
    assert twice.fetchall() == []
