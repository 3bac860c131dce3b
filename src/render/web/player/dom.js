// Building the page from nodes, so that no clue is ever read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function el(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** @param {string} id */
function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

/**
 * Text marked with its language, which picks the screen reader's voice and the regional shapes of Han characters.
 * @param {string} language
 * @param {string} text
 */
function inLanguage(language, text) {
  const node = el("bdi", "", text);
  node.lang = language;
  return node;
}

/**
 * Shows a sentence under the grid, where screen readers hear it too.
 * @param {string} text
 */
function announce(text) {
  byId("status").textContent = text;
}

/** @type {Record<string, string>} */
const SENTENCES = {};

/**
 * One of the page's sentences, with its gaps filled.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function say(id, values = {}) {
  return SENTENCES[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
