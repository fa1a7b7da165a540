// One function for each screen. Each takes the data, and the name in the address.

const CONTEXT = 200; // characters shown on either side of a match
const EXAMPLES = 6;

// DuckDB counts code points, where a JavaScript string counts UTF-16 units.
function quotation(data, [id, start, length]) {
  const { sentence, document: source } = data.sentenceById.get(id);
  const characters = [...sentence];
  const end = start + length;
  const part = (from, to) => characters.slice(Math.max(0, from), to).join("");
  const before = part(start - CONTEXT, start);
  const after = part(end, end + CONTEXT);
  return element(
    "blockquote",
    {},
    start > CONTEXT ? before.replace(/^\S*/, "…") : before,
    element("mark", {}, part(start, end)),
    characters.length > end + CONTEXT ? after.replace(/\S*$/, "…") : after,
    " ",
    element("cite", {}, source),
  );
}

function claim(data, title, { probability, frequency, quotes }) {
  const measure = element(
    "div",
    { class: "measure note", title: "Probability, and frequency" },
    box("meter", element("i", { style: `width: ${100 * probability}%` })),
    `${probability.toFixed(2)} · `,
    quotes.length ? counted(frequency, "sentence") : `count ${number(frequency)}`,
  );
  const quotations = quotes.map((quote) => quotation(data, quote));
  return box(
    "claim",
    element("div", {}, element("h3", {}, title), measure),
    element("div", {}, quotes.length ? quotations : note("Imported, with no sentence.")),
  );
}

function factClaim(data, fact) {
  const [subject, object] = [link("instance", fact.subject), link("instance", fact.object)];
  const between = (before, after) =>
    element("span", {}, before, link("relation", fact.relation), after);
  const title = fact.is_verb
    ? [subject, between(fact.is_passive ? " was " : " ", " "), object]
    : [object, between(", ", " of "), subject];
  return claim(data, title, fact);
}

function entry(title, examples, size) {
  const count = element("span", { class: "count" }, size && number(size));
  return box("entry", title, note(examples.join(", ")), count);
}

const firstOf = (groups, key) => (groups.get(key) ?? []).slice(0, EXAMPLES);

const classEntry = (data) => ({ label, size }) =>
  entry(link("class", label), firstOf(data.membersByLabel, label).map((row) => row.instance), size);

const brief = ({ subject, object, is_verb }) =>
  is_verb ? `${subject} → ${object}` : `${object} (${subject})`;

const relationEntry = (data) => ({ relation, size }) => {
  const facts = firstOf(data.factsByRelation, relation);
  return entry(link("relation", relation), facts.map(brief), size);
};

const instanceEntry = (data) => (name) =>
  entry(link("instance", name), firstOf(data.membersByInstance, name).map((row) => row.label));

const listCard = (title, rows, render, length) =>
  rows.length > 0 && card(title, paged(rows, render, length));

const some = (shown, all) => `${shown < all ? `${number(shown)} of the` : "all"} ${number(all)}`;

const largest = (shown, all) =>
  shown < all ? `the ${number(shown)} largest of ${number(all)}` : `all ${number(all)}`;

// A name goes into a command in quotes, so that a shell takes it as it is.
function command(verb, name) {
  const word = /^[a-z]+$/i.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  return element("code", {}, `suchas ${verb} ${word}`);
}

function omissions({ totals, classes, members, relations, facts }) {
  const items = [
    `Classes: it has ${largest(classes.length, totals.classes)}.`,
    `Pairs: it has ${some(members.length, totals.pairs)} with a probability of ` +
      `${totals.threshold} or more, each class's best first, and none of the ` +
      `${number(totals.scored_pairs - totals.pairs)} below that.`,
    `Relations: it has ${largest(relations.length, totals.relations)}.`,
    `Facts: it has ${some(facts.length, totals.facts)} with a probability of ` +
      `${totals.fact_threshold} or more, each relation's best first, and none below that.`,
    `A pair or fact has at most ${counted(totals.most_sentences, "sentence")}, and a class ` +
      `at most ${totals.most_links} attributes and ${totals.most_links} classes under it.`,
  ];
  return card(
    "What this page leaves out",
    element("ul", {}, items.map((item) => element("li", {}, item))),
    note("Search covers only this page. The plots and totals count the whole database."),
  );
}

