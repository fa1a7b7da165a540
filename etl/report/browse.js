// The screens of a class and of a relation, and the lists of all of them.

const leftOut = (count, one, many) =>
  count > 0 && note(`This page leaves out ${counted(count, `more ${one}`, `more ${many}`)}.`);

const sideBySide = (wide, narrow) =>
  box("split", box("stack", wide), element("aside", { class: "stack" }, narrow));

const indexScreen = (table, title, lead, kind, fullList) => async () => {
  const [rows, all] = [await allRows(table), summary.totals[table]];
  const extent = `This page has ${number(rows.length)} of the ${number(all)}.`;
  return [
    heading(title, lead),
    rows.length < all && cutNotice(extent, element("code", {}, fullList)),
    await listing(
      `All ${title.toLowerCase()}`,
      rows,
      kind,
      PAGE_LENGTH,
      !all && note("There are none."),
    ),
  ];
};

const classesScreen = indexScreen(
  "classes",
  "Classes",
  "The kinds of things that the text names.",
  CLASSES,
  "suchas classes",
);
const relationsScreen = indexScreen(
  "relations",
  "Relations",
  "The ways in which the text joins two things.",
  RELATIONS,
  "suchas relation",
);
const entitiesScreen = indexScreen(
  "entities",
  "Names",
  "The people, places, organizations and other things in the text. A row is a class or a fact.",
  ENTITIES,
  "suchas sql 'from entities'",
);

const missing = (name, verb) =>
  heading(
    name,
    "This page does not have it. ",
    anchor(address("search", name), "Search for it"),
    ", or ask the database with ",
    command(verb, name),
  );

const shortfall = ({ count, size }, noun, fullList) =>
  count < size &&
  cutNotice(`This page has ${number(count)} of its ${counted(size, noun)}.`, fullList);

async function classScreen(name) {
  const [found] = await rowsNamed("classes", "label", name);
  if (!found) return missing(name, "instances");
  const [members, details] = await Promise.all([
    membersOf(found),
    rowAt("class_details", found.number),
  ]);
  const related = async (title, numbers, all) => {
    const rest = leftOut(all - numbers.length, "class", "classes");
    return listing(title, await rowsAt("classes", numbers), CLASS_CHIPS, CHIP_LENGTH, rest);
  };
  const { parents, children, attributes } = details;
  const [list, ...aside] = await Promise.all([
    listing("Members", members, MEMBERS),
    related("A kind of", parents, details.parent_count),
    related("Subclasses", children, details.child_count),
    listing(
      "Attributes",
      attributes,
      wordChips("attribute"),
      CHIP_LENGTH,
      leftOut(details.attribute_count - attributes.length, "attribute", "attributes"),
    ),
  ]);
  return [
    heading(found.label, `A class of ${counted(found.size, "member")}`),
    shortfall(found, "member", command("instances", found.label)),
    sideBySide(list, aside),
  ];
}

// With a second name, only the facts that have it.
async function relationScreen(name, about) {
  const [found] = await rowsNamed("relations", "relation", name);
  if (!found) return missing(name, "relation");
  const entities = about ? await rowsNamed("entities", "title", about) : [];
  const facts = (await factsOf(found)).filter(
    ({ subject, object }) => !about || entities.includes(subject) || entities.includes(object),
  );
  const all = counted(found.size, "fact");
  const whole = anchor(address("relation", found.relation), `all ${all} of this relation`);
  const synonyms = await rowsAt("relations", found.synonyms);
  return [
    about
      ? heading(`${found.relation}: ${about}`, "See also ", link("entity", about), ", or ", whole)
      : heading(found.relation, `A relation with ${all}`),
    shortfall(found, "fact", command("relation", found.relation)),
    sideBySide(
      await listing("Facts", facts, FACTS, 20, !facts.length && note("This page has none.")),
      await listing("Synonyms", synonyms, RELATION_CHIPS, CHIP_LENGTH),
    ),
  ];
}
