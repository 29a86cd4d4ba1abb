// What is done with the server's answer to an intent. Its form may be here, or on a page that has been left.

import { discard, dropDraft, keyOf, noteDraft, noteSaved } from "./drafts.js";
import { assign, fieldsOf, isTyped, isUnsaved, know, same, typing } from "./fields.js";
import { enqueue, waiting, withdraw } from "./outbox.js";
import { button, clearRefusal, showRefusal, toast } from "./refusals.js";
import { keepStray } from "./strays.js";
import { offerUndo } from "./undo.js";

const BROKEN = "The server could not do that. What you typed is still here, so try again.";
const UNHEARD = "That got no answer, because the server cannot be reached. Try again.";

// A source that has gone no longer bubbles, and the page must still hear.
const tell = (source, type, detail) =>
  (source?.isConnected ? source : document.body).dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));

function sourceOf({ local, form }) {
  if (local?.source.isConnected) return local.source;
  return [...document.querySelectorAll("form[hx-post]")].find((each) => keyOf(each) === form);
}

function offerChoice(form, { byItself, local }, { field, theirs }) {
  const settle = (keepMine) => () => {
    assign(form, theirs, know);
    if (!keepMine) assign(form, theirs);
    clearRefusal(form);
    form.refusedValues = undefined;
    fieldsOf(form).find(({ name }) => name === field).dispatchEvent(new Event("input", { bubbles: true }));
    if (byItself) htmx.trigger(form, "change", { chosen: true });
    else if (keepMine) form.requestSubmit(local?.submitter?.isConnected ? local.submitter : undefined);
  };
  form.refusalNote?.append(" ", button("Keep mine", settle(true)), " ", button("Use theirs", settle(false)));
}

function refused(intent, source, answer) {
  const { sentence, field, theirs, agree } = answer.refusal ?? { sentence: answer.failed ? UNHEARD : BROKEN };
  if (agree && intent.local) {
    if (confirm(sentence)) enqueue({ ...intent, key: undefined, tried: false, body: [...intent.body, ["agreed", agree]] }, true);
    else if (intent.byItself && source) discard(source);
    return;
  }
  const isAdding = intent.byItself && intent.emptied;
  const hasRoom = source && !(isAdding && fieldsOf(source).some(isUnsaved));
  if (!hasRoom) {
    if (!intent.words) return toast(agree ? `Nothing was done, since it needs your say first: ${sentence}` : sentence);
    if (!isAdding) dropDraft(intent.form);
    return keepStray(sentence, intent.words);
  }
  if (isAdding) {
    assign(source, intent.values);
    noteDraft(source);
  }
  if (!answer.refusal) source.unanswered = intent;
  else source.refusedValues = intent.values;
  // A refused choice is no typing to be saved: it goes back to what is true.
  const isChoice = intent.byItself && !theirs && !fieldsOf(source).some(isTyped);
  if (isChoice) discard(source);
  showRefusal(source, sentence, field);
  if (theirs) offerChoice(source, intent, answer.refusal);
}

function saved(intent, source) {
  const isAdding = intent.byItself && intent.emptied;
  // Even one that has gone, or its text would be taken for lost.
  const form = source ?? intent.local?.source;
  if (intent.form && !isAdding) noteSaved(intent.form, form, intent.values, intent.emptied);
  if (intent.warned) toast("");
  if (!source) return;
  source.unanswered = source.refusedValues = undefined;
  if (!waiting.some((each) => each.warned && each.local?.source === source)) clearRefusal(source);
  if (!source.hasAttribute("data-close") || fieldsOf(source).some(isUnsaved)) return;
  source.closest("dialog")?.close();
  source.closest("details")?.removeAttribute("open");
}

// The little of htmx's protocol that our actions speak.
function obey({ local }, { status, headers, text }) {
  for (const [name, detail] of Object.entries(JSON.parse(headers.get("HX-Trigger") ?? "{}"))) {
    htmx.trigger(detail.target ?? local.source, name, detail);
  }
  if (status === 204) return;
  const target = headers.has("HX-Retarget") ? document.querySelector(headers.get("HX-Retarget")) : local.target;
  const swapStyle = headers.get("HX-Reswap") ?? local.swap ?? local.source.closest("[hx-swap]")?.getAttribute("hx-swap");
  if (swapStyle && target?.isConnected) htmx.swap(target, text, { swapStyle }, { contextElement: target });
}

// Gives "saved", "leaving" for a redirect, or else "shown": a refusal or a warning, which must be seen.
export function answered(intent, answer) {
  const source = sourceOf(intent);
  const later = waiting.filter((each) => (intent.form ? each.form === intent.form : each.local?.source === source));
  if (!later.length) source?.removeAttribute("aria-busy");
  const detail = { status: answer.status, sent: Object.fromEntries(intent.body) };
  if (!answer.ok) {
    // A later edit of the same field has the last word.
    if (intent.isEdit && later.length) return "saved";
    refused(intent, source, answer);
    tell(source, "refused", detail);
    return "shown";
  }
  saved(intent, source);
  const address = intent.local && (answer.headers.has("HX-Refresh") ? location.href : answer.headers.get("HX-Redirect"));
  if (address) {
    // Whoever tapped again while this was slow wanted to get there, and not to do it twice.
    waiting.filter((each) => each.path === intent.path && same(each.wording, intent.wording)).forEach(withdraw);
    typing.field = null;
    if (answer.headers.has("HX-Refresh")) location.reload();
    else location.assign(address);
    return "leaving";
  }
  if (answer.status !== 204) typing.at = 0;
  offerUndo(answer.headers.get("Volant-Undo"));
  tell(source, "saved", detail);
  if (intent.local) obey(intent, answer);
  return answer.status === 204 || !intent.local ? "saved" : "shown";
}
