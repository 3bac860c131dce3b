// What is written in a crossword's cells, and what checking has said about it.

/**
 * @typedef {object} Square
 * @property {string} text
 * @property {"" | "wrong" | "right" | "revealed"} mark
 */

class Sheet {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {Square[]} */
    this.squares = [];
    /**
     * The squares before each change, as JSON.
     * @type {string[]}
     */
    this.history = [];
  }

  /** @param {unknown} saved */
  restore(saved) {
    const count = this.grid.rows * this.grid.columns;
    const fits = Array.isArray(saved) && saved.length === count;
    this.squares = Array.from({ length: count }, (_, index) => {
      const square = fits ? saved[index] : null;
      return typeof square?.text === "string" ? square : { text: "", mark: "" };
    });
    this.writeGiven();
  }

  /** Marks the point that `undo` goes back to. */
  remember() {
    const now = JSON.stringify(this.squares);
    if (now !== this.history[this.history.length - 1]) this.history.push(now);
  }

  canUndo() {
    const now = JSON.stringify(this.squares);
    return this.history.some((earlier) => earlier !== now);
  }

  undo() {
    const now = JSON.stringify(this.squares);
    let earlier = this.history.pop();
    while (earlier === now) earlier = this.history.pop();
    if (earlier) this.restore(JSON.parse(earlier));
  }

  writeGiven() {
    for (const place of this.grid.puzzle.given) {
      Object.assign(this.at(place), { text: this.grid.solution(place), mark: "right" });
    }
  }

  /** @param {Place} place */
  at([row, column]) {
    return this.squares[row * this.grid.columns + column];
  }

  /**
   * A cell that is known to be right cannot be typed over.
   * @param {Place} place
   */
  isSettled(place) {
    return ["right", "revealed"].includes(this.at(place).mark);
  }

  /** @param {Place} place */
  isCorrect(place) {
    return this.at(place).text === this.grid.solution(place);
  }

  /** @param {Word} word */
  isFilled(word) {
    return word.cells.every((place) => this.at(place).text);
  }

  /** @param {Word} word */
  isRight(word) {
    return word.cells.every((place) => this.isCorrect(place));
  }

  /**
   * @param {Word} word
   * @param {Square["mark"]} mark
   */
  hasMark(word, mark) {
    return word.cells.some((place) => this.at(place).mark === mark);
  }

  /**
   * A right word shows as solved only once it is checked, or the puzzle is finished.
   * @param {Word} word
   * @param {boolean} isFinished
   */
  stateOf(word, isFinished) {
    const known = isFinished || word.cells.every((place) => this.isSettled(place));
    if (known && this.isRight(word)) return "solved";
    if (!this.isFilled(word)) return "";
    return this.hasMark(word, "wrong") ? "wrong" : "filled";
  }

  /**
   * @param {Word} word
   * @param {string[]} texts
   */
  write(word, texts) {
    for (const [index, place] of word.cells.entries()) {
      const text = texts[index] ?? "";
      if (!this.isSettled(place) && this.at(place).text !== text) Object.assign(this.at(place), { text, mark: "" });
    }
  }

  /** @param {Word} word */
  check(word) {
    for (const place of word.cells) {
      const square = this.at(place);
      if (square.text && !this.isSettled(place)) square.mark = this.isCorrect(place) ? "right" : "wrong";
    }
  }

  /** @param {Word} word */
  reveal(word) {
    for (const place of word.cells) {
      if (this.isSettled(place)) continue;
      const mark = this.isCorrect(place) ? "right" : "revealed";
      Object.assign(this.at(place), { text: this.grid.solution(place), mark });
    }
  }

  wipe() {
    for (const square of this.squares) Object.assign(square, { text: "", mark: "" });
    this.writeGiven();
  }
}
