"""Train the scorer on the judged readings and on the teacher's scores of others.

    python -m training.distil CLAIMS en_core_web_lg --teacher FOLDER [--without GENRE --into FOLDER]

It prints how well the scorer and the teacher rank the judged readings that are set aside.
"""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import spacy
import torch
from scipy import stats

from suchas.etl.scoring.features import FIXED_TRAITS, KINDS, TRAITS, features_of, split_traits
from suchas.etl.scoring.network import PARTS
from suchas.etl.store.scripts import run
from suchas.etl.tagging.network import WEIGHTS, lexicon_in
from training.export import INPUT_SCALE
from training.faults import loss_of, targets_of
from training.lexicon import word_vectors
from training.readings import CASES, readings_in
from training.student import Batch, Student, save

BATCH, RATE, DECAY = 512, 2e-3, 0.3
LEAST_CASES = 20  # that a trait must be seen in


def trait_names_in(cases: pa.Table) -> pa.Array:
    names = []
    for column in TRAITS:
        lists, named, texts = split_traits(cases, column)
        counts = np.bincount(texts).repeat(np.diff(lists.offsets.to_numpy()))
        totals = pa.table({"name": named, "n": counts}).group_by("name").aggregate([("n", "sum")])
        names += totals.filter(pc.field("n_sum") >= LEAST_CASES)["name"].to_pylist()
    return pa.array(sorted(names))


def known_of(pipeline: str) -> torch.Tensor:
    """Return for each row of the tagger's embeddings that row, and any word vector of its term."""
    with np.load(WEIGHTS / "tagger.npz") as stored:
        own = torch.tensor(stored["embeddings"]) * INPUT_SCALE
    vectors = word_vectors(lexicon_in(WEIGHTS)["term"], spacy.load(pipeline))
    return torch.cat([own, torch.nn.functional.pad(vectors, (0, 0, 0, len(own) - len(vectors)))], 1)


def targets_in(cases: pa.Table) -> torch.Tensor:
    judged = targets_of(cases["faults"].fill_null("").to_pylist())
    taught = torch.tensor(np.array([cases[part].fill_null(0) for part in PARTS]).T).sigmoid()
    taught = torch.cat([taught, taught.prod(1, keepdim=True)], dim=1).float()
    return judged.where(torch.tensor(np.array(cases["faults"].is_valid()))[:, None], taught)


def train(student: Student, batch: Batch, cases: pa.Table, epochs: int) -> None:
    targets, weights = targets_in(cases), torch.tensor(np.array(cases["weight"])).float()
    learnable = weights.nonzero()[:, 0]
    optimizer = torch.optim.AdamW(student.parameters(), RATE, weight_decay=DECAY, fused=True)
    steps = epochs * (len(learnable) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, steps, pct_start=0.1)
    student.train()
    for _ in range(epochs):
        for places in learnable[torch.randperm(len(learnable))].split(BATCH):
            losses = loss_of(student(batch.part(places)), targets[places])
            (losses @ weights[places] / BATCH).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    student.eval()


def report(name: str, cases: pa.Table, scores: torch.Tensor) -> None:
    chances = scores.sigmoid().prod(1).numpy()
    is_right, figures = np.array(cases["faults"]) == "", []
    for kind in KINDS:
        own = np.array(cases["kind"]) == kind
        rights, wrongs = chances[own & is_right], chances[own & ~is_right]
        area = stats.mannwhitneyu(rights, wrongs).statistic / len(rights) / len(wrongs)
        found = is_right[own][np.argsort(-chances[own])].cumsum()
        kept = found[found >= 0.95 * np.arange(1, len(found) + 1)].max(initial=0) / found[-1]
        figures.append(f"{kind} ({own.sum()}): area {area:.3f}, {kept:.0%} kept at 0.95")
    print(name, *figures, sep="; ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claims", type=Path)
    parser.add_argument("pipeline", help="a spaCy pipeline with word vectors")
    parser.add_argument("--teacher", type=Path, required=True)
    parser.add_argument("--without", default="", help="a genre to learn nothing from")
    parser.add_argument("--into", type=Path, default=WEIGHTS)
    parser.add_argument("--epochs", type=int, default=5)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    with readings_in(arguments.claims) as connection:
        run(connection, teacher=str(arguments.teacher), without=arguments.without)
        cases = connection.sql((CASES / "lessons.sql").read_text()).to_arrow_table()
    lexicon, names = lexicon_in(WEIGHTS), trait_names_in(cases)
    features = features_of(cases, lexicon, names)
    known, batch = known_of(arguments.pipeline), Batch.of(features)
    student = Student(features, known, len(lexicon["term"]), FIXED_TRAITS + len(names))
    train(student, batch, cases, arguments.epochs)
    places = torch.tensor(np.flatnonzero(cases["is_aside"]))
    tests = cases.take(places.numpy())
    report("the scorer", tests, student(batch.part(places)).detach())
    if tests := tests.filter(pc.field("said").is_valid()):
        report("the teacher", tests, torch.tensor(np.array([tests[part] for part in PARTS]).T))
    save(student, names, batch.part(torch.randperm(len(cases))[:20_000]), arguments.into)


if __name__ == "__main__":
    main()
