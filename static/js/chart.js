// On a narrow screen the sky chart scrolls sideways, and opens with home in the middle.

function centre() {
  const pane = document.querySelector("#chart-window");
  const home = pane?.querySelector(".roamer.home use")?.getBoundingClientRect();
  if (!home) return;
  pane.scrollLeft += home.x + home.width / 2 - pane.getBoundingClientRect().x - pane.clientWidth / 2;
  document.removeEventListener("morphed", centre);
}

document.addEventListener("morphed", centre);
centre();
