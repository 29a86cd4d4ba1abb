// Unsaved typing outlives leaving the page, Back, a reload, and the loss of its field.

import { assign, fieldsOf, isTyped, isUnsaved, know, knownStateOf, revert, same, savesItself, typing, valuesOf } from "./fields.js";
import { button, clearRefusal, make } from "./refusals.js";
import { shelf } from "./shelf.js";
import { keepStray } from "./strays.js";

const FORMS = "form:is([hx-post], [method=post], [data-choice], [data-demands])";
// Hidden fields that differ from one visit to the next, though the form is the same.
const PASSING = ["csrfmiddlewaretoken", "intent", "as_seen", "seed", "turn", "revision", "mechanic"];

const on = (type, listener) => document.addEventListener(type, listener, true);
const drafts = shelf("draft", 30);
const here = () => location.pathname + location.search;
const met = new WeakSet();
// Each form that has a draft, with the key that it is under.
const drafted = new Map();

export function keyOf(form) {
  const address = new URL(form.getAttribute("hx-post") ?? form.getAttribute("action") ?? "", location.href).pathname;
  const about = form.hasAttribute("hx-post") ? "" : form.closest("[data-about]")?.dataset.about;
  const hidden = [...form.querySelectorAll("[type=hidden]")].filter(({ name }) => !PASSING.includes(name));
  return [address, about, form.getAttribute("id"), fieldsOf(form)[0]?.name, ...hidden.map(({ value }) => value)].join(" ");
}

// What its typist would miss. A figure alone is not worth a banner.
export function wordsOf(form) {
  const typed = fieldsOf(form).filter((field) => isTyped(field) && field.value.trim() && (isUnsaved(field) || field === typing.field));
  return typed.some((field) => /\p{L}/u.test(field.value)) ? typed.map((field) => field.value).join("\n") : "";
}

export function noteDraft(form) {
  const earlier = drafts.get(drafted.get(form));
  drafts.drop(drafted.get(form));
  drafted.delete(form);
  const unsaved = fieldsOf(form).filter(isUnsaved);
  if (!(savesItself(form) ? unsaved.length : unsaved.some(isTyped))) return form.querySelector(".draft")?.remove();
  const only = (values) => Object.fromEntries(unsaved.map(({ name }) => [name, values[name]]));
  drafted.set(form, keyOf(form));
  drafts.put(keyOf(form), {
    values: only(valuesOf(form)),
    seen: only(valuesOf(form, knownStateOf)),
    words: wordsOf(form),
    // A dialog that is fetched on demand is no loss while it is absent.
    page: form.servedWithPage ? (earlier?.page ?? here()) : "",
  });
}

// The server has these values now. The form may be on another page, or may have been typed in since.
export function noteSaved(key, form, values, emptied) {
  if (form) {
    if (!emptied) assign(form, values, know);
    else if (same(valuesOf(form), values)) revert(form);
    if (!savesItself(form) && form.contains(typing.field)) typing.field = null;
    return noteDraft(form);
  }
  const draft = drafts.get(key);
  if (!draft) return;
  if (Object.entries(draft.values).every(([name, list]) => same(list, values[name]))) drafts.drop(key);
  else if (!emptied) drafts.put(key, { ...draft, seen: { ...draft.seen, ...values } });
}

export function discard(form) {
  revert(form);
  clearRefusal(form);
  if (form.contains(typing.field)) typing.field = null;
  noteDraft(form);
  form.dispatchEvent(new Event("discarded", { bubbles: true }));
}

// Text that was refused after its page had been left comes back by a banner, and not a second time as a draft.
export const dropDraft = (key) => drafts.drop(key);

function restore(form, { key, values, seen }) {
  const served = valuesOf(form);
  const only = (all) => Object.fromEntries(Object.entries(all).filter(([name]) => !same(values[name], served[name])));
  assign(form, only(values));
  assign(form, only(seen), know);
  drafted.set(form, key);
  noteDraft(form);
  if (!drafted.has(form)) return;
  for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  for (const field of fieldsOf(form).filter(isUnsaved)) field.dispatchEvent(new Event("input", { bubbles: true }));
  if (savesItself(form)) return htmx.trigger(form, "change");
  const note = make("p", { className: "draft", textContent: "Not sent yet: this is how you left it. " });
  note.toggleAttribute("data-added", true);
  note.append(button("Discard", () => discard(form)));
  form.append(note);
}

