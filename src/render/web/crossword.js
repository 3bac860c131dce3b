// A crossword: choosing a word, typing it, and showing where things stand.

/** @param {Word} word */
function clueName(word) {
  return `${word.number} ${word.direction === "down" ? "Down" : "Across"}`;
}

class Crossword {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.grid = new Grid(puzzle);
    this.progress = new Progress(puzzle);
    this.spelling = new Spelling(puzzle.language, puzzle.rules);
    this.sheet = new Sheet(this.grid, this.progress.load().squares);
    this.input = /** @type {HTMLInputElement} */ (byId("answer"));

    const across = puzzle.words.filter((word) => word.direction !== "down");
    const down = puzzle.words.filter((word) => word.direction === "down");
    this.words = [...across, ...down];
    this.lists = new Lists(puzzle, [["Across", across], ["Down", down]], (word) => this.choose(word));
    /** @type {Map<string, Word[]>} */
    this.crossing = new Map(this.grid.places.map((place) => [place.join(), []]));
    for (const word of this.words) {
      for (const place of word.cells) this.wordsAt(place).push(word);
      this.grid.cell(word.cells[0]).dataset.number = word.number;
    }
    for (const place of puzzle.circled) this.grid.cell(place).toggleAttribute("data-circled");
    for (const place of puzzle.shaded) this.grid.cell(place).toggleAttribute("data-shaded");

    this.selected = this.words.find((word) => !this.sheet.isFilled(word)) ?? this.words[0];
    /**
     * The word's cells before typing began. They show again where typing is taken back.
     * @type {string[]}
     */
    this.before = [];
    this.select(this.selected);
  }

  /** @param {Place} place */
  wordsAt(place) {
    return this.crossing.get(place.join()) ?? [];
  }

  /**
   * @param {Word} word
   * @param {Place} cursor
   */
  select(word, cursor = word.cells[0]) {
    this.selected = word;
    this.grid.moveCursor(cursor);
    this.before = word.cells.map((place) => this.sheet.at(place).text);
    this.input.value = "";
    byId("clue").replaceChildren(el("b", "", el("bdi", "", clueName(word))), " ", ...this.lists.clue(word));
    byId("pattern").textContent = this.before.map((text) => text || "blank").join(", ");
    this.showCount(0);
    this.draw();
  }

  /**
   * Selects a word and gets ready for typing.
   * @param {Word} word
   * @param {Place} cursor
   */
  choose(word, cursor = word.cells[0]) {
    // Leaving the input makes an input method finish first, so its last syllable cannot land in the next word.
    if (this.input.value) this.input.blur();
    this.select(word, cursor);
    this.input.focus({ preventScroll: true });
    this.grid.cell(cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * The word meant by a cell: the one in the present direction, or the other with `turn`.
   * @param {Place} place
   * @param {boolean} turn
   * @returns {Word | undefined}
   */
  wordFor(place, turn) {
    const words = this.wordsAt(place);
    return words.find((word) => (word.direction === this.selected.direction) !== turn) ?? words[0];
  }

  /**
   * @param {1 | -1} step
   * @param {(word: Word) => boolean} wanted
   */
  advance(step, wanted = () => true) {
    const { words } = this;
    const start = words.indexOf(this.selected) + words.length;
    const ahead = words.map((_, index) => words[(start + step * (index + 1)) % words.length]);
    this.choose(ahead.find(wanted) ?? this.selected);
    const full = this.progress.needed.every((word) => this.sheet.isFilled(word));
    if (this.progress.finished) this.progress.report("");
    else if (full) announce("The grid is full, but something is wrong. Check shows where.");
    else announce(`${clueName(this.selected)}: ${this.selected.clue} ${this.selected.length}`);
  }

  /** Spreads the input's text over the selected word. */
  spread() {
    const { selected: word, spelling } = this;
    const solution = word.cells.map((place) => this.grid.solution(place));
    const key = spelling.key(this.input.value);
    const answers = [word.spelling, ...word.accepted, solution.join("")];
    const right = key !== "" && answers.some((answer) => spelling.key(answer) === key);
    const typed = right ? solution : spelling.cut(this.input.value);
    // A cell that differs only in ways that do not count must not spoil the word that crosses it.
    const texts = solution.map((text, index) => {
      if (index >= typed.length) return this.before[index];
      return spelling.key(typed[index]) === spelling.key(text) ? text : typed[index];
    });
    this.sheet.write(word, texts);
    this.showCount(typed.length);
    this.draw();
    this.progress.report("");
  }

  /** @param {number} typed */
  showCount(typed) {
    byId("count").textContent = `${typed}/${this.selected.cells.length}`;
    byId("count").classList.toggle("over", typed > this.selected.cells.length);
  }

  draw() {
    const { grid, sheet, progress } = this;
    /** @param {Word} word */
    const revealed = (word) => sheet.hasMark(word, "revealed");
    progress.record(
      { squares: sheet.squares },
      { done: (word) => sheet.isFilled(word), right: (word) => sheet.isRight(word), revealed, verb: "filled" },
    );
    for (const place of grid.places) {
      const { text, mark } = sheet.at(place);
      const words = this.wordsAt(place);
      grid.write(place, text, [...words.map(clueName), mark]);
      grid.cell(place).className = `cell ${mark}`;
      grid.cell(place).setAttribute("aria-selected", String(words.includes(this.selected)));
    }
    for (const word of this.words) this.lists.mark(word, this.stateOf(word), word === this.selected);
  }

  /** @param {Word} word */
  stateOf(word) {
    const { sheet } = this;
    const known = this.progress.finished || word.cells.every((place) => sheet.isSettled(place));
    if (known && sheet.isRight(word)) return "solved";
    if (!sheet.isFilled(word)) return "";
    return sheet.hasMark(word, "wrong") ? "wrong" : "filled";
  }

  /** @param {Word[]} words */
  check(words) {
    for (const word of words) this.sheet.check(word);
    this.select(this.selected);
    const wrong = words.filter((word) => this.sheet.hasMark(word, "wrong"));
    if (wrong.length > 0) return `Something is wrong in ${wrong.map(clueName).join(", ")}.`;
    if (words.every((word) => this.sheet.isRight(word))) return "That is right.";
    return words.some((word) => this.sheet.hasMark(word, "right")) ? "Right so far." : "There is nothing to check yet.";
  }

  /** @param {Word[]} words */
  reveal(words) {
    for (const word of words) this.sheet.reveal(word);
    this.select(this.selected);
    return words.length === 1 ? `${clueName(words[0])} is ${words[0].spelling}.` : "Every word is revealed.";
  }

  /** @param {Word} word */
  clear(word) {
    // Cells that a filled crossing word needs are left to it.
    const kept = word.cells.map((place) => {
      const shared = this.wordsAt(place).some((other) => other !== word && this.sheet.isFilled(other));
      return shared ? this.sheet.at(place).text : "";
    });
    this.sheet.write(word, kept);
    this.select(word);
    return `${clueName(word)} is cleared, except for cells that are checked or belong to a filled word.`;
  }

  restart() {
    this.sheet.wipe();
    this.select(this.words[0]);
  }
}
