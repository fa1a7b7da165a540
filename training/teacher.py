"""Fine-tune a text model on the judged readings, and have it score many more.

    python -m training.teacher train CLAIMS FOLDER
    python -m training.teacher score CLAIMS FOLDER

CLAIMS holds the files of training/claims.py. `score` writes FOLDER/scores/N.parquet for each shard
of the readings, and a rerun goes on from the shards that are there.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from suchas.schema.codes import GLUE
from training.faults import PARTS, loss_of, targets_of
from training.readings import CASES, readings_in

BASE = "FacebookAI/roberta-base"
LAYERS, FROZEN = 8, 2  # the lowest of its twelve, and those of them that do not learn
LEARNED = 22_000  # verdicts: a quarter of an hour on two cores
AROUND = 8  # words of the sentence on each side of an end
BATCH, RATE, SHARD = 32, 4e-5, 5000

Row = dict[str, Any]


def passage_of(row: Row) -> str:
    """Return the words near the reading's two ends, after what was guessed about them."""
    words = [
        word if min(abs(place - end) for end in row["ends"]) <= AROUND else "…"
        for place, word in enumerate(row["marked_text"].split(" "), 1)
    ]
    kept = (word for word, last in zip(words, ["…", *words], strict=False) if {word, last} != {"…"})
    text = " ".join(kept).replace(f"{GLUE} ", "").replace(GLUE, "")
    return f"({row['guess']}; {(row['title'] or '')[:40]}) {text}" if row["guess"] else text


def batches_of(rows: list[Row]) -> Iterator[tuple[list[int], Any]]:
    """Yield rows of like length together, as their places and their tokens."""
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    claims, passages = [f" {row['claim']}" for row in rows], [f" {passage_of(row)}" for row in rows]
    tokens = tokenizer(claims, passages, truncation=True, max_length=96)["input_ids"]
    order = sorted(range(len(rows)), key=lambda place: len(tokens[place]))
    batches = [order[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    for places in random.Random(0).sample(batches, len(batches)):
        own = {"input_ids": [tokens[place] for place in places]}
        yield places, tokenizer.pad(own, return_tensors="pt")


def train(rows: list[Row], folder: Path) -> None:
    model = AutoModelForSequenceClassification.from_pretrained(
        BASE,
        num_labels=len(PARTS),
        num_hidden_layers=LAYERS,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    for part in (model.roberta.embeddings, model.roberta.encoder.layer[:FROZEN]):
        part.requires_grad_(False)
    learning = [own for own in model.parameters() if own.requires_grad]
    optimizer = torch.optim.AdamW(learning, RATE, betas=(0.9, 0.98), fused=True)
    steps = len(rows) // BATCH + 1
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 50, 1 - step / steps)
    )
    targets, mean = targets_of([row["faults"] for row in rows]), 0.0
    for places, tokens in (bar := tqdm(batches_of(rows), total=steps, mininterval=20)):
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(**tokens).logits
        loss = loss_of(scores.float(), targets[places]).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learning, 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        mean += (loss.item() - mean) / min(schedule.last_epoch, 100)
        bar.set_postfix(loss=f"{mean:.3f}", refresh=False)
    model.save_pretrained(folder)


def score(table: pa.Table, folder: Path) -> None:
    model = AutoModelForSequenceClassification.from_pretrained(folder).eval().bfloat16()
    (folder / "scores").mkdir(exist_ok=True)
    for start in tqdm(range(0, len(table), SHARD)):
        file = folder / "scores" / f"{start // SHARD}.parquet"
        claimed = file.with_suffix(".taken")  # so that several processes can share the work
        if file.exists() or claimed.exists():
            continue
        claimed.touch()
        try:
            shard = table.slice(start, SHARD)
            scores = torch.zeros(len(shard), len(PARTS))
            with torch.inference_mode():
                for places, tokens in batches_of(shard.to_pylist()):
                    scores[places] = model(**tokens).logits.float()
            columns = dict(zip(PARTS, scores.T.numpy(), strict=True))
            pq.write_table(pa.table({"key": shard["key"], **columns}), file)
        finally:
            claimed.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("train", "score"))
    parser.add_argument("claims", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    connection = readings_in(arguments.claims)
    if arguments.task == "train":
        rows = connection.sql("from judged semi join learnable using (key)")
        rows = rows.filter("not is_bare_verdict").order("key").limit(LEARNED)
        train(rows.to_arrow_table().to_pylist(), arguments.folder)
        return
    if not (wanted := arguments.folder / "wanted.parquet").exists():
        connection.sql((CASES / "to_score.sql").read_text()).write_parquet(str(wanted))
    connection.close()
    score(pq.read_table(wanted), arguments.folder)


if __name__ == "__main__":
    main()
