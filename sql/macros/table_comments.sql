-- These stand apart from their macros because sqlfluff cannot parse them.

comment on macro table phrase is
'An occurrence of a phrase, in any case, with the noun phrases to its left and right.';

comment on macro table jk_class_sizes is
'How many classes of jk_classes(j, k) have at most so many members. A null at_most is no limit.';

comment on macro table jk_pairs is
'A pair whose label is on over the share j of its cluster, and in under k clusters (null: any).';

comment on macro table expanded_pairs is
'A pair of jk_pairs(j, k), or a pair of one label that passes the looser label_j and label_k.';

comment on macro table jk_classes is
'A pair of jk_pairs(j, k), also under its broader labels: a French writer is a writer too.';

comment on macro table documents_in is 'A document whose source, or the end of it, matches a glob.';

comment on macro table subclasses is 'A label in a list of them, or anywhere below one in the taxonomy.';

comment on macro table worded is 'Internal: some rows of clauses as statements.';

comment on macro table with_clusters is 'Internal: some rows of isa_pairs as clustered_pairs.';

comment on macro table support_among is 'Internal: label_support, for some of clustered_pairs.';

comment on macro table constraints_among is
'Internal: pair_constraints, for all the rows of isa_pairs that have some labels.';
