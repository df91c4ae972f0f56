// Brings the parts of the page that Python found changed up to date.
import { isVisible, keepingFocus } from "./dom-focus.js";
import { showing } from "./dom-gestures.js";
import { morph, parse } from "./dom-morph.js";
import { withMotion } from "./dom-motion.js";
import { catchUp, mayWait, putOff, tendParked } from "./dom-parked.js";

let spotlit = "";
let hasDrawn = false;

function spotlight(selector) {
  if (!selector && !spotlit) return;
  for (const old of document.querySelectorAll("[data-spotlit]")) delete old.dataset.spotlit;
  const found = selector ? [...document.querySelectorAll(selector)] : [];
  for (const element of found) element.dataset.spotlit = "";
  const target = found.find(isVisible);
  if (selector !== spotlit) target?.scrollIntoView({ block: "nearest" });
  spotlit = selector;
}

/** Sends a floating card to whichever end of the window leaves its subject uncovered. */
function keepClear(card, subject) {
  const { top, bottom } = subject?.getBoundingClientRect() ?? {};
  card?.toggleAttribute("data-high", top - 60 > innerHeight - bottom);
}

function showHint() {
  const card = document.querySelector(".hint");
  const hinted = card && document.querySelector("#table .hinted");
  if (!hinted) return;
  hinted.scrollIntoView({ block: "nearest" });
  keepClear(card, hinted);
}

function openDialog() {
  const dialog = document.querySelector("#app dialog:not([open])");
  if (!dialog) return;
  dialog.showModal();
  // An entry of its own in the history, so that Back closes the dialog and not the game.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  dispatchEvent(new Event("darwin-dialog"));
}

/** `update` is JSON: {changes: [[id, html]], motion, spot, focus, screen, title, fresh}. */
export function patch(update) {
  const parsed = JSON.parse(update);
  showing(parsed.screen, () => bringUpToDate(parsed));
}

function bringUpToDate({ changes, motion, spot, focus, title, fresh }) {
  // The first screen is most often the very picture that was shown while Python started.
  const replaces = fresh && hasDrawn;
  hasDrawn = true;
  catchUp();
  const apply = () => {
    for (const wanted of parse(changes)) {
      const old = document.getElementById(wanted.id);
      if (replaces) old.replaceChildren();
      if (mayWait(old)) putOff(old, wanted);
      else morph(old, wanted);
    }
  };
  const top = () => document.querySelector("#app [data-from-the-top]")?.dataset.fromTheTop;
  const topBefore = top();
  const moving = () => withMotion(apply, changes.map(([, html]) => html).join(""));
  keepingFocus(motion ? moving : apply, fresh, focus);
  if (replaces || (top() && top() !== topBefore)) {
    for (const scroller of [window, document.querySelector("main")]) scroller?.scrollTo(0, 0);
  }
  if (document.title !== title) document.title = title;
  spotlight(spot);
  if (changes.some(([id]) => id === "floating")) showHint();
  openDialog();
  if (changes.length) tendParked();
}

export function showHinted() {
  const marked = [...document.querySelectorAll("#table .hinted")];
  marked.findLast(isVisible)?.scrollIntoView({ block: "center" });
}

export function scrollTo(id) {
  const target = document.getElementById(id);
  if (!target) return;
  for (const old of document.querySelectorAll("[data-found]")) delete old.dataset.found;
  target.dataset.found = "";
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("h1, h2, h3") ? "start" : "center" });
}
