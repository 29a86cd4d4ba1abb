// An expedition is read from the top down, so each new question starts there. A place on the map takes a vote.

const status = document.getElementById("status");
let asked = status.dataset.turn;

document.addEventListener("frame:shown", () => {
  const steering = document.activeElement.closest("#steering");
  if (asked !== status.dataset.turn && !steering) scrollTo({ top: 0 });
  asked = status.dataset.turn;
});

document.addEventListener("click", ({ target }) => {
  const way = target.closest(".pin.offered")?.dataset.way;
  if (way) document.querySelector(`#option-${way} button`)?.click();
});
