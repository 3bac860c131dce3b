// Dark or light, remembered between visits where the browser allows it.

import { byId } from "./dom.js";

const KEY = "crossglot-sandbox-theme";

/** @param {boolean} light */
function apply(light) {
  document.documentElement.classList.toggle("light", light);
  byId("theme").textContent = light ? "Dark theme" : "Light theme";
}

export function startTheme() {
  let light = false;
  byId("theme").addEventListener("click", () => {
    light = !light;
    apply(light);
    try {
      localStorage.setItem(KEY, light ? "light" : "dark");
    } catch {
      // The choice then lasts for this visit.
    }
  });
  try {
    light = localStorage.getItem(KEY) === "light";
  } catch {
    // Storage is blocked, so dark it is.
  }
  apply(light);
}
