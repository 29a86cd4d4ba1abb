// Brings an element up to date in place, so that typing, focus, open pickers and scroll position stay.
// Give an id to list items, and to anything whose first class a script sets.
// `data-keep` leaves an element to the script that owns it.

import { filledIn } from "./served.js";
import { FIELDS, TICKS, know, knownStateOf, servedStateOf, setState, stateOf, typing } from "./fields.js";

// How long after the last key a field is still its typist's alone.
const STILL_TYPING = 3000;
// Attributes that the browser or a script has set, and that the server knows nothing of.
const OURS = ["open", "aria-invalid", "aria-errormessage", "aria-busy", "autocomplete"];

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  if (node.getAttribute("id")) return `${node.nodeName}#${node.getAttribute("id")}`;
  const kind = [...node.classList].find((name) => !name.startsWith("htmx-"));
  const marks = ["hx-post", "hx-get", "name", "data-presence"].map((name) => node.getAttribute(name));
  return [node.nodeName, kind, ...marks, TICKS.includes(node.type) && node.value].join("|");
}

let catchingUp;

function morphField(field, next) {
  const [now, known, served] = [stateOf(field), knownStateOf(field), servedStateOf(next)];
  morphAttributes(field, next);
  if (field.nodeName === "SELECT") morphChildren(field, next);
  else if (field.nodeName === "TEXTAREA" && field.defaultValue !== served) field.defaultValue = served;
  // The server tidies what it stores, and must not eat the space that is being typed.
  const tidied = field === document.activeElement && String(now).split(/\s+/).join("") === String(served).split(/\s+/).join("");
  const inHand = field === typing.field && Date.now() - typing.at < STILL_TYPING;
  const held = now !== known || tidied || inHand || field.closest("dialog[open], form[aria-busy]");
  know(field, held ? known : served);
  setState(field, held ? now : served);
  if (!inHand || tidied || now !== known) return;
  clearTimeout(catchingUp);
  catchingUp = setTimeout(() => document.dispatchEvent(new Event("behind")), STILL_TYPING);
}

function morphAttributes(element, next) {
  for (const { name } of [...element.attributes]) {
    if (!next.hasAttribute(name) && !OURS.includes(name)) element.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (element.getAttribute(name) !== value && !OURS.includes(name)) element.setAttribute(name, value);
  }
}

const isAdded = (node) => node.hasAttribute?.("data-added");

// WebKit drops a click if the text under the pointer is replaced while it is pressed, so text stays where it can.
function morphInOrder(parent, next) {
  const [children, wanted] = [[...parent.childNodes].filter((child) => !isAdded(child)), [...next.childNodes]];
  if (children.length !== wanted.length || children.some((child, at) => keyOf(child) !== keyOf(wanted[at]))) return false;
  children.forEach((child, at) => {
    if (child.nodeType === Node.ELEMENT_NODE) morphElement(child, wanted[at]);
    else if (child.data !== wanted[at].data) child.data = wanted[at].data;
  });
  return true;
}

function morphChildren(parent, next) {
  if (morphInOrder(parent, next)) return;
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (isAdded(child)) continue;
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  const pairs = [...next.childNodes].map((wanted) => {
    const [match] = wanted.nodeType === Node.ELEMENT_NODE ? (spare.get(keyOf(wanted))?.splice(0, 1) ?? []) : [];
    return [match, wanted];
  });
  // Text is placed anew, so that only elements that really changed places are moved.
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let place = parent.firstChild;
  for (const [match, wanted] of pairs) {
    while (place && isAdded(place)) place = place.nextSibling;
    // Moving it would cost its focus, so the others go round it.
    if (match?.contains(document.activeElement)) place = match;
    if (match === place) place = place.nextSibling;
    else parent.insertBefore(match ?? wanted, place);
    if (match) morphElement(match, wanted);
  }
}

function morphElement(element, next) {
  if (element.hasAttribute("data-keep")) return;
  if (element.matches(FIELDS)) return morphField(element, next);
  if (element.isEqualNode(next) && !element.querySelector(FIELDS)) return;
  morphAttributes(element, next);
  morphChildren(element, next);
}

// Scripts that decorate the page listen for `morphed`, and decorate it again.
export function morph(element, next) {
  morphElement(element, next);
  htmx.process(element);
  element.dispatchEvent(new Event("morphed", { bubbles: true }));
}

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const next = fragment.firstElementChild;
    morph(target, target.matches("main") ? filledIn(next) : next);
    return true;
  },
});
