// What a pupil might lose on a page, or be told wrongly. It makes its own pages.
// Usage: node tests/browser/pupils.mjs PROGRAM FOLDER

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launch, PHONE, screenshot, withPage } from "./browser.mjs";

const [program, folder] = process.argv.slice(2);
const inFolder = (name) => path.join(folder, name);
const font = (name) => new URL(`../../fonts/${name}.ttf`, import.meta.url);
const run = (call) => execFileSync(program, call.split(" "), { cwd: folder, stdio: "pipe" });

const cell = (page, place) => page.locator(`[data-place="${place}"]`);
const status = (page) => page.getByRole("status").textContent();

async function written(page, word) {
  const texts = await Promise.all(word.cells.map((place) => cell(page, place).textContent()));
  return texts.join("");
}

/** Opens a page, and gives its puzzle with each word under its spelling too. */
async function open(page, name) {
  await page.goto(pathToFileURL(inFolder(name)).href);
  const puzzle = JSON.parse(await page.locator("#puzzle").textContent());
  const words = puzzle.words.map((word, index) => Object.assign(word, { index }));
  return { ...puzzle, ...Object.fromEntries(words.map((word) => [word.spelling, word])) };
}

const choose = (page, word) => page.locator(`[data-word="${word.index}"]`).click();

