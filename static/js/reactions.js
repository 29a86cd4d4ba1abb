// Reactions: sent with a tap, and shown to everyone for a moment.

import { make, toast } from "./refusals.js";
import { send } from "./socket.js";

const STAY = 4000;
const MOST = 6;

const gallery = make("div", { id: "gallery", className: "screen-only" });
gallery.setAttribute("aria-live", "polite");
document.body.append(gallery);

document.addEventListener("click", ({ target }) => {
  const react = target.closest("button[data-react]")?.dataset.react;
  if (react) send(JSON.stringify({ react }));
});

function enter(id, { kind, name, does }) {
  const shown = make("p", { id, times: 0 });
  shown.dataset.react = kind;
  shown.append(make("bdi", { textContent: name }), ` ${does}`, make("b"));
  shown.lastChild.setAttribute("aria-hidden", "true");
  gallery.append(shown);
  if (gallery.children.length > MOST) gallery.firstChild.remove();
  return shown;
}

// The same one again is counted, and not said again.
document.addEventListener("socket:reaction", ({ detail }) => {
  if (detail.refusal) return toast(detail.refusal);
  const id = `reaction-${detail.player}-${detail.kind}`;
  const shown = document.getElementById(id) ?? enter(id, detail);
  if (++shown.times > 1) shown.lastChild.textContent = `×${shown.times}`;
  clearTimeout(shown.leaving);
  shown.leaving = setTimeout(() => shown.remove(), STAY);
});
