// The offer to take back an act that destroyed work. The server makes it, in a header.

import { button, make } from "./refusals.js";

const LASTS = 20_000;

const place = document.getElementById("undo");
// After one is taken back, the one before it can be.
const offers = [];
let timer;

function show() {
  const offer = offers.at(-1);
  clearTimeout(timer);
  place.replaceChildren();
  if (!offer) return;
  const undo = button("Undo");
  Object.assign(undo, { name: "key", value: offer.get("key") }).setAttribute("hx-post", offer.get("path"));
  const close = button("×", withdraw);
  close.setAttribute("aria-label", "Leave it so");
  place.append(make("span", { textContent: offer.get("sentence") }), undo, close);
  htmx.process(undo);
  linger();
}

function linger() {
  timer = setTimeout(() => (place.matches(":hover, :focus-within") ? linger() : withdraw()), LASTS);
}

function withdraw() {
  offers.length = 0;
  show();
}

export function offerUndo(header) {
  if (!header) return;
  offers.push(new URLSearchParams(header));
  show();
}

place.addEventListener("refused", withdraw);
// On the document, since a newer offer may have taken the button's place by then.
document.addEventListener("saved", ({ detail }) => {
  const taken = offers.findIndex((offer) => offer.get("key") === detail?.sent?.key);
  if (taken < 0) return;
  offers.splice(taken, 1);
  show();
});