async function type(page, word, text) {
  await choose(page, word);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Taps the tiles for the cells that the page still asks for. */
async function spell(page, puzzle, word) {
  await choose(page, word);
  for (const [row, column] of word.cells) {
    const isAsked = await page.locator(`[data-word="${word.index}"][aria-current="true"]`).count();
    if (!isAsked || !(await cell(page, [row, column]).getAttribute("class")).includes("next")) continue;
    await page.locator("#tiles").getByRole("button", { name: puzzle.cells[row][column], exact: true }).tap();
  }
}

const TESTS = {
  async "a tap in a second tab keeps the first one's work"(page) {
    const { tall, lion } = await open(page, "words.html");
    const second = await page.context().newPage();
    // As a tab that was asleep, it hears of no change.
    await second.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
    await open(second, "words.html");
    await type(page, tall, "tall");
    await second.waitForFunction(() => Object.values(localStorage).some((saved) => saved.includes('"T"')));
    await type(second, lion, "lion");
    await second.reload();
    assert.deepEqual([await written(second, tall), await written(second, lion)], ["TALL", "LION"]);
  },

  async "a wrong word spares the right one that crosses it, and can be undone"(page) {
    const { tall, lion } = await open(page, "words.html");
    await type(page, tall, "tall");
    await type(page, lion, "bear");
    assert.match(await status(page), /does not fit/);
    assert.equal(await written(page, tall), "TALL");
    await type(page, lion, "lamb");
    await type(page, lion, "lynx");
    await page.getByRole("button", { name: "Undo" }).click();
    assert.equal(await written(page, lion), "LAMB");
  },

  async "a word that is too long is not cut to a right one"(page) {
    const { tall } = await open(page, "words.html");
    await type(page, tall, "tallest");
    assert.match(await status(page), /too long/);
    await page.locator("#check-word").click();
    assert.doesNotMatch(await status(page), /right/);
    assert.equal(await written(page, tall), "");
  },

  async "the finish counts only the words that were revealed"(page) {
    const { tall, lion } = await open(page, "words.html");
    await choose(page, tall);
    await page.locator("#reveal-word").click();
    await page.locator("#clear-puzzle").click();
    await page.locator("#agree").click();
    await page.locator("#undo").click();
    await type(page, lion, "lion");
    await page.reload();
    assert.equal(await page.locator("#finish-text").textContent(), "Words: 2. Revealed: 1.");
  },

  async "a tap too many does not land in the next word"(page) {
    const { tall, lion } = await open(page, "words.html");
    await type(page, tall, "xxxl");
    await page.locator("#spell").click();
    await choose(page, tall);
    for (const name of "TALL") await page.locator("#tiles").getByRole("button", { name, exact: true }).tap();
    assert.deepEqual([await written(page, tall), await written(page, lion)], ["TALL", "L"]);
  },

  async "a tapped cell takes a letter"(page) {
    const { tall } = await open(page, "words.html");
    await type(page, tall, "tell");
    await cell(page, tall.cells[1]).tap();
    await page.keyboard.type("a");
    assert.equal(await written(page, tall), "TALL");
  },

  async "a word is not taken for its reverse"(page) {
    const { star, rats } = await open(page, "search.html");
    for (const word of [rats, star]) {
      await cell(page, word.cells[0]).click();
      await cell(page, word.cells.at(-1)).click();
      assert.ok((await status(page)).startsWith(`Found: ${word.spelling}`));
    }
  },

  async "bonus words are explained and come last"(page) {
    const { words } = await open(page, "ko.html");
    const bonus = words.filter((word) => word.bonus);
    assert.ok(bonus.length > 0);
    const listed = await page.locator("[data-word]").evaluateAll((all) => all.map((node) => node.textContent));
    assert.equal(listed.findIndex((text) => text.includes("✦")), words.length - bonus.length);
    assert.doesNotMatch(await page.locator("#clue").textContent(), /✦/);
    assert.ok(await page.locator("#lists .about").isVisible());
  },

  async "it speaks the language of its clues"(page) {
    await open(page, "ko.html");
    assert.equal(await page.locator("html").getAttribute("lang"), "es");
    assert.doesNotMatch(await page.locator("body").innerText(), /\b(Across|Check|Reveal|Spell|Word|Bonus)\b/);
  },

  async "a letter grid takes whole Korean syllables"(page) {
    const { words } = await open(page, "jamo.html");
    await type(page, words[0], "값");
    assert.equal(await written(page, words[0]), "ㄱㅏㅂㅅ");
  },

  async "a site leads on from its old last level, and counts no bonus word"(page) {
    const puzzle = await open(page, "site/001.html");
    const words = puzzle.words.filter((word) => !word.bonus);
    assert.ok(words.length < puzzle.words.length);
    await page.locator("#reveal-puzzle").click();
    await page.locator("#agree").click();
    await page.locator("#next").click();
    await page.getByRole("heading", { name: "Lesson 2" }).waitFor();
    await page.locator("#home").click();
    assert.match(await page.locator("li .finished").textContent(), new RegExp(`Greetings.*: ${words.length}$`));
    assert.equal(await page.locator("#progress").getAttribute("value"), "0.5");
    await screenshot(page, "levels");
  },
};

async function solveWithNoFontAndNoKeyboard(page) {
  const puzzle = await open(page, "my.html");
  assert.ok(statSync(inFolder("my.html")).size < 400_000);
  const texts = puzzle.words.flatMap((word) => [word.spelling, ...word.tiles]);
  const whole = readFileSync(font("NotoSansMyanmar")).toString("base64");
  const [own, wanted, device] = await page.evaluate(async ([all, base64]) => {
    document.fonts.add(new FontFace("whole", Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
    await Promise.all([...document.fonts].map((face) => face.load()));
    const context = document.createElement("canvas").getContext("2d");
    return [getComputedStyle(document.body).fontFamily, "whole", "sans-serif"].map((family) => {
      context.font = `1000px ${family}`;
      return all.map((text) => context.measureText(text.replaceAll(" ", "")).width);
    });
  }, [texts, whole]);
  // The subset has no hints, which may move each glyph by a pixel in a thousand.
  const isAsWanted = (widths) => widths.every((width, index) => Math.abs(width / wanted[index] - 1) < 0.005);
  assert.ok(!isAsWanted(device), "the device has a font for Burmese after all");
  assert.ok(isAsWanted(own), "the page's font shapes otherwise than the whole one");
  for (const word of puzzle.words.filter((each) => !each.bonus)) await spell(page, puzzle, word);
  await page.getByRole("heading", { name: "Solved" }).waitFor();
  await screenshot(page, "no-font");
}

/** The variables for a device whose one font has no Burmese. */
function withoutFonts() {
  mkdirSync(inFolder("fonts"));
  copyFileSync(font("NotoSans"), inFolder("fonts/only.ttf"));
  const config = `<fontconfig><dir>${inFolder("fonts")}</dir><cachedir>${inFolder("cache")}</cachedir></fontconfig>`;
  writeFileSync(inFolder("fonts.conf"), config);
  return { FONTCONFIG_FILE: inFolder("fonts.conf") };
}

async function runAll(tests, variables) {
  const browser = await launch(variables);
  const phone = { viewport: PHONE, hasTouch: true, allowed: (address) => /^(file|data):/.test(address) };
  try {
    for (const [name, test] of Object.entries(tests)) await withPage(browser, { name, ...phone }, test);
  } finally {
    await browser.close();
  }
}

writeFileSync(inFolder("words.txt"), "tall: not short\nlion: a big cat\n");
writeFileSync(inFolder("search.txt"), "star: it twinkles\nrats: big mice\n");
writeFileSync(inFolder("jamo.txt"), "사과: apple\n바다: sea\n");
run("crossword words.txt --language en --seed 1 -o words.html");
run("wordsearch search.txt --language en --level easy --seed 1 -o search.html");
run("crossword jamo.txt --language ko-jamo --seed 1 -o jamo.html");
run("crossword --language ko --lesson 3 --clues es --seed 1 -o ko.html");
run("crossword --language my --lesson 6 --count 8 --seed 1 -o my.html");
for (const count of [1, 2]) run(`levels --language ko --lesson 1 --seed 1 --count ${count} --out site`);
await runAll(TESTS);
await runAll({ "Burmese with no font and no keyboard": solveWithNoFontAndNoKeyboard }, withoutFonts());
