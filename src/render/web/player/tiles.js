// Tiles to tap, for a pupil with no keyboard for the script.

class Tiles {
  /**
   * @param {Puzzle} puzzle
   * @param {HTMLInputElement} input
   * @param {(cell: string) => void} lay
   */
  constructor(puzzle, input, lay) {
    this.input = input;
    this.lay = lay;
    this.isOpen = false;
    /** @type {Word | null} */
    this.word = null;
    byId("tiles").dir = puzzle.rtl ? "rtl" : "ltr";
    this.show(puzzle.opensTiles);
  }

  /** @param {boolean} isOpen */
  show(isOpen) {
    this.isOpen = isOpen;
    byId("tiles").hidden = !isOpen;
    byId("spell").setAttribute("aria-pressed", String(isOpen));
    // A phone's own keyboard would cover the grid. A real one still types.
    this.input.inputMode = isOpen ? "none" : "text";
  }

  /** @param {Word} word */
  offer(word) {
    if (word === this.word) return;
    this.word = word;
    const tile = (/** @type {string} */ cell) => {
      const button = el("button", "", cell);
      button.type = "button";
      button.addEventListener("click", () => this.lay(cell));
      return button;
    };
    byId("tiles").replaceChildren(...word.tiles.map(tile));
  }
}
