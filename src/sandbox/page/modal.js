// The forms that the bot opens.

import { interact } from "./api.js";
import { button, byId, el, reason } from "./dom.js";

/** @import { Component, Modal } from "./types.js" */

const TEXT_INPUT = 4;
const PARAGRAPH = 2;

/** @param {Component} component */
function textInput(component) {
  const input = component.style === PARAGRAPH ? el("textarea", "input") : el("input", "input");
  input.name = component.custom_id;
  input.dir = "auto";
  input.autocomplete = "off";
  input.required = component.required ?? true;
  input.placeholder = component.placeholder ?? "";
  input.value = component.value ?? "";
  if (component.max_length) input.maxLength = component.max_length;
  if (component.min_length) input.minLength = component.min_length;
  const label = el("label", "", el("span", input.required ? "caption required" : "caption", component.label), input);
  return { input, label };
}

/**
 * @param {Modal} modal
 * @param {{user: string, channel: string, message?: string}} origin Who opened it, and from where.
 */
export function openModal(modal, origin) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("modal"));
  const fields = modal.components
    .flatMap((row) => row.components)
    .filter(({ type }) => type === TEXT_INPUT)
    .map(textInput);
  const title = el("h2", "", modal.title);
  title.id = "modal-title";
  const problem = el("p", "problem");
  problem.role = "alert";
  const submit = el("button", "button primary", "Submit");
  const choices = el("div", "choices", button("button", () => dialog.close(), "Cancel"), submit);
  const form = el("form", "", title, ...fields.map(({ label }) => label), problem, choices);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const values = Object.fromEntries(fields.map(({ input }) => [input.name, input.value]));
    try {
      const answer = await interact("submit", { ...origin, custom_id: modal.custom_id, values });
      if (answer.modal) openModal(answer.modal, origin);
      else if (form.isConnected) dialog.close();
    } catch (error) {
      problem.textContent = reason(error);
      submit.disabled = false;
    }
  });
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
}
