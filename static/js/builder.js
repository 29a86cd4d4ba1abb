// The builder: its address, and the warning of a loss.

// Without this, finishing a step would make the next refresh jump to another.
history.replaceState(null, "", `?step=${document.querySelector(".track").dataset.step}`);

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "warning" && target.showModal());
