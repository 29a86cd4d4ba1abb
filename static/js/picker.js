// Searching a picker. It listens on the document, so a picker may arrive at any time.

import { bare, searchWords } from "./words.js";

function search(picker) {
  const terms = searchWords(picker.querySelector(".picker-search").value);
  const offers = [...picker.querySelectorAll("[data-words]")];
  for (const offer of offers) {
    const words = bare(offer.dataset.words);
    offer.classList.toggle("found", terms.length > 0 && terms.every((term) => words.includes(term)));
  }
  // The steps that lead to a match stay, to show the way there.
  for (const offer of offers) offer.hidden = terms.length > 0 && !offer.matches(".found, :has(.found)");

  const folded = picker.querySelector(".picker-folded");
  if (folded) {
    folded.hidden = terms.length > 0 && !folded.querySelector(".found");
    if (terms.length || picker.searched) folded.open = terms.length > 0;
  }
  picker.searched = terms.length > 0;
  const found = picker.querySelectorAll(".found").length;
  const sentence = terms.length ? `${found || "Nothing"} found.` : "";
  const status = picker.querySelector(".picker-found");
  if (status.textContent !== sentence) status.textContent = sentence;
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".picker-search")) search(target.closest(".picker"));
});

let chosen;

document.addEventListener("submit", ({ target }) => (chosen = target.closest(".picker li")), true);

let aimed;

document.addEventListener("planned", () => (aimed = true));

document.addEventListener("morphed", ({ target }) => {
  // A new route must be seen whole, and the button that asked for it may have moved or gone.
  const planner = aimed && target.querySelector("#planner");
  if (planner) {
    aimed = false;
    for (const field of document.querySelectorAll(".picker-search")) field.value = "";
    planner.querySelector("details").open = false;
    planner.querySelector("summary").focus({ preventScroll: true });
    planner.scrollIntoView({ block: "center" });
  }
  // A search has done its job once something is taken, and the tree may have moved up the list.
  const done = chosen && (!chosen.isConnected || chosen.matches(".taken"));
  for (const picker of document.querySelectorAll(".picker")) {
    if (done) picker.querySelector(".picker-search").value = "";
    search(picker);
  }
  if (!done) return;
  const taken = document.getElementById(chosen.id)?.querySelector("summary");
  taken?.focus({ preventScroll: true });
  taken?.scrollIntoView({ block: "center" });
  chosen = undefined;
});
