// Adds up a combat deck's budget as its cards are set.

function addUp() {
  for (const output of document.querySelectorAll("[data-sums]")) {
    const selects = [...document.querySelectorAll(`[data-costs="${output.dataset.sums}"]`)];
    const sum = selects.reduce((total, select) => total + Number(select.value), 0);
    const most = Number(output.dataset.most);
    output.textContent = sum > most ? `${sum - most} over` : `${sum} of ${most}`;
    output.classList.toggle("over", sum > most);
  }
}

document.addEventListener("change", addUp);
document.addEventListener("morphed", addUp);
addUp();
