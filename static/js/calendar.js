// The preview of some days opens once it has been fetched.

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "passing" && !target.open) target.showModal();
});
