// Channels, threads and players. On a phone the sidebar is a drawer.

import { attempt } from "./actions.js";
import { skipDay } from "./api.js";
import { avatar } from "./avatar.js";
import { button, byId, el, redraw } from "./dom.js";
import { isDirect, openChannel, playAs, store } from "./store.js";

/** @import { Channel, Player } from "./types.js" */

/**
 * The time of the newest message that was seen in each channel.
 * @type {Map<string, number>}
 */
const seen = new Map();

/** @param {boolean} open */
function setDrawer(open) {
  document.body.classList.toggle("drawer", open);
  byId("menu").ariaExpanded = String(open);
}

export function startSidebar() {
  byId("menu").addEventListener("click", () => {
    setDrawer(true);
    byId("channels").querySelector("button")?.focus();
  });
  byId("next-day").addEventListener("click", () => {
    setDrawer(false);
    attempt(skipDay);
  });
  byId("shade").addEventListener("click", () => setDrawer(false));
  document.addEventListener("keydown", (event) => event.key === "Escape" && setDrawer(false));
}

/**
 * @param {string} className
 * @param {string} id
 * @param {(id: string) => void} choose
 */
function entry(className, id, choose) {
  const node = button(`entry ${className}`, () => {
    setDrawer(false);
    choose(id);
  });
  node.dataset.key = id;
  return node;
}

/**
 * @param {Channel} channel
 * @param {boolean} unread
 */
function channelEntry(channel, unread) {
  const kind = channel.parent_id ? "thread" : "channel";
  const node = entry(isDirect(channel) ? "direct" : kind, channel.id, openChannel);
  node.append(el("bdi", "", channel.name));
  node.classList.toggle("unread", unread);
  node.ariaCurrent = String(channel.id === store.channel);
  return node;
}

/** @param {Player} player */
function playerEntry(player) {
  const node = entry("player", player.id, playAs);
  const about = `${player.moderator ? "Moderator" : "Member"} · ${player.locale}`;
  node.append(avatar(player.id, player.name), el("span", "", el("bdi", "", player.name), el("small", "", about)));
  node.ariaPressed = String(player.id === store.user);
  return node;
}

export function drawSidebar() {
  const { channels, messages, players } = store.state;
  const newest = new Map(messages.map((message) => [message.channel_id, Date.parse(message.timestamp)]));
  seen.set(store.channel, Math.max(seen.get(store.channel) ?? 0, newest.get(store.channel) ?? 0));
  const unread = channels.filter(({ id }) => (newest.get(id) ?? 0) > (seen.get(id) ?? 0));

  redraw(byId("channels"), [channels, store.channel, unread], () =>
    channels
      .filter((channel) => !channel.parent_id)
      .flatMap((parent) => [parent, ...channels.filter((channel) => channel.parent_id === parent.id)])
      .map((channel) => channelEntry(channel, unread.includes(channel))),
  );
  redraw(byId("players"), [players, store.user], () => players.map(playerEntry));
}
