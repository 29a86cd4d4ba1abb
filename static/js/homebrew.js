// The rules editor: its form, the names that it suggests, and a spreadsheet's upload.

import { discard } from "./drafts.js";

import { bare } from "./words.js";

const MOST_SUGGESTIONS = 8;
const roomBeside = matchMedia("(min-width: 58rem)");
const editor = document.getElementById("editor");

// What follows the last comma or "or" is the name being typed.
const TYPING = /^(.*(?:,|\sor\s))?\s*(.*)$/i;

function suggest(field) {
  const [, settled = "", typing] = field.value.match(TYPING);
  const terms = JSON.parse(field.dataset.terms).filter((term) => !bare(field.value).includes(bare(term)));
  const begun = typing ? terms.filter((term) => bare(term).startsWith(bare(typing))) : [];
  const before = begun.length || !typing ? settled.trim() : `${field.value.trim()},`;
  const buttons = (begun.length ? begun : terms).slice(0, MOST_SUGGESTIONS).map((term) => {
    const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1, textContent: term });
    button.addEventListener("click", () => {
      field.value = `${before} ${term}`.trim();
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return button;
  });
  const row = field.nextElementSibling;
  row.replaceChildren(...buttons);
  for (const wrapped of buttons.filter((button) => button.offsetTop > buttons[0].offsetTop)) wrapped.remove();
}

let unsaved = false;
let lost = false;

// The entry in hand stays lit and in view, though the form narrows the tree and a save may move it.
function follow() {
  for (const lit of document.querySelectorAll(".in-hand")) lit.classList.remove("in-hand");
  const entry = document.getElementById(editor.querySelector("[data-about]")?.dataset.about);
  const offer = entry?.querySelector(".offer") ?? entry;
  offer?.classList.add("in-hand");
  if (!offer || !lost) return;
  offer.scrollIntoView({ block: "nearest" });
  lost = false;
}

function find() {
  lost = true;
  follow();
}

if (editor) document.addEventListener("morphed", follow);
editor?.addEventListener("close", find);

editor?.addEventListener("htmx:afterSwap", () => {
  if (!editor.open) editor[roomBeside.matches ? "show" : "showModal"]();
  editor.querySelectorAll("[data-terms]").forEach(suggest);
  const question = editor.querySelector(".unknown select");
  unsaved = Boolean(question);
  (question ?? editor.querySelector("[name=name]")).focus();
  find();
});

editor?.addEventListener("saved", ({ detail }) => detail.status === 204 && editor.close());

// A suggestion shows only while its field has the focus, so pressing one must not take that away.
editor?.addEventListener("mousedown", (event) => event.target.closest(".terms") && event.preventDefault());

// Beside the form the tree can still be tapped, which would replace what has been typed.
editor?.addEventListener("htmx:beforeSwap", (event) => {
  const replacing = editor.open && unsaved && event.detail.requestConfig.verb === "get";
  if (!replacing) return;
  if (confirm("Leave the form without saving it?")) discard(editor.querySelector("form"));
  else event.preventDefault();
});

editor?.addEventListener("input", ({ target }) => {
  unsaved = true;
  if (target.dataset.terms) suggest(target);
  if (target.name === "kind" && target.form.elements.cost) {
    const free = target.value !== "Profession";
    Object.assign(target.form.elements.cost, { disabled: free, value: free ? "" : "1", placeholder: free ? "Free" : "" });
  }
});

// A browser says nothing when the same file is chosen again, as it is once it has been mended.
const upload = document.getElementById("upload");
upload?.addEventListener("saved", () => {
  upload.reset();
  document.addEventListener("morphed", () => document.getElementById("preview-title")?.focus(), { once: true });
});
upload?.addEventListener("refused", () => {
  upload.reset();
  // Whatever stopped this file, even on its way, the last one's preview must not pass for it.
  if (document.getElementById("preview")) htmx.trigger("#cancelling", "submit");
});
