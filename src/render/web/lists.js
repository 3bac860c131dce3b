// The clues, or a word search's words, beside the grid.

class Lists {
  /**
   * @param {Puzzle} puzzle
   * @param {[title: string, words: Word[]][]} groups
   * @param {(word: Word) => void} choose
   */
  constructor(puzzle, groups, choose) {
    this.puzzle = puzzle;
    /** @type {Map<Word, HTMLElement>} */
    this.buttons = new Map();
    for (const [title, words] of groups) {
      if (words.length === 0) continue;
      const list = el("ul", "", ...words.map((word) => el("li", "", this.makeButton(word, choose))));
      list.classList.toggle("bare", words.every((word) => !word.clue && !word.number));
      list.dir = this.cluesAreRightToLeft(words) ? "rtl" : "ltr";
      byId("lists").append(el("section", "", el("h2", "", title), list));
    }
  }

  /**
   * The clues may be in another language than the grid, so their own letters decide.
   * @param {Word[]} words
   */
  cluesAreRightToLeft(words) {
    const rightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
    return words.filter((word) => rightToLeft.test(word.clue || word.spelling)).length * 2 > words.length;
  }

  /**
   * @param {Word} word
   * @param {(word: Word) => void} choose
   */
  makeButton(word, choose) {
    const text = el("span", "", ...this.clue(word), " ", el("span", "spelling"), el("span", "unseen"));
    const button = el("button", "clue", el("b", "", word.number), text);
    button.type = "button";
    button.dataset.word = String(this.puzzle.words.indexOf(word));
    button.addEventListener("click", () => choose(word));
    this.buttons.set(word, button);
    return button;
  }

  /** @param {Word} word */
  clue(word) {
    const { kind, language, clueLanguage } = this.puzzle;
    const bonus = word.bonus ? [" ", el("small", "bonus", "bonus")] : [];
    if (kind === "wordsearch" && !word.clue) return [inLanguage(language, word.spelling), ...bonus];
    return [inLanguage(clueLanguage, word.clue), " ", el("small", "", el("bdi", "", word.length)), ...bonus];
  }

  /**
   * @param {Word} word
   * @param {"" | "filled" | "wrong" | "solved"} state
   * @param {boolean} selected
   */
  mark(word, state, selected) {
    const button = this.buttons.get(word);
    if (!button) return;
    button.className = `clue ${state}`;
    button.setAttribute("aria-current", String(selected));
    // The grid may have dropped accents and spaces, so a solved clue shows the true spelling.
    const spelling = state === "solved" && word.clue ? [inLanguage(this.puzzle.language, word.shown)] : [];
    button.querySelector(".spelling")?.replaceChildren(...spelling);
    button.querySelector(".unseen")?.replaceChildren(state && `, ${state}`);
  }
}
