// The list of suggestions above the composer. It serves whichever input has the focus.

import { byId, el } from "./dom.js";

/** @typedef {{label: string, detail?: string, value: string, choose: () => void}} Suggestion */

const node = byId("picker");
/** @type {Suggestion[]} */
let suggestions = [];
/** @type {HTMLElement | null} */
let owner = null;
let active = 0;

// A press on the list must not take the focus from the input, which would close the list.
node.addEventListener("mousedown", (event) => event.preventDefault());

/** @param {number} index */
function highlight(index) {
  active = (index + suggestions.length) % suggestions.length;
  for (const [at, row] of [...node.children].entries()) row.ariaSelected = String(at === active);
  owner?.setAttribute("aria-activedescendant", node.children[active].id);
  node.children[active].scrollIntoView({ block: "nearest" });
}

/** @param {Suggestion} suggestion */
function take(suggestion) {
  hidePicker();
  suggestion.choose();
}

export function hidePicker() {
  owner?.removeAttribute("aria-activedescendant");
  if (owner?.role === "combobox") owner.ariaExpanded = "false";
  owner = null;
  suggestions = [];
  node.hidden = true;
  node.replaceChildren();
}

/**
 * @param {HTMLElement} input
 * @param {Suggestion[]} offered
 */
export function showPicker(input, offered) {
  hidePicker();
  if (offered.length === 0) return;
  owner = input;
  suggestions = offered;
  input.setAttribute("aria-controls", node.id);
  if (input.role === "combobox") input.ariaExpanded = "true";
  for (const [index, suggestion] of offered.entries()) {
    const row = el("div", "", el("bdi", "", suggestion.label), el("small", "", suggestion.detail));
    row.id = `suggestion-${index}`;
    row.role = "option";
    row.dataset.value = suggestion.value;
    row.addEventListener("click", () => take(suggestion));
    node.append(row);
  }
  node.hidden = false;
  highlight(0);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the list used the key.
 */
export function pickerKey(event) {
  if (suggestions.length === 0 || event.shiftKey) return false;
  if (event.key === "ArrowDown") highlight(active + 1);
  else if (event.key === "ArrowUp") highlight(active - 1);
  else if (event.key === "Enter" || event.key === "Tab") take(suggestions[active]);
  else if (event.key === "Escape") hidePicker();
  else return false;
  event.preventDefault();
  return true;
}
