// Ready-made commands, in the welcome panel and behind the Examples button.

import { attempt, runCommand } from "./actions.js";
import { button, byId, el, redraw } from "./dom.js";
import { scrollToEnd } from "./history.js";
import { store } from "./store.js";

/** @import { Example } from "./types.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("examples"));

export function startExamples() {
  byId("show-examples").addEventListener("click", () => dialog.showModal());
}

/** @param {Example} example */
function chip({ label, name, options }) {
  const line = [`/${name}`, ...Object.entries(options).map(([key, value]) => `${key}:${value}`)].join(" ");
  const run = () => {
    dialog.close();
    scrollToEnd();
    attempt(() => runCommand(name, options));
  };
  const node = button("example", run, el("b", "", label), el("small", "", line));
  node.title = line;
  node.disabled = !store.state.ready;
  return node;
}

export function drawExamples() {
  const { channels, examples, ready } = store.state;
  for (const node of document.querySelectorAll(".examples")) redraw(node, [examples, ready], () => examples.map(chip));
  byId("welcome").hidden = channels.some((channel) => channel.id === store.channel && channel.parent_id);
}
