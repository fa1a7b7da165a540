-- These stand apart from their macros because sqlfluff cannot parse them.

comment on macro table phrase is
'An occurrence of a phrase, in any case, with the noun phrases to its left and right.';

comment on macro table jk_class_sizes is
'How many classes at J and K have at most so many members (Table 1). Null is no limit.';

comment on macro table jk_pairs is 'A pair that Figure 1 keeps at J and K. A null k is no limit.';

comment on macro table expanded_pairs is
'A pair that Figure 1 keeps at j and k, or for one label at the looser label_j and label_k.';

comment on macro table jk_classes is
'A member of a class by Figure 1, after the adjective step: a French writer is also a writer.';

comment on macro table documents_in is 'A document whose source, or the end of it, matches a glob.';

comment on macro table subclasses is 'A label in a list of them, or anywhere below one in the taxonomy.';

comment on macro table worded is 'Internal: some rows of placed_clauses as statements.';
