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

for (const type of ["saved", "refused"]) {
  on(type, ({ target: source }) => {
    // A tool's or a list's refusal is no fault in what is typed, so it lasts only until the next answer.
    for (const tool of document.querySelectorAll(".entry .tool, .entry form:has(select)")) {
      if (tool !== source && (type === "saved" || tool.matches(".tool")) && !tool.refusalNote?.querySelector("button")) clearRefusal(tool);
    }
    const tables = source.closest("#tables");
    tables?.close();
    if (tables && source.refusalNote) showRefusal(picking, source.refusalNote.textContent);
  });
}

// Left there, the last entry's options could be tapped while the next one's load.
on("click", ({ target }) => {
  const opener = target.closest('[data-open="tables"]');
  if (!opener) return;
  picking = opener;
  document.getElementById("options").replaceChildren("Fetching the table…");
});
