// Brings an element up to date in place, so that typing, focus, open pickers and scroll position stay.
// Give list items an id. `data-keep` leaves an element to the script that owns it.

const TICKS = ["checkbox", "radio"];

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  if (node.id) return `${node.nodeName}#${node.id}`;
  const marks = ["hx-post", "hx-get", "name", "data-presence"].map((name) => node.getAttribute(name));
  return [node.nodeName, node.classList[0], ...marks, TICKS.includes(node.type) && node.value].join("|");
}

function stateOf(field) {
  if (TICKS.includes(field.type)) return field.checked;
  return field.multiple ? [...field.selectedOptions].map((option) => option.value).join("\n") : field.value;
}

function servedStateOf(field) {
  if (TICKS.includes(field.type)) return field.defaultChecked;
  if (field.nodeName !== "SELECT") return field.defaultValue;
  const chosen = [...field.options].filter((option) => option.defaultSelected);
  return chosen.length || field.multiple ? chosen.map((option) => option.value).join("\n") : field.options[0]?.value;
}

// What the server last knew of each field. A field that differs from it holds unsaved typing.
const known = new WeakMap();

export const fieldsOf = (root) =>
  [...(root.matches("input, textarea, select") ? [root] : root.querySelectorAll("input, textarea, select"))].filter(
    (field) => !["hidden", "file"].includes(field.type),
  );

export const statesOf = (root) => new Map(fieldsOf(root).map((field) => [field, stateOf(field)]));

export function markSaved(states) {
  for (const [field, state] of states) known.set(field, state);
}

function morphField(field, next) {
  const now = stateOf(field);
  const served = servedStateOf(next);
  const unsaved = now !== (known.get(field) ?? servedStateOf(field));
  // The server trims what it stores, and must not eat the space that is being typed.
  const tidied = field === document.activeElement && String(now).trim() === String(served).trim();
  morphAttributes(field, next);
  if (field.nodeName === "SELECT") morphChildren(field, next);
  else if (field.nodeName === "TEXTAREA" && field.defaultValue !== served) field.defaultValue = served;
  const wanted = unsaved || tidied ? now : served;
  if (!unsaved) known.set(field, wanted);
  if (stateOf(field) === wanted) return;
  if (TICKS.includes(field.type)) field.checked = wanted;
  else if (field.multiple) for (const each of field.options) each.selected = wanted.split("\n").includes(each.value);
  else field.value = wanted ?? "";
}

function morphAttributes(element, next) {
  const theirs = (name) => name === "open" || name === "aria-invalid" || name === "aria-errormessage";
  for (const { name } of [...element.attributes]) {
    if (!next.hasAttribute(name) && !theirs(name)) element.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (element.getAttribute(name) !== value && !theirs(name)) element.setAttribute(name, value);
  }
}

function morphChildren(parent, next) {
  const spare = new Map();
  const added = (node) => node.classList?.contains("refusal") && node.hasAttribute("data-keep");
  for (const child of parent.childNodes) {
    if (added(child)) continue;
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  const pairs = [...next.childNodes].map((wanted) => {
    const [match] = wanted.nodeType === Node.ELEMENT_NODE ? (spare.get(keyOf(wanted))?.splice(0, 1) ?? []) : [];
    return [match, wanted];
  });
  // Text is placed anew, so that only elements that really changed places are moved, and lose focus.
  const sameText = pairs.length === 1 && parent.childNodes.length === 1 && parent.firstChild.isEqualNode(pairs[0][1]);
  if (sameText && !pairs[0][0]) return;
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let place = parent.firstChild;
  for (const [match, wanted] of pairs) {
    while (place && added(place)) place = place.nextSibling;
    if (match === place) place = place.nextSibling;
    else parent.insertBefore(match ?? wanted, place);
    if (match) morphElement(match, wanted);
  }
}

function morphElement(element, next) {
  if (element.hasAttribute("data-keep")) return;
  if (element.matches("textarea, select, input:not([type=hidden], [type=file])")) return morphField(element, next);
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
    morph(target, fragment.firstElementChild);
    return true;
  },
});
