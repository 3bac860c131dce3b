// A coloured initial for each player, and the logo for the bot.

import { el } from "./dom.js";
import { store } from "./store.js";

const HUES = [12, 160, 285, 205, 38, 330];

/**
 * @param {string} id
 * @param {string} name
 */
export function avatar(id, name) {
  const index = store.state.players.findIndex((player) => player.id === id);
  const logo = document.querySelector(".logo")?.cloneNode(true);
  const node = el("span", "avatar", index < 0 ? logo : [...name][0]?.toUpperCase());
  if (index >= 0) node.style.background = `hsl(${HUES[index % HUES.length]} 55% 38%)`;
  node.ariaHidden = "true";
  return node;
}
