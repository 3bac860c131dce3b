// What is being typed or tapped into one word of a crossword.

class Draft {
  /**
   * @param {Crossword} game
   * @param {Word} word
   * @param {Place} cursor
   */
  constructor(game, word, cursor) {
    const { sheet, grid } = game;
    this.word = word;
    this.spelling = game.spelling;
    this.solution = word.cells.map((place) => grid.solution(place));
    // These show again where typing is taken back.
    this.before = word.cells.map((place) => sheet.at(place).text);
    // A cell that is checked, or that a right word runs through, is not written over.
    this.kept = word.cells.map((place) => {
      const crossing = game.wordsAt(place).filter((other) => other !== word);
      return sheet.isSettled(place) || crossing.some((other) => sheet.isRight(other));
    });
    this.start = word.cells.findIndex((place) => samePlace(place, cursor));
  }

  /**
   * The index of the cell that a tile goes into, or -1 if there is none.
   * @param {number} from
   */
  free(from = this.start) {
    return this.kept.findIndex((isKept, index) => index >= from && !isKept);
  }

  /**
   * The word's cells with this text in them. A text that does not fit changes none, or a part of it might look right.
   * @param {string} text
   * @param {number} start Where a text goes that is shorter than the word.
   * @returns {{texts: string[], count: number, problem: string}}
   */
  spread(text, start) {
    const { word, spelling, solution, before } = this;
    const key = spelling.key(text);
    const answers = [word.spelling, ...word.accepted, solution.join("")];
    const right = key !== "" && answers.some((answer) => spelling.key(answer) === key);
    const typed = right ? solution : spelling.cut(text);
    const offset = start + typed.length <= solution.length ? start : 0;
    // A cell that differs only in ways that do not count must not spoil the word that crosses it.
    const texts = solution.map((cell, index) => {
      const own = typed[index - offset];
      if (own === undefined) return before[index];
      return spelling.key(own) === spelling.key(cell) ? cell : own;
    });
    let problem = "";
    if (typed.length > solution.length) problem = say("page-too-long", { word: text });
    else if (texts.some((own, index) => this.kept[index] && own !== before[index])) {
      problem = say("page-clashes", { word: text });
    }
    return { texts: problem ? before : texts, count: offset + typed.length, problem };
  }
}
