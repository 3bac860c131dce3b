// The message box: chat, the command picker, and commands typed out in full.

import { attempt, runCommand, showProblem } from "./actions.js";
import { say } from "./api.js";
import { openCommandForm } from "./command-form.js";
import { allCommands, parseLine, readOptions } from "./commands.js";
import { byId, composing, reason } from "./dom.js";
import { scrollToEnd } from "./history.js";
import { hidePicker, pickerKey, showPicker } from "./picker.js";
import { here } from "./store.js";

/** @import { Command } from "./commands.js" */

const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
// Messages go one at a time, so that quick guesses arrive in the order they were typed.
let sending = Promise.resolve();

/** @param {string} text */
function setText(text) {
  box.value = text;
  hidePicker();
}

/**
 * Empties the box at once for the next message, and gives the text back if this one fails.
 * @param {() => Promise<unknown>} action
 */
function dispatch(action) {
  const text = box.value;
  setText("");
  scrollToEnd();
  sending = sending.then(async () => {
    if (!(await attempt(action)) && !box.value) setText(text);
  });
}

/**
 * @param {Command} command
 * @param {Map<string, string>} texts
 */
function fillIn(command, texts) {
  setText("");
  openCommandForm(command, texts);
}

/** @param {Command} command */
function pick(command) {
  if (command.options.length > 0) fillIn(command, new Map());
  else dispatch(() => runCommand(command.name, {}));
}

function suggest() {
  if (!box.value.startsWith("/")) return hidePicker();
  const typed = box.value.slice(1).toLowerCase().trimEnd();
  const suggestions = allCommands()
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map((command) => ({
      label: `/${command.name}`,
      detail: command.description,
      value: command.name,
      choose: () => pick(command),
    }));
  showPicker(box, suggestions);
}

/** @param {string} line */
function sendCommand(line) {
  const parsed = parseLine(line);
  if (!parsed) return showProblem(`There is no command ${line.split(/\s/)[0]} like that. Type / to see them all.`);
  const { command, texts } = parsed;
  try {
    const options = readOptions(command, texts);
    dispatch(() => runCommand(command.name, options));
  } catch (error) {
    fillIn(command, texts);
    showProblem(reason(error));
  }
}

function send() {
  const text = box.value.trim();
  const origin = here();
  if (text.startsWith("/")) sendCommand(text);
  else if (text) dispatch(() => say({ ...origin, text }));
}

export function startComposer() {
  box.addEventListener("input", () => {
    showProblem("");
    suggest();
  });
  box.addEventListener("blur", hidePicker);
  box.addEventListener("keydown", (event) => {
    if (composing(event) || pickerKey(event) || event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    send();
  });
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    box.focus();
    send();
  });
  // Typing anywhere goes to the box, so a guess can follow a click on an example or a player.
  document.addEventListener("keydown", (event) => {
    const busy = event.target instanceof Element && event.target.closest("form, dialog");
    if (!busy && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) box.focus();
  });
  byId("slash").addEventListener("click", () => {
    if (!box.value.startsWith("/")) box.value = `/${box.value}`;
    box.focus();
    suggest();
  });
}
