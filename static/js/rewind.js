// The log's lines are the same for everyone, so the GM's links are added here.

function offerRewinds() {
  const log = document.getElementById("whole-log");
  for (const line of log.children) {
    const next = line.nextElementSibling;
    if (!next || next.dataset.version === line.dataset.version || line.querySelector("a")) continue;
    const link = Object.assign(document.createElement("a"), { className: "button small quiet", textContent: "Rewind to here" });
    link.href = `${log.dataset.rewind}${line.dataset.version}/`;
    link.setAttribute("aria-label", `Rewind to here: ${line.querySelector(".said").textContent}`);
    line.append(link);
  }
}

offerRewinds();
document.addEventListener("morphed", offerRewinds);
