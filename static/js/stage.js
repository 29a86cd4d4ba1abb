// A played card takes the stage. All that it shows is in its line of the log, so the server sends nothing more.

import { fit } from "./fitting.js";
import "./reactions.js";
import { make } from "./refusals.js";

// In milliseconds: a look at the card, and then some 200 words a minute.
const GLANCE = 2500;
const A_LETTER = 50;
const STALE = 45_000;
const MOST_WAITING = 4;
const VERBS = { C: "Blocked", H: "Romance", S: "Upheaval", D: "A lucky escape", X: "The world turns over" };

const byId = (id) => document.getElementById(id);
const [stage, staged, felt, next, wish] = ["stage", "staged", "felt", "stage-next", "staging"].map(byId);
const forRoom = document.body.matches(".screen");
const storyIn = (line) => line?.querySelector("q");
let waiting = [];
let current, timer;

function part(tag, className, ...children) {
  const element = make(tag, { className, dir: "auto" });
  element.append(...children);
  return element;
}

const sheetOf = (life) => felt.querySelector(`[data-life="${life}"]`);
const nameOn = (sheet) => [...(sheet?.querySelector("h3").cloneNode(true).childNodes ?? [])];

// A player reads what an event did to the life that they hold, and whoever holds none reads every life.
function fallout(line, held) {
  const lives = [...line.querySelectorAll("[data-life]")].filter((each) => !held || each.dataset.life === held);
  const told = lives.map((each) => part("p", "", sheetOf(each.dataset.life)?.querySelector(".likeness").cloneNode() ?? "", each.textContent));
  return told.length ? part("div", "lives", ...told) : "";
}

function draw() {
  const line = byId(current.id);
  const code = line.querySelector(".pip").dataset.played;
  const [player, template, character] = [...line.querySelectorAll(".said bdi")].map((each) => each.cloneNode(true));
  const suit = code.at(-1);
  const card = part("div", `card suit-${suit}`, part("span", "corner", suit === "X" ? "" : code.slice(0, -1)), part("span", "mark"));
  card.setAttribute("aria-hidden", "true");
  const event = line.querySelector(".event")?.textContent.slice(0, -1);
  const target = current.target ? nameOn(sheetOf(current.target)) : [character ?? (suit === "D" ? "another card" : "everyone")];
  stage.className = `suit-${suit}`;
  staged.replaceChildren(
    card,
    part("p", "by", player, " plays on ", ...target),
    part("h2", "", ...(event ? [event] : [VERBS[suit], ...(template ? [": ", template] : [])])),
    part("p", "told", storyIn(line).textContent),
    fallout(line, current.held),
  );
  card.dir = staged.children[1].dir = "ltr";
  fit(staged, forRoom ? 0.5 : 0.84);
}

// Lit targets and dialogs come first. What is played meanwhile waits for them.
const isBusy = () => Boolean(document.querySelector(".aim, dialog[open]"));

function leave() {
  clearTimeout(timer);
  current = undefined;
  cue();
}

function linger() {
  const isAttended = stage.contains(document.activeElement) && document.activeElement.matches(":focus-visible");
  if (isAttended) timer = setTimeout(linger, GLANCE);
  else leave();
}

function cue() {
  const hadFocus = stage.contains(document.activeElement);
  waiting = waiting.filter((each) => Date.now() - each.at < STALE).slice(-MOST_WAITING);
  const enters = !current && !isBusy() && (current = waiting.shift());
  stage.hidden = !current;
  if (next) Object.assign(next, { hidden: !waiting.length, textContent: `${waiting.length} more` });
  if (enters) {
    draw();
    staged.firstChild.classList.add("entering");
    staged.scrollTop = 0;
    timer = setTimeout(linger, GLANCE + A_LETTER * Math.min(staged.textContent.length, 500));
  }
  if (hadFocus && stage.hidden) document.querySelector("#dock button")?.focus({ preventScroll: true });
}

function clear() {
  waiting = [];
  leave();
}

function entry(line) {
  const laid = byId(`laid-${line.querySelector(".pip").dataset.played}`);
  const [target, held] = [laid?.closest(".leaf"), felt.querySelector(".mine .leaf")].map((sheet) => sheet?.dataset.life);
  return { id: line.id, at: Date.now(), target, held, hadStory: Boolean(storyIn(line).textContent) };
}

// A card that was taken back or rewound has no story in the log, and one that was struck has lost its words.
function stands({ id, hadStory }) {
  const story = storyIn(byId(id));
  return Boolean(story && (story.textContent || !hadStory));
}

document.addEventListener("frame:shown", ({ detail: { whole, fresh } }) => {
  if (!whole && !document.hidden && (wish?.checked ?? true)) waiting.push(...fresh.filter((line) => line.matches(".play") && storyIn(line)).map(entry));
  waiting = waiting.filter(stands);
  if (current && !stands(current)) return leave();
  if (current && whole) draw();
  cue();
});

document.addEventListener("aiming", () => (current && isBusy() ? leave() : cue()));
document.addEventListener("close", cue, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && current && !isBusy() && clear(), true);

stage.addEventListener("click", ({ target }) => {
  if (target.closest("#stage-away")) clear();
  else if (!target.closest(".reactions")) leave();
});

if (wish) {
  wish.checked = localStorage.getItem("stage") !== "false";
  wish.addEventListener("change", () => {
    localStorage.setItem("stage", wish.checked);
    clear();
  });
}
