// A still picture of the last board, shown while Python starts.
import { STILL_KEY, read, write } from "./dom-device.js";
import { CONTROL } from "./dom-focus.js";
import { catchUp } from "./dom-parked.js";

/** A save starts with its time and checksum, so this much tells it from any other. */
const stamp = (key) => read(key).slice(0, 120);

const language = () => document.documentElement.lang;

let subject = null;
let loadedParts = [];
let earlyTap = null;

function store() {
  if (!subject) return;
  catchUp();
  const html = document.getElementById("screen").outerHTML;
  const parts = [...loadedParts];
  const still = { ...subject, parts, lang: language(), hash: location.hash, saved: stamp(subject.key), html };
  write(STILL_KEY, JSON.stringify(still));
}

/** Names the game on screen and its save's key; or, with no game, forbids a picture. */
export function keepStill(game, key) {
  subject = game ? { game, key } : null;
}

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", () => document.hidden && store());

function rememberTap({ target, pointerType }) {
  const control = target.closest(CONTROL);
  if (control) earlyTap = { data: JSON.stringify(control.dataset), touch: pointerType !== "mouse" };
}

/**
 * Shows the picture, if it is of the saved game in the address, and gives its `game` and `parts`.
 * `loaded` is the page's set of parts, which the next picture will name.
 */
export function showStill(loaded) {
  loadedParts = loaded;
  try {
    const { game, parts = [], key, lang, hash, saved, html } = JSON.parse(read(STILL_KEY));
    if (hash !== location.hash || lang !== language() || !saved || saved !== stamp(key)) return null;
    const app = document.getElementById("app");
    app.innerHTML = html;
    app.querySelector("dialog")?.remove();
    app.querySelector("[data-plies]")?.removeAttribute("data-plies");
    addEventListener("click", rememberTap);
    return { game, parts };
  } catch {
    return null;
  }
}

/** The live control that matches the one last tapped on the picture. */
export function takeEarlyTap() {
  removeEventListener("click", rememberTap);
  if (!earlyTap) return null;
  const controls = [...document.querySelectorAll(CONTROL)];
  const element = controls.find(({ dataset }) => JSON.stringify(dataset) === earlyTap.data);
  return element && { element, touch: earlyTap.touch };
}
