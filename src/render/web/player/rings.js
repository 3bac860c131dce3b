// The rings round a word search's words, drawn over the grid in units of one cell.

const SVG = "http://www.w3.org/2000/svg";
const RING_WIDTH = 0.84;

/** @typedef {[from: Place, to: Place]} Line */

class Rings {
  /** @param {Grid} grid */
  constructor(grid) {
    this.node = document.createElementNS(SVG, "svg");
    this.node.id = "rings";
    this.node.setAttribute("viewBox", `0 0 ${grid.columns} ${grid.rows}`);
    this.node.setAttribute("aria-hidden", "true");
    this.node.classList.toggle("mirrored", grid.puzzle.rtl);
    byId("board").prepend(this.node);
  }

  wipe() {
    this.node.replaceChildren();
  }

  /**
   * @param {Line} line
   * @param {string} className
   * @param {number} hue
   */
  add([[row, column], [lastRow, lastColumn]], className, hue) {
    const [down, across] = [lastRow - row, lastColumn - column];
    const ring = document.createElementNS(SVG, "rect");
    const attributes = {
      class: className,
      x: -RING_WIDTH / 2,
      y: -RING_WIDTH / 2,
      rx: RING_WIDTH / 2,
      width: Math.hypot(down, across) + RING_WIDTH,
      height: RING_WIDTH,
      transform: `translate(${column + 0.5} ${row + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    };
    for (const [name, value] of Object.entries(attributes)) ring.setAttribute(name, String(value));
    ring.style.setProperty("--hue", String(hue));
    this.node.append(ring);
  }
}
