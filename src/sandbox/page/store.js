// What the page knows: the server's latest state, and who is looking at which channel.

import { fetchState } from "./api.js";

/** @import { Channel, State } from "./types.js" */

const RETRY_MS = 1500;
/** Discord's type for a channel of direct messages. */
const DIRECT = 1;

export const store = {
  user: "",
  channel: "",
  offline: false,
  /** How far the sandbox's clock has been moved on, in milliseconds. */
  skipped: 0,
  /** @type {State} */
  state: {
    version: 0,
    now: 0,
    ready: false,
    bot: { id: "", name: "" },
    players: [],
    roles: [],
    channels: [],
    commands: [],
    examples: [],
    messages: [],
  },
};

/** @type {(() => void)[]} */
const listeners = [];
let polling = new AbortController();

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

function changed() {
  for (const listener of listeners) listener();
}

export function currentPlayer() {
  return store.state.players.find((player) => player.id === store.user);
}

/** @param {Channel | undefined} channel */
export function isDirect(channel) {
  return channel?.type === DIRECT;
}

export function currentChannel() {
  return store.state.channels.find(({ id }) => id === store.channel);
}

/** Who acts and where, as the server wants it. */
export function here() {
  return { user: store.user, channel: store.channel };
}

/** @param {string} id */
export function openChannel(id) {
  store.channel = id;
  changed();
}

/** @param {string} id */
export function playAs(id) {
  store.user = id;
  changed();
  follow();
}

/** Keeps the state fresh for the current player, until it is called again. */
export async function follow() {
  polling.abort();
  polling = new AbortController();
  const { signal } = polling;
  /** @type {number | null} */
  let after = null;
  for (;;) {
    /** @type {State | null} */
    const state = await fetchState(store.user, after, signal).catch(() => null);
    if (signal.aborted) return;
    store.offline = !state;
    // A restarted server counts from the beginning, so the old version means nothing after a failure.
    after = state?.version ?? null;
    if (state) {
      store.state = state;
      store.skipped = state.now * 1000 - Date.now();
      store.user ||= state.players[0]?.id ?? "";
      if (!state.channels.some(({ id }) => id === store.channel)) store.channel = state.channels[0]?.id ?? "";
    }
    changed();
    if (!state) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
