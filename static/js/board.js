// A negotiation's board: each demand slides from where it lay to where it lies now.

import "./frames.js";

const DICE_SETTLE = 700;
const LINGER = 60_000;

const board = document.getElementById("board");
const forRoom = document.body.matches(".for-room");
const slips = () => [...board.querySelectorAll("[data-demand]")];
const places = () => new Map(slips().map((slip) => [slip.id, slip.getBoundingClientRect()]));
const diceThrown = () => document.querySelectorAll("#floor .roll").length;
let before = new Map();
let thrown = 0;
let leaving;

// Nobody scrolls the room's screen, so a crowded board shrinks to fit it.
function fitRoom() {
  const talks = document.getElementById("talks");
  const overflows = () => talks.getBoundingClientRect().bottom + scrollY > innerHeight - 12;
  for (let zoom = 1; zoom > 0.5; zoom -= 0.05) {
    talks.style.zoom = zoom;
    if (!overflows()) break;
  }
}

document.addEventListener("frame:before", () => {
  before = places();
  thrown = diceThrown();
});

document.addEventListener("frame:shown", () => {
  if (forRoom) fitRoom();
  // The room reads the result, and then its screen goes back to the campaign.
  clearTimeout(leaving);
  if (forRoom && board.dataset.ending) leaving = setTimeout(() => location.reload(), LINGER);

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const delay = diceThrown() > thrown ? DICE_SETTLE : 0;
  const after = places();
  for (const slip of slips()) {
    const [from, to] = [before.get(slip.id), after.get(slip.id)];
    if (!from) slip.animate({ scale: ["0 1", "1 1"] }, { duration: 500, easing: "ease-out" });
    else if (Math.hypot(from.x - to.x, from.y - to.y) > 1) {
      const path = { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], zIndex: [2, 2] };
      slip.animate(path, { duration: 800, delay, fill: "backwards", easing: "ease-in-out" });
    }
  }
});

if (forRoom) addEventListener("resize", fitRoom);
