// Making a move in any game on `match/page.html`: tap an action, tap a lit target, roll.
//
// `data-aim` lists a button's targets, each as {at: an element's id, move, rolls, hint}, and `data-ask` says what to do.
// `data-wager` is a move that goes straight to the dice. `data-look` is an address to open in the dialog.

import { sendMove } from "./moves.js";

const [status, hands, aiming, dialog] = ["status", "hands", "aiming", "check"].map((id) => document.getElementById(id));
let aimed;

const aimsOf = (button) => JSON.parse(button.dataset.aim);
const open = (source, address) => htmx.ajax("GET", address, { source, target: dialog, swap: "innerHTML" });

function wager(source, move) {
  open(source, `${hands.dataset.wagers}?${new URLSearchParams({ turn: status.dataset.turn, move: JSON.stringify(move) })}`);
}

function light() {
  for (const target of document.querySelectorAll(".lit[data-hint]")) {
    target.classList.remove("lit");
    target.removeAttribute("data-hint");
  }
  aiming.hidden = !aimed;
  document.body.classList.toggle("is-aiming", Boolean(aimed));
  if (!aimed) return;
  aiming.firstElementChild.textContent = aimed.ask;
  for (const { at, hint } of aimed.targets) {
    const target = document.getElementById(at);
    target?.classList.add("lit");
    target?.setAttribute("data-hint", hint ?? "");
  }
}

function aim(button) {
  aimed = button && { id: button.id, ask: button.dataset.ask, targets: aimsOf(button), turn: status.dataset.turn };
  light();
  if (!button) return;
  button.closest("dialog")?.close();
  document.dispatchEvent(new Event("aiming"));
  const first = document.querySelector(".lit[data-hint]");
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "nearest" });
}

function cancel() {
  const id = aimed?.id;
  aim();
  document.getElementById(id)?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const lit = target.closest(".lit[data-hint]");
  const button = target.closest("[data-aim], [data-wager], [data-look]");
  if (aimed && lit) {
    const { move, rolls } = aimed.targets.find(({ at }) => at === lit.id);
    aim();
    (rolls ? wager : sendMove)(lit, move);
  } else if (button?.dataset.aim) aim(button);
  else if (button?.dataset.wager) {
    button.closest("dialog")?.close();
    wager(button, JSON.parse(button.dataset.wager));
  } else if (button && !aimed) open(button, button.dataset.look);
});

aiming.lastElementChild.addEventListener("click", cancel);
document.addEventListener("keydown", ({ key }) => key === "Escape" && aimed && cancel());

document.addEventListener("frame:shown", () => {
  const button = aimed?.turn === status.dataset.turn && document.getElementById(aimed.id);
  aimed = button?.dataset?.aim ? { ...aimed, targets: aimsOf(button) } : undefined;
  light();
  // Play has moved on, so the roll that was being weighed can no longer be made.
  const turn = dialog.querySelector("form:not([aria-busy]) [name=turn]");
  if (turn && turn.value !== status.dataset.turn) dialog.close();
  // The button that had the focus has gone with its turn, so a keyboard starts again from the next one's.
  if (document.activeElement === document.body || document.activeElement.matches("[data-slides]:not(.lit)")) {
    hands.querySelector("#dock :is(.primary, .offering:enabled, .sealed button)")?.focus({ preventScroll: true });
  }
});
