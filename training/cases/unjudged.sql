-- Some readings that no verdict covers: eight times as many as are to be drawn from each genre.
select * from (
    select distinct on (kind, subject, noun, name)
        *,
        count(*) over (partition by genre, kind, subject, noun, name) as times,
        $sizes[list_position($genres, genre)] as size,
        (hash(key, $seed) % 1000000 + 1) / 1e6 as lot
    from readings
    anti join verdicts using (kind, subject, noun, name)
    where list_contains($genres, genre) and (not is_aside or hash(key) % 8 = 0)
    order by hash(sentence_md5, name, $seed)
)
qualify row_number() over (partition by genre order by hash(key, $seed, 1) / times) <= 8 * size
order by sentence_id;
