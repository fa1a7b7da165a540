"""A spaCy pipeline as a tagger, run on our own tokens."""

from collections.abc import Iterator
from itertools import pairwise

import spacy
from spacy.tokens import Doc, Token

from suchas.etl.errors import UserError
from suchas.etl.tagging.annotations import ARCS, BEGINS, INSIDE, KINDS, ROLES, TAGS, Annotations
from suchas.etl.tagging.tokens import Tokens

# The parser's memory grows with the length of its input, so longer paragraphs go in pieces.
MOST_TOKENS = 2000
TAG_CODES = {tag: code for code, tag in enumerate(TAGS)}
ARC_CODES = {arc: code for code, arc in enumerate(ARCS)}
ENTITY_KINDS = {
    "PERSON": "person",
    "ORG": "organization",
    "WORK_OF_ART": "work",
    "NORP": "group",
    **dict.fromkeys(("GPE", "LOC", "FAC"), "place"),
    **dict.fromkeys(("DATE", "TIME"), "time"),
    **dict.fromkeys(("CARDINAL", "ORDINAL", "MONEY", "PERCENT", "QUANTITY"), "quantity"),
}
DEPENDENCY_ROLES = {
    "appos": "appositive",
    "conj": "conjunct",
    **dict.fromkeys(("nsubj", "nsubjpass"), "subject"),
    **dict.fromkeys(("dobj", "dative"), "object"),
    **dict.fromkeys(("attr", "oprd"), "predicate"),
}


def role_of(head: Token) -> str:
    if head.dep_ != "pobj":
        return DEPENDENCY_ROLES.get(head.dep_, "other")
    preposition = head.head
    is_close = 0 < preposition.left_edge.i - preposition.head.i <= 2
    return "modifier" if is_close and preposition.head.tag_.startswith("NN") else "adjunct"


def annotate(doc: Doc, into: Annotations) -> None:
    into.tag[:] = [TAG_CODES.get(token.tag_, TAG_CODES["XX"]) for token in doc]
    into.head[:] = [token.head.i - token.i for token in doc]
    into.arc[:] = [ARC_CODES.get(token.dep_, ARC_CODES["dep"]) for token in doc]
    into.sentence[[sentence.start for sentence in doc.sents]] = 1
    for chunk in doc.noun_chunks:
        into.chunk[chunk.start : chunk.end] = INSIDE
        into.chunk[chunk.start] = BEGINS
        into.role[chunk.start : chunk.end] = ROLES.index(role_of(doc[chunk.end - 1]))
    for entity in doc.ents:
        into.entity[entity.start : entity.end] = INSIDE
        into.entity[entity.start] = BEGINS
        into.kind[entity.start : entity.end] = KINDS.index(ENTITY_KINDS.get(entity.label_, "thing"))


class Pipeline:
    def __init__(self, name: str, batch_size: int = 32) -> None:
        self.batch_size = batch_size
        try:
            self.nlp = spacy.load(name, exclude=["lemmatizer"])
        except (OSError, ValueError, ImportError, AttributeError) as error:
            raise UserError(
                f'Cannot load the spaCy pipeline "{name}": {error} '
                "Install it or give its folder, or leave out --tagger for the built-in one."
            ) from error
        trial = self.nlp("Cities grow.")
        if trial[0].tag_ not in TAG_CODES or not trial.has_annotation("DEP"):
            raise UserError(
                f'The spaCy pipeline "{name}" gives no Penn tags or no parse. '
                "Use an English one with a tagger and a parser, such as en_core_web_sm."
            )

    def docs(self, tokens: Tokens) -> Iterator[Doc]:
        for first, last in pairwise(tokens.paragraphs.tolist()):
            for start in range(first, last, MOST_TOKENS):
                piece = slice(start, min(start + MOST_TOKENS, last))
                words = tokens.vocabulary.take(tokens.ids[piece]).to_pylist()
                yield Doc(self.nlp.vocab, words, tokens.has_space[piece].tolist())

    def __call__(self, tokens: Tokens) -> Annotations:
        labels = Annotations.blank(len(tokens))
        start = 0
        with self.nlp.memory_zone():  # or the vocabulary grows without bound
            for doc in self.nlp.pipe(self.docs(tokens), batch_size=self.batch_size):
                annotate(doc, labels.between(start, start + len(doc)))
                start += len(doc)
        return labels
