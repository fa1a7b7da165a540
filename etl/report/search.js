// Finding classes, relations and entities by name. A match has a row, a closeness and a weight.

const [SAME, WHOLE_WORDS, WORD_START, ANY_ORDER] = [4, 3, 2, 1];
const SHORTEST_INSIDE = 3; // fewer letters are looked for only at the start of a name
const FACT_WEIGHT = 3; // a fact says more than a class's member does

// The names of a table's rows, with their letters and keys. It is made by the first search.
const namesIn = once(async (table) => {
  const [{ lettersOf, keyOf }, rows] = await Promise.all([spelling(), allRows(table)]);
  const named = (row, name, uses) => ({
    row,
    name,
    uses,
    letters: lettersOf(name),
    key: keyOf(name),
  });
  const names = rows.map((row) => named(row, row.label ?? row.relation ?? row.title, row.mentions));
  if (table !== "entities") return names;
  return names.concat(
    (await allRows("names")).map((own) => named(rows[own.entity], own.name, own.mentions)),
  );
});

// The places among a name's letters at which its words start or end.
function edgesOf(name, lettersOf) {
  let place = 0;
  const words = name.split(/(?<=[^\p{L}\p{N}\p{M}])/u);
  return [0, ...words.map((word) => (place += lettersOf(word).length))];
}

function closenessTo(text, keys, lettersOf) {
  const parts = [...new Set([lettersOf(text), ...keys])].filter(Boolean);
  const words = wordsOf(text).map(lettersOf).filter(Boolean);
  const isInside = (letters, part) =>
    part.length < SHORTEST_INSIDE ? letters.startsWith(part) : letters.includes(part);
  return ({ name, letters, key }) => {
    if (keys.includes(key) || parts.includes(letters)) return SAME;
    const inside = parts.filter((part) => isInside(letters, part));
    const hasWords = words.length > 1 && words.every((word) => letters.includes(word));
    if (!inside.length && !hasWords) return 0;
    const edges = edgesOf(name, lettersOf);
    const startsOf = (part) => edges.filter((edge) => letters.startsWith(part, edge));
    const isWhole = (part) => startsOf(part).some((start) => edges.includes(start + part.length));
    if (inside.some(isWhole)) return WHOLE_WORDS;
    if (inside.includes(parts[0]) && startsOf(parts[0]).length) return WORD_START;
    return hasWords && words.every((word) => startsOf(word).length) ? ANY_ORDER : 0;
  };
}

// Of two matches that are as close, the better has more on its screen.
const weightOf = (table, row) => row.size * (table === "relations" ? FACT_WEIGHT : 1);

const byMerit = (one, other) => other.closeness - one.closeness || other.weight - one.weight;

// The best first. A row that has several of the names matches once, by the closest.
// Of the entities that bear the very name, the one that most often goes by it is likeliest.
async function matchesIn(table, typed) {
  const [{ lettersOf, keyOf, relationKeys }, names] = await Promise.all([
    spelling(),
    namesIn(table),
  ]);
  const text = typed.trim();
  if (!text) return [];
  const keys = table === "relations" ? relationKeys(wordsOf(text)) : [keyOf(text)];
  const closenessOf = closenessTo(text, keys, lettersOf);
  const found = new Map();
  for (const own of names) {
    const [{ row, name }, closeness] = [own, closenessOf(own)];
    if (closeness > (found.get(row)?.closeness ?? 0)) {
      const isSpacedAlike = name.includes(" ") === text.includes(" "); // Flo Rida is not Florida
      const uses = closeness === SAME && isSpacedAlike && row.size > 0 ? (own.uses ?? 0) : 0;
      found.set(row, { row, name, closeness, uses, weight: weightOf(table, row) });
    }
  }
  return [...found.values()].sort((one, other) => other.uses - one.uses || byMerit(one, other));
}

// The rows that a name in an address stands for: the one spelt so, or else those with its key.
async function rowsNamed(table, column, name) {
  const exact = (await allRows(table)).find((row) => row[column] === name);
  if (exact) return [exact];
  const matches = await matchesIn(table, name);
  return matches.filter((match) => match.closeness === SAME).map((match) => match.row);
}
