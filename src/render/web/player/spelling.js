// Comparing typed words with answers, and cutting them into cells.

const SEPARATORS = /[\s\p{P}\u200c]+/u;
const IGNORED = /[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu;
// Apostrophes and the Arabic tatweel, which Unicode files under letters and symbols.
const STRAY = /[`\u00b4\u02bc\u0640]/g;
// Ligatures, presentation forms and width forms. Normalising everything else this way would split Thai sara am.
const COMPATIBLE = /[\u0132\u0133\u01c4-\u01cc\ufb00-\ufdff\ufe70-\uffef]+/g;
// The Gurmukhi, Kannada, Myanmar and Khmer stackers, and Sinhala's, which needs its joiner.
const JOINS_NEXT = /(?:\u0a4d|\u0ccd|\u1039|\u17d2|\u0dca\u200d)$/;

class Spelling {
  /**
   * @param {string} language
   * @param {Rules} rules
   */
  constructor(language, rules) {
    this.rules = rules;
    try {
      this.locales = Intl.getCanonicalLocales(language);
    } catch {
      this.locales = ["und"];
    }
  }

  /**
   * The text as the grid would spell it.
   * @param {string} typed
   */
  gridForm(typed) {
    const { rules, locales } = this;
    let text = typed.replace(COMPATIBLE, (forms) => forms.normalize("NFKC")).replace(STRAY, "").normalize("NFC");
    // Lower case comes first because capital sharp s has no upper case of its own.
    if (rules.case !== "none") text = text.toLocaleLowerCase(locales);
    if (rules.case === "upper") text = text.toLocaleUpperCase(locales);
    text = replaceEach(text.normalize(rules.jamo ? "NFD" : "NFC"), rules.spell);
    // Thai and Lao: two sara e are typed for sara ae, and a tone after sara am instead of before it.
    text = replaceEach(text, [["\u0e40\u0e40", "\u0e41"], ["\u0ec0\u0ec0", "\u0ec1"]]);
    text = text.replace(/([\u0e33\u0eb3])([\u0e48-\u0e4b\u0ec8-\u0ecb])/g, "$2$1");
    if (!rules.dropMarks) return text;
    const bare = (/** @type {string} */ letter) => letter.normalize("NFD").replace(/\p{M}/gu, "");
    return [...text].map((letter) => (rules.keep.includes(letter) ? letter : bare(letter))).join("").normalize("NFC");
  }

  /**
   * Two texts are the same word when their keys are equal.
   * @param {string} typed
   */
  key(typed) {
    // The rules come before NFKC as well as after it, since they may name a character that it takes apart.
    const folded = replaceEach(this.gridForm(typed).replace(IGNORED, ""), this.rules.guess);
    return this.gridForm(folded.normalize("NFKC"))
      .replace(IGNORED, "")
      .normalize("NFD")
      .replace(/(?:\u17d2\p{L}){2,}/gu, (stack) => (stack.match(/../g) ?? []).sort().join(""))
      .replace(/\p{M}{2,}/gu, (marks) => [...new Set(marks)].sort().join(""));
  }

  /**
   * Cells for a word that is not the answer. A right word takes the solution's cells, so this may be approximate.
   * @param {string} typed
   */
  cut(typed) {
    // Each piece is cut alone, or a space would hide inside a false conjunct or digraph.
    return this.gridForm(typed).split(SEPARATORS).flatMap((piece) => {
      /** @type {string[]} */
      const cells = [];
      for (const cluster of clusters(piece)) {
        if (!cluster.replace(IGNORED, "")) continue;
        const last = cells[cells.length - 1];
        const joins = /^\p{M}/u.test(cluster) || JOINS_NEXT.test(last) || this.rules.digraphs.includes(last + cluster);
        if (last && joins) cells[cells.length - 1] += cluster;
        else cells.push(cluster);
      }
      return cells;
    });
  }
}

/**
 * @param {string} text
 * @param {[string, string][]} pairs
 */
function replaceEach(text, pairs) {
  return pairs.reduce((result, [from, to]) => result.split(from.normalize("NFC")).join(to), text);
}

/** @param {string} text */
function clusters(text) {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
