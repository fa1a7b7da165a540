-- A reading of a pair, with what it shows for and against itself. The weights are fitted.
with chosen as (
    select
        pairings.*,
        attached.sureness,
        replace(construction, 'marked ', '') || ': ' as in_this
    from pairings
    left join attached using (pattern, nearest_last, label_last)
    where construction != 'examples' or attached.sureness is not null
)

select
    i.instance,
    l.label,
    pattern,
    sentence_of(i.name_first) as sentence_id,
    i.document_number,
    i.text_hash,
    place_of(i.name_first) as first_word,
    place_of(i.name_last) as last_word,
    i.alias,
    i.guess,
    i.sort,
    instance_is_left,
    label_last,
    concat_ws(
        '|',
        if(construction = 'own', 'your own pattern', 'pattern "' || trigger_of(pattern) || '"'),
        nullif(parse_cues, ''),
        cue(
            construction in ('examples', 'marked examples', 'others') and list_size > 1,
            in_this || coalesce(list_cue, 'the parse has it in no such list')
        ),
        cue(
            construction in ('examples', 'marked examples', 'others')
            and i.arc not in ('pobj', 'conj', 'appos', 'dobj'),
            in_this || 'the parse has the instance as '
            || case when i.arc like 'nsubj%' then 'a subject' else 'something else' end
        ),
        cue(
            construction = 'others' and l.head_word between list_first and list_last,
            'the parse has the label in the list'
        ),
        in_this || i.shape,
        in_this || 'instance as ' || i.role,
        cue(
            construction in ('apposition', 'naming', 'definition'), in_this || 'label as ' || l.role
        ),
        fit_of(i.sort, i.categories, l.categories),
        cue(i.is_name, in_this || i.sort),
        cue(pattern != trigger_of(pattern), 'label stands apart from its list'),
        cue(link = 'kind of', 'label follows "kind of"'),
        cue(i.place = 1 and place_of(list_first) = 1, 'opens the document'),
        cue(instance_is_left and place_of(list_first) = 1, in_this || 'opens the sentence'),
        cue(i.is_topic, i.shape || ' is the document''s title'),
        case
            when not i.is_name then null
            when i.is_quoted then 'name in quotes'
            when
                regexp_full_match(i.instance, '(\p{Lu}\.?){1,3}')
                then 'name is a short abbreviation'
            when i.words = 1 then 'one-word ' || i.sort
            when contains(i.instance, ', ') then 'name holds a comma'
            when regexp_matches(i.instance, ' (and|&) ') then 'name holds "and"'
            when contains(i.instance, ' of ') then 'name holds "of"'
        end,
        cue(
            i.is_name and regexp_matches(i.instance, '(^| )\p{Ll}\S*$'),
            'name ends in a common word'
        ),
        cue(not i.is_name and i.is_proper, 'common noun before a name'),
        cue(regexp_matches(i.instance, '(^| )[\pN.]+( |$)'), 'instance holds a number'),
        cue(
            i.is_name and i.words = 1 and i.is_in_lexicon and not i.is_quoted,
            'name is a common word'
        ),
        cue(
            not i.is_name
            and (is_listed(i.head, 'non_classes') or is_listed(i.head, 'empty_nouns')),
            'instance ends in a noun that is no class'
            || if(i.is_in_lexicon and i.words > 1, ', but is a term', '')
        ),
        cue(l.is_vague, 'label is a vague noun'),
        cue(i.is_expanded, 'name spelled out from the document'),
        'instance is ' || i.pointer,
        cue(i.is_topic, 'instance is ' || i.pointer || ' for the topic'),
        cue(
            i.kind = 'person'
            and l.is_known
            and not list_has_any(l.categories, ['person', 'group']),
            'a person' || if(i.is_expanded, '''s surname', '') || ' under a noun with no such sense'
        ),
        cue(i.lost_modifiers, i.shape || ' lost its modifiers'),
        case
            when i.is_name then null
            when i.is_in_lexicon then if(i.words = 1, 'one dictionary word', 'a dictionary term')
            when i.words = 1 then 'a word that no dictionary has'
            else least(i.words, 4) || ' words that are no dictionary term'
        end,
        cue(not i.is_name, 'instance is a noun for ' || i.sort),
        cue(
            not (i.is_name or i.article is null),
            in_this || 'instance after "' || replace(i.article, 'an', 'a') || '"'
        ),
        cue(
            not i.is_name
            and not i.is_in_lexicon
            and is_listed(lower(split_part(i.alias, ' ', 1)), 'empty_modifiers'),
            'instance has an empty modifier'
        ),
        cue(not i.is_name and regexp_matches(i.tags, '^VB|VBG$'), 'instance has a verb form'),
        cue(i.head = l.head, i.shape || ' ends in the label''s noun'),
        case
            when instance_is_left then null
            when i.word_after = 'of' then 'instance before "of"'
            when
                i.tag_after in ('IN', 'TO') and i.word_after not in ('like', 'such')
                then i.shape || ' before a preposition'
            when
                regexp_matches(i.tag_after, '^(NN|JJ|CD|POS|HYPH)') and i.word_after != 'such'
                then 'instance before more of a phrase'
            when
                regexp_matches(i.tag_after, '^(VB[DZP]|MD)')
                and l.role != 'subject'
                and construction != 'title'
                then 'instance may start a clause'
            when
                i.word_after in ('such', 'like', 'including')
                then 'instance has examples of its own'
            when
                i.tag_after in ('CC', ',')
                and not i.is_name
                and instance_last = list_last
                and i.second_tag_after like 'NN%'
                then 'instance may be a modifier'
        end,
        case
            when not instance_is_left or list_first != instance_first then null
            when word_before_list = 'of' then in_this || 'instance after "of"'
            when
                tag_before_list in ('IN', 'TO')
                then
                    in_this
                    || 'instance after a preposition'
                    || if(i.sort = 'named place', ', a place', '')
            when tag_before_list in (',', 'CC') then in_this || 'instance after a comma or "and"'
            when
                regexp_matches(tag_before_list, '^(NN|JJ|CD|HYPH)')
                then 'instance after more of a phrase'
        end,
        cue(l.word_after = 'of', in_this || 'label before "of"'),
        cue(
            instance_is_left and regexp_matches(l.tag_after, '^(NN|JJ|CD|POS|HYPH)'),
            'label before more of a phrase'
        ),
        cue(instance_is_left and l.word_after = '(', 'label before a bracket'),
        cue(instance_is_left and l.tag_after = 'TO', 'label before "to"'),
        cue(i.list_end = l.list_end, in_this || 'instance and label are in one list'),
        cue(l.is_capitalised, in_this || 'label is capitalised'),
        cue(not l.is_known, 'label is in no dictionary'),
        cue(l.is_possessed, in_this || 'label is possessed'),
        'label is a noun for ' || l.categories[1],
        cue(
            l.is_known and not l.is_vague and not l.is_possessed and l.word_after != 'of'
            and regexp_full_match(l.label, '[a-z]+'),
            in_this || 'label is one plain noun'
        ),
        cue(construction = 'definition' and l.determiner = 'the', in_this || 'label after "the"'),
        cue(l.is_superlative, 'label had a superlative'),
        cue(
            construction in ('title', 'naming'),
            in_this
            || case
                when l.is_plural then 'plural label' when
                    l.determiner = 'the'
                    then 'label after "the"'
                else 'singular label'
            end
        ),
        cue(construction = 'others' and not l.is_plural, 'others: singular label'),
        cue(list_size > 1, in_this || 'in a list'),
        at_least(100 * coalesce(sureness, 0), [35, 50, 65, 80, 90], 'list is #% sure of its label'),
        at_least(
            greatest(list_last - instance_last, 0) * instance_is_left::int
            + (instance_first - list_first) * (not instance_is_left)::int,
            [8],
            'far along its list'
        ),
        plainness(
            least(list_first, label_first),
            greatest(list_last, label_last),
            if(instance_is_left, l.tag_after, tag_after_list)
        ),
        at_least(list_size, [4], 'in a list of # or more')
    ) as cues
from named_spans as i
inner join (
    label_spans as l
    inner join chosen on l.first = chosen.label_first and l.last = chosen.label_last
) on i.first = chosen.instance_first and i.last = chosen.instance_last
where not l.is_no_class
union all by name
-- A pattern with a fixed label has no label to read.
select
    named_spans.instance,
    readings.fixed_label as label,
    readings.pattern,
    sentence_of(named_spans.name_first) as sentence_id,
    named_spans.document_number,
    named_spans.text_hash,
    place_of(named_spans.name_first) as first_word,
    place_of(named_spans.name_last) as last_word,
    named_spans.alias,
    named_spans.sort,
    'your own pattern' as cues
from named_spans
inner join readings
    on named_spans.first = readings.instance_first and named_spans.last = readings.instance_last
where readings.construction = 'own' and readings.fixed_label is not null;
