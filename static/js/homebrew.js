// The rules editor: its form, the names that it suggests, and a spreadsheet's upload.

const MOST_SUGGESTIONS = 8;
const roomBeside = matchMedia("(width >= 58rem)");
const editor = document.getElementById("editor");

// What follows the last comma or "or" is the name being typed.
const TYPING = /^(.*(?:,|\sor\s))?\s*(.*)$/i;

function suggest(field) {
  const [, settled = "", typing] = field.value.match(TYPING);
  const terms = JSON.parse(field.dataset.terms).filter((term) => !field.value.includes(term));
  const begun = typing ? terms.filter((term) => term.replace('"', "").toLowerCase().startsWith(typing.toLowerCase())) : [];
  const before = begun.length || !typing ? settled.trim() : `${field.value.trim()},`;
  const buttons = (begun.length ? begun : terms).slice(0, MOST_SUGGESTIONS).map((term) => {
    const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1, textContent: term });
    button.addEventListener("click", () => {
      field.value = `${before} ${term}`.trim();
      field.focus();
      suggest(field);
    });
    return button;
  });
  const row = field.nextElementSibling;
  row.replaceChildren(...buttons);
  for (const wrapped of buttons.filter((button) => button.offsetTop > buttons[0].offsetTop)) wrapped.remove();
}

let unsaved = false;

editor?.addEventListener("htmx:afterSwap", () => {
  if (!editor.open) editor[roomBeside.matches ? "show" : "showModal"]();
  editor.querySelectorAll("[data-terms]").forEach(suggest);
  const question = editor.querySelector(".unknown select");
  unsaved = Boolean(question);
  (question ?? editor.querySelector("[name=name]")).focus();
});

editor?.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status === 204) editor.close();
});

// Beside the form the tree can still be tapped, which would replace what has been typed.
editor?.addEventListener("htmx:beforeSwap", (event) => {
  const replacing = editor.open && unsaved && event.detail.requestConfig.verb === "get";
  if (replacing && !confirm("Leave the form without saving it?")) event.preventDefault();
});

editor?.addEventListener("input", ({ target }) => {
  unsaved = true;
  if (target.dataset.terms) suggest(target);
  if (target.name === "kind") {
    const free = target.value !== "Profession";
    Object.assign(target.form.elements.cost, { disabled: free, value: free ? "" : "1", placeholder: free ? "Free" : "" });
  }
});

// A browser says nothing when the same file is chosen again, as it is once it has been mended.
document.getElementById("upload")?.addEventListener("htmx:afterRequest", ({ currentTarget, detail }) => {
  currentTarget.reset();
  if (detail.successful) document.addEventListener("morphed", () => document.getElementById("preview-title")?.focus(), { once: true });
});
