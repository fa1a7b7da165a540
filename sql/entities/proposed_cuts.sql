-- A name, and the one longer name that it is cut from: Yale, the Nile, the United States.
with longer as (
    select
        key_id,
        kind,
        documents,
        last_word(name) = 'River' or starts_with(name, 'River ') as is_river,
        last_word(name) = 'University' as is_school,
        regexp_matches(name, '^((People.s|Federal|Islamic) )?Republic of ') as is_republic,
        case
            when kind = 'place' and starts_with(name, 'River ') then name[7:]
            when kind = 'place' and is_republic then split_part(name, 'Republic of ', 2)
            when kind = 'place' and contains(name, ' of ') then split_part(name, ' of ', 1)
            when
                is_listed(lower(rtrim(last_word(name), '.')), 'business_words')
                or last_word(name) in ('Party', 'River', 'Records')
                then name[:-length(last_word(name)) - 2]
        end as cut
    from name_keys
    where kind in ('organization', 'place') and contains(name, ' ')
),

paired as (
    select
        own.key_id as short_id,
        longer.key_id as long_id,
        own.documents as short_documents,
        longer.documents as long_documents,
        longer.is_river,
        longer.is_school,
        longer.is_republic,
        own.name as short_name,
        own.kind,
        own.article_share,
        lower(own.name) in (
            select nouns.noun from nouns
            where nouns.is_common
            union all
            select adjectives.adjective from adjectives
        ) or lower(last_word(own.name)) in (select adjectives.adjective from adjectives)
            as is_plain_word,
        longer.documents / sum(longer.documents) over (partition by own.key_id) as share
    from name_keys as own
    inner join longer on own.name = longer.cut and own.kind = longer.kind
    where
        (
            own.kind = 'organization'
            or longer.is_river
            or longer.is_republic
            or contains(own.name, ' ')
        )
        and 5 * own.as_person < own.documents
)

select
    if(long_documents < short_documents, long_id, short_id) as key_id,
    if(long_documents < short_documents, short_id, long_id) as target_id,
    'cut' as way,
    if(kind = 'organization' and not contains(short_name, ' ') and not is_school, 0.5, 0)
        as least_support
from paired
where
    not is_plain_word and case
        when is_republic
            then share >= 0.8 and short_name in (select nationalities.place from nationalities)
        when is_river then article_share >= 0.75
        when kind = 'place' then share >= 0.8 and short_documents >= 3 * long_documents
        -- Sony is much more than Sony Pictures.
        else share >= 0.8 and 5 * long_documents >= short_documents
    end;
