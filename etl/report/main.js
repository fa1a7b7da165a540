// The address says what is shown, as in #class/city, so that links and the back button work.

const VIEWS = new Map([
  ["classes", classesView],
  ["relations", relationsView],
  ["class", classView],
  ["relation", relationView],
  ["instance", instanceView],
  ["search", searchView],
]);

const QUOTING_VIEWS = ["class", "relation", "instance"];

const main = document.querySelector("main");
const search = document.getElementById("search");

function route() {
  const [view, name = ""] = location.hash.slice(1).split("/");
  try {
    return [view, decodeURIComponent(name)];
  } catch {
    return [view, name];
  }
}

async function loadSentences(data) {
  data.sentenceById = new Map((await unpacked("sentences")).map((row) => [row.id, row]));
}

async function show(data) {
  if (QUOTING_VIEWS.includes(route()[0])) await (data.loading ??= loadSentences(data));
  const [view, name] = route();
  main.replaceChildren();
  filled(main, {}, [(VIEWS.get(view) ?? overview)(data, name)]);
  document.title = [name, data.totals.title, "suchas"].filter(Boolean).join(" · ");
  if (view !== "search") search.value = "";
  else if (document.activeElement !== search) search.value = name;
  scrollTo(0, 0);
}

// A search is one step in the history, however many keys it took.
function typed() {
  const query = search.value.trim();
  const target = query ? address("search", query) : "#";
  if (route()[0] === "search") location.replace(target);
  else location.assign(target);
}

try {
  const data = indexed(await unpacked("data"));
  addEventListener("hashchange", () => show(data));
  await show(data);
  search.addEventListener("input", typed);
  search.disabled = false;
  setTimeout(() => (data.loading ??= loadSentences(data)), 100); // once the first screen is drawn
} catch (error) {
  main.replaceChildren(heading("This report did not open", "It needs a browser of 2023 or later."));
  throw error;
}
