// A list that can be filtered, sorted, extended and downloaded.
//
// Its kind says how a row is drawn (render), filtered (text) and written (record), by what it can
// be sorted (orders, the first of which is that of the rows as given), and in what it is laid out.

const PAGE_LENGTH = 50;
const FEW = 8; // so few rows need no tools

const alphabetical = new Intl.Collator("en", { numeric: true }).compare;
const byName = (nameOf) => (one, other) => alphabetical(nameOf(one), nameOf(other));
const byMost = (amountOf) => (one, other) => amountOf(other) - amountOf(one);

async function selected(rows, kind, { filter, order }) {
  let kept = rows;
  if (filter.trim()) {
    const lettersOf = await letterFolding();
    const words = wordsOf(filter).map((word) => [word, lettersOf(word)]);
    kept = rows.filter((row) => {
      const text = kind.text(row);
      const own = lettersOf(text);
      return words.every(([word, letters]) =>
        letters ? own.includes(letters) : text.includes(word),
      );
    });
  }
  return kind.orders[order] ? kept.toSorted(kind.orders[order]) : kept;
}

function listTools(title, kind, state, change) {
  const filter = element("input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": `Filter ${title}`,
    value: state.filter,
  });
  const options = Object.keys(kind.orders).map((name) => element("option", {}, name));
  const order = element("select", { "aria-label": `Sort ${title}` }, options);
  order.value = state.order;
  filter.addEventListener("input", () => change({ filter: filter.value }));
  order.addEventListener("change", () => change({ order: order.value }));
  return box("tools", filter, order);
}

function button(attributes, text, act) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", act);
  return made;
}

async function listing(title, rows, kind, length = 20, footnote = null) {
  if (!rows.length) return footnote && card(title, footnote);
  const state = (place.lists[title] ??= {
    shown: length,
    filter: "",
    order: Object.keys(kind.orders)[0],
  });
  const list = box(kind.layout ?? "rows");
  const count = element("span", { class: "note", role: "status" });
  let chosen = rows;
  let turn = 0;

  // Draws the rows from `start` on, unless a later change overtakes it.
  async function draw(start) {
    const own = ++turn;
    const kept = await selected(rows, kind, state);
    const drawn = await Promise.all(kept.slice(start, state.shown).map((row) => kind.render(row)));
    if (own !== turn) return [];
    chosen = kept;
    if (!start) list.replaceChildren();
    filled(list, {}, drawn);
    const left = chosen.length - list.childElementCount;
    count.textContent = [...new Set([chosen.length, rows.length])].map(number).join(" of ");
    more.textContent = `Show more (${number(left)} left)`;
    more.hidden = !left;
    save.disabled = !chosen.length;
    return drawn;
  }

  const change = (changes) => {
    Object.assign(state, changes, { shown: length });
    savePlaceSoon();
    draw(0);
  };
  const more = button({ class: "more" }, "", async () => {
    state.shown = list.childElementCount + (kind.step ?? PAGE_LENGTH);
    const [first] = await draw(list.childElementCount);
    if (first) (first.querySelector("a") ?? first).focus();
    savePlace();
  });
  const save = button(
    { class: "save", "aria-label": `Download CSV of ${title}` },
    "Download CSV",
    async () => {
      const name = `${main.querySelector("h1").textContent} ${title}`;
      download(name, await Promise.all(chosen.map((row) => kind.record(row))));
    },
  );

  await draw(0);
  return element(
    "section",
    { class: "card" },
    box("top", element("h2", {}, title), count, save),
    rows.length > (kind.few ?? FEW) && listTools(title, kind, state, change),
    list,
    more,
    footnote,
  );
}
