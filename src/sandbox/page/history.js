// The open channel's messages, and the scroll position among them.

import { byId } from "./dom.js";
import { isPrivate, MessageView } from "./message.js";
import { store } from "./store.js";

/** @import { Message } from "./types.js" */

const NEAR_END_PX = 24;
const GROUP_MS = 5 * 60 * 1000;

const scroller = byId("scroller");
const list = byId("messages");
/** @type {Map<string, MessageView>} */
const views = new Map();
let shownChannel = "";
let atEnd = true;
let lastTop = 0;

/** Goes to the newest message, and stays there until the reader scrolls up. */
export function scrollToEnd() {
  atEnd = true;
  scroller.scrollTop = scroller.scrollHeight;
}

export function startHistory() {
  scroller.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    // A picture that loads also puts the end out of sight, but only the reader moves upwards.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) atEnd = true;
    else if (scrollTop < lastTop) atEnd = false;
    lastTop = scrollTop;
  });
  const observer = new ResizeObserver(() => atEnd && scrollToEnd());
  observer.observe(scroller);
  observer.observe(byId("history"));
}

/**
 * @param {Message} message
 * @param {Message | undefined} before
 */
function follows(message, before) {
  return (
    before?.author.id === message.author.id &&
    !message.author.bot &&
    Date.parse(message.timestamp) - Date.parse(before.timestamp) < GROUP_MS
  );
}

export function drawHistory() {
  const messages = store.state.messages.filter((message) => message.channel_id === store.channel);
  const wanted = new Set(messages.map(({ id }) => id));
  for (const [id, view] of views) {
    if (wanted.has(id)) continue;
    view.node.remove();
    views.delete(id);
  }

  let next = list.firstChild;
  let answered = false;
  for (const [index, message] of messages.entries()) {
    const view = views.get(message.id) ?? new MessageView(message);
    views.set(message.id, view);
    view.update(message, follows(message, messages[index - 1]));
    if (view.node === next) {
      next = next.nextSibling;
    } else {
      list.insertBefore(view.node, next);
      answered ||= isPrivate(message);
    }
  }

  // A private message answers something that the reader has just done, so it must not arrive out of sight.
  if (answered || shownChannel !== store.channel) scrollToEnd();
  shownChannel = store.channel;
}
