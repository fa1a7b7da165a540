// The kinds of list whose rows lead to other screens: classes, relations, entities, and chips.

const EXAMPLES = 6;

const entry = (title, about, size) =>
  box("entry", title, note(about), element("span", { class: "count" }, size));

const sizedOrders = (nameOf) => ({ Largest: byMost((row) => row.size), "A to Z": byName(nameOf) });

const CLASSES = {
  async render(row) {
    const examples = (await membersOf(row, EXAMPLES)).map((pair) => pair.entity.title);
    return entry(link("class", row.label), examples.join(", "), counted(row.size, "member"));
  },
  text: (row) => row.label,
  orders: sizedOrders((row) => row.label),
  record: ({ label, size }) => ({ label, size }),
};

const RELATIONS = {
  async render(row) {
    const examples = (await factsOf(row, EXAMPLES)).map(wordingOf);
    return entry(link("relation", row.relation), examples.join("; "), counted(row.size, "fact"));
  },
  text: (row) => row.relation,
  orders: sizedOrders((row) => row.relation),
  record: ({ relation, size }) => ({ relation, facts: size }),
};

const mentionsOf = ({ mentions }) => (mentions ? counted(mentions, "mention") : "");

async function entityEntry(row) {
  const what = row.class === null ? row.kind : (await rowAt("classes", row.class)).label;
  const about = [what, row.found_as && `also called ${row.found_as}`, mentionsOf(row)];
  const size = row.size > 0 && counted(row.size, "row");
  return entry(link("entity", row.title), about.filter(Boolean).join(" · "), size);
}

const ENTITIES = {
  render: entityEntry,
  text: (row) => `${row.title} ${row.kind}`,
  orders: {
    "Most described": byMost((row) => row.size),
    "Most mentioned": byMost((row) => row.mentions),
    "A to Z": byName((row) => row.title),
  },
  record: ({ title, kind, mentions }) => ({ title, kind, mentions }),
};

const CHIP_LENGTH = 20;
const CHIPS = { layout: "chips", few: CHIP_LENGTH, step: 500 };

const CLASS_CHIPS = {
  ...CLASSES,
  ...CHIPS,
  render: ({ label, size }) => link("class", label, small(number(size))),
};

const RELATION_CHIPS = {
  ...RELATIONS,
  ...CHIPS,
  render: ({ relation, size }) => link("relation", relation, small(number(size))),
};

const wordChips = (column) => ({
  ...CHIPS,
  render: (word) => element("span", { tabindex: -1 }, word),
  text: (word) => word,
  orders: { "Best first": null, "A to Z": alphabetical },
  record: (word) => ({ [column]: word }),
});
