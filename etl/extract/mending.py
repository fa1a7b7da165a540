"""Three mistakes that parsers make again and again, put right before the arcs are read."""

from suchas.etl.arrays import Ints
from suchas.etl.extract.parse import Parse
from suchas.etl.tagging.annotations import ARCS


def mistaken_members(parse: Parse) -> Ints:
    """In "Kite, Orca, Vigo and Lark", a name is taken for a gloss of the one before it."""
    words = parse.having("appos", "npadvmod")
    heads = parse.head.take(words)
    is_listed = parse.has("cc", "conj").take(words) & (heads < words)
    is_listed &= parse.says(parse.name_start(words) - 1, [","])
    firms, people = (
        parse.is_of_kind(words, kind) & parse.is_of_kind(heads, kind)
        for kind in ("organization", "person")
    )
    found: Ints = words[is_listed & (firms | people)]
    return found


def mistaken_subjects(parse: Parse) -> Ints:
    """In "A native of Vigo, Ruiz left", both nouns are taken for subjects."""
    words = parse.having("nsubj", "nsubjpass")
    firsts = parse.first("nsubj", "nsubjpass").take(parse.head.take(words))
    is_second = (firsts < words) & parse.says(parse.name_start(words) - 1, [","])
    is_second &= parse.is_person(words) | parse.says(words, ("he", "she"))
    found: Ints = firsts[is_second & parse.has("det").take(firsts)]
    return found


def mistaken_participles(parse: Parse) -> tuple[Ints, Ints]:
    """In "made by Kite, sold by Orca", Kite is taken to be sold. Return each verb and the last."""
    verbs = parse.having("acl")
    verbs = verbs[parse.has("agent").take(verbs) & parse.says(parse.near(verbs, -1), [","])]
    nouns = parse.leader.take(parse.head.take(verbs))
    links = parse.head.take(nouns)
    is_next = parse.are(nouns, "pobj") & parse.are(links, "agent") & parse.in_name(nouns)
    return verbs[is_next], parse.head.take(links[is_next])


def mend(parse: Parse) -> None:
    members, subjects = mistaken_members(parse), mistaken_subjects(parse)
    verbs, earlier = mistaken_participles(parse)
    parse.arc[members] = parse.arc[verbs] = ARCS.index("conj")
    parse.arc[subjects] = ARCS.index("npadvmod")
    parse.head[verbs] = earlier
    parse.index_arcs()
