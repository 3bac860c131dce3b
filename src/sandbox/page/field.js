// The input for one option of a command.

import { describe, fixedChoices, readValue, TYPE } from "./commands.js";
import { el } from "./dom.js";
import { hidePicker, showPicker } from "./picker.js";

/** @import { Choice, Option } from "./types.js" */

const TYPING_PAUSE_MS = 120;

export class Field {
  /**
   * @param {Option} option
   * @param {string} text What was typed for it already.
   * @param {(text: string) => Promise<Choice[]>} complete Asks the bot for suggestions.
   */
  constructor(option, text, complete) {
    this.option = option;
    /**
     * The suggestion taken. The input shows its name, but the bot wants its value.
     * @type {Choice | null}
     */
    this.chosen = null;
    const choices = fixedChoices(option);
    this.input = choices ? menu(option, choices, text) : box(option, text);
    this.input.name = option.name;
    this.input.required = Boolean(option.required);
    const name = el("b", option.required ? "required" : "", option.name);
    this.node = el("label", "field", el("span", "", name, el("small", "", describe(option))), this.input);
    if (option.autocomplete) this.suggest(complete);
  }

  /** Empty for a file, which must be uploaded first. */
  get text() {
    if (this.option.type === TYPE.file) return "";
    return this.chosen ? String(this.chosen.value) : this.input.value.trim();
  }

  get file() {
    return this.input instanceof HTMLInputElement ? this.input.files?.[0] : undefined;
  }

  /** @param {(text: string) => Promise<Choice[]>} complete */
  suggest(complete) {
    const { input } = this;
    // Answers can overtake one another, and only the one to the latest question counts.
    let latest = 0;
    const ask = async () => {
      const question = ++latest;
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      if (question !== latest) return;
      const choices = await complete(this.text).catch(() => []);
      if (question !== latest || document.activeElement !== input) return;
      const suggestions = choices.map((choice) => ({
        label: choice.name,
        value: String(choice.value),
        choose: () => {
          latest++;
          this.chosen = choice;
          input.value = choice.name;
        },
      }));
      showPicker(input, suggestions);
    };
    input.role = "combobox";
    input.ariaExpanded = "false";
    input.addEventListener("focus", () => this.chosen || ask());
    input.addEventListener("blur", hidePicker);
    input.addEventListener("input", () => {
      this.chosen = null;
      // Enter must not take a suggestion that was made for older text.
      hidePicker();
      ask();
    });
  }
}

/**
 * @param {Option} option
 * @param {Choice[]} choices
 * @param {string} text
 */
function menu(option, choices, text) {
  const entries = choices.map(({ name, value }) => new globalThis.Option(name, String(value)));
  const select = el("select", "input", new globalThis.Option("Choose…", ""), ...entries);
  try {
    if (text) select.value = String(readValue(option, text));
  } catch {
    // A mistyped choice leaves the menu open to a right one.
  }
  return select;
}

/**
 * @param {Option} option
 * @param {string} text
 */
function box(option, text) {
  const input = el("input", "input");
  if (option.type === TYPE.file) {
    input.type = "file";
    return input;
  }
  if (option.type === TYPE.integer) input.inputMode = "numeric";
  input.dir = "auto";
  input.autocomplete = "off";
  input.autocapitalize = "off";
  input.value = text;
  return input;
}
