// Discord's timestamps, in the current player's locale.

import { el } from "./dom.js";
import { currentPlayer, store } from "./store.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31557600], ["month", 2629800], ["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * @param {Date} date
 * @param {string} style
 */
function format(date, style) {
  const locale = currentPlayer()?.locale;
  if (style !== "R") return date.toLocaleString(locale, STYLES[style]);
  const seconds = (date.getTime() - Date.now() - store.skipped) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

/**
 * @param {Date} date
 * @param {string} style One of Discord's letters.
 */
export function timestamp(date, style) {
  const node = el("time", style === "R" ? "relative" : "", format(date, style));
  node.dateTime = date.toISOString();
  node.title = format(date, "F");
  return node;
}

export function refreshRelativeTimes() {
  for (const node of document.querySelectorAll("time")) {
    if (node.matches(".relative")) node.textContent = format(new Date(node.dateTime), "R");
  }
}
