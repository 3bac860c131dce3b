// Discord's markdown above the line: code blocks, quotes, headings, subtext and lists.

import { el } from "./dom.js";
import { inline } from "./inline.js";
import { scan } from "./scan.js";

/**
 * Each pattern takes whole lines, with their line break.
 * @type {[RegExp, (match: RegExpExecArray) => Node][]}
 */
const BLOCKS = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (match) => el("pre", "", el("code", "", match[1]))],
  [/>>> (.*)/sy, (match) => el("blockquote", "", ...markdown(match[1]))],
  [/(?:> [^\n]*\n?)+/y, (match) => el("blockquote", "", ...markdown(match[0].replace(/^> /gm, "").trimEnd()))],
  [/(#{1,3}) +([^\n]+)\n?/y, (match) => heading(match[1].length, match[2])],
  [/-# +([^\n]+)\n?/y, (match) => el("p", "subtext", ...inline(match[1]))],
  [/(?: *[-*] [^\n]+\n?)+/y, (match) => list(match[0])],
  // A paragraph runs up to the next block, because emphasis may span its lines.
  [/(.+?)(?:\n(?=```|>>> |> |#{1,3} |-# | *[-*] )|(?<!\\)(?=```)|$)/sy, (match) => paragraph(match[1])],
];

/**
 * @param {string} text
 * @returns {Node[]}
 */
export function markdown(text) {
  return scan(BLOCKS, text);
}

/** @param {string} text */
function paragraph(text) {
  return el("p", "", ...inline(text));
}

/**
 * @param {number} level
 * @param {string} text
 */
function heading(level, text) {
  return el(level === 1 ? "h3" : level === 2 ? "h4" : "h5", "", ...inline(text));
}

/** @param {string} text */
function list(text) {
  const lines = text.split("\n").filter(Boolean);
  return el("ul", "", ...lines.map((line) => el("li", "", ...inline(line.replace(/^ *[-*] /, "")))));
}