function meet(form, servedWithPage) {
  met.add(form);
  form.servedWithPage = servedWithPage;
  // On Back a browser would put old values into the fields, and they would be saved over newer ones.
  if (form.hasAttribute("hx-post")) form.setAttribute("autocomplete", "off");
  // A form that comes back with a question holds typing, and says what it was typed over.
  if (form.dataset.seen) {
    assign(form, JSON.parse(form.dataset.seen), know);
    return noteDraft(form);
  }
  const draft = drafts.get(keyOf(form));
  if (draft) restore(form, draft);
}

const GONE = "That field has gone: someone may have removed it.";

function follow() {
  const { field } = typing;
  const orphans = [...drafted].filter(([form]) => !form.isConnected);
  const left = field && !field.isConnected && { form: typing.form, caret: [field.selectionStart, field.selectionEnd] };
  for (const form of document.querySelectorAll(FORMS)) if (!met.has(form)) meet(form, !form.closest("dialog"));
  const heirOf = (gone) => [...document.querySelectorAll(FORMS)].find((form) => keyOf(form) === (drafted.get(gone) ?? typing.key));
  if (left) {
    const twin = heirOf(left.form) && fieldsOf(heirOf(left.form)).find(({ name }) => name === field.name);
    if (!twin) keepStray(GONE, (!left.form.isConnected && wordsOf(left.form)) || field.value.trim());
    else if (document.activeElement === document.body) {
      twin.focus({ preventScroll: true });
      if (left.caret[0] !== null) twin.setSelectionRange(...left.caret);
    }
    typing.field = twin ?? null;
  }
  for (const [form, key] of orphans) {
    if (!heirOf(form)) {
      keepStray(GONE, wordsOf(form));
      drafts.drop(key);
    }
    drafted.delete(form);
  }
  for (const [form, key] of [...drafted]) {
    const lost = Object.entries(drafts.get(key)?.values ?? {}).filter(([name]) => !form.elements.namedItem(name));
    if (!lost.length) continue;
    keepStray(GONE, lost.flatMap(([, values]) => values).filter((value) => value !== "on").join("\n"));
    noteDraft(form);
  }
}

// For a page that is about to be reloaded because all that it showed has gone.
export function rescueAll() {
  for (const form of new Set([...drafted.keys(), typing.field?.form])) if (form) keepStray(GONE, wordsOf(form));
  for (const key of drafted.values()) drafts.drop(key);
  drafted.clear();
  for (const form of document.querySelectorAll(FORMS)) revert(form);
}

on("input", ({ target, isTrusted }) => {
  const form = target.closest(FORMS);
  if (!form) return;
  const words = isTrusted && isTyped(target) && target.inputMode !== "numeric";
  if (words) Object.assign(typing, { field: target, form, key: keyOf(form), at: Date.now() });
  noteDraft(form);
});

// Losing the window, or being taken out of the page, is not leaving the field.
on("focusout", ({ target }) =>
  setTimeout(() => {
    if (target === typing.field && target.isConnected && target !== document.activeElement) typing.field = null;
  }),
);

on("cancel", ({ target }) => target.matches("dialog") && target.querySelectorAll(FORMS).forEach(discard));
on("click", ({ target }) => target.closest("[data-dismiss]")?.closest("dialog").querySelectorAll(FORMS).forEach(discard));

// A plain form's answer is another page, which shows the typing again if it was refused.
on("submit", ({ target }) => target.matches("[method=post]") && drafts.drop(keyOf(target)));

// By then the page's own scripts are listening.
document.addEventListener("DOMContentLoaded", () => {
  for (const form of document.querySelectorAll(FORMS)) meet(form, true);
  for (const { key, page, words } of drafts.all()) {
    if (page !== here() || [...drafted.values()].includes(key)) continue;
    keepStray(GONE, words);
    drafts.drop(key);
  }
  new MutationObserver(follow).observe(document.body, { childList: true, subtree: true });
});
