// Keyboard focus: kept across updates, and moved about a board by the arrow keys.
export const CONTROL =
  "[data-move], [data-step], [data-signal], [data-info], [data-action], [data-drag]";

const PASSING = "dialog, .card, #notice";
const FOCUSABLE = "#screen :is(a, button, [tabindex='0'])";
const NAMING = [
  "data-move",
  "data-confirm",
  "data-signal",
  "data-step",
  "data-info",
  "data-action",
  "data-value",
  "href",
];
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let byKeyboard = false;
/** Where the focus last was, outside dialogs, cards and notices: it goes back there from them. */
let inPage = "";
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

addEventListener("focusin", ({ target }) => {
  if (!target.closest(PASSING)) inPage = selectorOf(target);
});

/** What is parked keeps its boxes, so boxes alone do not tell. */
export const isVisible = (element) =>
  element.checkVisibility?.({ visibilityProperty: true }) !== false && element.getClientRects().length > 0;
const isShown = (element) => isVisible(element) && !element.disabled;
const firstShown = (selector) => [...document.querySelectorAll(selector)].find(isShown);

/** A selector for whatever does the same thing as this control. */
function selectorOf(element) {
  const hasOneUse = element.id && !element.hasAttribute("data-spot");
  const names = hasOneUse ? ["id"] : NAMING.filter((name) => element.getAttribute(name));
  return names.map((name) => `[${name}="${CSS.escape(element.getAttribute(name))}"]`).join("");
}

function nextToPlay() {
  return (
    firstShown("dialog[open] [autofocus], dialog[open] button") ??
    firstShown("[data-first-focus]") ??
    firstShown("#table [data-move]:not([data-move=concede])") ??
    firstShown(".game:has(#prompt .ours) #table [data-step]") ??
    firstShown("#prompt")
  );
}

/** Of the controls that came before a vanished one, the last that is still there and harmless. */
function neighbour(earlier) {
  return earlier.findLast((each) => each.isConnected && isShown(each) && !each.matches(".danger"));
}

/** `wanted` is a selector for where Python sends the focus, or is empty. */
export function keepingFocus(change, fresh, wanted) {
  if (!byKeyboard) return change();
  const before = document.activeElement;
  const selector = before.closest(PASSING) ? inPage : selectorOf(before);
  const same = selectorOf(before);
  const all = [...document.querySelectorAll(FOCUSABLE)];
  const anchor = selector ? all.findIndex((each) => each.matches(selector)) : -1;
  change();
  const parked = before.id === "prompt";
  const kept = document.activeElement === before && !before.disabled && selectorOf(before) === same;
  if (kept && !parked && !fresh && !wanted) return;
  const candidates = fresh || parked ? [wanted] : [wanted, same, selector];
  const target =
    candidates.map((each) => each && firstShown(each)).find(Boolean) ??
    nextToPlay() ??
    neighbour(fresh || anchor < 0 ? [] : all.slice(0, anchor)) ??
    firstShown("#app h1");
  target?.focus({ preventScroll: fresh });
}

/** A piece's card follows the focus, so Tab never reaches it. Enter on the piece does. */
export function enterCard() {
  firstShown(".card :is(button, [tabindex])")?.focus();
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves to the nearest control of the table in the key's direction. Says whether it did. */
export function moveFocus(from, key) {
  const table = from.closest("#table");
  if (!table || !(key in DIRECTIONS)) return false;
  const [right, down] = DIRECTIONS[key];
  const origin = centre(from);
  let best = { cost: Infinity };
  for (const element of table.querySelectorAll(CONTROL)) {
    if (!isShown(element) || element.tabIndex < 0) continue;
    const { x, y } = centre(element);
    const along = (x - origin.x) * right + (y - origin.y) * down;
    const across = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    const cost = along + 3 * across;
    if (along > 4 && cost < best.cost) best = { cost, element };
  }
  best.element?.focus();
  return Boolean(best.element);
}
