// The grid on the page: its cells, their type size, and the keyboard's way among them.

// Shares of a cell's side.
const LARGEST_TYPE = 0.58;
// In a word search, a ring must clear it.
const WIDEST_TEXT = { crossword: 0.88, wordsearch: 0.74 };
const TALLEST_TEXT = 0.8;
// With more of its cells open than this, a grid is a newspaper's, and its blocks are drawn solid.
const DENSE = 0.62;

/** @type {Record<string, Place>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Place} a
 * @param {Place} b
 */
function samePlace(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/** @param {Place} place */
function placeName([row, column]) {
  return say("page-place", { row: row + 1, column: column + 1 });
}

class Grid {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rows = puzzle.cells.length;
    this.columns = puzzle.cells[0].length;
    this.node = byId("grid");
    this.node.dir = puzzle.rtl ? "rtl" : "ltr";
    /** @type {Place[]} */
    this.places = [];
    this.cells = puzzle.cells.map((texts, row) => {
      const cells = texts.map((text, column) => this.makeCell(text, [row, column]));
      const line = el("div", "row", ...cells);
      line.setAttribute("role", "row");
      this.node.append(line);
      return cells;
    });
    this.node.classList.toggle("dense", this.places.length > DENSE * this.rows * this.columns);
    this.cursor = this.places[0];
    this.moveCursor(this.cursor);

    const { style } = byId("board");
    style.setProperty("--columns", String(this.columns));
    style.setProperty("--rows", String(this.rows));
    const fitType = () => style.setProperty("--type", String(this.typeSize()));
    fitType();
    // Even a font inside the page is loaded only once some text needs it.
    Promise.allSettled([...document.fonts].map((font) => font.load())).then(fitType);
  }

  /**
   * @param {string | null} text
   * @param {Place} place
   */
  makeCell(text, place) {
    const cell = el("div", text === null ? "block" : "cell");
    cell.setAttribute("role", "gridcell");
    if (text === null) return cell;
    cell.dataset.place = place.join();
    cell.tabIndex = -1;
    cell.append(inLanguage(this.puzzle.language, ""));
    this.places.push(place);
    return cell;
  }

  /** One size for the whole puzzle, at which its widest and tallest cells fit. */
  typeSize() {
    const canvas = el("canvas");
    canvas.lang = this.puzzle.language;
    const context = canvas.getContext("2d");
    if (!context) return LARGEST_TYPE / 2;
    context.font = `500 100px ${getComputedStyle(this.node).fontFamily}`;
    const sizes = [...new Set(this.places.map((place) => this.solution(place)))].map((text) => {
      const box = context.measureText(text);
      const width = Math.max(box.width, box.actualBoundingBoxLeft + box.actualBoundingBoxRight);
      const height = box.actualBoundingBoxAscent + box.actualBoundingBoxDescent;
      return 100 * Math.min(WIDEST_TEXT[this.puzzle.kind] / width, TALLEST_TEXT / height);
    });
    return Math.min(LARGEST_TYPE, ...sizes.filter((size) => size > 0));
  }

  /** @param {Place} place */
  solution([row, column]) {
    return this.puzzle.cells[row]?.[column] ?? "";
  }

  /** @param {Place} place */
  cell([row, column]) {
    return this.cells[row][column];
  }

  /**
   * @param {Place} place
   * @param {string} text
   * @param {(string | false)[]} notes What a screen reader should add.
   */
  write(place, text, notes) {
    const cell = this.cell(place);
    cell.children[0].textContent = text;
    const label = [text || say("page-empty"), placeName(place), ...notes.filter(Boolean)];
    cell.setAttribute("aria-label", label.join(", "));
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Place | null}
   */
  placeOf(target) {
    const cell = target instanceof Element ? target.closest(".cell") : null;
    return this.places.find((place) => this.cell(place) === cell) ?? null;
  }

  /**
   * The grid is one stop for the Tab key, and that stop is the cursor.
   * @param {Place} place
   */
  moveCursor(place) {
    this.cell(this.cursor).tabIndex = -1;
    this.cursor = place;
    this.cell(place).tabIndex = 0;
  }

  /**
   * Follows an arrow key to the next open cell, over any blocks.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it was an arrow key.
   */
  followArrow(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return false;
    event.preventDefault();
    const [down, across] = [arrow[0], this.puzzle.rtl ? -arrow[1] : arrow[1]];
    const [row, column] = this.cursor;
    for (let steps = 1; steps < Math.max(this.rows, this.columns); steps++) {
      /** @type {Place} */
      const place = [row + down * steps, column + across * steps];
      if (!this.solution(place)) continue;
      this.moveCursor(place);
      this.cell(place).focus();
      break;
    }
    return true;
  }
}
