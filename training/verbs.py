"""Make the list of verbs and their forms from the tables of LemmInflect.

python training/verbs.py etl/data
"""

import argparse
import gzip
from pathlib import Path

from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.config import inflection_lu_fn

TAGS = {"present": "VBZ", "gerund": "VBG", "past": "VBD", "participle": "VBN"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    lines = ["\t".join(["verb", *TAGS])]
    for verb, forms in sorted(InflectionLUCodec.load(inflection_lu_fn).items()):
        if verb.isalpha() and verb.islower() and "VBD" in forms and "VBZ" in forms:
            forms.setdefault("VBN", forms["VBD"])
            if verb.endswith("cast"):
                forms["VBD"] = forms["VBN"] = (verb, f"{verb}ed")
            elif forms["VBD"][0].endswith("ed") and forms["VBN"][0].endswith(("t", "ed")):
                forms["VBN"] = (forms["VBD"][0], *forms["VBN"])  # "spilled" before "spilt"
            spellings = (filter(str.isalpha, forms.get(tag, [])) for tag in TAGS.values())
            lines.append("\t".join([verb, *map(" ".join, spellings)]))
    packed = gzip.compress("\n".join([*lines, ""]).encode(), mtime=0)
    (parser.parse_args().folder / "verbs.tsv.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
