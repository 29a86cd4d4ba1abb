// Playing a card: tap it, tap a lit target, confirm. The server marks each target with the lowest card it takes.

import "./felt.js";
import { about } from "./moves.js";
import { toast } from "./refusals.js";

const HINTS = {
  c: "Now tap the sheet to block.",
  h: "Now tap the sheet to force.",
  d: "Now tap a lit card to cancel it.",
  s: "Now tap the middle of the table.",
  x: "Now tap the middle of the table.",
};

const byId = (id) => document.getElementById(id);
const [dialog, felt, status] = [byId("dialog"), byId("felt"), byId("status")];
let chosen = null;
let holds = byId("holding")?.dataset.holds;

function targetsOf(card) {
  const { suit, value } = card.dataset;
  const prompt = byId("prompt").classList;
  const announcing = ["task-announce", "task-announced", "task-finished"].some((task) => prompt.contains(task));
  if (prompt.contains("task-paused") || (announcing && suit !== "x")) return [];
  const takes = `data-takes-${suit}`;
  return [...felt.querySelectorAll(`[${takes}]`)].filter((target) => Number(value) >= Number(target.getAttribute(takes)));
}

function light() {
  const focused = document.activeElement.closest(".aim")?.parentElement;
  for (const aim of felt.querySelectorAll(".aim")) aim.remove();
  const hand = [...byId("hand").children];
  const card = hand.find((each) => each.dataset.card === chosen);
  for (const each of hand) {
    each.setAttribute("aria-pressed", each === card);
    each.classList.toggle("idle", !targetsOf(each).length);
  }
  byId("latest").dataset.hint = card ? HINTS[card.dataset.suit] : "";
  for (const target of card ? targetsOf(card) : []) {
    const aim = Object.assign(document.createElement("button"), { type: "button", className: "aim" });
    const { verb, suit } = card.dataset;
    aim.append(Object.assign(document.createElement("span"), { textContent: verb }));
    aim.setAttribute("aria-label", "sx".includes(suit) ? verb : `${verb} ${target.dataset.label}`);
    target.append(aim);
    if (target === focused) aim.focus();
  }
}

function choose(card) {
  chosen = chosen === card?.dataset.card ? null : card?.dataset.card;
  light();
  const first = felt.querySelector(".aim");
  if (first) first.focus();
  else if (chosen) {
    toast("That card has nothing to be played on just now.");
    choose(null);
  }
  document.dispatchEvent(new Event("aiming"));
}

const ask = (values) => htmx.ajax("POST", "card/", { source: felt, target: dialog, swap: "innerHTML", values });

document.addEventListener("click", ({ target }) => {
  const aimed = target.closest(".aim")?.parentElement;
  const story = target.closest("[data-story]");
  if (target.closest(".held")) choose(target.closest(".held"));
  else if (aimed) ask({ card: chosen, character: aimed.dataset.character ?? "", on: aimed.dataset.card ?? "" });
  else if (story) htmx.ajax("GET", `story/${story.dataset.story}/`, { source: felt, target: dialog, swap: "innerHTML" });
  else if (target.closest("[data-surprise]")) {
    const offers = dialog.querySelectorAll("form[data-choice]");
    offers[Math.floor(Math.random() * offers.length)]?.requestSubmit();
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !chosen || dialog.open) return;
  byId(`held-${chosen}`)?.focus();
  choose(null);
});

// A heart's Profession is chosen first, and then the card is confirmed like any other.
dialog.addEventListener("submit", (event) => {
  if (!event.target.closest("#forcing")) return;
  event.preventDefault();
  ask({ ...about(event.target), template: new FormData(event.target).get("template") });
});

dialog.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  byId("dialog-title").focus();
  dialog.dispatchEvent(new Event("morphed", { bubbles: true }));
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  choose(null);
  if (document.activeElement === document.body) byId("dock").querySelector("button")?.focus({ preventScroll: true });
});

function offerRewrites() {
  for (const story of byId("log").querySelectorAll("q:not(:has(+ button))")) {
    if (story.dataset.author !== status.dataset.me && !("gm" in status.dataset)) continue;
    const button = Object.assign(document.createElement("button"), { className: "small quiet", textContent: "Rewrite" });
    button.dataset.story = story.dataset.beat;
    story.after(button);
  }
}

// A dialog has no move left to make once the cards are done or rewound, or its seat has gone to someone else.
// One that rewrites a story names no turn, and the GM's controls keep themselves current.
function isOutdated(turn, unseated) {
  if (!turn) return false;
  if (byId("prompt").classList.contains("task-watch-done")) return true;
  return !byId("steering") && (unseated || turn.split(".")[0] !== status.dataset.turn.split(".")[0]);
}

document.addEventListener("frame:shown", () => {
  light();
  offerRewrites();
  if (byId("steer-again")) htmx.trigger("#steer-again", "again");
  const now = byId("holding")?.dataset.holds;
  if (now && holds && now !== holds) {
    const [name, life] = ["h3", ".so-far"].map((part) => felt.querySelector(`.mine ${part}`).textContent.trim());
    toast(`You now hold ${name}: ${life}.`);
  }
  if (isOutdated(dialog.querySelector("[data-turn]")?.dataset.turn, Boolean(holds && !now))) dialog.close();
  holds = now;
});