function overview(data) {
  const { totals } = data;
  const figure = (amount, name) => box("card", element("b", {}, number(amount)), name);
  const top = (title, rows, render, view) =>
    rows.length > 0 && card(
      title,
      rows.slice(0, 8).map(render),
      note(element("a", { href: `#${view}` }, `Browse ${view} →`)),
    );
  return [
    heading(
      totals.title,
      "What kinds of things the text talks about, how they relate, and which sentences say so. ",
      "All of it was found by a program, and some of it is wrong.",
    ),
    totals.is_behind && box("warning", "These results are behind the text: run suchas build."),
    box(
      "figures",
      figure(totals.documents, "documents"),
      figure(totals.words, "words"),
      figure(totals.classes, "classes"),
      figure(totals.pairs, "is-a pairs"),
      figure(totals.facts, "relation facts"),
    ),
    box(
      "columns",
      top("Largest classes", data.classes, classEntry(data), "classes"),
      top("Top relations", data.relations, relationEntry(data), "relations"),
    ),
    box(
      "columns",
      card("Class sizes", sizesPlot(data.sizes)),
      card("The J and K sweep", sweepPlot(data.sweep)),
      card("Pairs kept by threshold", thresholdPlot(data.thresholds, totals)),
    ),
    omissions(data),
  ];
}

const classesView = (data) => [
  heading("Classes", `This page has ${largest(data.classes.length, data.totals.classes)}.`),
  listCard("By number of members", data.classes, classEntry(data)),
];

const relationsView = ({ relations, totals, ...data }) => [
  heading("Relations", `This page has ${largest(relations.length, totals.relations)}.`),
  listCard("By number of facts", relations, relationEntry(data)),
];

const missing = (name, verb) =>
  heading(name, "This page does not have it. The database may: try ", command(verb, name));

const extent = (shown, size, noun, fullList) =>
  shown < size
    ? [`${counted(size, noun)}. This page has the best ${number(shown)}; for all, run `, fullList]
    : counted(size, noun);

function classView(data, label) {
  const found = data.classByLabel.get(label);
  if (!found) return missing(label, "instances");
  const members = data.membersByLabel.get(label) ?? [];
  const member = (row) => claim(data, link("instance", row.instance), row);
  const classChip = ({ label: name, size }) => {
    const count = element("small", {}, number(size));
    if (data.classByLabel.has(name)) return link("class", name, count);
    return element("span", { title: "Too small to be on this page" }, name, count);
  };
  const chips = (title, names, render) =>
    names.length > 0 && card(title, box("chips", names.map(render)));
  return [
    heading(label, extent(members.length, found.size, "member", command("instances", label))),
    box(
      "split",
      card("Members", paged(members, member, 20)),
      element(
        "aside",
        { class: "stack" },
        chips("A kind of", found.parents, classChip),
        chips("Attributes", found.attributes, (name) => element("span", {}, name)),
        chips("Refinements and subclasses", found.children, classChip),
      ),
    ),
  ];
}

function relationView(data, name) {
  const found = data.relations.find((row) => row.relation === name);
  if (!found) return missing(name, "relation");
  const facts = data.factsByRelation.get(name) ?? [];
  return [
    heading(name, extent(facts.length, found.size, "fact", command("relation", name))),
    listCard("Facts", facts, (fact) => factClaim(data, fact)),
  ];
}

function instanceView(data, name) {
  const pairs = (data.membersByInstance.get(name) ?? []).toSorted(
    (one, other) => other.frequency - one.frequency,
  );
  const facts = data.facts.filter((fact) => fact.subject === name || fact.object === name);
  if (!pairs.length && !facts.length) return missing(name, "classes");
  return [
    heading(name, "What this page has on it. For all its classes, run ", command("classes", name)),
    listCard("Classes", pairs, (pair) => claim(data, link("class", pair.label), pair), 10),
    listCard("Facts", facts, (fact) => factClaim(data, fact), 10),
  ];
}

function searchView(data, query) {
  data.searchable ??= searchable(data);
  const { classes, instances, relations } = data.searchable;
  const cards = [
    listCard("Classes", matches(classes, query), classEntry(data), 6),
    listCard("Instances", matches(instances, query), instanceEntry(data), 12),
    listCard("Relations", matches(relations, query), relationEntry(data), 6),
  ];
  if (!cards.some(Boolean)) return [missing(query, "classes"), omissions(data)];
  return [heading(query, "Matches on this page"), cards];
}
