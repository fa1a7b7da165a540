import logging
import shutil
from itertools import product

import duckdb
import numpy as np
import pytest
from scipy import sparse, special

import suchas as api
from suchas.etl.build.fitting import fitted
from suchas.etl.build.learning import Case, Weight, design_of, refit

SHIPPED = [Weight("pair", 1, "any pair", 1.0), Weight("pair", 2, "clarity", 1.0)]


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_is_that_of_newtons_method(seed):
    random = np.random.default_rng(seed)
    design, is_right = random.normal(size=(80, 5)), random.random(80) < 0.7
    prior, penalties = random.normal(size=5), random.uniform(0.1, 20, 5)
    weights = np.zeros(5)
    for _ in range(30):
        chances = special.expit(design @ weights)
        slopes = design.T @ (chances - is_right) + penalties * (weights - prior)
        curve = design.T * (chances * (1 - chances)) @ design + np.diag(penalties)
        weights -= np.linalg.solve(curve, slopes)
    for form in (design, sparse.csr_array(design)):
        assert fitted(form, is_right, prior, penalties) == pytest.approx(weights, abs=1e-3)
    penalties[2] = np.inf
    assert fitted(design, is_right, prior, penalties)[2] == prior[2]


def simulated(bad_labels, size=3000):
    """Return cases with their truth. The shipped weights are exact but for the bad labels."""
    random = np.random.default_rng(0)
    cases = []
    for number, clarity in enumerate(random.integers(-10, 30, size).tolist()):
        label, log_odds = number % 20, 1 + clarity / 10
        is_right = random.random() < special.expit(log_odds - 4 * (label in bad_labels))
        topics = [f"label {label}", f"name {number}"]
        cases.append(
            Case("pair", [10, clarity], special.expit(log_odds), 0.85, is_right, topics, ["all"])
        )
    return cases


def answers(cases, judged):
    """Return the default answer among the other cases, before and after the refit."""
    names = {case.topics[1] for case in judged}
    others = [case for case in cases if case.topics[1] not in names]
    unjudged = [case._replace(is_right=None) for case in others]
    weights = refit(judged + unjudged, SHIPPED, "all").weights
    before = [case for case in others if case.probability >= 0.85]
    if not weights:
        return before, before
    chances = special.expit(design_of(others, weights) @ [own.weight for own in weights])
    return before, [case for case, chance in zip(others, chances, strict=True) if chance >= 0.85]


def wrong(cases):
    return [case for case in cases if not case.is_right]


def test_a_sample_teaches_which_labels_are_bad():
    cases = simulated({0, 1, 2})
    before, after = answers(cases, cases[:200])
    assert len(wrong(after)) / len(after) < 0.75 * len(wrong(before)) / len(before)


def test_a_refit_that_is_no_better_is_not_kept():
    cases = simulated(())
    others = [case._replace(is_right=None) for case in cases[200:]]
    outcome, weights = refit(cases[:200] + others, SHIPPED, "all")
    assert "no better in cross-validation" in outcome
    assert not weights


@pytest.mark.parametrize(("rights", "wrongs"), [(0, 60), (40, 100), (300, 30), (200, 0)])
def test_lopsided_verdicts_leave_the_default_answer_its_size(rights, wrongs):
    cases = simulated({0, 1, 2})
    judged = [case for case in cases if case.is_right][:rights] + wrong(cases)[:wrongs]
    before, after = answers(cases, judged)
    assert 0.9 * len(before) <= len(after) <= len(before)
    assert (after is before) == (0 in (rights, wrongs))


def test_correcting_one_class_does_not_condemn_it():
    cases = simulated({0, 1, 2}, 8000)
    read = wrong(case for case in cases[200:] if "label 7" in case.topics)
    before, after = answers(cases, cases[:200] + read)
    assert after is not before
    old, new = (sum("label 7" in case.topics for case in own) for own in (before, after))
    assert new > 0.7 * old


