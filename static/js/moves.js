// Sending moves. Each has an id and is sent again after a reconnection until it is answered;
// the server applies an id once, and only in the round that it names.
//
// A button's `data-move` or a `data-choice` form's fields are laid over the nearest `data-about`.

import { noteSaved } from "./drafts.js";
import { valuesOf } from "./fields.js";
import { clearRefusal, showRefusal, toast } from "./refusals.js";
import { newId } from "./shelf.js";
import { send } from "./socket.js";

const status = document.getElementById("status");
const unanswered = new Map();

export const about = (source) => JSON.parse(source.closest("[data-about]")?.dataset.about ?? "null");

export function sendMove(source, move) {
  if ([...unanswered.values()].some((each) => each.source === source)) return;
  const turn = (source.closest("[data-turn]") ?? status).dataset.turn;
  const id = newId();
  const text = JSON.stringify({ id, turn, move: { ...about(source), ...move, saw: Number(status.dataset.beat) } });
  if (new Blob([text]).size > 16000) return showRefusal(source, "That is far too long to send.");
  unanswered.set(id, { source, text });
  source.setAttribute("aria-busy", "true");
  send(text);
}

document.addEventListener("socket:hello", () => unanswered.forEach(({ text }) => send(text)));

document.addEventListener("socket:answer", ({ detail: { id, refusal, field } }) => {
  const source = unanswered.get(id)?.source;
  unanswered.delete(id);
  if (!source) return refusal && toast(refusal);
  source.removeAttribute("aria-busy");
  if (refusal) return showRefusal(source, refusal, field);
  clearRefusal(source);
  if (source.matches("form")) noteSaved("", source, valuesOf(source), source.hasAttribute("data-reset"));
  if (about(source) || source.hasAttribute("data-close")) source.closest("dialog")?.close();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-move]");
  if (!button || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  sendMove(button, JSON.parse(button.dataset.move));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-choice") || event.defaultPrevented) return;
  event.preventDefault();
  const fields = new FormData(form);
  // FormData takes the submitter only from iOS 16.4.
  if (event.submitter?.name) fields.append(event.submitter.name, event.submitter.value);
  sendMove(form, { ...Object.fromEntries(fields), picks: fields.getAll("picks") });
});
