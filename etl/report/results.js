// The screen of a search, and its best match.

const closestFirst = (kind) => ({ ...kind, orders: { "Best match": null, ...kind.orders } });

// Each group says how its matches are found, listed and opened.
const GROUPS = [
  {
    title: "Facts",
    find: matchingFacts,
    kind: FACTS,
    target: ({ row, about }) => ["relation", row.relation.relation, about.title],
  },
  {
    title: "Relations",
    find: (typed) => matchesIn("relations", typed),
    kind: closestFirst(RELATIONS),
    target: ({ row }) => ["relation", row.relation],
  },
  {
    title: "Classes",
    find: (typed) => matchesIn("classes", typed),
    kind: closestFirst(CLASSES),
    target: ({ row }) => ["class", row.label],
  },
  {
    title: "Names",
    find: (typed) => matchesIn("entities", typed),
    kind: closestFirst(ENTITIES),
    target: ({ row }) => ["entity", row.title],
    listed: ({ row, name }) => (row.title.includes(name) ? row : { ...row, found_as: name }),
  },
];

// The groups that have a match, the one with the best first.
async function resultsFor(typed) {
  const found = async (group) => ({ ...group, matches: await group.find(typed) });
  return (await Promise.all(GROUPS.map(found)))
    .filter(({ matches }) => matches.length)
    .sort((one, other) => byMerit(one.matches[0], other.matches[0]));
}

async function bestAddress(typed) {
  const [best] = await resultsFor(typed);
  return best && address(...best.target(best.matches[0]));
}

const SEARCH_HINT =
  "Try a name, a kind of thing, or a relation with a name, as in “capital of Kenya”.";

async function searchScreen(typed = "") {
  if (!typed.trim()) return heading("Search", SEARCH_HINT);
  const results = await resultsFor(typed);
  if (!results.length)
    return [heading(typed, `Nothing on this page matches. ${SEARCH_HINT}`), omissions()];
  const list = ({ title, matches, kind, listed = (match) => match.row }) =>
    listing(title, matches.map(listed), kind, FEW);
  return [heading(typed, "Enter opens the first match."), await Promise.all(results.map(list))];
}
