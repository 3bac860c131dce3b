// How far the player is: kept in the browser, counted in the header, and celebrated at the end.

class Progress {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    // The index of levels reads `finished` under the same key.
    this.key = `crossglot:${puzzle.id}`;
    this.needed = puzzle.words.filter((word) => !word.bonus);
    this.finished = false;
    /**
     * What was stored when this tab last read or wrote.
     * @type {string | null}
     */
    this.known = null;
  }

  stored() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return this.known;
    }
  }

  /** @returns {Record<string, unknown>} */
  load() {
    this.known = this.stored();
    try {
      return JSON.parse(this.known ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * Calls `resume` when another tab has played on. A tab that was asleep hears no event, so it looks before each move.
   * @param {() => void} resume
   */
  follow(resume) {
    const look = () => this.stored() !== this.known && resume();
    for (const event of ["storage", "pageshow", "pointerdown", "click", "keydown", "beforeinput"]) {
      window.addEventListener(event, look, { capture: true });
    }
  }

  /**
   * @param {object} state What the game needs to resume.
   * @param {object} standing
   * @param {(word: Word) => boolean} standing.done Counts in the header, right or not.
   * @param {(word: Word) => boolean} standing.right
   * @param {(word: Word) => boolean} standing.revealed
   */
  record(state, { done, right, revealed }) {
    const { needed } = this;
    const count = needed.filter(done).length;
    byId("tally").textContent = say("page-tally", { count, total: needed.length });
    byId("progress").setAttribute("value", String(count / (needed.length || 1)));

    const finished = needed.every(right);
    byId("finish").hidden = !finished;
    if (finished) this.congratulate(needed.filter(revealed).length);
    this.finished = finished;
    const json = JSON.stringify({ ...state, finished });
    if (json === this.known || this.stored() !== this.known) return;
    try {
      localStorage.setItem(this.key, json);
      this.known = json;
    } catch {
      // Private windows may refuse storage. The puzzle still plays.
    }
  }

  /** @param {number} revealed */
  congratulate(revealed) {
    const total = this.needed.length;
    byId("finish-title").textContent = revealed === total ? say("page-solution") : say("page-solved");
    byId("finish-text").textContent = say("page-result", { total, count: revealed });
    if (!this.finished) byId("finish").scrollIntoView({ block: "nearest" });
  }

  /**
   * Announces `text`, and the end if it has come.
   * @param {string} text
   */
  report(text) {
    announce(this.finished ? `${text} ${say("page-finished")}`.trim() : text);
  }
}
