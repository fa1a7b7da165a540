// The first screen: what the page holds, and how far to trust it.

const TOP = 6;

function figures({ documents, words, entities, classes, facts }) {
  const figure = ([name, amount]) => box("card", element("b", {}, number(amount)), name);
  return box(
    "figures",
    Object.entries({ documents, words, names: entities, classes, facts }).map(figure),
  );
}

async function examples() {
  const first = async (table, join, row) =>
    row !== null && (await join([await rowAt(table, row)]))[0];
  const pair = await first("pairs", joinedPairs, summary.examples.pair);
  const fact = await first("facts", joinedFacts, summary.examples.fact);
  if (!pair && !fact) return null;
  const membership = pair && [
    link("entity", pair.entity.title),
    element("span", { class: "between" }, " is in the class "),
    link("class", pair.class.label),
  ];
  const shown = shownProbability((pair || fact).probability);
  return card(
    "What it holds, by example",
    box(
      "rows facts",
      pair && (await claim("pairs", pair, membership)),
      fact && (await factClaim(fact)),
    ),
    paragraph(
      element("b", {}, `What ${shown} means. `),
      "It is the program's own estimate that the row is right: of 100 rows marked ",
      `${shown}, it expects about ${Math.round(100 * shown)} to be. Right means that the text `,
      "says so, not that it is true. Beside it is how many different sentences say so.",
    ),
  );
}

function ownAccuracy({ kind, judged, judged_right: right, low, high }, _, all) {
  const [own, other] = kind === "pairs" ? ["class members", "facts"] : ["facts", "classes"];
  return paragraph(
    element("b", {}, `Of ${number(judged)} ${own} checked in this text, `),
    element("b", {}, `${number(judged - right)} were wrong (${percent(1 - right / judged)}). `),
    `If they were drawn at random, the share for all is likely between ${percent(1 - high)} and `,
    `${percent(1 - low)}. Those found wrong are not on this page.`,
    all.length > 1 ? "" : ` Too few of its ${other} were checked to say the same of them.`,
  );
}

function accuracy({ judged, measured }) {
  const line = (tag, ...cells) =>
    element(
      "tr",
      {},
      cells.map((text) => element(tag, {}, text)),
    );
  const wrong = (right) => `1 in ${Math.round(1 / (1 - right))}`;
  return card(
    "How often it is wrong",
    ...(judged.length
      ? judged.map(ownAccuracy)
      : [paragraph("That has not been measured for this text.")]),
    paragraph(
      "On other text, a language model judged random samples of rows against their sentences. ",
      "These figures are model-labelled, and this text may do better or worse.",
    ),
    element(
      "table",
      {},
      line("th", "Other text", "Class members wrong", "Facts wrong"),
      measured.map(({ text, pairs, facts }) => line("td", text, wrong(pairs), wrong(facts))),
    ),
    note("Read the sentence before you rely on a row."),
  );
}

async function topCard(title, table, kind, all) {
  const rows = await Promise.all((await firstRows(table, TOP)).map((row) => kind.render(row)));
  return (
    rows.length > 0 && card(title, box("rows narrow", rows), note(anchor(`#${table}`, `${all} →`)))
  );
}

function omissions() {
  const { totals, lengths } = summary;
  const nouns = {
    entities: "names",
    classes: "classes",
    pairs: "class members",
    relations: "relations",
    facts: "facts",
  };
  const cuts = Object.entries(nouns)
    .filter(([table]) => lengths[table] < totals[table])
    .map(([table, noun]) => `${number(lengths[table])} of the ${number(totals[table])} ${noun}`);
  return card(
    "What this page leaves out",
    bullets(
      cuts.length
        ? `To stay small, it has ${cuts.join(", ")}. ` +
            "It keeps what is said most often, of the best known names. A cut screen says so."
        : "Nothing was cut for size.",
      `It has no class member below ${totals.threshold}, ` +
        `and no fact below ${totals.fact_threshold}.`,
      `A row quotes at most ${counted(totals.most_sentences, "sentence")}.`,
    ),
    note("Search covers this page. The totals and plots count the whole database."),
  );
}

function overviewPlots({ support, certainty, years }) {
  const plotCard = (title, bins, caption) =>
    bins.length > 0 && card(title, bars(bins), note(caption));
  return box(
    "columns",
    plotCard(
      "How many sentences say each thing",
      support,
      "Class members and facts, by the number of their sentences.",
    ),
    plotCard(
      "How sure the program is",
      certainty,
      "Class members and facts, by their chance of being right.",
    ),
    years.length > 1 &&
      plotCard("When the documents were written", years, "Documents that have a date, by year."),
  );
}

async function overviewScreen() {
  const { totals } = summary;
  const [shown, ...tops] = await Promise.all([
    examples(),
    topCard("Most described", "entities", ENTITIES, "All names"),
    topCard("Largest classes", "classes", CLASSES, "All classes"),
    topCard("Largest relations", "relations", RELATIONS, "All relations"),
  ]);
  return [
    heading(
      totals.title,
      `A program read ${counted(totals.documents, "document")} and noted what they name, `,
      "what kind of thing each is, and what they say of it. Each row has its sentences.",
    ),
    totals.is_behind && box("warning", "These results are behind the text: run suchas build."),
    figures(totals),
    box("split wide", shown, accuracy(summary)),
    box("columns", tops),
    overviewPlots(summary),
    omissions(),
  ];
}
