// The line of a card: asking for another, and never losing one that the player wrote.

import { know } from "./fields.js";
import { about } from "./moves.js";

const dialog = document.getElementById("dialog");
const field = (name) => dialog.querySelector(`#telling [name=${name}]`);
const suggestion = () => dialog.querySelector("#suggestion");
// The suggestion that was last put in the fields. Whatever differs from it is the player's own.
let given = {};

const isUntouched = (name) => !field(name) || ["", given[name]].includes(field(name).value.trim());

function take() {
  given = { ...suggestion().dataset };
  for (const name of ["story", "title"]) {
    if (!field(name)) continue;
    field(name).value = given[name];
    // A suggestion is no draft, and nobody would miss it.
    know(field(name), given[name]);
    field(name).dispatchEvent(new Event("input", { bubbles: true }));
  }
  suggestion().classList.remove("waiting");
}

// A player's own line has nobody in it who could come back, unless they say who.
function askWho() {
  const box = dialog.querySelector("#who");
  if (!box) return;
  const { value } = field("story");
  if (field("title")) field("title").required = Boolean(value.trim());
  box.hidden = !value.trim() || Boolean(field("part")?.value) || (given.who ? value.includes(given.who) : value === given.story);
  field("who").disabled = box.hidden;
}

function another() {
  const form = dialog.querySelector("#telling");
  const values = { ...about(form), part: field("part")?.value ?? "", another: "on" };
  htmx.ajax("POST", "card/", { source: form.querySelector("#another"), target: suggestion(), swap: "outerHTML", values });
}

dialog.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!suggestion()) return;
  if (target === dialog) given = { ...suggestion().dataset };
  else if (target !== suggestion()) return;
  else if (suggestion().dataset.story && isUntouched("story") && isUntouched("title")) take();
  else if (suggestion().dataset.story) suggestion().classList.add("waiting");
  askWho();
});

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("#another")) another();
  else if (target.closest("[data-take]")) {
    take();
    field("story").focus();
  }
});

dialog.addEventListener("change", ({ target }) => target === field("part") && another());
dialog.addEventListener("input", askWho);
