"""What a document says that its names are: "Acme is a bank", "the film Solaris"."""

from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.referents.names import Names
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed
from suchas.schema.codes import Stance


class Classes(NamedTuple):
    name: Ints
    noun: Ints  # a word
    is_definition: Flags  # the name is the subject, and the noun its first complement


def classes_of(statements: Statements, names: Names) -> Classes:
    parse = statements.parse
    nouns = parse.having("attr", "conj", "appos")
    nouns = nouns[
        (parse.tagged(nouns, "NN") | parse.says(nouns, ["single"])) & (names.at.take(nouns) < 0)
    ]
    leaders = parse.leader.take(nouns)
    above = parse.head.take(leaders)
    is_said = parse.are(leaders, "attr") & parse.says(above, BE)
    is_said &= statements.verb_stance.take(above) == Stance.ASSERTED
    owners = np.where(parse.are(leaders, "appos"), above, parse.none)
    verbs = above[is_said]
    subjects = statements.predicates.subject.take(verbs)
    owners[is_said] = np.where(subjects == parse.none, parse.near(verbs, -1), subjects)

    apposed = np.flatnonzero(parse.are(names.head, "appos"))
    follows_of = np.flatnonzero(parse.says(names.before, ["of"]))
    of_nouns = parse.near(names.before[follows_of], -1)
    is_same = parse.says(of_nouns, listed("of_nouns"))
    name = np.concatenate([apposed, follows_of[is_same]])
    noun = np.concatenate([parse.head.take(names.head[apposed]), of_nouns[is_same]])
    is_common = parse.tagged(noun, "NN") & (names.at.take(noun) < 0)

    name = np.concatenate([names.at.take(owners), name[is_common]])
    is_definition = np.append(is_said & (nouns == leaders), np.zeros(is_common.sum(), bool))
    noun = np.concatenate([nouns, noun[is_common]])
    return Classes(name[name >= 0], noun[name >= 0], is_definition[name >= 0])
