// Intents on their way to the server: in order, one at a time, and again until each is answered.
// They are kept in the browser meanwhile, so any later page of the campaign takes them up.

import { newId, shelf } from "./shelf.js";

const PATIENCE = 10_000;
const PAUSES = [700, 1500, 3000];
// A server that fails on one request would otherwise hold up all behind it.
const MOST_FAULTS = 3;
// A request can outlive its page only if it is small.
const PARTING_BYTES = 30_000;

const seat = document.body.dataset.seat;
const kept = shelf("intent", 7);
export const waiting = seat ? kept.all().filter((intent) => intent.seat === seat) : [];

let busy = false;
let timer;
let failures = 0;
let latest = 0;

const tell = (type, detail) => document.dispatchEvent(new CustomEvent(`outbox:${type}`, { detail }));
const hasFile = ({ body }) => body.some(([, value]) => value instanceof File);

// `local` holds what makes sense on this page alone.
export function enqueue({ local, ...fields }, first = false) {
  latest = Math.max(latest + 1, Date.now());
  const intent = { ...fields, key: fields.key ?? newId(), seat, at: latest };
  if (seat && !hasFile(intent)) kept.put(intent.key, intent);
  waiting.splice(first ? Number(busy) : waiting.length, 0, Object.assign(intent, { local }));
  hurry();
  return intent;
}

export function withdraw(intent) {
  kept.drop(intent.key);
  waiting.splice(waiting.indexOf(intent), 1);
}

async function post(intent) {
  intent.tried = true;
  const headers = { ...intent.headers, ...JSON.parse(document.body.getAttribute("hx-headers")), "Volant-Intent": intent.key };
  const body = hasFile(intent) ? new FormData() : new URLSearchParams();
  for (const [name, value] of intent.body) body.append(name, value);
  const limits = hasFile(intent) ? {} : { signal: AbortSignal.timeout(PATIENCE), keepalive: String(body).length < PARTING_BYTES };
  const response = await fetch(intent.path, { method: "POST", headers, body, ...limits });
  const [{ status, ok }, text] = [response, await response.text()];
  const refusal = !ok && response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : null;
  if (ok ? !response.headers.has("Volant-Intent") : status > 500) throw new Error(refusal?.sentence ?? "", { cause: "answered" });
  return { ok, status, text, refusal, headers: response.headers };
}

async function sendNext() {
  const [intent] = waiting;
  if (busy || !intent) return;
  busy = true;
  const answer = await post(intent).catch((error) => ({ failed: true, why: error.cause === "answered" ? error.message : "" }));
  busy = false;
  intent.faults = (intent.faults ?? 0) + (answer.status === 500);
  // A file may be what broke the connection, and only its owner can choose another.
  const again = answer.failed ? !hasFile(intent) || answer.why : answer.status === 500 && intent.faults < MOST_FAULTS;
  if (again) {
    timer = setTimeout(sendNext, PAUSES[Math.min(failures++, PAUSES.length - 1)]);
    return tell("failed", answer);
  }
  failures = 0;
  withdraw(intent);
  tell("answered", { intent, answer });
  sendNext();
}

export function hurry() {
  clearTimeout(timer);
  sendNext();
}

export const isFailing = () => failures > 0;

// The page may be the last that is opened for a week. Only edits go out of turn, since each says what it follows.
export function sendOnParting() {
  for (const intent of waiting) if (intent.isEdit && !intent.tried) post(intent).catch(() => {});
}

for (const type of ["DOMContentLoaded", "socket:hello"]) document.addEventListener(type, hurry);
addEventListener("online", hurry);
