// How far the player is: kept in the browser, counted in the header, and celebrated at the end.

class Progress {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    // The index of levels reads `finished` under the same key.
    this.key = `crossglot:${puzzle.id}`;
    this.needed = puzzle.words.filter((word) => !word.bonus);
    this.finished = false;
  }

  /** @returns {Record<string, unknown>} */
  load() {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * @param {object} state What the game needs to resume.
   * @param {object} standing
   * @param {(word: Word) => boolean} standing.done Counts in the header, right or not.
   * @param {(word: Word) => boolean} standing.right
   * @param {(word: Word) => boolean} standing.revealed
   * @param {string} standing.verb
   */
  record(state, { done, right, revealed, verb }) {
    const { needed } = this;
    const count = needed.filter(done).length;
    byId("tally").textContent = `${count} of ${needed.length} ${verb}`;
    byId("progress").setAttribute("value", String(count / (needed.length || 1)));

    const finished = needed.every(right);
    byId("finish").hidden = !finished;
    if (finished) this.congratulate(needed.filter(revealed).length);
    this.finished = finished;
    try {
      localStorage.setItem(this.key, JSON.stringify({ ...state, finished }));
    } catch {
      // Private windows may refuse storage. The puzzle still plays.
    }
  }

  /** @param {number} revealed */
  congratulate(revealed) {
    const total = this.needed.length;
    const help = revealed ? `${revealed} of them revealed` : "none revealed";
    byId("finish-title").textContent = revealed === total ? "Here is the solution" : "Solved. Well done!";
    byId("finish-text").textContent = `${counted(total, "word")}, ${help}.`;
    if (!this.finished) byId("finish").scrollIntoView({ block: "nearest" });
  }

  /**
   * Announces `text`, and the end if it has come.
   * @param {string} text
   */
  report(text) {
    announce(this.finished ? `${text} The puzzle is finished.`.trim() : text);
  }
}
