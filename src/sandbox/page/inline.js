// Discord's markdown within a line: emphasis, code, spoilers, mentions and times.

import { button, el } from "./dom.js";
import { scan } from "./scan.js";
import { openChannel, store } from "./store.js";
import { timestamp } from "./time.js";

/** @import { Named } from "./types.js" */

/**
 * In order of precedence. The bodies step over escapes, so that `\*` closes nothing.
 * @type {[RegExp, (match: RegExpExecArray) => Node | string][]}
 */
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(`{1,2})([^`]|[^`].*?[^`])\1(?!`)/sy, (match) => el("code", "", match[2])],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (match) => spoiler(match[1])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (match) => el("strong", "", ...inline(match[1]))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (match) => el("u", "", ...inline(match[1]))],
  [/~~((?:\\.|[^\\])+?)~~/sy, (match) => el("s", "", ...inline(match[1]))],
  [/\*(?![\s*])((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, (match) => el("em", "", ...inline(match[1]))],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, (match) => el("em", "", ...inline(match[1]))],
  [/<@!?(\d+)>/y, (match) => mention([store.state.bot, ...store.state.players], match[1])],
  [/<@&(\d+)>/y, (match) => mention(store.state.roles, match[1])],
  [/<#(\d+)>/y, (match) => channelLink(match[1])],
  [/<(\/[^:<>\n]+):\d+>/y, (match) => el("span", "mention", match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(new Date(Number(match[1]) * 1000), match[2] ?? "f")],
  [/.[^\\`|*_~<]*/sy, (match) => match[0]],
];

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function inline(text) {
  return scan(RULES, text);
}

/**
 * @param {Named[]} known
 * @param {string} id
 */
function mention(known, id) {
  return el("bdi", "mention", `@${known.find((entry) => entry.id === id)?.name ?? "unknown"}`);
}

/** @param {string} id */
function channelLink(id) {
  const channel = store.state.channels.find((entry) => entry.id === id);
  return channel ? button("mention", () => openChannel(id), `#${channel.name}`) : el("span", "mention", "#unknown");
}

/** @param {string} text */
function spoiler(text) {
  const node = el("span", "spoiler", el("span", "", ...inline(text)));
  node.role = "button";
  node.ariaLabel = "Spoiler";
  node.tabIndex = 0;
  const reveal = () => {
    node.role = null;
    node.ariaLabel = null;
  };
  node.addEventListener("click", reveal);
  node.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") reveal();
  });
  return node;
}