NAMES = ["".join(parts) for parts in product("BDKLMT", ["ar", "el", "ov", "un"], ["ton", "ia"])]
TEXT = [
    f"They visited cities such as {name}ville. They met painters such as Ana {name}. "
    f"Ana {name} founded Kite {name} Foods in 2001. Microsoft acquired {name}soft in 2019."
    for name in NAMES
]
VERDICTS = "instance,label,relation,subject,object,verdict\n" + "".join(
    f"{name}ville,city,,,,right\nAna {name},painter,,,,{'wrong' if number < 14 else ''}\n"
    f",,founded,Ana {name},Kite {name} Foods,{'wrong' if number < 14 else ''}\n"
    f",,acquired,Microsoft,{name}soft,right\n"
    for number, name in enumerate(NAMES[:40])
)
TABLES = ("weights", "refits", "pair_scores", "fact_scores", "refitted_pairs", "refitted_facts")


def contents(corpus):
    return {name: corpus.sql(f"from {name} order by all").fetchall() for name in TABLES}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("refits")
    (folder / "verdicts.csv").write_text(VERDICTS)
    with api.open(folder / "plain.duckdb") as corpus:
        corpus.run([{"id": str(n), "text": text} for n, text in enumerate(TEXT)], workers=1)
    return folder


@pytest.fixture(scope="module")
def taught(folder):
    with api.open(shutil.copy(folder / "plain.duckdb", folder / "taught.duckdb")) as corpus:
        corpus.import_("judgements", folder / "verdicts.csv")
        yield corpus


def test_the_weights_of_a_refit_add_up_to_the_log_odds(taught):
    name = NAMES[-1]
    for offset, arguments, relation in (
        ('the label "painter"', (f"Ana {name}", "painter"), None),
        ('the relation "founded"', (f"Ana {name}", f"Kite {name} Foods"), "founded"),
        ('the relation "founded"', (f"Kite {name} Foods", f"Ana {name}"), "founder"),
    ):
        rows = taught.why(*arguments, relation=relation).select("kind, value, detail").fetchall()
        cues = {cue: weight for kind, weight, cue in rows if kind in ("raises", "lowers")}
        assert special.expit(sum(cues.values())) == pytest.approx(rows[0][1], abs=2e-4)
        assert cues[f"your verdicts on {offset}"] < 0
        assert len(cues) <= 6
    [(gap,)] = taught.sql("""
        select max(abs(1 / (1 + exp(-total)) - probability)) from scored_pairs
        join (select instance, label, sum(weight) as total from pair_cues group by all)
            using (instance, label)
        where not is_judged
    """).fetchall()
    assert gap < 1e-4


def test_twins_count_once_and_keep_one_score(taught):
    status = dict(taught.status().fetchall())
    assert status["scores of facts"].startswith("refitted to 40 right and 14 wrong verdicts")
    founded, founder = (
        set(taught.sql(f"select {ends}, probability from fact_scores where {which}").fetchall())
        for ends, which in (
            ("subject, object", "relation = 'founded'"),
            ("object, subject", "relation = 'founder'"),
        )
    )
    assert founded == founder != set()


def test_a_judged_row_keeps_its_score_for_measuring(folder, taught):
    query = "from pair_scores semi join judgements using (instance, label) order by all"
    with duckdb.connect(folder / "plain.duckdb", read_only=True) as plain:
        assert (
            set()
            < {row[:4] for row in taught.sql(query).fetchall()}
            < {row[:4] for row in plain.sql("from pair_scores").fetchall()}
        )


def test_a_fresh_file_gets_the_same_refit_and_says_so(folder, taught, caplog):
    with api.open() as fresh:
        fresh.import_("judgements", folder / "verdicts.csv")
        documents = [{"id": str(n), "text": text} for n, text in enumerate(TEXT)]
        with caplog.at_level(logging.INFO, "suchas"):
            fresh.run(documents[::-1], workers=1)
        assert "Scores of pairs: refitted to 40 right and 14 wrong verdicts" in caplog.text
        assert contents(fresh) == contents(taught)


def test_too_few_verdicts_undo_a_refit_and_change_no_score(folder, taught, tmp_path, caplog):
    (few := tmp_path / "few.csv").write_text("".join(VERDICTS.splitlines(keepends=True)[:9]))
    with api.open(shutil.copy(folder / "taught.duckdb", tmp_path)) as corpus:
        with caplog.at_level(logging.INFO, "suchas"):
            corpus.import_("judgements", few, replace=True)
        assert "not refitted to 2 right and 2 wrong verdicts; that takes 50" in caplog.text
        with api.open(folder / "plain.duckdb") as plain:
            assert contents(corpus) | {"refits": []} == contents(plain)
