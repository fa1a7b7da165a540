"""What the ranker sees of a pronoun and a candidate. A feature is a few of these traits at once."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from suchas.etl.arrays import Ints, chosen, first_fit
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.referents.candidates import NAMED, SORTS, SUBJECTS, Candidates, Finder, Sort
from suchas.etl.extract.statements import Statements

ROLES = ("other", "main subject", "subject", "object", "possessor", "of a noun", "of a verb")
TRAITS = {
    "sort": tuple(sort.name.lower() for sort in Sort),
    "column": tuple(map(str, range(len(SORTS)))),
    "sentences": ("0", "1", "2", "3+"),
    "words": ("after", "1", "2+", "4+", "8+", "16+", "32+", "64+"),
    "role": ROLES,
    "use": (
        "other",
        "main subject",
        "subject",
        "possessor",
        "possessor in the subject",
        "empty",
        "first word",
        "object",
    ),
    "tie": ("none", "own subject", "higher subject", "own object", "above it"),
    "kind": ("unknown", "person", "organization", "place", "work", "thing", "group"),
    "mentions": ("1", "2", "3+", "6+", "12+"),
    "topic": ("no", "named in the title", "defined"),
    "agreement": ("unknown", "known"),
    "subjects between": ("0", "1", "2+"),
    "setting": ("plain", "in a list", "in brackets", "across a quotation mark"),
    "rival": ("none", "the topic", "a name", "a subject", "a subject noun", "a pronoun"),
    "place": ("1", "2", "3+", "6+"),
    "opens": ("no", "yes"),
    "verb": ("none", "active", "passive", "is a", "is otherwise"),
    "article": ("none", "the", "a"),
}
FEATURES = (
    ("column",),
    ("sort", "sentences"),
    ("sentences", "role"),
    ("sort", "role"),
    ("words",),
    ("use", "sort"),
    ("use", "role"),
    ("use", "tie"),
    ("sort", "kind"),
    ("sort", "mentions"),
    ("sort", "topic"),
    ("sort", "agreement"),
    ("sort", "subjects between"),
    ("setting",),
    ("sort", "rival"),
    ("sort", "place"),
    ("opens", "sentences"),
    ("verb", "sort"),
    ("verb", "kind"),
    ("use", "topic"),
    ("article", "role"),
)
REFLEXIVES = ("himself", "herself", "itself", "themselves")
MOST_STEPS = 5  # from a word up to its verb


def graded(values: Ints, *bounds: int) -> Ints:
    """Return how many of the bounds each value reaches."""
    grades = np.searchsorted(bounds, np.arange(bounds[-1] + 1), "right").astype(np.uint8)
    return grades.take(values, mode="clip")


class Traits:
    def __init__(self, statements: Statements, finder: Finder, candidates: Candidates) -> None:
        self.parse, self.predicates = statements.parse, statements.predicates
        self.finder, self.candidates = finder, candidates
        self.rows, self.columns = np.nonzero(candidates.words != self.parse.none)

    def roles(self, words: Ints) -> Ints:
        parse = self.parse
        above = parse.head.take(words)
        is_subject, is_governed = parse.are(words, *SUBJECTS), parse.are(words, "pobj")
        options = [
            is_subject & parse.are(parse.leader.take(above), "ROOT"),
            is_subject,
            parse.are(words, "dobj", "dative"),
            parse.are(words, "poss"),
            is_governed & ~self.predicates.is_verb.take(parse.head.take(above)),
            is_governed,
        ]
        return first_fit(options, range(1, len(ROLES)))

    def uses(self) -> Ints:
        """An "it" is empty in "it is hard to say" and "it seems that"."""
        parse, pronouns = self.parse, self.candidates.pronouns
        roles, verbs = self.roles(pronouns), parse.head.take(pronouns)
        has_clause = parse.holds(parse.having("ccomp", "xcomp", "csubj"))
        complements = self.predicates.complement.take(verbs)
        is_linking = parse.says(verbs, (*BE, "seems", "seemed", "appears", "became", "takes"))
        is_empty = (is_linking | parse.are(pronouns, "nsubjpass")) & has_clause.take(verbs)
        is_empty |= is_linking & parse.are(complements, "acomp") & has_clause.take(complements)
        is_empty |= parse.tagged(verbs, "JJ", "JJR")
        is_possessor = parse.are(pronouns, "poss")
        options = [
            is_empty & parse.says(pronouns, ["it"]),
            (roles == 1) & (parse.place_of(pronouns) == 1),
            is_possessor & parse.are(verbs, *SUBJECTS),
            is_possessor,
            ~parse.says(pronouns, REFLEXIVES) & (roles > 2),
        ]
        return first_fit(options, [5, 6, 4, 3, 7], roles * (roles <= 2))

    def verbs(self) -> Ints:
        parse, pronouns = self.parse, self.candidates.pronouns
        verbs = parse.head.take(pronouns)
        options = [
            ~parse.are(pronouns, *SUBJECTS),
            parse.are(pronouns, "nsubjpass"),
            ~parse.says(verbs, BE),
            parse.are(self.predicates.complement.take(verbs), "attr"),
        ]
        return first_fit(options, [0, 2, 1, 3], 4)

    def verbs_above(self, words: Ints) -> Ints:
        for _ in range(MOST_STEPS):
            words = chosen(self.predicates.is_verb.take(words), words, self.parse.head.take(words))
        return words

    def ties(self, words: Ints) -> Ints:
        parse, pronouns, rows = self.parse, self.candidates.pronouns, self.rows
        verbs = self.verbs_above(pronouns)
        higher = self.verbs_above(parse.head.take(verbs))
        nouns = parse.head.take(pronouns)
        options = [
            self.predicates.subject.take(verbs),
            self.predicates.subject.take(higher),
            self.predicates.complement.take(verbs),
            parse.leader.take(nouns),
            parse.head.take(parse.head.take(nouns)),
        ]
        return first_fit([own.take(rows) == words for own in options], [1, 2, 3, 4, 4])

    def settings(self, words: Ints) -> Ints:
        parse, text = self.parse, self.finder.text
        is_listed = parse.holds(parse.conjuncts) | parse.flagged(parse.conjuncts)
        is_aside, is_quoted = text.is_bracketed.take, text.is_quoted.take
        options = [
            is_quoted(words) != is_quoted(self.candidates.pronouns).take(self.rows),
            is_aside(words) & ~is_aside(self.candidates.pronouns).take(self.rows),
            is_listed.take(words),
        ]
        return first_fit(options, [3, 2, 1])

    def spread(self, values: Ints) -> Ints:
        """Return a value for each pair as a matrix like the candidates', with 0 in the gaps."""
        matrix = np.zeros(self.candidates.words.shape, values.dtype)
        matrix[self.rows, self.columns] = values
        return matrix

    def of_pairs(self) -> dict[str, Ints]:
        parse, finder, found, rows = self.parse, self.finder, self.candidates, self.rows
        things, text = finder.things, finder.text
        sorts, pronouns = SORTS.take(self.columns), found.pronouns.take(rows)
        words = found.words[rows, self.columns]
        is_word = words != pronouns
        own = np.where(
            self.columns < NAMED, found.things[rows, self.columns.clip(max=NAMED - 1)], -1
        )
        stand_ins = np.where(is_word, finder.stand_in(words), parse.none)
        roles = self.roles(stand_ins)
        gaps = parse.sentence.take(pronouns) - parse.sentence.take(words)
        documents = text.document_of(found.pronouns)
        is_topic = (own >= 0) & (own == things.topic.take(documents).take(rows))

        is_subject = ((roles == 1) | (roles == 2)) & (words < pronouns)
        # Only the last two subjects need be counted.
        subjects = np.sort(self.spread((words + 1) * is_subject), axis=1)
        between = np.add(*(own.take(rows) > words + 1 for own in subjects.T[-2:]), dtype=np.uint8)
        # What stands between the topic and a pronoun: the most telling of its near candidates.
        is_name, is_pronoun = sorts == Sort.NAME, sorts == Sort.PRONOUN
        options = [is_topic, is_name & is_subject, is_name, is_subject & is_pronoun, is_subject]
        rivals = first_fit(options, [1, 3, 2, 5, 4]) * (is_word & (gaps <= 1))
        weights = ((is_subject.astype(np.int64) << 40) + (words << 3) + rivals) * (rivals > 0)
        rivals = self.spread(weights).max(axis=1, initial=0) & 7

        mentions = np.bincount(finder.thing.take(finder.named), minlength=things.size)
        is_plural = parse.tagged(words, "NNS", "NNPS")
        is_agreeing = np.where(found.family.take(rows) < 2, finder.genders.take(own) > 0, is_plural)
        places = parse.sentence.take(found.pronouns) - parse.sentence.take(text.starts[documents])
        kinds = np.where(sorts == Sort.NOUN, text.lexicon.kind(words), finder.kinds.take(own))
        articles, determiners = np.zeros(parse.none + 1, np.uint8), parse.having("det")
        articles[parse.head.take(determiners)] = 1 + parse.says(determiners, ("a", "an"))
        is_outside = (sorts == Sort.TOPIC) | (sorts == Sort.NOTHING)
        return {
            "sort": sorts,
            "column": self.columns,
            "sentences": graded(gaps, 1, 2, 3),
            "words": graded(pronouns - words, 1, 2, 4, 8, 16, 32, 64),
            "role": roles,
            "use": self.uses().take(rows),
            "tie": self.ties(stand_ins) * is_word,
            "kind": kinds * (kinds < len(TRAITS["kind"])),
            "mentions": graded(mentions.take(own), 2, 3, 6, 12),
            "topic": is_topic * (1 + things.is_defined.take(documents)).take(rows),
            "agreement": is_agreeing.view(np.uint8),
            "subjects between": between,
            "setting": self.settings(words),
            "opens": is_word & (parse.place_of(parse.name_start(words)) <= 2),
            "verb": self.verbs().take(rows),
            "article": articles.take(words) * (sorts == Sort.NOUN),
            "rival": rivals.take(rows) * is_outside,
            "place": graded(places, 1, 2, 5).take(rows) * is_outside,
        }


def labels() -> list[tuple[str, str]]:
    """Return each feature's name with each of its values, in the order of their weights."""
    return [
        ("|".join(feature), "|".join(values))
        for feature in FEATURES
        for values in product(*map(TRAITS.__getitem__, feature))
    ]


def places_of(traits: dict[str, Ints]) -> Iterator[Ints]:
    """Yield for each feature the place of each pair's weight."""
    offset = 0
    small = {name: own.astype(np.int16) for name, own in traits.items()}
    for first, *others in FEATURES:
        places, size = small[first], len(TRAITS[first])
        for name in others:
            places, size = (
                places * np.int16(len(TRAITS[name])) + small[name],
                size * len(TRAITS[name]),
            )
        yield places + np.int16(offset)
        offset += size
