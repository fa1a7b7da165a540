-- A span that may name a thing, cut down to the name. Those that need their context go.
with split as (
    select
        * exclude (is_label, is_name, marked_text, tags),
        string_split(marked_text, ' ') as pieces,
        string_split(tags, ' ') as all_tags,
        len(pieces) as size,
        size - head_length + 1 as name_start,
        lower(unmarked(pieces[1])) as first_term,
        if(first_term in ('the', 'a', 'an') and size > 1, first_term, null) as article,
        if(name_start > 1, unmarked(pieces[name_start - 1]), '') as modifier,
        if(name_start > 1, all_tags[name_start - 1], '') as modifier_tag,
        -- "Domino's Pizza is a chain", where a document opens so.
        modifier_tag = 'POS' and place = 1 and place_of(first) = 1 as is_possessive_name
    from spans
    where
        is_name and pointer is null
        and (coalesce(kind, '') not in ('time', 'quantity') or head_length > 0)
),

started as (
    select
        *,
        -- "Vitamin D" and "French Guiana" keep their modifier; "guard Max Montoya" does not.
        head_length > 0 and not is_possessive_name and (
            modifier_tag not in ('NN', 'JJ') or modifier = 'Former'
            or regexp_matches(pieces[name_start], '^["“]')
            or not is_listed(lower(modifier), 'name_parts')
            and (kind = 'person' or not is_capitalised(modifier))
            and not (
                modifier_tag = 'NN' and article is null
                and regexp_full_match(pieces[name_start], '[\p{Lu}\pN-]{1,3}\x1f?')
            )
        ) as is_bare_name
    from split
),

trimmed as (
    select
        *,
        case
            when is_bare_name and name_start > 1 then name_start
            when head_length > 0 and name_start > 1 and not is_possessive_name then name_start - 1
            when article is not null and (head_length < size or place_of(first) = 1) then 2
            when is_listed(first_term, 'quantifiers') and size > 1 then 2
            else 1
        end as start
    from started
),

unquoted as (
    select
        *,
        regexp_matches(pieces[start], '^["“]') and regexp_matches(pieces[size], '^["”]')
            as is_quoted,
        start + is_quoted::int as i,
        case
            when is_quoted then size - 1 - regexp_matches(pieces[size - 1], '^[,.;:]\x1f')::int
            -- "Metals such as zinc and tin conduct heat.": a sentence with no verb has had one
            -- taken for a noun.
            when
                not has_verb and tag_after = '.' and word_before in ('and', 'or')
                and head_length = 0 and all_tags[start] in ('NN', 'NNS')
                and coalesce(all_tags[start + 1], '') like 'NN%'
                then start
            else size
        end as j
    from trimmed
),

cut as (
    select
        * exclude (
            pieces, all_tags, size, name_start, first_term, modifier, modifier_tag, start, i, j
        ),
        first + i - 1 as name_first,
        first + j - 1 as name_last,
        -- The full stop of "World War I." belongs to the sentence.
        regexp_replace(written(array_to_string(pieces[i:j], ' ')), '( \pL)\.$', '\1') as alias,
        array_to_string(all_tags[i:j], ' ') as tags,
        i > 1 + (article is not null)::int + is_quoted::int as lost_modifiers,
        head_length > 0 or is_quoted and is_capitalised(alias) as is_proper
    from unquoted
    where i <= j
)

select *
from cut
where
    length(alias) > 1
    and regexp_matches(alias, '\pL')
    and not regexp_matches(
        alias, '^(and|or|of) |^([JS]r|Inc|Ltd|Co)\.?$|[,;:&-]$| (and|or|of|the)$|et al'
    )
    -- Only a formula keeps its brackets: "iron(III) chloride".
    and regexp_full_match(alias, '\.?[\pL\pN]([^"“”()\[\]{}=<>|]|\B\pL\([\pL\pN ,-]+\))*')
    and (
        is_proper
        or regexp_full_match(tags, '((NNP?S?|JJ|VB[GN]|FW|HYPH|AFX) (\S+ )*)?(NNP?S?|FW|VBG)')
        and (is_quoted or not regexp_matches(tags, '(^| )(PRP\$?|DT|JJ[RS]|RB[RS]|CC|,) '))
        and (
            not is_listed(lower(split_part(alias, ' ', 1)), 'deictics')
            or lower(
                alias) in (
                select nouns.noun from nouns
                where contains(nouns.noun, ' ')
            )
        )
        and not is_listed(lower(last_word(alias)), 'deictics')
        and (not contains(tags, 'POS') or article is null and starts_with(tags, 'NNP'))
    );
