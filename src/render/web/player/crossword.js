// A crossword: choosing a word, writing in it, and showing where things stand.

/** @param {Word} word */
function clueName(word) {
  return `${word.number} ${word.direction === "down" ? say("heading-down") : say("heading-across")}`;
}

class Crossword {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.grid = new Grid(puzzle);
    this.progress = new Progress(puzzle);
    this.spelling = new Spelling(puzzle.language, puzzle.rules);
    this.sheet = new Sheet(this.grid);
    this.input = /** @type {HTMLInputElement} */ (byId("answer"));
    this.tiles = new Tiles(puzzle, this.input, (cell) => this.lay(cell));

    const { needed } = this.progress;
    const across = needed.filter((word) => word.direction !== "down");
    const down = needed.filter((word) => word.direction === "down");
    const bonus = puzzle.words.filter((word) => word.bonus);
    this.words = [...across, ...down, ...bonus];
    /** @type {[string, Word[], string?][]} */
    const groups = [[say("heading-across"), across], [say("heading-down"), down]];
    groups.push([say("page-bonus-words"), bonus, say("page-about-bonus")]);
    this.lists = new Lists(puzzle, groups, (word) => this.choose(word));
    /** @type {Map<string, Word[]>} */
    this.crossing = new Map(this.grid.places.map((place) => [place.join(), []]));
    this.markCells();

