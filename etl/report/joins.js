// Rows with the rows that they refer to.

// Returns copies in which each of these columns holds a row of its table, in place of a number.
async function joined(rows, tables) {
  const copies = rows.map((row) => ({ ...row }));
  const join = async ([column, table]) => {
    const found = await rowsAt(
      table,
      rows.map((row) => row[column]),
    );
    copies.forEach((copy, place) => (copy[column] = found[place]));
  };
  await Promise.all(Object.entries(tables).map(join));
  return copies;
}

const joinedPairs = (rows) => joined(rows, { class: "classes", entity: "entities" });
const joinedFacts = (rows) =>
  joined(rows, { relation: "relations", subject: "entities", object: "entities" });

const listedUnder = (table, { first, count }, most) =>
  rowsAt(table, range(first, Math.min(count, most)));

const membersOf = async (group, most = Infinity) =>
  joinedPairs(await listedUnder("pairs", group, most));
const factsOf = async (relation, most = Infinity) =>
  joinedFacts(await listedUnder("facts", relation, most));

const pairsOf = async (entity) =>
  joinedPairs((await allRows("pairs")).filter((pair) => pair.entity === entity.number));

// A verb and its agent noun say the same, so "Ruiz founded Parallax" stands for both.
async function factsAbout({ number: own }) {
  const facts = (await allRows("facts")).filter((f) => f.subject === own || f.object === own);
  const said = new Set(facts.filter((f) => !f.is_echo).map((f) => `${f.subject} ${f.object}`));
  return joinedFacts(facts.filter((f) => !(f.is_echo && said.has(`${f.object} ${f.subject}`))));
}

// The two ends of a fact, in the order of its wording.
const endsOf = ({ subject, object, is_reversed }) =>
  is_reversed ? [object, subject] : [subject, object];

const wordingOf = (fact) =>
  endsOf(fact)
    .map((end) => end.title)
    .join(` ${fact.link} `);

// The table of quotes has a row for each pair, then for each fact, then for each entity.
async function quotesOf(table, row) {
  const { pairs, facts } = summary.lengths;
  const first = { pairs: 0, facts: pairs, entities: pairs + facts }[table];
  const { sentences, marks, guesses } = await rowAt("quotes", first + row.number);
  const quoted = await joined(await rowsAt("sentences", sentences), { document: "documents" });
  return quoted.map((own, place) => ({ ...own, marks: marks[place], guess: guesses[place] }));
}
