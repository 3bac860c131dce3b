// What the browser tests share: starting Chromium, watching for errors, and screenshots.

import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const require = createRequire(new URL("../../tools/web/package.json", import.meta.url));

// Generous, because the bot under test may be a debug build on a busy machine.
const TIMEOUT_MS = 60_000;

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 390, height: 844 };

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export function launch(variables = {}) {
  const env = { ...process.env, ...variables };
  return require("playwright-core").chromium.launch({ executablePath: findChromium(), env });
}

/** Saves a picture if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

/**
 * Runs `test` in a page with empty storage. It fails if the page throws, logs an error, opens an alert or
 * asks for an address that `allowed` refuses.
 */
export async function withPage(browser, { name, allowed, ...options }, test) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  const problems = [];
  page.on("pageerror", (error) => problems.push(`The page threw: ${error.stack}`));
  page.on("console", (message) => {
    // A picture may be replaced before it is fetched, and the browser asks for an icon unprompted.
    if (message.type() === "error" && !message.text().includes("404")) problems.push(`Logged: ${message.text()}`);
  });
  page.on("request", (request) => allowed(request.url()) || problems.push(`Requested: ${request.url()}`));
  page.on("dialog", (dialog) => {
    problems.push(`An alert opened: ${dialog.message()}`);
    dialog.dismiss();
  });
  try {
    await test(page);
    if (problems.length > 0) throw new Error(`${name}: the page misbehaved`);
    console.log(`ok ${name}`);
  } catch (error) {
    console.error([`failed ${name}`, ...problems].join("\n"));
    await screenshot(page, `${name}-failed`).catch(() => {});
    throw error;
  } finally {
    await context.close();
  }
}
