// The editors of the nation's entries.

import { clearRefusal, showRefusal } from "./refusals.js";

const on = (type, listener) => document.addEventListener(type, listener);

// An entry is one line. It is a textarea only so that it wraps.
on("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".entry textarea")) return;
  event.preventDefault();
  htmx.trigger(event.target.form, "change");
});

let picking;

on("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  const source = requestConfig.elt;
  // A button's refusal is no fault in what is typed, so it lasts only until the next answer.
  for (const tool of document.querySelectorAll(".entry .tool")) if (tool !== source) clearRefusal(tool);
  const tables = source.closest("#tables");
  tables?.close();
  if (tables && source.refusalNote) showRefusal(picking, source.refusalNote.textContent);
  // A refused choice is no typing to be saved: the list goes back to what is true.
  if (xhr.status === 422 && source.hasAttribute("data-revert")) source.reset();
  if (xhr.status === 204) document.querySelectorAll("[data-revert]").forEach(clearRefusal);
});

// Left there, the last entry's options could be tapped while the next one's load.
on("click", ({ target }) => {
  const opener = target.closest('[data-open="tables"]');
  if (!opener) return;
  picking = opener;
  document.getElementById("options").replaceChildren("Fetching the table…");
});
