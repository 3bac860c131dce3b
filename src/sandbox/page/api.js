// The sandbox server's routes. A refusal is thrown with the server's own words.

/** @import { Answer, State } from "./types.js" */

/**
 * @param {string} path
 * @param {RequestInit} init
 */
async function request(path, init) {
  const response = await fetch(`/page/${path}`, init).catch(() => {
    throw new Error("The sandbox does not answer. Is it still running?");
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text || `The sandbox refused that (${response.status}).`);
  return text;
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * With `after`, the server holds its answer until something changes.
 * @param {string} user
 * @param {number | null} after
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
export async function fetchState(user, after, signal) {
  const query = new URLSearchParams();
  if (user) query.set("user", user);
  if (after !== null) query.set("after", String(after));
  return JSON.parse(await request(query.size ? `state?${query}` : "state", { signal, cache: "no-store" }));
}

/** @param {{user: string, channel: string, text: string}} body */
export async function say(body) {
  await post("say", body);
}

export async function skipDay() {
  await post("next-day", {});
}

/**
 * @param {"command" | "click" | "submit"} kind
 * @param {object} body
 * @returns {Promise<Answer>}
 */
export async function interact(kind, body) {
  return JSON.parse(await post(kind, body));
}

/**
 * @param {File} file
 * @returns {Promise<string>} The value to give a file option.
 */
export async function upload(file) {
  const headers = { "Content-Type": "application/octet-stream" };
  const path = `upload?name=${encodeURIComponent(file.name)}`;
  return JSON.parse(await request(path, { method: "POST", headers, body: file })).id;
}
