// A refusal is one sentence, set beside the field that caused it.

let toastTimer;
let count = 0;

export function toast(sentence) {
  const box = document.getElementById("toast");
  box.textContent = sentence;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), 8000);
}

export function clearRefusal(source) {
  source.refusalNote?.remove();
  for (const field of [source, ...source.querySelectorAll("[aria-invalid]")]) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

export function showRefusal(source, sentence, fieldName = "") {
  clearRefusal(source);
  const fields = [source, ...source.querySelectorAll("input, textarea, select")].filter(
    (each) => each.matches("input, textarea, select") && each.offsetParent,
  );
  const place = source.closest("[data-refusals]");
  if (!fields.length && !place && !source.hasAttribute("data-refuse-here")) return toast(sentence);
  const field = fields.find((each) => each.name === fieldName);
  const note = Object.assign(document.createElement("p"), { className: "refusal", id: `refusal-${++count}` });
  note.setAttribute("role", "alert");
  note.setAttribute("data-keep", "");
  note.textContent = sentence;
  field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-errormessage", note.id);
  ((field ?? source).closest(".field, form") ?? place ?? source.parentElement).append(note);
  note.scrollIntoView({ block: "nearest" });
  source.refusalNote = note;
}

