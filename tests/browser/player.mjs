// Solves exported puzzles as a player would, on a desktop and on a phone.
// Usage: node tests/browser/player.mjs FILE.html...

import assert from "node:assert/strict";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { DESKTOP, launch, PHONE, screenshot, withPage } from "./browser.mjs";

const DEVICES = {
  desktop: { viewport: DESKTOP, colorScheme: "light" },
  phone: { viewport: PHONE, colorScheme: "dark", hasTouch: true, isMobile: true },
};

const cell = (page, place) => page.locator(`[data-place="${place}"]`);
const clue = (page, puzzle, word) => page.locator(`[data-word="${puzzle.words.indexOf(word)}"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const solution = (puzzle, word) => word.cells.map(([row, column]) => puzzle.cells[row][column]);
const written = (page, word) => Promise.all(word.cells.map((place) => cell(page, place).textContent()));

async function centre(page, place) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function checkLayout(page, puzzle) {
  const places = puzzle.words.flatMap((word) => word.cells).sort((a, b) => a[1] - b[1]);
  const [first, last] = [await centre(page, places[0]), await centre(page, places.at(-1))];
  if (places[0][1] !== places.at(-1)[1]) assert.equal(first.x > last.x, puzzle.rtl, "the grid runs the wrong way");
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, "the page is wider than the screen");
  for (const button of await page.locator("button:visible").all()) {
    const box = await button.boundingBox();
    assert.ok(Math.min(box.width, box.height) >= 44, `${await button.textContent()} is too small for a thumb`);
  }
}

/** Types as an input method does: the text is provisional, and the first Enter only confirms it. */
async function compose(page, text) {
  const devtools = await page.context().newCDPSession(page);
  const before = await page.locator("#clue").textContent();
  for (const draft of [[...text][0], text]) {
    await devtools.send("Input.imeSetComposition", { text: draft, selectionStart: 0, selectionEnd: 0 });
  }
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "ArrowDown", windowsVirtualKeyCode: 229 });
  await devtools.send("Input.insertText", { text });
  assert.equal(await page.locator("#clue").textContent(), before, "the page took the input method's keys");
  assert.equal(await page.locator("#answer").inputValue(), text);
}

async function solveCrossword(page, puzzle, words, halfway) {
  const [first, ...others] = words;
  await clue(page, puzzle, first).click();
  await page.keyboard.type((solution(puzzle, first)[0] === "Q" ? "z" : "q").repeat(first.cells.length));
  await press(page, "Check Word");
  assert.match(await cell(page, first.cells[0]).getAttribute("aria-label"), /wrong/, "Check passed a wrong word");
  assert.match(await page.getByRole("status").textContent(), /wrong/);
  await halfway("wrong");

  await clue(page, puzzle, first).click();
  await compose(page, first.spelling);
  await page.keyboard.press("Enter");
  await page.reload();
  assert.deepEqual(await written(page, first), solution(puzzle, first), "progress was lost");

  for (const word of others) {
    await clue(page, puzzle, word).click();
    await page.keyboard.type(word.spelling);
    await page.keyboard.press("Enter");
    assert.deepEqual(await written(page, word), solution(puzzle, word), `${word.spelling} was not taken`);
  }
}

async function drag(page, from, to, touch) {
  await page.locator("#grid").scrollIntoViewIfNeeded();
  const [start, end] = [await centre(page, from), await centre(page, to)];
  if (touch) {
    const devtools = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [["touchStart", [start]], ["touchMove", [end]], ["touchEnd", []]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  }
}

/** Clicks one end, walks to the other with the arrow keys, and presses Enter. */
async function walk(page, from, to, rtl) {
  await cell(page, from).click();
  const [down, across] = [to[0] - from[0], (to[1] - from[1]) * (rtl ? -1 : 1)];
  for (let step = 0; step < down; step++) await page.keyboard.press("ArrowDown");
  for (let step = 0; step > down; step--) await page.keyboard.press("ArrowUp");
  for (let step = 0; step < across; step++) await page.keyboard.press("ArrowRight");
  for (let step = 0; step > across; step--) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
}

async function solveWordSearch(page, puzzle, words, halfway, touch) {
  const rings = page.locator("#rings .ring");
  await cell(page, [0, 0]).click();
  await cell(page, [1, 2]).click();
  assert.equal(await rings.count(), 0, "a crooked line was ringed");
  await press(page, "Check Puzzle");
  assert.match(await page.getByRole("status").textContent(), /left to find/);

  for (const [index, word] of words.entries()) {
    const ends = [word.cells[0], word.cells.at(-1)];
    if (index % 2) ends.reverse();
    if (index === 1) await walk(page, ...ends, puzzle.rtl);
    else await drag(page, ...ends, touch);
    await rings.nth(index).waitFor();
    if (index === Math.floor(words.length / 2)) {
      await page.reload();
      assert.equal(await rings.count(), index + 1, "progress was lost");
      await halfway("halfway");
    }
  }
}

async function clearAndReveal(page, puzzle, [word]) {
  await press(page, "Clear Puzzle");
  await press(page, "Clear");
  assert.match(await page.locator("#tally").textContent(), /^0 of/);
  await clue(page, puzzle, word).click();
  await press(page, "Reveal Word");
  assert.ok((await clue(page, puzzle, word).textContent()).includes(word.shown));
  await press(page, "Reveal Puzzle");
  await press(page, "Reveal");
  await page.getByRole("heading", { name: "Here is the solution" }).waitFor();
}

async function play(browser, file, device) {
  const url = pathToFileURL(path.resolve(file)).href;
  const name = `${path.basename(file, ".html")}-${device}`;
  await withPage(browser, { name, allowed: (address) => address === url, ...DEVICES[device] }, async (page) => {
    await page.goto(url);
    const puzzle = JSON.parse(await page.locator("#puzzle").textContent());
    const words = puzzle.words.filter((word) => !word.bonus);
    await checkLayout(page, puzzle);
    assert.ok(await page.locator("#finish").isHidden(), "finished before it began");
    for (const word of puzzle.words) {
      assert.ok((await clue(page, puzzle, word).textContent()).includes(word.clue), "a clue did not stay text");
    }

    const solve = puzzle.kind === "crossword" ? solveCrossword : solveWordSearch;
    await solve(page, puzzle, words, (stage) => screenshot(page, `${name}-${stage}`), device === "phone");
    await page.getByRole("heading", { name: "Solved" }).waitFor();
    await screenshot(page, `${name}-solved`);
    await clearAndReveal(page, puzzle, words);
  });
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: node tests/browser/player.mjs FILE.html...");
  process.exit(2);
}
const browser = await launch();
try {
  for (const file of files) for (const device of Object.keys(DEVICES)) await play(browser, file, device);
} finally {
  await browser.close();
}
