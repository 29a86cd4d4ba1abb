// The editors of the nation's entries.

import { clearRefusal } from "./refusals.js";

const on = (type, listener) => document.addEventListener(type, listener);

// An entry is one line. It is a textarea only so that it wraps.
on("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".entry textarea")) return;
  event.preventDefault();
  htmx.trigger(event.target.form, "change");
});

on("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  const source = requestConfig.elt;
  // Even after a refusal, whose sentence would be hidden behind it.
  source.closest("#tables")?.close();
  // A refused choice is no typing to be saved: the list goes back to what is true.
  if (xhr.status === 422 && source.hasAttribute("data-revert")) source.reset();
  if (xhr.status === 204) document.querySelectorAll("[data-revert]").forEach(clearRefusal);
});

// Left there, the last entry's options could be tapped while the next one's load.
on("click", ({ target }) => {
  if (target.closest('[data-open="tables"]')) document.getElementById("options").replaceChildren("Fetching the table…");
});
