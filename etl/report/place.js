// Where the reader is on a screen. It is kept in the history, so Back and reload return there.

const PAUSE = 100; // milliseconds; browsers limit how often the history may be written

const main = document.querySelector("main");
const controls = () => [...main.querySelectorAll("a, button, input, select")];

let place = { lists: {} };
let drawnAt = null; // the address of the screen that is showing, if it is complete
let pendingSave;

function savePlace() {
  clearTimeout(pendingSave);
  if (drawnAt !== location.href) return;
  const focus = controls().indexOf(document.activeElement);
  history.replaceState({ ...place, scroll: scrollY, focus }, "");
}

function savePlaceSoon() {
  clearTimeout(pendingSave);
  pendingSave = setTimeout(savePlace, PAUSE);
}

function recallPlace() {
  drawnAt = null;
  place = { lists: {}, ...history.state };
}

function returnToPlace(movesFocus) {
  scrollTo(0, place.scroll ?? 0);
  const target = controls()[place.focus] ?? main.querySelector("h1");
  if (movesFocus) target.focus({ preventScroll: true });
  drawnAt = location.href;
}

history.scrollRestoration = "manual";
addEventListener("scroll", savePlaceSoon);
addEventListener("click", savePlace, { capture: true });
addEventListener("beforeunload", savePlace);
