// The screen of an entity: its names, namesakes, classes and facts.

const NAMESAKES = { ...ENTITIES, layout: "rows narrow" };
const bestFirst = byMost((row) => row.frequency * row.probability);

// As in `suchas about`, the second fact of a relation counts half and the third a third, so that
// a long line of presidents does not crowd out the capital.
function varied(facts, entity) {
  const seen = new Map();
  const discounted = (fact) => {
    const key = `${fact.relation.number} ${fact.subject === entity}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { ...fact, weight: fact.weight / seen.get(key) };
  };
  const heaviest = byMost((fact) => fact.weight);
  return facts.toSorted(heaviest).map(discounted).sort(heaviest);
}

// The relations of some facts, each leading to those that it has of the entity.
function relationChips(entity, facts) {
  const sizes = new Map();
  for (const {
    relation: { relation },
  } of facts)
    sizes.set(relation, (sizes.get(relation) ?? 0) + 1);
  const rows = [...sizes].map(([relation, size]) => ({ relation, size }));
  const render = ({ relation, size }) =>
    anchor(address("relation", relation, entity.title), relation, small(number(size)));
  return (
    facts.length > FEW && listing("Relations", rows, { ...RELATION_CHIPS, render }, CHIP_LENGTH)
  );
}

async function mentionCard(entity) {
  const quotes = await quotesOf("entities", entity);
  return card("In the text", quotes.map(quotation), note("This page has no class or fact for it."));
}

function profileShortfall(entity, { pairs_left_out: pairs, facts_left_out: facts }) {
  const parts = [pairs && counted(pairs, "class", "classes"), facts && counted(facts, "fact")];
  const what = `This page leaves out ${parts.filter(Boolean).join(" and ")} of it.`;
  return pairs + facts > 0 && cutNotice(what, command("about", entity.title));
}

async function profile(entity) {
  const [pairs, facts, details, names] = await Promise.all([
    pairsOf(entity),
    factsAbout(entity).then((own) => varied(own, entity)),
    rowAt("entity_details", entity.number),
    allRows("names"),
  ]);
  const otherNames = names.filter((own) => own.entity === entity.number).map((own) => own.name);
  const namesakes = await rowsAt("entities", details.namesakes);
  pairs.sort((one, other) => bestFirst(one, other) || other.class.size - one.class.size);
  const [classList, factList, ...aside] = await Promise.all([
    listing("Classes", pairs, MEMBERSHIPS, 3),
    listing("Facts", facts, FACTS),
    listing(
      "Other names",
      otherNames.filter((name) => name !== entity.title),
      wordChips("name"),
      CHIP_LENGTH,
    ),
    listing(
      "Namesakes",
      namesakes,
      NAMESAKES,
      FEW,
      leftOut(details.namesake_count - namesakes.length, "namesake", "namesakes"),
    ),
    relationChips(entity, facts),
  ]);
  const lead = [
    entity.kind,
    mentionsOf(entity),
    counted(pairs.length, "class", "classes"),
    counted(facts.length, "fact"),
  ];
  const cards = [graphCard(entity, facts), classList, factList];
  return [
    heading(entity.title, lead.filter(Boolean).join(" · ")),
    profileShortfall(entity, details),
    sideBySide(cards.some(Boolean) ? cards : await mentionCard(entity), aside),
  ];
}

async function entityScreen(name) {
  const found = await rowsNamed("entities", "title", name);
  if (found.length < 2) return found.length ? profile(found[0]) : missing(name, "about");
  return [
    heading(name, "Several things have this name."),
    await listing("Namesakes", found, ENTITIES),
  ];
}
