// Parked panels are out of sight, so their upkeep is done between taps.
import { afterPaint } from "./dom-device.js";
import { morph } from "./dom-morph.js";

let waiting = [];
let round = 0;

export const mayWait = (element) => element.parentElement.closest(".parked[data-may-lag]");

export function putOff(element, wanted) {
  waiting.push([element, wanted]);
}

/** Makes the changes that were put off. Every patch builds on those of the one before. */
export function catchUp() {
  const due = waiting;
  waiting = [];
  for (const [element, wanted] of due) morph(element, wanted);
}

/** A browser leaves a parked panel alone until it is shown or measured, so measure each in turn. */
export async function tendParked() {
  const own = ++round;
  await afterPaint();
  for (const content of document.querySelectorAll(".parked > :first-child")) {
    if (own !== round) return;
    catchUp();
    content.getBoundingClientRect();
    await new Promise((done) => setTimeout(done));
  }
}
