// What a player can do to the bot, and what the page does with the answer.

import { interact } from "./api.js";
import { byId, reason } from "./dom.js";
import { openModal } from "./modal.js";
import { here } from "./store.js";

/** @import { Value } from "./types.js" */

/** @param {string} text Empty to take the notice away. */
export function showProblem(text) {
  byId("problem").textContent = text;
}

/**
 * Runs `action`, and shows the reason if it fails.
 * @param {() => Promise<unknown>} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(action) {
  showProblem("");
  try {
    await action();
    return true;
  } catch (error) {
    showProblem(reason(error));
    return false;
  }
}

/**
 * @param {string} name With its subcommand, as in "daily set".
 * @param {Record<string, Value>} options
 */
export async function runCommand(name, options) {
  const origin = here();
  const { modal } = await interact("command", { ...origin, name, options });
  if (modal) openModal(modal, origin);
}

/**
 * @param {string} message
 * @param {string} customId
 */
export async function pressButton(message, customId) {
  const origin = { ...here(), message };
  const { modal } = await interact("click", { user: origin.user, message, custom_id: customId });
  if (modal) openModal(modal, origin);
}
