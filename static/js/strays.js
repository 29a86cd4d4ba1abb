// Text that has lost its field. It stands at the top of the campaign's pages until its typist lets it go.

import { button, make } from "./refusals.js";
import { newId, shelf } from "./shelf.js";

const kept = shelf("stray", 30);
const place = document.getElementById("strays");

function show({ key, sentence, words }) {
  const banner = make("div", { className: "banner stray" });
  const text = make("textarea", { id: `stray-${key}`, value: words, readOnly: true, dir: "auto" });
  text.rows = Math.min(words.split("\n").length + Math.floor(words.length / 60), 4);
  text.setAttribute("aria-label", "What you typed");
  const copy = button("Copy");
  copy.dataset.copy = text.id;
  const dismiss = button("Let it go", () => {
    kept.drop(key);
    banner.remove();
  });
  banner.append(make("span", { textContent: `${sentence} What you typed is kept here.` }), text, copy, dismiss);
  place.append(banner);
}

export function keepStray(sentence, words) {
  if (!words || [...place.querySelectorAll("textarea")].some((each) => each.value.includes(words))) return;
  // An earlier save of the same field may have come back refused with only the first few letters.
  for (const text of place.querySelectorAll("textarea")) if (words.startsWith(text.value)) text.parentElement.lastChild.click();
  const stray = { key: newId(), sentence, words };
  kept.put(stray.key, stray);
  show(stray);
}

kept.all().forEach(show);
