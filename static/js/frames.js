// Showing a match. Frames arrive with the panels that changed, and new lines for the log.
// Around each one, `frame:before` and `frame:shown` are sent for the game's own script.
// The second also has the log's `fresh` lines.

import { callPlayer } from "./attention.js";
import { morph } from "./morph.js";

// A game of blows gives each one longer than a card needs.
const PACE = document.body.matches(".arena") ? 1800 : 900;
const MOST_LINES = 200;

const status = document.getElementById("status");
const log = document.getElementById("log");
const latest = document.getElementById("latest");
const said = (line) => line?.querySelector(".said").textContent;
const story = (line) => [...line.querySelectorAll(".event, q")].map((part) => part.textContent);
const queue = [];
let holding;

latest.textContent = said(log.lastElementChild);

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

function showLog({ log: html, whole }) {
  const lines = parse(html);
  const seen = Number(status.dataset.version);
  const fresh = lines.filter((line) => Number(line.dataset.version) > seen);
  if (whole || document.hidden) for (const line of fresh) line.classList.add("missed");
  if (whole) {
    for (const line of lines) if (document.getElementById(line.id)?.classList.contains("missed")) line.classList.add("missed");
    log.replaceChildren(...lines);
  } else log.append(...fresh);
  while (log.children.length > MOST_LINES) log.firstElementChild.remove();

  if (fresh.length) speak(fresh, whole);
  return fresh;
}

function speak(fresh, whole) {
  const spoken = document.getElementById("spoken");
  const words = fresh.flatMap((line) => [said(line), ...(whole ? [] : story(line))]);
  spoken.append(Object.assign(document.createElement("p"), { textContent: words.join(" ") }));
  while (spoken.children.length > 20) spoken.firstElementChild.remove();
  const telling = fresh.findLast((line) => line.matches(".play, .gm, .taken")) ?? fresh.at(-1);
  const missed = whole && fresh.length > 1 ? `You missed ${fresh.length} lines. ` : "";
  latest.textContent = missed + said(telling);
}

function show(frame) {
  document.dispatchEvent(new CustomEvent("frame:before", { detail: frame }));
  for (const [id, html] of Object.entries(frame.panels)) {
    const panel = document.getElementById(id);
    if (panel) morph(panel, parse(html)[0]);
  }
  const fresh = showLog(frame);
  Object.assign(status.dataset, { version: frame.version, turn: frame.turn, beat: frame.beat });
  status.classList.toggle("yours", frame.awaited);
  callPlayer(frame);
  document.dispatchEvent(new CustomEvent("frame:shown", { detail: { ...frame, fresh } }));
}

// Bots move at once on the server. Their frames wait here, so that a person can follow them.
function drain(hurry = false) {
  clearTimeout(holding);
  holding = undefined;
  while (queue.length) {
    if (queue[0].paced && !hurry && !document.hidden) {
      queue[0].paced = false;
      holding = setTimeout(drain, PACE);
      break;
    }
    show(queue.shift());
  }
  document.body.classList.toggle("catching-up", queue.length > 0);
}

document.addEventListener("socket:frame", ({ detail: frame }) => {
  queue.push(frame);
  const hurry = frame.whole || queue.length > 15;
  if (hurry || !holding) drain(hurry);
});

document.addEventListener("frame:next", () => {
  if (queue.length) queue[0].paced = false;
  drain();
});

// What was missed stays marked until the player next does something.
document.addEventListener("socket:answer", () => {
  for (const line of log.querySelectorAll(".missed")) line.classList.remove("missed");
});
