// The clues, or a word search's words, beside the grid.

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
// Between a sentence or a reading and the meaning.
const CUE_END = " · ";

/** @param {"filled" | "wrong" | "solved" | "right" | "revealed"} state */
function stateName(state) {
  const names = {
    filled: say("page-filled"),
    wrong: say("page-wrong"),
    solved: say("page-right"),
    right: say("page-right"),
    revealed: say("page-revealed"),
  };
  return names[state];
}

class Lists {
  /**
   * @param {Puzzle} puzzle
   * @param {[title: string, words: Word[], about?: string][]} groups
   * @param {(word: Word) => void} choose
   */
  constructor(puzzle, groups, choose) {
    this.puzzle = puzzle;
    /** @type {Map<Word, HTMLElement>} */
    this.buttons = new Map();
    for (const [title, words, about] of groups) {
      if (words.length === 0) continue;
      const list = el("ul", "", ...words.map((word) => el("li", "", this.makeButton(word, choose))));
      list.classList.toggle("bare", words.every((word) => !word.clue && !word.number));
      list.dir = this.cluesAreRightToLeft(words) ? "rtl" : "ltr";
      const notes = about ? [el("p", "about", about)] : [];
      byId("lists").append(el("section", "", el("h2", "", title), ...notes, list));
    }
  }

  /**
   * The clues may be in another language than the grid, so their own letters decide.
   * @param {Word[]} words
   */
  cluesAreRightToLeft(words) {
    const meaning = (/** @type {Word} */ word) => word.clue.split(CUE_END).pop() || word.spelling;
    return words.filter((word) => RIGHT_TO_LEFT.test(meaning(word))).length * 2 > words.length;
  }

  /**
   * @param {Word} word
   * @param {(word: Word) => void} choose
   */
  makeButton(word, choose) {
    const text = el("span", "", ...this.clue(word), " ", el("span", "spelling"), el("span", "unseen"));
    const button = el("button", "clue", el("b", "", el("bdi", "", this.number(word))), text);
    button.type = "button";
    button.dataset.word = String(this.puzzle.words.indexOf(word));
    button.addEventListener("click", () => choose(word));
    this.buttons.set(word, button);
    return button;
  }

  /**
   * Bonus words share one list, so theirs have arrows.
   * @param {Word} word
   */
  number(word) {
    if (!word.bonus) return word.number;
    return word.number + (word.direction === "down" ? "↓" : this.puzzle.rtl ? "←" : "→");
  }

  /** @param {Word} word */
  clue(word) {
    const { kind, language } = this.puzzle;
    const bonus = word.bonus ? [" ", el("small", "", "✦")] : [];
    if (kind === "wordsearch" && !word.clue) return [inLanguage(language, word.spelling), ...bonus];
    return [...this.parts(word.clue), " ", el("small", "", el("bdi", "", word.length)), ...bonus];
  }

  /**
   * A sentence that runs the other way from its meaning has its own line, or wrapping would shuffle the two.
   * @param {string} clue
   */
  parts(clue) {
    const { language, clueLanguage } = this.puzzle;
    const [cue, meaning, more] = clue.split(CUE_END);
    const isMixed = meaning && !more && RIGHT_TO_LEFT.test(cue) !== RIGHT_TO_LEFT.test(meaning);
    if (!isMixed) return [inLanguage(clueLanguage, clue)];
    return [el("span", "apart", inLanguage(language, cue)), inLanguage(clueLanguage, meaning)];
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
    button.querySelector(".unseen")?.replaceChildren(state && `, ${stateName(state)}`);
  }
}
