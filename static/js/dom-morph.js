// Makes an element of the page equal to the markup that Python sent for it.
import { noteAdded, noteChanging } from "./dom-gestures.js";
import morphdom from "./morphdom.js";

const template = document.createElement("template");

/** The new form of each of these [id, html] parts. Starting a parser costs more than most of them. */
export function parse(changes) {
  const inSvg = changes.map(([id]) => Boolean(document.getElementById(id).ownerSVGElement));
  const wrap = ([, html], place) => `<template>${inSvg[place] ? `<svg>${html}</svg>` : html}</template>`;
  template.innerHTML = changes.map(wrap).join("");
  return Array.from(template.content.children, ({ content }, place) =>
    inSvg[place] ? content.firstElementChild.firstElementChild : content.firstElementChild,
  );
}

function onBeforeElUpdated(from, to) {
  if (to.hasAttribute("data-unchanged")) return false;
  const tag = from.localName;
  if (tag === "dialog" || tag === "details") to.toggleAttribute("open", from.open);
  const isField = tag === "input" || tag === "select";
  if (from === document.activeElement && from.matches("textarea, [type=text], [type=search]")) {
    return false; // What is being typed is newer than what Python knows.
  }
  const differs = isField || !from.isEqualNode(to);
  if (differs) noteChanging(from);
  return differs;
}

/** morphdom would first index all that lies below, which for a whole board takes long. */
function copyAttributes(from, to) {
  to.removeAttribute("data-same-content");
  if (!onBeforeElUpdated(from, to)) return;
  for (const name of from.getAttributeNames()) if (!to.hasAttribute(name)) from.removeAttribute(name);
  for (const name of to.getAttributeNames()) {
    const value = to.getAttribute(name);
    if (from.getAttribute(name) !== value) from.setAttribute(name, value);
  }
}

/** morphdom would step over a part that has gone by moving its siblings, which redraws them all. */
function onBeforeElChildrenUpdated(from, to) {
  let staying;
  for (let child = from.firstElementChild, next; child; child = next) {
    next = child.nextElementSibling;
    if (!child.id) continue;
    staying ??= new Set(Array.from(to.children, ({ id }) => id));
    if (!staying.has(child.id)) child.remove();
  }
  return true;
}

const MORPHING = {
  getNodeKey: (node) => node.getAttribute?.("id"),
  onBeforeElUpdated,
  onBeforeElChildrenUpdated,
  onNodeAdded: noteAdded,
};

export function morph(element, wanted) {
  if (wanted.hasAttribute("data-same-content")) copyAttributes(element, wanted);
  else morphdom(element, wanted, MORPHING);
}