    /** @type {Set<Word>} */
    this.revealed = new Set();
    /**
     * Those that were revealed before the puzzle was cleared, which can be undone.
     * @type {Word[]}
     */
    this.revealedBefore = [];
    /** Why what is typed is not in the grid. */
    this.problem = "";
    this.load();
    this.selected = needed.find((word) => !this.sheet.isFilled(word)) ?? this.words[0];
    this.draft = new Draft(this, this.selected, this.selected.cells[0]);
    this.select(this.selected);
  }

  markCells() {
    const { grid, puzzle } = this;
    for (const word of this.words) {
      for (const place of word.cells) this.wordsAt(place).push(word);
      grid.cell(word.cells[0]).dataset.number = word.number;
    }
    for (const place of grid.places) {
      grid.cell(place).toggleAttribute("data-bonus", this.wordsAt(place).every((word) => word.bonus));
    }
    for (const place of puzzle.circled) grid.cell(place).toggleAttribute("data-circled");
    for (const place of puzzle.shaded) grid.cell(place).toggleAttribute("data-shaded");
  }

  load() {
    const { squares, revealed } = this.progress.load();
    this.sheet.restore(squares);
    const indices = Array.isArray(revealed) ? revealed : [];
    this.revealed = new Set(this.puzzle.words.filter((_, index) => indices.includes(index)));
  }

  resume() {
    this.load();
    // Undoing past this point would take back the other tab's work.
    this.sheet.history = [];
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
    this.draft = new Draft(this, word, cursor);
    this.sheet.remember();
    this.input.value = "";
    this.problem = "";
    byId("clue").replaceChildren(el("b", "", el("bdi", "", clueName(word))), " ", ...this.lists.clue(word));
    byId("pattern").textContent = this.draft.before.map((text) => text || say("page-empty")).join(", ");
    this.tiles.offer(word);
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
   * The word meant by a cell: the one in the present direction, or the other with `turn`. A bonus word comes second.
   * @param {Place} place
   * @param {boolean} turn
   * @returns {Word | undefined}
   */
  wordFor(place, turn) {
    const words = this.wordsAt(place);
    const meant = words.find((word) => (word.direction === this.selected.direction) !== turn) ?? words[0];
    return meant?.bonus && !words.includes(this.selected) ? words[0] : meant;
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
    else if (full) announce(say("page-full-but-wrong"));
    else announce(`${clueName(this.selected)}: ${this.selected.clue} ${this.selected.length}`);
  }

  /** To the next word that needs work. A bonus word comes only when no other does. */
  goOn() {
    const isOpen = (/** @type {Word} */ word) => !this.sheet.isFilled(word) || this.sheet.hasMark(word, "wrong");
    const isLast = !this.progress.needed.some(isOpen);
    this.advance(1, (word) => isOpen(word) && (isLast || !word.bonus));
  }

  /** Spreads the input's text over the selected word. */
  spread() {
    const start = this.puzzle.hasLetterCells ? this.draft.start : 0;
    const { texts, count, problem } = this.draft.spread(this.input.value, start);
    this.sheet.write(this.selected, texts);
    this.problem = problem;
    this.showCount(count);
    this.draw();
    this.progress.report("");
  }

  /**
   * Puts a tile in the next cell. The word is judged once its last cell is laid.
   * @param {string} cell
   */
  lay(cell) {
    const { selected: word, sheet, draft } = this;
    const index = draft.free() < 0 ? draft.free(0) : draft.free();
    if (index < 0 || sheet.isRight(word)) return this.goOn();
    sheet.write(word, draft.before.map((text, at) => (at === index ? cell : text)));
    const next = word.cells[draft.free(index + 1)];
    this.select(word, next);
    if (sheet.isRight(word)) {
      // A pupil may tap the cells that were there already, and those taps must not land in the next word.
      if (index === word.cells.length - 1) this.goOn();
      this.progress.report(`✓ ${word.shown}`);
    } else if (!next && sheet.isFilled(word)) announce(this.check([word]));
  }

  undo() {
    this.sheet.undo();
    for (const word of this.revealedBefore) if (this.sheet.hasMark(word, "revealed")) this.revealed.add(word);
    this.select(this.selected);
    this.progress.report("");
  }

  /** @param {number} typed */
  showCount(typed) {
    byId("count").textContent = `${typed}/${this.selected.cells.length}`;
    byId("count").classList.toggle("unfit", this.problem !== "");
  }

  draw() {
    const { grid, sheet, draft, selected } = this;
    const revealed = [...this.revealed].map((word) => this.puzzle.words.indexOf(word)).sort();
    this.progress.record(
      { squares: sheet.squares, revealed },
      {
        done: (word) => sheet.isFilled(word),
        right: (word) => sheet.isRight(word),
        revealed: (word) => this.revealed.has(word),
      },
    );
    for (const place of grid.places) {
      const { text, mark } = sheet.at(place);
      const words = this.wordsAt(place);
      grid.write(place, text, [...words.map(clueName), mark && stateName(mark)]);
      grid.cell(place).className = `cell ${mark}`;
      grid.cell(place).setAttribute("aria-selected", String(words.includes(selected)));
    }
    const next = selected.cells[this.tiles.isOpen ? draft.free() : draft.start];
    const takesCell = this.tiles.isOpen ? !sheet.isRight(selected) : this.puzzle.hasLetterCells;
    if (next && takesCell && !this.input.value) grid.cell(next).classList.add("next");
    const { finished } = this.progress;
    for (const word of this.words) this.lists.mark(word, sheet.stateOf(word, finished), word === selected);
    byId("undo").toggleAttribute("disabled", !sheet.canUndo());
  }

  /** @param {Word[]} words */
  check(words) {
    if (this.problem && words.length === 1) return this.problem;
    for (const word of words) this.sheet.check(word);
    this.select(this.selected);
    const wrong = words.filter((word) => this.sheet.hasMark(word, "wrong"));
    if (wrong.length > 0) return say("page-wrong-in", { clue: wrong.map(clueName).join(", ") });
    if (words.every((word) => this.sheet.isRight(word))) return say("page-is-right");
    const isBegun = words.some((word) => this.sheet.hasMark(word, "right"));
    return isBegun ? say("page-right-so-far") : say("page-nothing-to-check");
  }

  /** @param {Word[]} words */
  reveal(words) {
    this.sheet.remember();
    for (const word of words.filter((each) => !this.sheet.isRight(each))) this.revealed.add(word);
    for (const word of words) this.sheet.reveal(word);
    this.select(this.selected);
    return words.length === 1 ? `${clueName(words[0])}: ${words[0].shown}` : say("page-all-revealed");
  }

  /** @param {Word} word */
  clear(word) {
    this.sheet.remember();
    // Cells that a filled crossing word needs are left to it.
    const kept = word.cells.map((place) => {
      const shared = this.wordsAt(place).some((other) => other !== word && this.sheet.isFilled(other));
      return shared ? this.sheet.at(place).text : "";
    });
    this.sheet.write(word, kept);
    this.select(word);
    return say("page-word-cleared");
  }

  restart() {
    this.sheet.remember();
    this.sheet.wipe();
    this.revealedBefore.push(...this.revealed);
    this.revealed.clear();
    this.select(this.words[0]);
  }
}
