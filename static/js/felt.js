// The table itself: seats round it, and sheets that slide from one to another.

import "./frames.js";

const felt = document.getElementById("felt");
const me = document.getElementById("status").dataset.me;
const sheets = () => [...felt.querySelectorAll("[data-character]")];
let before = new Map();

function placeSeats() {
  const seats = [...felt.querySelectorAll(".seat")];
  const taken = seats.filter((seat) => !seat.firstElementChild.hidden);
  const far = Math.ceil(taken.length / 2);
  felt.style.setProperty("--across", far);
  seats.forEach((seat, index) => {
    seat.hidden = index >= taken.length;
    // Along the far side and back along the near one is clockwise, which is to everyone's left.
    seat.style.setProperty("--order", index < far ? index : 30 - index);
    seat.classList.toggle("near", index >= far);
    seat.classList.toggle("mine", Boolean(me) && seat.firstElementChild.dataset.player === me);
  });
}

// Everyone is sent the same list of who is awaited.
function sayYou() {
  const mine = felt.querySelector(".mine h2")?.textContent;
  for (const name of document.querySelectorAll("#waiting bdi")) if (name.textContent === mine) name.textContent = "you";
}

document.addEventListener("frame:before", () => {
  before = new Map(sheets().map((sheet) => [sheet.dataset.character, [sheet.id, sheet.getBoundingClientRect()]]));
});

document.addEventListener("frame:shown", ({ detail }) => {
  placeSeats();
  sayYou();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const scattered = !detail.whole && /suit-X/.test(detail.log);
  for (const sheet of sheets()) {
    const [id, from] = before.get(sheet.dataset.character) ?? [];
    if (!from || (id === sheet.id && !scattered)) continue;
    const to = sheet.getBoundingClientRect();
    const toss = () => (Math.random() - 0.5) * 120;
    const midAir = { translate: `${toss()}px ${toss()}px`, rotate: `${toss() / 2}deg` };
    sheet.animate(
      [{ translate: `${from.x - to.x}px ${from.y - to.y}px` }, ...(scattered ? [midAir] : []), { translate: "0 0" }],
      { duration: scattered ? 1100 : 800, easing: "ease-in-out" },
    );
  }
});

placeSeats();
