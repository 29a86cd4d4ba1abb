// A new scene starts at its top. Nobody scrolls the room's screen, so there a scene shrinks to fit.

import { fit } from "./fitting.js";
import "./reactions.js";

const scene = () => document.querySelector(".scene");
let shown = scene().id;

function present() {
  if (document.body.matches(".projected")) fit(scene(), 0.36);
  else if (scene().id !== shown) scrollTo(0, 0);
  shown = scene().id;
}

document.addEventListener("morphed", present);
addEventListener("resize", present);
present();
