// Unpacking the rows, and finding things in them.

function grouped(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place));
}

function unpacked(id) {
  const bytes = decoded(document.getElementById(id).textContent);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

const indexed = (rows) => ({
  ...rows,
  totals: rows.totals[0],
  classByLabel: new Map(rows.classes.map((row) => [row.label, row])),
  membersByLabel: grouped(rows.members, (row) => row.label),
  membersByInstance: grouped(rows.members, (row) => row.instance),
  factsByRelation: grouped(rows.facts, (row) => row.relation),
});

// Search forgives case, accents and a regular plural.
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function searchable(data) {
  const entry = (name, weight, row) => ({ key: folded(name), weight, row });
  const weights = new Map();
  const add = (name, amount) => weights.set(name, (weights.get(name) ?? 0) + amount);
  for (const { instance, frequency } of data.members) add(instance, frequency);
  for (const { subject, object, frequency } of data.facts) {
    add(subject, frequency);
    add(object, frequency);
  }
  return {
    classes: data.classes.map((row) => entry(row.label, row.size, row)),
    relations: data.relations.map((row) => entry(row.relation, row.size, row)),
    instances: [...weights].map(([name, weight]) => entry(name, weight, name)),
  };
}

// Whole names come first, then names with a word that starts so, then the rest.
function matches(entries, query) {
  const typed = folded(query);
  const singulars = [typed.replace(/ies$/, "y"), typed.replace(/es$/, ""), typed.replace(/s$/, "")];
  const rank = (key) => {
    if (key === typed) return 4;
    if (singulars.includes(key)) return 3;
    if (singulars.some((singular) => key.endsWith(` ${singular}`))) return 2;
    if (!key.includes(typed)) return 0;
    return key.startsWith(typed) || key.includes(` ${typed}`) ? 2 : 1;
  };
  return entries
    .map((entry) => ({ entry, rank: rank(entry.key) }))
    .filter((found) => found.rank)
    .sort((one, other) => other.rank - one.rank || other.entry.weight - one.entry.weight)
    .map((found) => found.entry.row);
}
