// A word search: which words are found, and where.

// Steps of the golden angle keep neighbouring words' colours apart, however many there are.
const HUE_STEP = 137.5;

/**
 * @typedef {object} Find
 * @property {Line} line
 * @property {boolean} revealed
 */

/**
 * The cells from one end to the other, or none if they are not in a straight line.
 * @param {Line} line
 * @returns {Place[]}
 */
function placesAlong([[row, column], [lastRow, lastColumn]]) {
  const [down, across] = [lastRow - row, lastColumn - column];
  if (down && across && Math.abs(down) !== Math.abs(across)) return [];
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  return Array.from({ length }, (_, step) => [row + step * Math.sign(down), column + step * Math.sign(across)]);
}

class WordSearch {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.words = puzzle.words;
    this.grid = new Grid(puzzle);
    this.rings = new Rings(this.grid);
    this.progress = new Progress(puzzle);
    const title = puzzle.words.some((word) => word.clue) ? "Clues" : "Words";
    this.lists = new Lists(puzzle, [[title, puzzle.words]], (word) => {
      this.selected = word;
      this.draw();
    });
    /** @type {Word | null} */
    this.selected = null;
    /**
     * The line being drawn. Both ends are the same while the second is awaited.
     * @type {Line | null}
     */
    this.pending = null;
    /** @type {Map<Word, Find>} */
    this.finds = new Map();
    this.restore(this.progress.load().finds);
    this.draw();
  }

  /** @param {unknown} saved */
  restore(saved) {
    try {
      for (const [index, find] of /** @type {[number, Find][]} */ (saved ?? [])) {
        if (this.spells(find.line, this.words[index])) this.finds.set(this.words[index], find);
      }
    } catch {
      // What is stored was not written for this puzzle.
    }
  }

  /**
   * Letters count and not places, so a word that the filler happens to repeat is right there too.
   * @param {Line} line
   * @param {Word} word
   */
  spells(line, word) {
    const read = (/** @type {Place[]} */ places) => places.map((place) => this.grid.solution(place)).join("|");
    const places = placesAlong(line);
    return [read(places), read([...places].reverse())].includes(read(word.cells));
  }

  /** @param {Line} line */
  claim(line) {
    const words = this.words.filter((each) => this.spells(line, each));
    const word = words.find((each) => !this.finds.has(each));
    if (word) this.finds.set(word, { line, revealed: false });
    this.pending = null;
    this.draw();
    if (word) this.progress.report(`Found ${word.spelling}.`);
    else if (words.length > 0) announce(`You have found ${words[0].spelling} already.`);
    else announce(placesAlong(line).length > 0 ? "That is not one of the words." : "Words lie in straight lines.");
  }

  /** @param {Line | null} line */
  showPending(line) {
    this.pending = line;
    this.drawRings();
  }

  drawRings() {
    this.rings.wipe();
    for (const [word, { line, revealed }] of this.finds) {
      const className = `ring${revealed ? " revealed" : ""}${word === this.selected ? " selected" : ""}`;
      this.rings.add(line, className, (this.words.indexOf(word) * HUE_STEP + 150) % 360);
    }
    if (this.pending) this.rings.add(this.pending, "pending", 230);
  }

  draw() {
    const { finds, grid, words } = this;
    const found = (/** @type {Word} */ word) => finds.has(word);
    this.progress.record(
      { finds: [...finds].map(([word, find]) => [words.indexOf(word), find]) },
      { done: found, right: found, revealed: (word) => Boolean(finds.get(word)?.revealed), verb: "found" },
    );
    const ringed = new Set([...finds.values()].flatMap(({ line }) => placesAlong(line).map(String)));
    for (const place of grid.places) grid.write(place, grid.solution(place), [ringed.has(String(place)) && "found"]);
    for (const word of words) this.lists.mark(word, found(word) ? "solved" : "", word === this.selected);
    this.drawRings();
  }

  /** @param {Word[]} words */
  check(words) {
    const left = words.filter((word) => !this.finds.has(word)).length;
    if (words.length > 1) return `Every ring is right. ${counted(left, "word")} left to find.`;
    return left ? `Still hidden: look for ${counted(words[0].cells.length, "cell")}.` : "That one is found.";
  }

  /** @param {Word[]} words */
  reveal(words) {
    for (const word of words) {
      if (this.finds.has(word)) continue;
      this.finds.set(word, { line: [word.cells[0], word.cells[word.cells.length - 1]], revealed: true });
    }
    this.draw();
    if (words.length > 1) return "Every word is revealed.";
    const ends = this.finds.get(words[0])?.line.map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
    return `${words[0].spelling} runs from ${ends?.join(" to ")}.`;
  }

  /** @param {Word} word */
  clear(word) {
    const cleared = this.finds.delete(word);
    this.draw();
    return cleared ? "Its ring is gone." : "That word has no ring yet.";
  }

  restart() {
    this.finds.clear();
    this.pending = null;
    this.draw();
  }
}
