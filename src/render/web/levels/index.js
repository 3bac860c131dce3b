// The index of a folder of levels, with a tick on each one that is finished.

/**
 * @typedef {object} Level
 * @property {number} number
 * @property {string} page
 * @property {string} id
 * @property {string} level Its difficulty.
 * @property {string} name Its lesson, or its difficulty in the page's language.
 * @property {string} size How many words it has, as a phrase.
 * @property {string} play The label of the link that leads to it.
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Reads what the puzzle's own page has stored.
 * @param {Level} level
 */
function isFinished(level) {
  try {
    return JSON.parse(localStorage.getItem(`crossglot:${level.id}`) ?? "{}").finished === true;
  } catch {
    return false;
  }
}

/** @param {Level} level */
function tile(level) {
  const finished = isFinished(level);
  const link = document.createElement("a");
  link.href = level.page;
  link.dataset.level = level.level;
  link.classList.toggle("finished", finished);
  for (const [tag, textContent] of [["b", level.number], ["span", level.name], ["small", level.size]]) {
    link.append(Object.assign(document.createElement(String(tag)), { textContent }));
  }
  const item = document.createElement("li");
  item.append(link);
  return item;
}

function drawIndex() {
  /** @type {Record<"title", string> & Record<"levels", Level[]>} */
  const { title, levels } = JSON.parse(byId("index").textContent ?? "");
  const open = levels.filter((level) => !isFinished(level));
  byId("title").textContent = title;
  byId("tally").textContent = `✓ ${levels.length - open.length} / ${levels.length}`;
  byId("progress").setAttribute("value", String(1 - open.length / levels.length));
  byId("levels").replaceChildren(...levels.map(tile));
  byId("continue").hidden = open.length === 0;
  if (open.length > 0) {
    byId("continue").setAttribute("href", open[0].page);
    byId("continue").textContent = `${open[0].play} ›`;
  }
}

document.addEventListener("DOMContentLoaded", drawIndex);
// The Back button restores this page as it was, and another tab may finish a level.
window.addEventListener("pageshow", (event) => event.persisted && drawIndex());
window.addEventListener("storage", drawIndex);
