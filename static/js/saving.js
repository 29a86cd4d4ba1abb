// The one way to save. htmx gathers what a form or button posts; from there it goes through the outbox as an intent.
// Its source then hears `saved` or `refused`.

import "./taps.js";
import { answered } from "./answers.js";
import { keyOf, noteDraft, wordsOf } from "./drafts.js";
import { fieldsOf, isUnsaved, knownStateOf, revert, same, savesItself, typing, valuesOf } from "./fields.js";
import { enqueue, hurry, isFailing, sendOnParting, waiting, withdraw } from "./outbox.js";
import { clearRefusal, showRefusal } from "./refusals.js";

const PAUSE = 500;
const NOT_YET = "That is not saved yet, because the server cannot be reached. It will be sent when it can be.";

const on = (type, listener) => document.addEventListener(type, listener);
// A POST that changes nothing, and is only kept out of addresses, is left to htmx.
const isIntent = (verb, source) => verb === "post" && !source.closest("[data-only-looks]");
const selfSaving = () => [...document.querySelectorAll("form")].filter(savesItself);
const isDirty = (form) => fieldsOf(form).some(isUnsaved);
const isRefused = (form) => same(form.refusedValues, valuesOf(form));
const wording = (body) => body.map(([name, value]) => [name, value instanceof File ? [value.name, value.lastModified] : value]);

let leaving = false;

function flush() {
  for (const form of selfSaving()) if (isDirty(form) && !isRefused(form)) htmx.trigger(form, "change");
}

on("htmx:confirm", (event) => {
  const { verb, elt: source } = event.detail;
  if (event.defaultPrevented || !isIntent(verb, source) || savesItself(source)) return;
  if (leaving) return event.preventDefault();
  // What was typed before a tap is saved before it, and what the tap then changes is the typist's own doing.
  flush();
  if (!source.contains(typing.field)) typing.field = null;
});

// Whether an edit says anything that the server does not have, or is not about to get.
function isNews(form, earlier, trigger) {
  if (form.querySelector("[type=file]")) return true;
  // What is on its way was sent before the choice of whose text stays, and would clash again.
  if (earlier.length && trigger?.detail?.chosen) return true;
  if (earlier.length && !form.hasAttribute("data-reset")) return !same(earlier.at(-1).values, valuesOf(form));
  if (!isDirty(form)) clearRefusal(form);
  return isDirty(form) && !(isRefused(form) && trigger?.isTrusted && trigger.type === "change");
}

// Pressing again on what has had no answer means "try again". On a plain button it does only once that has been said.
function isRetry(intent, source) {
  if (source.closest(".stepper")) return false;
  const twin = waiting.find((each) => each.path === intent.path && same(each.wording, intent.wording));
  return Boolean(twin) && (isFailing() || Boolean(source.querySelector("input:not([type=hidden]), textarea, select")));
}

on("htmx:beforeRequest", (event) => {
  const { requestConfig, etc, target } = event.detail;
  const { verb, elt: source, path, headers, formData, triggeringEvent } = requestConfig;
  if (!isIntent(verb, source)) return;
  event.preventDefault();

  const form = source.matches("form") ? source : null;
  const body = [...formData];
  const intent = {
    path: new URL(path, location.href).href,
    headers: { "HX-Request": "true", "HX-Current-URL": headers["HX-Current-URL"] },
    body,
    wording: wording(body),
    form: form && keyOf(form),
    values: form && valuesOf(form),
    words: form && wordsOf(form),
    emptied: source.hasAttribute("data-reset"),
    byItself: savesItself(source),
    local: { source, target, submitter: triggeringEvent?.submitter, swap: etc.swapOverride },
  };
  intent.isEdit = intent.byItself && !intent.emptied;
  let earlier = waiting.filter((each) => form && each.form === intent.form);

  if (intent.byItself) {
    if (!isNews(form, earlier, triggeringEvent)) return report();
    if (intent.isEdit) earlier.filter((each) => each.local && !each.tried).forEach(withdraw);
    earlier = earlier.filter((each) => waiting.includes(each));
  } else if (isRetry(intent, source)) {
    return hurry();
  } else if (earlier.length && isFailing() && fieldsOf(form).length) {
    if (!confirm("What you sent before is still waiting, and will be saved too. Send this as well?")) return;
  }
  // The server may have done what it never answered, so the same thing sent again keeps its id.
  if (same(source.unanswered?.wording, intent.wording)) intent.key = source.unanswered.key;

  if (form && !intent.emptied && fieldsOf(form).length && !formData.has("as_seen")) {
    body.push(["as_seen", JSON.stringify([valuesOf(form, knownStateOf), ...earlier.map((each) => each.values)])]);
  }
  document.querySelectorAll("[data-refuse-here]").forEach(clearRefusal);
  source.setAttribute("aria-busy", "true");
  enqueue(intent);
  // A box for one more entry is ready for the next at once.
  if (intent.byItself && intent.emptied) {
    revert(form);
    noteDraft(form);
  }
  if (isFailing()) warn();
  report();
});

// Saying how things stand

let fading;

function report(saved = false) {
  const status = document.getElementById("saving");
  const dirty = selfSaving().filter(isDirty);
  const stuck = (waiting.length && isFailing()) || dirty.some(isRefused);
  const state = stuck ? "Not saved yet" : waiting.length ? "Saving…" : saved && !dirty.length ? "Saved" : "";
  if (status.textContent !== state) status.textContent = status.dataset.state = state;
  clearTimeout(fading);
  if (state === "Saved") fading = setTimeout(report, 2000);
}

function warn(why) {
  for (const intent of waiting.filter((each) => !each.warned)) {
    intent.warned = true;
    const what = intent.byItself && intent.emptied ? NOT_YET.replace("That", `“${intent.words}”`) : NOT_YET;
    if (intent.local) showRefusal(intent.local.source, why ? `${why} It will be sent when it can be.` : what);
  }
}

// Leaving by a link waits for what is on its way, since the next page is drawn from it.

let destination, heldBack;

on("outbox:failed", ({ detail }) => {
  warn(detail.why);
  report();
  // Whoever insists may go: the next page takes up the outbox.
  if (destination && destination === heldBack) location.assign(destination);
  if (destination) heldBack = destination;
  destination = undefined;
});

on("outbox:answered", ({ detail: { intent, answer } }) => {
  const outcome = answered(intent, answer);
  report(outcome === "saved" && (intent.byItself || intent.warned));
  if (outcome === "leaving") leaving = true;
  if (outcome !== "saved") destination = undefined;
  if (destination && !waiting.length) location.assign(destination);
});

// On the window, so that the page's own scripts have had their say.
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
  flush();
  if (!waiting.length || destination === link.href) return;
  event.preventDefault();
  destination = link.href;
  hurry();
});

addEventListener("pagehide", () => {
  flush();
  sendOnParting();
});

addEventListener("pageshow", () => {
  leaving = false;
  destination = heldBack = undefined;
});

// A phone may never wake this page again. A half-typed new entry, though, waits as a draft.
on("visibilitychange", () => {
  if (!document.hidden) return hurry();
  for (const form of selfSaving()) {
    if (form.matches("[data-autosave], [hx-trigger*=input]") && isDirty(form) && !isRefused(form)) htmx.trigger(form, "change");
  }
});

on("input", ({ target: { form } }) => {
  report();
  if (!form?.hasAttribute("data-autosave")) return;
  clearTimeout(form.pause);
  form.pause = setTimeout(() => htmx.trigger(form, "change"), PAUSE);
});

for (const type of ["discarded", "morphed"]) on(type, () => document.getElementById("saving").textContent === "Saved" || report());
