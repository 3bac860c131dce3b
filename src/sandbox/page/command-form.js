// The form that takes the composer's place while a command's options are filled in.

import { attempt, runCommand, showProblem } from "./actions.js";
import { interact, upload } from "./api.js";
import { describe, readValue } from "./commands.js";
import { button, byId, composing, el } from "./dom.js";
import { Field } from "./field.js";
import { scrollToEnd } from "./history.js";
import { hidePicker, pickerKey } from "./picker.js";
import { here } from "./store.js";

/** @import { Command } from "./commands.js" */
/** @import { Option, Value } from "./types.js" */

const form = /** @type {HTMLFormElement} */ (byId("command"));

function close() {
  hidePicker();
  showProblem("");
  form.hidden = true;
  form.replaceChildren();
  byId("composer").hidden = false;
  byId("text").focus();
}

form.addEventListener("keydown", (event) => {
  if (composing(event) || pickerKey(event)) return;
  if (event.key === "Escape") close();
});

/** @param {Field[]} fields */
async function collect(fields) {
  /** @type {Record<string, Value>} */
  const values = {};
  for (const { option, text, file } of fields) {
    if (file) values[option.name] = await upload(file);
    else if (text) values[option.name] = readValue(option, text);
    else if (option.required) throw new Error(`“${option.name}” is required.`);
  }
  return values;
}

/**
 * @param {Command} command
 * @param {Field[]} fields
 * @param {string} focused
 * @param {string} partial
 */
async function complete(command, fields, focused, partial) {
  /** @type {Record<string, Value>} */
  const options = {};
  for (const { option, text } of fields) {
    try {
      if (text) options[option.name] = readValue(option, text);
    } catch {
      // Another field being unfinished is no reason to withhold suggestions.
    }
  }
  options[focused] = partial;
  return (await interact("command", { ...here(), name: command.name, options, focused })).choices;
}

/**
 * @param {Command} command
 * @param {Map<string, string>} texts What was typed for its options already.
 */
export function openCommandForm(command, texts) {
  /** @type {Field[]} */
  const fields = [];
  const filled = el("div", "filled");
  const spare = el("div", "spare");

  /** @param {Option} option */
  const add = (option) => {
    const suggest = (/** @type {string} */ partial) => complete(command, fields, option.name, partial);
    const field = new Field(option, texts.get(option.name) ?? "", suggest);
    fields.push(field);
    filled.append(field.node);
    return field;
  };
  /** @param {Option} option */
  const offer = (option) => {
    const chip = button("chip", () => {
      chip.remove();
      add(option).input.focus();
    });
    chip.textContent = option.name;
    chip.title = describe(option);
    chip.ariaLabel = `Add ${option.name}`;
    spare.append(chip);
  };
  for (const option of command.options) (option.required || texts.has(option.name) ? add : offer)(option);

  const run = el("button", "button primary", "Run");
  const cancel = button("quiet", close, "✕");
  cancel.ariaLabel = "Cancel the command";
  const title = el("div", "", el("b", "", `/${command.name}`), el("small", "", command.description));
  form.replaceChildren(el("div", "top", title, cancel), filled, el("div", "bottom", spare, run));
  form.ariaLabel = `/${command.name}`;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (run.ariaBusy) return;
    run.ariaBusy = "true";
    scrollToEnd();
    const ran = await attempt(async () => runCommand(command.name, await collect(fields)));
    run.ariaBusy = null;
    if (ran && run.isConnected) close();
  };
  hidePicker();
  byId("composer").hidden = true;
  form.hidden = false;
  (fields.find(({ text }) => !text)?.input ?? run).focus();
}
