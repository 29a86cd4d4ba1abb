// A refusal is one sentence, set beside the field that caused it.

let toastTimer;
let count = 0;

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const button = (textContent, onclick = null) => make("button", { type: "button", className: "small", textContent, onclick });

const modal = () => [...document.querySelectorAll("dialog:modal")].at(-1);

function noteOf(sentence) {
  const note = make("p", { className: "refusal", id: `refusal-${++count}`, textContent: sentence });
  note.setAttribute("role", "alert");
  note.toggleAttribute("data-added", true);
  return note;
}

// An open dialog covers the page's own toast, so it gets one of its own.
export function toast(sentence) {
  const box = document.getElementById("toast");
  clearTimeout(toastTimer);
  document.querySelector("dialog > .toast")?.remove();
  box.textContent = modal() ? "" : sentence;
  if (!sentence) return;
  if (modal()) modal().prepend(Object.assign(noteOf(sentence), { className: "toast" }));
  toastTimer = setTimeout(toast, 8000, "");
}

// What a dialog was told goes on being said once it closes.
document.addEventListener("close", ({ target }) => target.querySelector(":scope > .toast") && toast(target.firstChild.textContent), true);

export function clearRefusal(source) {
  source.refusalNote?.remove();
  source.refusalNote = undefined;
  for (const field of [source, ...source.querySelectorAll("[aria-invalid]")]) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

export function showRefusal(source, sentence, fieldName = "") {
  clearRefusal(source);
  dispatchEvent(new Event("refusal"));
  const fields = [source, ...source.querySelectorAll("input, textarea, select")].filter(
    (each) => each.matches("input, textarea, select") && each.offsetParent,
  );
  const place = source.closest("[data-refusals]");
  // A form that is laid out by its parent has no box of its own.
  const inSight = (fields.length || source.getClientRects().length) && (modal()?.contains(source) ?? true);
  if (!inSight || (!fields.length && !place && !source.hasAttribute("data-refuse-here"))) return toast(sentence);
  const field = fields.find((each) => each.name === fieldName);
  const note = noteOf(sentence);
  field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-errormessage", note.id);
  ((field ?? source).closest(".field, form") ?? place ?? source.parentElement).append(note);
  note.scrollIntoView({ block: "nearest" });
  source.refusalNote = note;
}

