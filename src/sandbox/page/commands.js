// The bot's slash commands, and how typed text becomes their options.

import { currentChannel, currentPlayer, isDirect, store } from "./store.js";

/** @import { Choice, Option, Value } from "./types.js" */
/** @typedef {{name: string, description: string, options: Option[]}} Command */

export const TYPE = { subcommand: 1, group: 2, integer: 4, boolean: 5, user: 6, channel: 7, role: 8, file: 11 };

/** @param {Option} option */
export function describe(option) {
  return option.description_localizations?.[currentPlayer()?.locale ?? ""] ?? option.description;
}

/** Those that Discord would list in the open channel. */
function offered() {
  const context = isDirect(currentChannel()) ? 1 : 0;
  return store.state.commands.filter(({ contexts }) => contexts?.includes(context) ?? true);
}

/**
 * Everything that can be run, with each subcommand as a command of its own.
 * @param {Option[]} commands
 * @returns {Command[]}
 */
export function allCommands(commands = offered(), prefix = "") {
  return commands.flatMap((command) => {
    const name = prefix + command.name;
    const options = command.options ?? [];
    const nested = options.some(({ type }) => type === TYPE.subcommand || type === TYPE.group);
    return nested ? allCommands(options, `${name} `) : [{ name, description: describe(command), options }];
  });
}

/**
 * The only values that an option takes, or null if it is free.
 * @param {Option} option
 * @returns {Choice[] | null}
 */
export function fixedChoices(option) {
  const { channels, players, roles } = store.state;
  switch (option.type) {
    case TYPE.boolean:
      return [{ name: "True", value: true }, { name: "False", value: false }];
    case TYPE.user:
      return players.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case TYPE.channel:
      return channels.filter((channel) => !isDirect(channel)).map(({ id, name }) => ({ name: `#${name}`, value: id }));
    case TYPE.role:
      return roles.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    default:
      return option.choices?.length ? option.choices : null;
  }
}

/**
 * Makes the checks that Discord's own client makes, and throws what is wrong.
 * @param {Option} option
 * @param {string} text
 * @returns {Value}
 */
export function readValue(option, text) {
  if (option.type === TYPE.file) throw new Error(`Choose a file for “${option.name}”.`);
  const choices = fixedChoices(option);
  if (choices) {
    const plain = (/** @type {Value} */ value) => String(value).toLowerCase().replace(/^[@#]+/, "");
    const choice = choices.find(({ name, value }) => plain(value) === plain(text) || plain(name) === plain(text));
    if (!choice) throw new Error(`“${option.name}” is one of: ${choices.map(({ name }) => name).join(", ")}.`);
    return choice.value;
  }
  if (option.type !== TYPE.integer) return text;
  const number = Number(text);
  if (!Number.isSafeInteger(number)) throw new Error(`“${option.name}” is a whole number.`);
  if (number < (option.min_value ?? -Infinity)) throw new Error(`“${option.name}” is at least ${option.min_value}.`);
  if (number > (option.max_value ?? Infinity)) throw new Error(`“${option.name}” is at most ${option.max_value}.`);
  return number;
}

/**
 * Reads a line such as `/crossword language:en words:star:It twinkles; moon:It waxes`.
 * @param {string} line
 * @returns {{command: Command, texts: Map<string, string>} | null} Null if it names no command.
 */
export function parseLine(line) {
  const head = `${line.replace(/\s/g, " ").toLowerCase()} `;
  const command = allCommands().find(({ name }) => head.startsWith(`/${name} `));
  if (!command) return null;
  const rest = line.slice(command.name.length + 1);

  // Text before any name goes to the first option, so that `/guess star` works.
  const starts = [{ name: command.options[0]?.name, at: 0, from: 0 }];
  // After a semicolon, `level:` is a word with its clue and not the option of that name.
  for (const match of rest.matchAll(/(?<![;\s])\s+([^\s:]+):/g)) {
    const name = match[1];
    const known = command.options.some((option) => option.name === name);
    const repeated = starts.slice(1).some((start) => start.name === name);
    if (known && !repeated) starts.push({ name, at: match.index, from: match.index + match[0].length });
  }
  const texts = new Map();
  for (const [index, { name, from }] of starts.entries()) {
    const text = rest.slice(from, starts[index + 1]?.at).trim();
    if (name && text) texts.set(name, text);
  }
  return { command, texts };
}

/**
 * @param {Command} command
 * @param {Map<string, string>} texts
 * @returns {Record<string, Value>}
 */
export function readOptions(command, texts) {
  const entries = command.options.flatMap((option) => {
    const text = texts.get(option.name);
    if (!text && option.required) throw new Error(`“${option.name}” is required.`);
    return text ? [[option.name, readValue(option, text)]] : [];
  });
  return Object.fromEntries(entries);
}
