// Watching any game on `match/page.html` or `match/screen.html`.
// Whatever has `data-slides` glides to its new place. The log's fresh lines take the stage, under the `#spotlight`
// if that has a new `data-key`. Whatever has `data-arrives` is scrolled to when it first appears.

import "./frames.js";

const ON_STAGE = 4200;
const LINGER = 60_000;

const TELLING = ".play, .fall, .learned, .maneuver, .gm";
const MOST_TOLD = 4;

const [ground, limelight, caption] = ["ground", "limelight", "caption"].map((id) => document.getElementById(id));
const forRoom = document.body.matches(".for-room");
const pieces = () => [...ground.querySelectorAll("[data-slides]")];
const staged = () => document.getElementById("spotlight").dataset.key;
let before = new Map();
let wasStaged, hadArrived, timer, leaving;

// All are measured before any is moved, or each would have the page laid out again.
function places() {
  const boxes = pieces().map((piece) => [piece.id, piece.getBoundingClientRect()]);
  return new Map(boxes.map(([id, { x, y }]) => [id, { x, y: y + scrollY }]));
}

function clearStage() {
  clearTimeout(timer);
  limelight.hidden = true;
}

function retold(line) {
  const words = line.querySelector(".said").cloneNode(true);
  words.className = `told ${line.classList[0]}`;
  return words;
}

function takeStage(lines, rolled) {
  clearStage();
  limelight.classList.toggle("rolled", rolled);
  // Where there is more than there is room for, whoever falls is told first.
  const told = [...lines.filter((line) => !line.matches(".fall")), ...lines.filter((line) => line.matches(".fall"))].slice(-MOST_TOLD);
  caption.replaceChildren(...lines.filter((line) => told.includes(line)).map(retold));
  // Once the browser has seen it hidden, its dice are thrown again.
  void getComputedStyle(limelight).display;
  limelight.hidden = false;
  timer = setTimeout(clearStage, forRoom ? 2 * ON_STAGE : ON_STAGE);
}

// Nobody scrolls the room's screen, so a crowded board shrinks to fit it.
function fitRoom() {
  for (let zoom = 1; zoom > 0.4; zoom -= 0.05) {
    ground.firstElementChild.style.zoom = zoom;
    if (ground.scrollHeight <= ground.clientHeight + 1) break;
  }
}

function slide() {
  const after = places();
  for (const piece of pieces()) {
    const [from, to] = [before.get(piece.id), after.get(piece.id)];
    if (!from) piece.animate({ opacity: [0, 1], scale: [0.6, 1] }, { duration: 400, easing: "ease-out" });
    else if (Math.hypot(from.x - to.x, from.y - to.y) > 2) {
      piece.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
    }
  }
}

document.addEventListener("frame:before", () => {
  before = places();
  wasStaged = staged();
  hadArrived = ground.querySelector("[data-arrives]");
});

document.addEventListener("frame:shown", ({ detail: { whole, fresh, awaited } }) => {
  if (forRoom) fitRoom();
  if (!hadArrived) ground.querySelector("[data-arrives]")?.scrollIntoView({ block: "nearest" });
  const [lines, rolled] = [fresh.filter((line) => line.matches(TELLING)), Boolean(staged()) && staged() !== wasStaged];
  // A round in which everybody has moved at once is seen on the board, and in no other way.
  if (!whole && !forRoom && awaited && rolled && ground.querySelector("[data-all-at-once]")) scrollTo({ top: 0 });
  if (whole) clearStage();
  else if (lines.length || (rolled && document.getElementById("spotlight").textContent.trim())) takeStage(lines, rolled);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) slide();
});

// A tap on the stage hurries on to whatever is waiting for it.
limelight.addEventListener("click", () => {
  clearStage();
  document.dispatchEvent(new Event("frame:next"));
});
document.addEventListener("aiming", clearStage);

if (forRoom) {
  addEventListener("resize", fitRoom);
  // The room reads the result, and then its screen goes back to the campaign.
  document.addEventListener("morphed", () => {
    if (document.querySelector("#aside[data-over]")) leaving ??= setTimeout(() => location.reload(), LINGER);
  });
}
