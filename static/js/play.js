// The check that rises when a skill is tapped, and the buttons that step its figures.

import { step } from "./numbers.js";

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "check" && target.firstElementChild && !target.open) target.showModal();
});

// The roll's own news may outrun its answer, and must not redraw the check that is being sent.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (event.target.matches("form.check[aria-busy]") && event.detail.requestConfig.verb === "get") event.preventDefault();
});

// An empty dialog asks for no odds while the table rolls on.
document.getElementById("check")?.addEventListener("close", ({ target }) => {
  if (!target.open) htmx.swap(target, "", { swapStyle: "innerHTML" });
});

// The GM's form shows only the fields of the kind of check that is chosen.
function showWay(form) {
  const { way, rival } = form.elements;
  const shown = { group: way.value === "group", opposed: way.value === "opposed", sheetless: !rival.value };
  for (const [name, is] of Object.entries(shown)) form.parentElement.toggleAttribute(`data-${name}`, is);
}

for (const type of ["input", "click", "morphed"]) {
  document.addEventListener(type, () => document.querySelectorAll("#ask > form").forEach(showWay));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-tick-all]")) {
    for (const box of target.parentElement.querySelectorAll("input")) box.checked = true;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (!target.matches("[data-nudge]")) return;
  step(target.parentElement.querySelector("input"), Number(target.dataset.nudge));
});

// A skill in the GM's glance at the party asks for itself.
document.addEventListener("click", ({ target }) => {
  const asked = target.closest("[data-ask-whom]")?.dataset;
  if (!asked) return;
  const form = document.querySelector("#ask > form");
  for (const box of form.querySelectorAll("[name=characters]")) box.checked = box.value === asked.askWhom;
  form.elements.skill.value = asked.askSkill;
  form.elements.skill.dispatchEvent(new Event("input", { bubbles: true }));
});

// On a phone the log lies below the GM's controls.
document.addEventListener("saved", ({ target }) => {
  if (!target.matches("#bare > form")) return;
  const log = document.getElementById("log");
  if (log.getBoundingClientRect().top > innerHeight / 2) log.scrollIntoView();
});

// A link to one of the GM's calls opens its check.
addEventListener("load", () => {
  const call = document.getElementById(location.hash.slice(1));
  if (call?.matches("[data-call]")) call.click();
});
