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
    const title = puzzle.words.some((word) => word.clue) ? say("choice-clues") : say("heading-words");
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
    this.resume();
  }

  resume() {
    this.finds.clear();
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
    const places = placesAlong(line);
    return [this.read(places), this.read([...places].reverse())].includes(this.read(word.cells));
  }

  /** @param {Place[]} places */
  read(places) {
    return places.map((place) => this.grid.solution(place)).join("|");
  }

  /**
   * RATS backwards is STAR. So the word that lies there comes first, and then the one that runs the line's way.
   * @param {Line} line
   * @returns {Word | undefined}
   */
  wordAlong(line) {
    const places = placesAlong(line);
    const spelt = this.words.filter((word) => this.spells(line, word));
    const here = spelt.filter((word) => word.cells.every((own) => places.some((place) => samePlace(own, place))));
    const words = here.length > 0 ? here : spelt;
    return words.find((word) => this.read(word.cells) === this.read(places)) ?? words[0];
  }

  /** @param {Line} line */
  claim(line) {
    const word = this.wordAlong(line);
    const isNew = word && !this.finds.has(word);
    if (isNew) this.finds.set(word, { line, revealed: false });
    this.pending = null;
    this.draw();
    if (isNew) this.progress.report(say("page-found", { word: word.spelling }));
    else if (word) announce(say("page-found-already", { word: word.spelling }));
    else announce(placesAlong(line).length > 0 ? say("page-no-word") : say("page-not-straight"));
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
      { done: found, right: found, revealed: (word) => Boolean(finds.get(word)?.revealed) },
    );
    const ringed = new Set([...finds.values()].flatMap(({ line }) => placesAlong(line).map(String)));
    for (const place of grid.places) {
      grid.write(place, grid.solution(place), [ringed.has(String(place)) && stateName("solved")]);
    }
    for (const word of words) this.lists.mark(word, found(word) ? "solved" : "", word === this.selected);
    this.drawRings();
  }

  /** @param {Word[]} words */
  check(words) {
    const left = words.filter((word) => !this.finds.has(word)).length;
    if (words.length > 1) return say("page-left-to-find", { count: left });
    return left ? say("page-still-hidden", { count: words[0].cells.length }) : say("page-is-right");
  }

  /** @param {Word[]} words */
  reveal(words) {
    for (const word of words) {
      if (this.finds.has(word)) continue;
      this.finds.set(word, { line: [word.cells[0], word.cells[word.cells.length - 1]], revealed: true });
    }
    this.draw();
    if (words.length > 1) return say("page-all-revealed");
    return `${words[0].spelling}: ${this.finds.get(words[0])?.line.map(placeName).join(" – ")}`;
  }

  /** @param {Word} word */
  clear(word) {
    this.finds.delete(word);
    this.draw();
    return say("page-word-cleared");
  }

  restart() {
    this.finds.clear();
    this.pending = null;
    this.draw();
  }
}
