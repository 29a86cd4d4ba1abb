// What fingers do by accident: a double tap is one tap, and Enter destroys nothing.

import { newId } from "./shelf.js";

const DOUBLE_TAP = 400;
const FINGER = 12;
const ACTS = "button[hx-post], button[data-move], form:is([hx-post], [data-choice], [data-demands]) button:not([type=button])";

const on = (type, listener) => addEventListener(type, listener, true);

let last = { at: -Infinity };
let byFinger = false;

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  last.at = event.timeStamp;
}

on("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"));

// By the second tap the page may have changed, and something else may lie under the finger.
on("click", (event) => {
  const button = event.target.closest?.(ACTS);
  const { timeStamp: at, clientX: x, clientY: y, detail: clicks } = event;
  const soon = at - last.at < DOUBLE_TAP;
  const sameSpot = clicks > 0 && Math.hypot(x - last.x, y - last.y) < FINGER;
  if (soon && (button === last.button || (sameSpot && (byFinger || clicks > 1)))) return swallow(event);
  // A stepper is there to be tapped quickly.
  if (button && !button.closest(".stepper")) last = { at, x, y, button };
});

// After a refusal, or a change to the form, the next tap is meant.
for (const type of ["input", "refusal"]) on(type, () => (last = { at: -Infinity }));

// Enter presses a form's first button. It may do so only if that is harmless, and is the main one.
on("keydown", (event) => {
  const { key, target, repeat } = event;
  if (key !== "Enter" || !target.matches?.("input") || !target.form) return;
  const buttons = [...target.form.querySelectorAll("button:not([type=button])")];
  const main = buttons.find((each) => each.matches(".primary")) ?? buttons[0];
  if (repeat || buttons[0]?.matches(".danger") || main !== buttons[0]) event.preventDefault();
});

// A plain form has no outbox. Its intent lasts until it is changed, or its page is come back to.
on("submit", ({ target: form }) => {
  if (!form.matches("[method=post]") || form.querySelector("[name=intent]")) return;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "intent", value: newId() }));
});
on("input", ({ target }) => target.form?.querySelector("[name=intent]")?.remove());
on("pageshow", () => document.querySelectorAll("[name=intent]").forEach((each) => each.remove()));
