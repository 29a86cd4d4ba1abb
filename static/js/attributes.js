// Both ways of setting attributes work on the same six fields, which are saved whenever they add up.

import { discard } from "./drafts.js";
import { numberIn, step } from "./numbers.js";
import { toast } from "./refusals.js";

const form = document.getElementById("scores");
const fields = [...form.querySelectorAll("input")];
const total = Number(form.dataset.total);
const array = [...new Set([...form.querySelectorAll("[data-place]")].map((button) => button.dataset.place))];

const method = (name) => document.querySelector(`[name=method][value=${name}]`);
const fieldBy = (button) => button.closest(".score").querySelector("input");
const holder = (score) => fields.find((field) => field.value === score);
const spare = () => total - fields.reduce((sum, field) => sum + numberIn(field), 0);
const isPlacing = () => fields.every((field) => !field.value || (array.includes(field.value) && holder(field.value) === field));
const empty = () => fields.filter((field) => !field.value);

function left() {
  if (empty().length) return `${empty().length} to place`;
  if (Number.isNaN(spare())) return "one is not a whole number";
  return spare() ? `${Math.abs(spare())} ${spare() > 0 ? "left to share" : "too many"}` : "";
}

function show() {
  for (const button of form.querySelectorAll("[data-place]")) {
    const held = isPlacing() && holder(button.dataset.place);
    button.setAttribute("aria-pressed", held === fieldBy(button));
    button.classList.toggle("used", Boolean(held));
  }
  document.getElementById("scores-left").textContent = left();
}

const changed = () => fields[0].dispatchEvent(new Event("input", { bubbles: true }));

function place(field, score) {
  if (!isPlacing()) for (const each of fields) each.value = "";
  const other = holder(score);
  if (other) other.value = field.value;
  field.value = score;
  if (empty().length === 1) empty()[0].value = array.find((each) => !holder(each));
}

form.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const field = fieldBy(target);
  if (!target.dataset.place) return step(field, Number(target.dataset.add));
  place(field, target.dataset.place);
  changed();
});
form.addEventListener("input", () => {
  show();
  htmx.trigger(form, "change");
});
// Until they add up, they are only a draft.
form.addEventListener("htmx:confirm", (event) => left() && event.preventDefault());
form.addEventListener("discarded", show);
form.addEventListener("submit", (event) => event.preventDefault());

method("share").addEventListener("change", () => {
  for (const field of empty()) field.value = Math.floor(total / fields.length);
  changed();
});

document.getElementById("scores-next").addEventListener("click", (event) => {
  if (!left()) return;
  event.preventDefault();
  toast(`The attributes must add up to ${total} first: ${left()}.`);
});

// A surprise replaces whatever was half placed.
document.addEventListener("saved", ({ detail }) => detail.sent.step && discard(form));

document.addEventListener("morphed", show);
show();
