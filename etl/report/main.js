// The address says what is shown, as in #class/city, so that links and the back button work.

const VIEWS = new Map([
  ["classes", classesView],
  ["relations", relationsView],
  ["class", classView],
  ["relation", relationView],
  ["instance", instanceView],
  ["search", searchView],
]);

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

function show(data) {
  const [view, name] = route();
  main.replaceChildren();
  filled(main, {}, [(VIEWS.get(view) ?? overview)(data, name)]);
  document.title = [name, data.totals.title, "suchas"].filter(Boolean).join(" · ");
  const query = view === "search" ? name : "";
  if (search.value.trim() !== query) search.value = query;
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
  const data = indexed(await unpacked(document.getElementById("data").textContent));
  show(data);
  addEventListener("hashchange", () => show(data));
  search.addEventListener("input", typed);
  search.disabled = false;
} catch (error) {
  main.replaceChildren(heading("This report did not open", "It needs a browser of 2023 or later."));
  throw error;
}
