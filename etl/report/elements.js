// Building blocks. Strings become text nodes: nothing on the page is ever parsed as HTML.

const PAGE_LENGTH = 50;

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const element = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

const box = (kind, ...children) => element("div", { class: kind }, children);
const note = (...children) => element("p", { class: "note" }, children);
const number = (amount) => amount.toLocaleString("en");
const counted = (amount, one, many = `${one}s`) => `${number(amount)} ${amount === 1 ? one : many}`;
const address = (view, name) => `#${view}/${encodeURIComponent(name)}`;
const link = (view, name, ...more) => element("a", { href: address(view, name) }, name, more);

const card = (title, ...children) =>
  element("section", { class: "card" }, element("h2", {}, title), children);

const heading = (title, ...lead) =>
  element("div", {}, element("h1", {}, title), element("p", { class: "lead" }, lead));

// The first rows of a list, and a button for the next.
function paged(rows, render, length = PAGE_LENGTH) {
  const list = box("rows");
  const button = element("button", { type: "button" });
  const extend = () => {
    const shown = list.childElementCount;
    list.append(...rows.slice(shown, shown + (shown ? PAGE_LENGTH : length)).map(render));
    const left = rows.length - list.childElementCount;
    button.textContent = `Show more (${number(left)} left)`;
    button.hidden = left === 0;
  };
  button.addEventListener("click", extend);
  extend();
  return [list, button];
}
