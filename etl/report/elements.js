// Building blocks. Strings become text nodes: nothing on the page is ever parsed as HTML.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const element = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const box = (kind, ...children) => element("div", { class: kind }, children);
const paragraph = (...children) => element("p", {}, children);
const note = (...children) => element("p", { class: "note" }, children);
const small = (...children) => element("small", {}, children);
const anchor = (href, ...children) => element("a", { href }, children);
const bullets = (...items) =>
  element(
    "ul",
    {},
    items.filter(Boolean).map((item) => element("li", {}, item)),
  );

const card = (title, ...children) =>
  element("section", { class: "card" }, element("h2", {}, title), children);

const heading = (title, ...lead) =>
  box("heading", element("h1", { tabindex: -1 }, title), element("p", { class: "lead" }, lead));

const number = (amount) => amount.toLocaleString("en");
const percent = (share) => `${Math.round(100 * share)}%`;
const counted = (amount, one, many = `${one}s`) => `${number(amount)} ${amount === 1 ? one : many}`;

const address = (screen, ...names) => `#${[screen, ...names.map(encodeURIComponent)].join("/")}`;
const link = (screen, name, ...more) => anchor(address(screen, name), name, more);

// A name goes into a command in quotes, so that a shell takes it as it is.
function command(verb, name) {
  const word = /^[a-z]+$/i.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  return element("code", {}, `suchas ${verb} ${name.startsWith("-") ? "-- " : ""}${word}`);
}

const cutNotice = (what, ...remedy) =>
  box("warning", `${what} Whoever has the database can list them all with `, remedy);
