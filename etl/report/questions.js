// Finding facts by a relation and a name: "capital of Somalia", "who founded Parallax?".

const FILLERS = new Set(
  "a an the of by who whom what which where when is are was were do does did".split(" "),
);
const LONGEST_QUESTION = 16; // words

function withoutFillers(words) {
  const matters = (word) => !FILLERS.has(word.toLowerCase());
  return words.slice(words.findIndex(matters), words.findLastIndex(matters) + 1).join(" ");
}

// Each way to take some of the words for a relation, with the names before and after them.
async function readingsOf(typed) {
  const [{ relationKeys }, relations] = await Promise.all([spelling(), namesIn("relations")]);
  const words = wordsOf(typed.replace(/['’]s\b|\?/g, " "));
  if (words.length > LONGEST_QUESTION) return [];
  const spans = words.flatMap((_, start) =>
    range(start + 1, words.length - start).map((end) => [start, end]),
  );
  return spans.flatMap(([start, end]) => {
    const keys = relationKeys(words.slice(start, end));
    const [before, after] = [words.slice(0, start), words.slice(end)].map(withoutFillers);
    const isPassive = words[end]?.toLowerCase() === "by";
    return relations
      .filter(({ key }) => (before || after) && keys.includes(key))
      .map(({ row }) => ({ relation: row, before, after, isPassive }));
  });
}

async function closenessByEntity(name) {
  if (!name) return () => SAME;
  const matches = await matchesIn("entities", name);
  const closeness = new Map(matches.map((match) => [match.row.number, match.closeness]));
  return (entity) => closeness.get(entity) ?? 0;
}

// A lone name beside a noun is its subject, as in "Kenya's capital". Other names stand as they
// do in the fact's wording. The other way round is a worse match, but still one.
async function answersTo({ relation, before, after, isPassive }) {
  const [first, second] = await Promise.all([before, after].map(closenessByEntity));
  return (await listedUnder("facts", relation, Infinity)).map((row) => {
    const isTurned = row.is_reversed ? Boolean(after) : isPassive;
    const [left, right] = isTurned ? [row.object, row.subject] : [row.subject, row.object];
    const asAsked = Math.min(first(left), second(right));
    const reversed = Math.min(first(right), second(left)) - 0.5;
    const [early, late] = asAsked > reversed ? [left, right] : [right, left];
    return { row, closeness: Math.max(asAsked, reversed), about: before ? early : late };
  });
}

// Only the closest facts, so that the capital of Sudan comes without that of South Sudan.
async function matchingFacts(typed) {
  const answers = (await Promise.all((await readingsOf(typed)).map(answersTo))).flat();
  const best = answers.reduce((most, { closeness }) => Math.max(most, closeness), ANY_ORDER);
  const closest = new Map(
    answers.filter((own) => own.closeness === best).map((own) => [own.row, own]),
  );
  const facts = await joinedFacts([...closest.keys()]);
  const matches = await joined([...closest.values()], { about: "entities" });
  const weight = FACT_WEIGHT * facts.length;
  return matches.map((match, place) => ({ ...match, row: facts[place], weight }));
}
