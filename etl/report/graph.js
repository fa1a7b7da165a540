// An entity's closest neighbours. Each path reads as a fact, from left to right.

const MOST_NEIGHBOURS = 6; // on each side

// The entities at one end of the facts, each with its first fact and in that order.
function neighboursAt(side, entity, facts) {
  const found = new Map();
  for (const fact of facts) {
    const other = endsOf(fact)[side];
    if (other === entity) continue;
    if (!found.has(other)) found.set(other, { other, fact, sentences: 0 });
    found.get(other).sentences += fact.frequency;
  }
  return [...found.values()];
}

function neighbourNode({ other, fact }, side) {
  const parts = [element("b", {}, other.title), small(fact.link)];
  const attributes = { href: address("entity", other.title), title: wordingOf(fact) };
  return element(
    "a",
    { ...attributes, "aria-label": wordingOf(fact) },
    side ? parts.reverse() : parts,
  );
}

// The picture is stretched between the nodes and the centre, so it fits any width.
function edges(neighbours, side) {
  const [outer, inner] = side ? [100, 0] : [0, 100];
  const edge = ({ sentences }, row) => {
    const y = (100 * (row + 0.5)) / neighbours.length;
    const width = Math.min(1 + Math.log2(sentences) / 2, 4);
    return shape("path", { d: `M${outer},${y} C50,${y} 50,50 ${inner},50`, "stroke-width": width });
  };
  const attributes = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return box("edges", shape("svg", attributes, neighbours.map(edge)));
}

function graphCard(entity, facts) {
  const sides = [0, 1].map((side) => neighboursAt(side, entity, facts));
  const all = new Set(sides.flat().map(({ other }) => other));
  if (!all.size) return null;
  const closest = sides.map((neighbours) => neighbours.slice(0, MOST_NEIGHBOURS));
  const shown = new Set(closest.flat().map(({ other }) => other));
  const [left, right] = closest.map((neighbours, side) =>
    neighbours.length
      ? [
          box(
            "nodes",
            neighbours.map((own) => neighbourNode(own, side)),
          ),
          edges(neighbours, side),
        ]
      : [],
  );
  return card(
    "Neighbours",
    box("graph", left, box("centre", entity.title), right.reverse()),
    note(
      "Read from left to right. A thicker line has more sentences behind it.",
      shown.size < all.size &&
        ` These are ${shown.size} of ${number(all.size)}; the facts below have the rest.`,
    ),
  );
}
