// The puzzle that is embedded in the page. The scripts of this folder are joined into one and share their scope.

/** @typedef {[row: number, column: number]} Place */

/**
 * @typedef {object} Word
 * @property {string} number In the puzzle's own digits. Empty in a word search.
 * @property {"across" | "down" | null} direction
 * @property {Place[]} cells
 * @property {string} clue
 * @property {string} length As printed after a clue: "(5,4)".
 * @property {string} spelling
 * @property {string} shown The spelling with its article, marks and reading.
 * @property {string[]} accepted Other ways to type it.
 * @property {boolean} bonus Not needed to finish.
 * @property {string[]} tiles Its cells, shuffled among others.
 */

/**
 * @typedef {object} Rules
 * @property {"upper" | "lower" | "none"} case
 * @property {boolean} dropMarks
 * @property {string} keep Letters that keep their marks.
 * @property {string[]} digraphs
 * @property {boolean} jamo Korean syllables are taken apart before the replacements.
 * @property {[string, string][]} spell Replacements, made in order, that give the grid's form.
 * @property {[string, string][]} guess Further replacements, only for comparing.
 */

/**
 * @typedef {object} Puzzle
 * @property {"crossword" | "wordsearch"} kind
 * @property {string} id
 * @property {string} title
 * @property {string} language
 * @property {string} clueLanguage
 * @property {boolean} rtl
 * @property {boolean} hasLetterCells Each cell is one key of a keyboard.
 * @property {boolean} opensTiles Its script is not one that every phone can type.
 * @property {Record<string, string>} text The page's sentences, by id.
 * @property {(string | null)[][]} cells The solution, in logical order.
 * @property {Word[]} words
 * @property {Rules} rules
 * @property {string} credit
 * @property {string} notes
 * @property {Place[]} circled
 * @property {Place[]} shaded
 * @property {Place[]} given Cells that are shown from the start.
 * @property {string | null} next
 * @property {string | null} home
 */

/**
 * What the toolbar asks of either kind of puzzle. Each action returns a sentence on what happened.
 * @typedef {object} Game
 * @property {Word | null} selected
 * @property {(words: Word[]) => string} check
 * @property {(words: Word[]) => string} reveal
 * @property {(word: Word) => string} clear
 * @property {() => void} restart
 * @property {() => void} resume Takes up what is stored.
 */
