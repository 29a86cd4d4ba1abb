// Fields for small whole numbers. They are text fields, because type="number" drops a typographic minus or an
// unusual digit without a word. The server reads what is typed; this reads only enough to count and to step.

const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function digit(figure) {
  const zero = ZEROS.findLast((each) => each <= figure.codePointAt(0));
  return figure.codePointAt(0) - zero < 10 ? figure.codePointAt(0) - zero : figure;
}

// NaN if it is not a whole number, and 0 if it is empty.
export function numberIn(field) {
  const plain = field.value.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "").replace(/[−\p{Pd}]/gu, "-").replace(/\p{Nd}/gu, digit);
  return plain ? Number(plain.match(/^([+-]?\d+)(?:[.,]0{0,2})?$/)?.[1]) : 0;
}

// Within the field's data-least and data-most.
export function step(field, by) {
  field.value = Math.min(Math.max((numberIn(field) || 0) + by, field.dataset.least), field.dataset.most);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !event.target.matches("input[data-least]")) return;
  event.preventDefault();
  step(event.target, by);
});
