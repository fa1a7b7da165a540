// The address says what is shown, as in #class/city, so that links and the back button work.

const SCREENS = new Map([
  ["entities", entitiesScreen],
  ["classes", classesScreen],
  ["relations", relationsScreen],
  ["entity", entityScreen],
  ["instance", entityScreen],
  ["class", classScreen],
  ["relation", relationScreen],
  ["search", searchScreen],
  ["method", methodScreen],
]);

const search = document.getElementById("search");
let latest = 0;

function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function route() {
  const [screen, name = "", ...more] = location.hash.slice(1).split("/").map(unescaped);
  return [screen.toLowerCase(), name, ...more];
}

// A screen is put in whole, so that the reader's place on it exists when we scroll there.
async function show(isTyping) {
  const turn = ++latest;
  const [screen, ...names] = route();
  if (!isTyping) search.value = screen === "search" ? names[0] : "";
  recallPlace();
  main.ariaBusy = true;
  const drawn = await (SCREENS.get(screen) ?? overviewScreen)(...names);
  if (turn !== latest) return;
  main.replaceChildren();
  filled(main, { "aria-busy": false }, [drawn]);
  const titles = new Set([main.querySelector("h1").textContent, summary.totals.title, "suchas"]);
  document.title = [...titles].join(" · ");
  for (const own of document.querySelectorAll("nav a")) {
    own.ariaCurrent = own.hash === `#${screen || "overview"}` ? "page" : null;
  }
  returnToPlace(!isTyping && (turn > 1 || place.focus >= 0));
}

function showFailure(error) {
  const causes = "It needs a browser of 2023 or later, and the whole of its file.";
  main.replaceChildren(heading("This report did not open", causes));
  throw error;
}

// A search is one step in the history, however many keys it took.
function typed() {
  const isNew = route()[0] !== "search";
  if (isNew) savePlace();
  history[isNew ? "pushState" : "replaceState"](null, "", address("search", search.value));
  show(true).catch(showFailure);
}

async function pressedInSearch({ key, isComposing }) {
  if (isComposing) return;
  if (key === "ArrowDown") main.querySelector(".rows a")?.focus();
  if (key !== "Enter") return;
  const from = location.href;
  const best = await bestAddress(search.value);
  if (best && from === location.href) location.assign(best);
}

function pressed(event) {
  if (event.key !== "/" || event.target.matches("input, select")) return;
  event.preventDefault();
  search.focus();
}

try {
  summary = await unpacked("summary");
  addEventListener("hashchange", () => show(false).catch(showFailure));
  addEventListener("keydown", pressed);
  search.addEventListener("input", typed);
  search.addEventListener("keydown", pressedInSearch);
  search.disabled = false;
  await show(false);
} catch (error) {
  showFailure(error);
}
