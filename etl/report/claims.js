// The kinds of list whose rows have sentences: a class's members, an entity's classes, and facts.

// Only a person's verdict is shown as certain.
const shownProbability = (probability) =>
  (probability < 1 ? Math.min(probability, 0.99) : 1).toFixed(2);

async function claim(table, row, title, when) {
  const { probability, frequency } = row;
  const quotes = await quotesOf(table, row);
  const shown = shownProbability(probability);
  const measure = element(
    "div",
    { class: "measure note", title: `The chance that this is right is put at ${percent(shown)}` },
    box("meter", element("i", { style: `width: ${percent(probability)}` })),
    `${shown} · `,
    quotes.length ? counted(frequency, "sentence") : `count ${number(frequency)}`,
  );
  const meaning = "Years that the text gives, or those of the documents that say so";
  const period = when && element("div", { class: "when", title: meaning }, when);
  const unquoted = summary.totals.most_sentences ? "Imported, with no sentence." : "";
  return box(
    "claim",
    box("said", element("h3", {}, title), period, measure),
    element("div", {}, quotes.length ? quotes.map(quotation) : note(unquoted)),
  );
}

const CLAIM_ORDERS = {
  "Best first": null,
  "Most sentences": byMost((row) => row.frequency),
  "Most sure": byMost((row) => row.probability),
  "Least sure": byMost((row) => -row.probability),
};

const pairList = (screen, nameOf) => ({
  render: (pair) => claim("pairs", pair, link(screen, nameOf(pair))),
  text: nameOf,
  orders: { ...CLAIM_ORDERS, "A to Z": byName(nameOf) },
  record: async (pair) => ({
    label: pair.class.label,
    instance: pair.entity.title,
    probability: pair.probability,
    frequency: pair.frequency,
    ...quoteColumns(await quotesOf("pairs", pair)),
  }),
});

const MEMBERS = pairList("entity", (pair) => pair.entity.title);
const MEMBERSHIPS = pairList("class", (pair) => pair.class.label);

function periodOf({ first_year: first, last_year: last, is_former }) {
  const years = [...new Set([first, last])].filter((year) => year !== null).join("–");
  return [is_former && "former", years].filter(Boolean).join(", ");
}

function factClaim(fact) {
  const [first, last] = endsOf(fact).map((end) => link("entity", end.title));
  const href = address("relation", fact.relation.relation);
  const between = element("a", { href, class: "between" }, fact.link);
  return claim("facts", fact, [first, " ", between, " ", last], periodOf(fact));
}

const UNDATED = 1e6; // sorts after any year

const FACTS = {
  layout: "rows facts",
  render: factClaim,
  text: (fact) => `${wordingOf(fact)} ${periodOf(fact)}`,
  orders: {
    ...CLAIM_ORDERS,
    Newest: byMost((fact) => fact.last_year ?? fact.first_year ?? -UNDATED),
    Oldest: byMost((fact) => -(fact.first_year ?? fact.last_year ?? UNDATED)),
    "A to Z": byName(wordingOf),
  },
  record: async (fact) => ({
    relation: fact.relation.relation,
    subject: fact.subject.title,
    object: fact.object.title,
    wording: wordingOf(fact),
    probability: fact.probability,
    frequency: fact.frequency,
    first_year: fact.first_year,
    last_year: fact.last_year,
    is_former: fact.is_former,
    ...quoteColumns(await quotesOf("facts", fact)),
  }),
};
