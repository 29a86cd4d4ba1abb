// The builder: saving as you type, never leaving a step before it is saved, and the warning of a loss.

const PAUSE = 500;
const on = (type, listener) => document.addEventListener(type, listener);

// Without this, finishing a step would make the next refresh jump to another.
history.replaceState(null, "", `?step=${document.querySelector(".track").dataset.step}`);

const typing = new Map();

on("input", ({ target: { form } }) => {
  if (!form?.hasAttribute("data-autosave")) return;
  clearTimeout(typing.get(form));
  typing.set(form, setTimeout(() => htmx.trigger(form, "change"), PAUSE));
});

on("change", ({ target }) => {
  const form = target.closest("form");
  clearTimeout(typing.get(form));
  typing.delete(form);
});

const saving = new Set();
let destination;

on("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  saving.add(xhr);
  xhr.addEventListener("loadend", () => {
    saving.delete(xhr);
    // Anything but a plain "saved" is a refusal, a warning or a redirect, and must be seen.
    if (xhr.status !== 204) destination = undefined;
    if (destination && !saving.size) location.assign(destination);
  });
});

on("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  // Safari leaves a field focused, and so unsent, when a link is tapped.
  if (document.activeElement.form) document.activeElement.blur();
  if (!saving.size) return;
  event.preventDefault();
  destination = link.href;
});

on("htmx:afterSwap", ({ target }) => target.id === "warning" && target.showModal());
