// What every page does: stay current, send its forms, and show who is here.

import "./banners.js";
import { fieldsOf, markSaved, statesOf } from "./morph.js";
import { clearRefusal, showRefusal, toast } from "./refusals.js";
import "./socket.js";

const on = (type, listener) => document.addEventListener(type, listener);
const topics = () => document.getElementById("main").dataset.live.split(" ").filter(Boolean);

function refresh() {
  if (topics().length) htmx.trigger("#refresher", "refresh");
}

// Staying current

let here;

function showPresence() {
  if (!here) return;
  for (const mark of document.querySelectorAll("[data-presence]")) {
    const word = here.includes(Number(mark.dataset.presence)) ? "here" : "away";
    if (mark.textContent !== word) mark.textContent = mark.dataset.state = word;
  }
}

for (const type of ["socket:hello", "socket:presence"]) {
  on(type, ({ detail }) => {
    here = detail.here;
    showPresence();
  });
}
on("morphed", showPresence);

on("socket:hello", () => {
  refresh();
  htmx.trigger(document.body, "hello");
  for (const source of unsent) htmx.trigger(source, "change");
});

on("socket:changed", ({ detail }) => {
  if (detail.topics.some((topic) => topics().includes(topic))) refresh();
  for (const topic of detail.topics) htmx.trigger(document.body, `changed:${topic}`);
});

// Forms

const sent = new WeakMap();
// Forms that save themselves, and failed to while offline.
const unsent = new Set();

on("htmx:beforeRequest", ({ detail }) => {
  sent.set(detail.xhr, statesOf(detail.elt));
  if (detail.requestConfig.verb === "post") document.querySelectorAll("[data-refuse-here]").forEach(clearRefusal);
});

on("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const source = requestConfig.elt;
  const posting = requestConfig.verb === "post";
  unsent.delete(source);
  if (xhr.status >= 200 && xhr.status < 300) {
    clearRefusal(source);
    if (!posting) return;
    if (source.hasAttribute("data-reset")) source.reset();
    markSaved(source.hasAttribute("data-reset") ? statesOf(source) : sent.get(xhr));
    if (source.hasAttribute("data-close")) {
      source.closest("dialog")?.close();
      source.closest("details")?.removeAttribute("open");
    }
    // A copy of the page fetched before this was saved would put the old values back.
    htmx.trigger("#refresher", "htmx:abort");
    if (!xhr.getResponseHeader("HX-Redirect")) refresh();
  } else if (xhr.getResponseHeader("Content-Type") === "application/json") {
    const { sentence, field } = JSON.parse(xhr.responseText);
    if (source.id === "refresher") location.reload();
    else showRefusal(source, sentence, field);
  } else if (posting && xhr.status) {
    showRefusal(source, "The server could not do that. What you typed is still here, so try again.");
  }
});

for (const type of ["htmx:sendError", "htmx:timeout"]) {
  on(type, ({ detail: { requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    if (fieldsOf(requestConfig.elt).length) unsent.add(requestConfig.elt);
    showRefusal(requestConfig.elt, "That is not saved yet, because the server cannot be reached.");
  });
}

// Buttons

on("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-print], [data-open], [data-dismiss]");
  if (!button) return;
  if (button.dataset.copy) {
    // The Clipboard API does not exist over plain HTTP, which is how a home network is served.
    document.getElementById(button.dataset.copy).select();
    toast(document.execCommand("copy") ? "Copied." : "It is selected: copy it from the menu.");
  } else if (button.dataset.open) document.getElementById(button.dataset.open).showModal();
  else if (button.hasAttribute("data-print")) print();
  else button.closest("dialog").close();
});

const [home, ...sections] = document.querySelectorAll(".masthead nav a");
const within = (link) => (link === home ? location.pathname === link?.pathname : location.pathname.startsWith(link.pathname));
[home, ...sections].find(within)?.setAttribute("aria-current", "page");
