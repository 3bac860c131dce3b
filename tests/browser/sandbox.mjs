// Plays in the sandbox's chat page as a newcomer would. It expects a sandbox with no game open.
// Usage: node tests/browser/sandbox.mjs URL

import assert from "node:assert/strict";
import { DESKTOP, launch, PHONE, screenshot, withPage } from "./browser.mjs";

const WORDS = "star:It twinkles; arrow:Shot from a bow; tower:Tall building";
const MARKUP = "<img src=x onerror=alert(1)>";

function boards(page) {
  return page.locator(".message.bot:not(.private)").filter({ has: page.locator("img") });
}

/** Waits for a board that shows each of `words`, with its picture loaded. */
async function boardWith(page, words) {
  const showing = (found, word) => found.filter({ has: page.getByText(new RegExp(`\\b${word}\\b`, "i")) });
  const board = words.reduce(showing, boards(page)).last();
  const image = await board.locator("img").first().elementHandle();
  await page.waitForFunction((node) => node.naturalWidth > 0 && node.src.endsWith(node.dataset.wanted), image);
  return board;
}

/** Sends a message and returns it. */
async function say(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
  const message = page.locator(".message:not(.bot)").filter({ has: page.getByText(text, { exact: true }) });
  await message.waitFor();
  return message;
}

async function tryAnExample(page) {
  await page.locator("#welcome .example:enabled").first().waitFor();
  await screenshot(page, "sandbox-welcome");
  await page.locator("#welcome .example").first().click();
  await boardWith(page, []);
  await screenshot(page, "sandbox-example");
}

async function startThroughThePicker(page) {
  await page.getByRole("textbox", { name: "Message" }).pressSequentially("/cross");
  await page.locator('#picker [data-value="crossword"]').click();
  await page.getByRole("button", { name: "Add language" }).click();
  await page.keyboard.type("English");
  const english = page.locator('#picker [data-value="en"]');
  await english.waitFor();
  await screenshot(page, "sandbox-autocomplete");
  await english.click();
  await page.getByRole("button", { name: "Add words" }).click();
  await page.keyboard.insertText(WORDS);
  await page.keyboard.press("Enter");
  const board = await boardWith(page, ["twinkles"]);
  assert.doesNotMatch(await board.innerText(), /\b(star|arrow|tower)\b/i, "the board gives an answer away");
}

/** Spells the one open word with tiles. */
async function spell(page, word) {
  await boards(page).last().getByRole("button", { name: "Spell" }).click();
  const panel = page.locator(".message.private").last();
  const pattern = panel.locator("h4");
  const cells = (await pattern.innerText()).split(" ");
  await screenshot(page, "sandbox-tiles");
  for (let next = cells.indexOf("▢"); next >= 0; next = cells.indexOf("▢")) {
    await pattern.filter({ hasText: cells.join(" ") }).waitFor();
    await panel.getByRole("button", { name: word[next], exact: true }).click();
    cells[next] = word[next];
  }
}

async function solveTogether(page) {
  const star = await say(page, "star");
  await star.locator(".reaction", { hasText: "✅" }).waitFor();
  await boardWith(page, ["star"]);

  await page.locator("#players .player").nth(1).click();
  // The first player's private reply is not for the second.
  await page.locator(".message.private").first().waitFor({ state: "detached" });
  await boards(page).last().getByRole("button", { name: /\bAnswer$/ }).click();
  await page.locator("#modal .input").first().fill("arrow");
  await screenshot(page, "sandbox-form");
  await page.getByRole("button", { name: "Submit" }).click();
  await page.locator("#modal").waitFor({ state: "hidden" });
  await boardWith(page, ["arrow"]);

  await spell(page, "TOWER");
  await boardWith(page, ["star", "arrow", "tower"]);
  await screenshot(page, "sandbox-solved");
}

async function markupStaysText(page) {
  const message = await say(page, MARKUP);
  assert.equal(await message.locator("img").count(), 0, "a message was read as markup");
}

async function skipsADay(page) {
  await page.locator("#channels .channel").first().click();
  await page.getByRole("button", { name: "Skip a day" }).click();
  await boardWith(page, ["Closed"]);
}

async function fitsAPhone(page) {
  await page.setViewportSize(PHONE);
  const spill = await page.locator("#scroller").evaluate((node) => node.scrollWidth - node.clientWidth);
  assert.equal(spill, 0, "the messages are wider than a phone");
  await screenshot(page, "sandbox-phone");
  await page.getByRole("button", { name: "Channels and players" }).click();
  await page.getByRole("button", { name: "Light theme" }).click();
  await page.locator("#channels .channel").first().click();
  await boardWith(page, []);
  await screenshot(page, "sandbox-phone-light");
}

const url = process.argv[2];
if (!url) {
  console.error("Usage: node tests/browser/sandbox.mjs URL");
  process.exit(2);
}
const browser = await launch();
try {
  const allowed = (address) => new URL(address).origin === new URL(url).origin;
  await withPage(browser, { name: "sandbox", allowed, viewport: DESKTOP }, async (page) => {
    await page.goto(url);
    await tryAnExample(page);
    await page.locator("#channels .channel").nth(1).click();
    await startThroughThePicker(page);
    await solveTogether(page);
    await markupStaysText(page);
    await skipsADay(page);
    await fitsAPhone(page);
  });
} finally {
  await browser.close();
}
