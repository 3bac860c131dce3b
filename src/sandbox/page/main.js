// Starts the sandbox's chat page.

import { startComposer } from "./composer.js";
import { byId, redraw } from "./dom.js";
import { drawExamples, startExamples } from "./examples.js";
import { drawHistory, startHistory } from "./history.js";
import { drawSidebar, startSidebar } from "./sidebar.js";
import { currentChannel, currentPlayer, follow, isDirect, onChange, store } from "./store.js";
import { startTheme } from "./theme.js";
import { refreshRelativeTimes } from "./time.js";

const CLOCK_MS = 1000;

function status() {
  if (store.offline) return "The sandbox does not answer. Trying again…";
  return store.state.ready ? "" : "The bot is starting…";
}

function drawFrame() {
  const channel = currentChannel();
  const sign = channel?.parent_id ? "↳" : "#";
  const place = channel ? `${isDirect(channel) ? "@" : sign} ${channel.name}` : "";
  byId("channel-name").textContent = place;
  byId("text").setAttribute("placeholder", `Message as ${currentPlayer()?.name ?? "…"}`);
  redraw(byId("status"), status(), () => [status()]);
}

startTheme();
startSidebar();
startHistory();
startExamples();
startComposer();
for (const draw of [drawFrame, drawSidebar, drawExamples, drawHistory, refreshRelativeTimes]) onChange(draw);
setInterval(refreshRelativeTimes, CLOCK_MS);
follow();
