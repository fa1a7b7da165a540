"""Make etl/data/given_names.tsv.gz: the given names that a corpus uses of men or of women alone.

    python -m training.given_names 'CORPUS/*wiki*.jsonl.zst'

A name has a vote from each biography that it opens, by that article's pronouns, and from each
phrase such as "his daughter Irene" or "Irene Roth and her".
"""

import argparse
import gzip

import duckdb

from suchas.etl.extract.referents.lexicon import GIVEN_NAMES
from suchas.etl.extract.words import listed

VOTES = r"""
with documents as not materialized (
    from read_json($files, columns = {title: 'varchar', text: 'varchar'})
),
biographies as (
    select
        split_part(title, ' ', 1) as name,
        len(regexp_extract_all(text[:3000], '\b([Hh]e|[Hh]is)\b')) as he,
        len(regexp_extract_all(text[:3000], '\b([Ss]he|[Hh]er)\b')) as she
    from documents
    where regexp_matches(title, '^\p{Lu}\p{Ll}+ \p{Lu}')
        and regexp_matches(text[:150], '\((.*\bborn\b|.*\d{3,4} ?[-–—] ?.*\d{3,4}\) was)')
),
relatives as (
    select unnest(regexp_extract_all(
        text, ' (?:son|brother|father|husband|daughter|sister|mother|wife|actress),? \p{Lu}\p{Ll}+'
    )) as phrase
    from documents
),
owners as (
    select unnest(regexp_extract_all(
        text, ' \p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+ (?:and|with|in|for|said|made|began) (?:his|her|he|she) '
    )) as phrase
    from documents
),
votes as (
    select name, (she > he)::int as is_female, 2 as weight
    from biographies where greatest(he, she) > 3 * least(he, she)
    union all
    select split_part(phrase, ' ', 3), (not regexp_matches(phrase, '^ (so|b|f|h)'))::int, 1
    from relatives
    union all
    select split_part(phrase, ' ', 2), regexp_matches(phrase, ' (her|she) $')::int, 0.5
    from owners
)
select lower(name), if(weighted_avg(is_female, weight) > 0.5, 'female', 'male')
from votes
group by name
having sum(weight) >= 3 and sum(weight) filter (weight >= 1) >= 2
    and abs(weighted_avg(is_female, weight) - 0.5) >= 0.42
order by all
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files")
    rows = duckdb.execute(VOTES, {"files": parser.parse_args().files}).fetchall()
    rows = [row for row in rows if row[0] not in listed("honorifics")]
    lines = "".join(f"{name}\t{gender}\n" for name, gender in [("name", "gender"), *rows])
    GIVEN_NAMES.write_bytes(gzip.compress(lines.encode(), mtime=0))


if __name__ == "__main__":
    main()
