// Choosing foes: finding one in the list, and seeing at a glance who is chosen.

import { numberIn } from "./numbers.js";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function show(picker) {
  const words = folded(picker.querySelector("[data-sift]").value).split(/\s+/);
  const chosen = [];
  for (const row of picker.querySelectorAll(".foe-list > li")) {
    const count = numberIn(row.querySelector(".nudger input"));
    if (count) chosen.push(`${row.querySelector("b").textContent}${count > 1 ? ` ×${count}` : ""}`);
    row.classList.toggle("chosen", Boolean(count));
    row.hidden = !words.every((word) => folded(row.dataset.words).includes(word));
  }
  const summary = document.getElementById("chosen");
  if (summary) summary.textContent = chosen.join(", ");
}

const showAll = () => document.querySelectorAll(".foe-picker").forEach(show);
for (const type of ["input", "morphed", "htmx:afterSwap"]) document.addEventListener(type, showAll);
showAll();

// Enter in the search box must not start the fight.
document.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-sift]") && event.preventDefault());
