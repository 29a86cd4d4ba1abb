// What a side does at a negotiation, beyond the forms that moves.js sends as they are.

import "./board.js";
import { sendMove } from "./moves.js";

const check = document.getElementById("check");
const choiceOf = (slip) => document.querySelector(`.own #push-${slip.dataset.demand} input`);
// The figures or skill that each side last rolled with.
const remembered = new Map();
const sides = () => document.getElementById("sides").dataset.sides;
const sidesOnArrival = sides();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-demands")) return;
  event.preventDefault();
  const listed = (kind) => [...form.querySelectorAll(`[name^="${kind}."]`)].map((field) => field.value);
  sendMove(form, { firm: listed("firm"), open: listed("open") });
});

document.getElementById("board").addEventListener("click", ({ target }) => {
  const slip = target.closest(".in-reach");
  if (!slip) return;
  choiceOf(slip).checked = true;
  choiceOf(slip).closest("dialog").showModal();
});

document.addEventListener("frame:shown", () => {
  // The page has a desk only for the sides that its reader spoke for when it was opened.
  if (sides() !== sidesOnArrival) location.reload();
  for (const slip of document.querySelectorAll("[data-demand]")) slip.classList.toggle("in-reach", Boolean(choiceOf(slip)));
  // Someone else has rolled for this side, or play has moved on.
  const form = check.querySelector("form");
  const current = form?.elements.turn.value === document.getElementById("status").dataset.turn;
  if (form && !(current && document.querySelector(`#desk_${form.dataset.side} [data-rolls]`))) check.close();
});

const figures = (form) => [...form.querySelectorAll("[name=skill], [name=rank], [name=attribute]")];

check.addEventListener("input", ({ target: { form } }) => {
  if (form) remembered.set(form.dataset.side, Object.fromEntries(figures(form).map((each) => [each.name, each.value])));
});

check.addEventListener("htmx:afterSettle", ({ target }) => {
  const form = check.querySelector("form");
  const last = target === check && remembered.get(form?.dataset.side);
  if (!last) return;
  for (const field of figures(form)) field.value = last[field.name] ?? field.value;
  figures(form)[0].dispatchEvent(new Event("input", { bubbles: true }));
});

// On a phone the dice fall below the board.
check.addEventListener("saved", () => document.getElementById("floor").scrollIntoView({ block: "nearest" }));
