// Run by WebDriver: the first thing on show that is of a kind and whose name matches, brought into view.
const [kind, pattern] = arguments;

// Until its scripts have run, a page would let a tap go by.
if (document.readyState !== "complete") return null;

if (!document.head.dataset.watched) {
  document.head.dataset.watched = true;
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  // A module that failed before anyone was watching reports it again when it is named again. None runs twice.
  for (const { src } of document.querySelectorAll("script[type=module]")) {
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
  }
}

const nameOf = (each) => each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).innerText;
const isShown = (each) => each.getClientRects().length && !each.closest("details:not([open]) > :not(summary)");
const dialog = [...document.querySelectorAll(":modal")].at(-1);
const isInReach = (each) => !dialog || dialog.contains(each) || each.contains(dialog);
const found = [...document.querySelectorAll(kind)].find(
  (each) => isShown(each) && isInReach(each) && new RegExp(pattern, "i").test(nameOf(each).replace(/\s+/g, " ").trim()),
);
found?.scrollIntoView({ block: "center" });
return found ?? null;
