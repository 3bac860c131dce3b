// One message. Its parts are redrawn separately, so an edit disturbs only what it changed.

import { attempt, pressButton } from "./actions.js";
import { avatar } from "./avatar.js";
import { button, el, redraw } from "./dom.js";
import { markdown } from "./markdown.js";
import { media } from "./media.js";
import { openChannel, store } from "./store.js";
import { timestamp } from "./time.js";

/** @import { Component, Message } from "./types.js" */

const EPHEMERAL = 64;
const LOADING = 128;
const BUTTON = 2;
const BUTTON_STYLES = ["", "primary", "", "success", "danger"];

/** @param {Message} message */
export function isPrivate(message) {
  return Boolean((message.flags ?? 0) & EPHEMERAL);
}

/**
 * @param {string} message
 * @param {Component} component
 */
function messageButton(message, component) {
  const press = async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    await attempt(() => pressButton(message, component.custom_id));
    node.ariaBusy = null;
  };
  const emoji = component.emoji && el("span", "", component.emoji.name);
  const node = button(`button ${BUTTON_STYLES[component.style] ?? ""}`, press, emoji, component.label);
  node.disabled = Boolean(component.disabled);
  node.dataset.key = component.custom_id;
  return node;
}

export class MessageView {
  /** @param {Message} message */
  constructor({ author, id }) {
    this.heading = el("div", "heading");
    this.content = el("div", "content markdown");
    this.media = el("div", "media");
    this.buttons = el("div", "buttons");
    this.extras = el("div", "extras");
    const body = el("div", "body", this.heading, this.content, this.media, this.buttons, this.extras);
    this.node = el("article", author.bot ? "message bot" : "message", avatar(author.id, author.username), body);
    this.node.dataset.id = id;
  }

  /**
   * @param {Message} message
   * @param {boolean} follows Whether it continues the message before it, and so needs no heading.
   */
  update(message, follows) {
    const { author, id } = message;
    const { channels } = store.state;
    const loading = Boolean((message.flags ?? 0) & LOADING);
    const thread = channels.find((channel) => channel.id === id);
    // Times depend on the player's locale, and a link to a thread on that thread being known.
    const context = [store.user, channels.length];
    this.node.classList.toggle("private", isPrivate(message));
    this.node.classList.toggle("follows", follows);

    redraw(this.heading, [store.user, Boolean(message.edited_timestamp)], () => [
      el("bdi", "author", author.username),
      author.bot && el("span", "badge", "APP"),
      timestamp(new Date(message.timestamp), "t"),
      message.edited_timestamp && el("small", "", "(edited)"),
    ]);
    redraw(this.content, [context, loading, message.content], () =>
      loading ? [el("p", "thinking", `${author.username} is thinking…`)] : markdown(message.content ?? ""),
    );
    redraw(this.media, message.attachments, () =>
      media(message, [...this.media.querySelectorAll("img")]),
    );
    redraw(this.buttons, message.components, () =>
      (message.components ?? []).map(({ components }) =>
        el("div", "row", ...components.filter(({ type }) => type === BUTTON).map((each) => messageButton(id, each))),
      ),
    );
    redraw(this.extras, [message.reactions, thread, message.flags], () => [
      ...(message.reactions ?? []).map(({ emoji, count }) => el("span", "reaction", `${emoji.name} ${count}`)),
      thread && button("thread-link", () => openChannel(id), el("bdi", "", thread.name), el("b", "", "Open thread ›")),
      isPrivate(message) && el("small", "", "Only you can see this"),
    ]);
  }
}
